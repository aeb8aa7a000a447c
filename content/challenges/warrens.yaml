challenges:
  - id: password
    title: The Password
    themes: [warrens]
    description: >-
      A slot opens in the gate, at knee height. "Password," says a goblin. Behind him, someone is chanting it so as
      not to forget.
    trait: perceptive
    difficulty: 1
    label: Listen past him
    success: '"Turnip," you say. The guard turns round to check, and is amazed.'
    failure: '"Turn up," you say. "You already have," says the guard, and pokes you through the slot.'
    second:
      trait: charming
      difficulty: 2
      label: Say you are here to change it
      success: >-
        They are thrilled. They never liked the old one. You choose "come in", and they test it on you at once.
      failure: He asks to see your badge. You had not expected procedure, or the bucket.

  - id: three-goblins-in-a-coat
    title: Three Goblins in a Coat
    themes: [warrens]
    description: >-
      A tall, swaying gentleman bars the tunnel. "I am the Human Inspector," he says, and his waistcoat giggles. "Go
      home."
    trait: clever
    difficulty: 1
    label: Ask which one is in charge
    success: '"Me," say the hat, the waistcoat and the trousers. You step round the argument.'
    failure: They have prepared for this question. All six fists answer.
    second:
      trait: strong
      difficulty: 2
      label: Shake his hand firmly
      success: >-
        The top third of the Inspector comes away in your grip. The rest runs off, passing the blame downwards.
      failure: It is a false hand. The real ones are busy with your shins.

  - id: alarm-system
    title: The Alarm System
    themes: [warrens]
    description: >-
      Two hundred stolen spoons hang from the ceiling on strings. The goblins consider it the height of modern
      security.
    trait: agile
    difficulty: 1
    label: Weave through
    success: You pass without a tinkle, in a series of poses that you hope nobody saw.
    failure: One spoon tells another. Nobody comes, but the ladle at the end is on a longer string.
    second:
      trait: clever
      difficulty: 2
      label: Find the main string
      success: Everything hangs from one nail. You lower the whole system gently to the floor and walk over it.
      failure: You find the main string, and it rains cutlery for some time.

  - id: toll-plank
    title: The Toll Plank
    themes: [warrens]
    description: >-
      A young troll has laid a plank across a puddle and is charging for it. Everyone has to start somewhere.
    trait: charming
    difficulty: 1
    label: Admire the bridge
    success: You praise the span. He blushes moss green and says that the first crossing is free.
    failure: You call it a lovely plank. "BRIDGE," he says, and shows you the underside.
    second:
      trait: strong
      difficulty: 2
      label: Bring him a bigger one
      success: You drag over a whole tree. He is too busy moving in underneath to collect.
      failure: The log gets halfway up and changes its mind.

  - id: sneezing-gallery
    title: The Sneezing Gallery
    themes: [warrens]
    description: >-
      Puffballs carpet the cave, each as tight as a drum. One sneeze would set off the lot, and your nose has just
      been told.
    trait: strong
    difficulty: 1
    label: Hold your breath
    success: Sixty paces, purple in the face. You sneeze in the next cave, at leisure, like a lord.
    failure: Fifty-eight paces.
    second:
      trait: arcane
      difficulty: 2
      label: Sing them to sleep
      success: You hum the slow note that mushrooms hear in autumn. One by one they sag and doze.
      failure: You are slightly sharp, and they think that it is spring.

  - id: half-a-hex
    title: Half a Hex
    themes: [warrens]
    description: >-
      A goblin hexer has cursed this tunnel, from a book with pages missing. All who enter shall be turned into a.
    trait: arcane
    difficulty: 1
    label: Finish the sentence
    success: '"...slightly cleaner person," you add. It tingles, and does behind the ears.'
    failure: You hesitate, and spend a painful minute as an um.
    second:
      trait: agile
      difficulty: 2
      label: Dash through the gap
      success: You are out of the far end while the curse is still feeling about for the word.
      failure: It gets your left foot, which is briefly several things.

  - id: warren-parliament
    title: The Warren Parliament
    themes: [warrens]
    description: >-
      Ninety goblins fill the cavern, debating whether to put you in the soup. The soup has a majority of two.
    trait: charming
    difficulty: 2
    label: Address the house
    success: You speak movingly of how long you have been in these boots. The motion is withdrawn.
    failure: You are heard in respectful silence, and then seasoned.
    second:
      trait: clever
      difficulty: 2
      label: Demand a recount
      success: Nobody here can get past four. You leave during the eleventh attempt.
      failure: The soup gains six votes and somebody throws the ballot box.

  - id: royal-larder
    title: The Royal Larder
    themes: [warrens]
    description: >-
      The King's finest possession hangs at the top of a greased pole, where the rats and the royal family cannot get
      at it.
    trait: agile
    difficulty: 2
    label: Climb the pole
    success: You go up in the manner of a caterpillar and come down in the manner of a sack, holding the prize.
    failure: You reach the exact height from which it hurts.
    second:
      trait: strong
      difficulty: 2
      label: Shake the pole
      success: Down come a boot, a surprised rat and, at last, the pride of the kingdom.
      failure: Down comes a boot. It has a brick in it.
    item: siege-sausage
    afterwards: The hook is bare. The rats are already telling the story, with you much taller.

  - id: rubbish-hoard
    title: The Rubbish Hoard
    themes: [warrens]
    description: >-
      Goblins keep what glitters and throw out the rest. This is the rest. Something dull and well made must be in it
      somewhere.
    trait: perceptive
    difficulty: 2
    label: Sift the heap
    success: Under the eggshells lies a thing too plain for any goblin, and better than all their treasury.
    failure: You find a mousetrap in perfect working order.
    second:
      trait: clever
      difficulty: 2
      label: Date the layers
      success: Cabbage, cabbage, the year they robbed the ranger, cabbage. You dig in exactly one place.
      failure: You pull out a load-bearing cabbage.
    item: rangers-drab-cloak
    afterwards: You have been through it twice. It is cabbage all the way down.

  - id: champion-of-conkers
    title: The Champion of Conkers
    themes: [warrens]
    description: >-
      An ancient goblin sits beside a velvet cushion. On it lies a conker that has never lost. "Beat her," he wheezes,
      "and she's yours."
    trait: strong
    difficulty: 2
    label: Swing hard
    success: Your conker explodes, but his string snaps. By the old rules that is a win, and he weeps with joy.
    failure: You miss. He does not miss, though it is your knuckles that he does not miss.
    second:
      trait: perceptive
      difficulty: 2
      label: Inspect the champion
      success: It is a painted doorknob. He hands it over quickly, in return for your never mentioning this.
      failure: You lean in for a close look just as he takes his turn.
    item: undefeated-conker
    afterwards: The old goblin has retired, and is writing his memoirs. He has got as far as "I".
