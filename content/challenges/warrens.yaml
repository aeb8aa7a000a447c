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

  - id: stolen-gate
    title: The Stolen Gate
    themes: [warrens]
    description: >-
      The goblins have stolen a castle gate and locked it. They did not steal the wall, but they have stacked a lot of
      furniture on both sides.
    trait: strong
    difficulty: 1
    label: Shift the wardrobe
    success: It slides aside. The guard on the gate watches you go round, and checks that it is still locked.
    failure: The wardrobe was holding up the piano.
    second:
      trait: agile
      difficulty: 2
      label: Go through the dresser
      success: In at the cutlery drawer and out by the cupboard, without chipping a plate.
      failure: It is the kind of drawer that sticks.

  - id: nap-time
    title: Nap Time
    themes: [warrens]
    description: >-
      The only way on is through the nursery, where forty goblin babies have just gone off. The nurse looks at you and
      draws a finger across her throat.
    trait: agile
    difficulty: 1
    label: Tiptoe
    success: You reach the far door with one of them asleep on your foot, and post it back.
    failure: You tread on a toy. It is the one that squeaks and the one with spikes.
    second:
      trait: arcane
      difficulty: 2
      label: Weave a lullaby
      success: They sink so deep that the nurse goes too, upright, with a look of bliss.
      failure: You get the one for raising bats.

  - id: guard-dog
    title: The Guard Dog
    themes: [warrens]
    description: A sign says BEWARE OF THE DOG. The goblins have never seen a dog, and have done their best with a toad.
    trait: charming
    difficulty: 1
    label: Say who is a good boy
    success: It has always wondered. It rolls over, and needs help getting back.
    failure: It has been taught to fetch, and does so with its tongue, from ten feet.
    second:
      trait: perceptive
      difficulty: 2
      label: Check the chain
      success: The chain is very strong, and is attached to a second toad. You walk round them both.
      failure: You measure the chain exactly, and forget about hopping.

  - id: signposts
    title: The Signposts
    themes: [warrens]
    description: >-
      Nine tunnels meet here. To baffle invaders, the goblins have marked eight of them THIS WAY and one NOT THIS WAY,
      PLEASE.
    trait: clever
    difficulty: 1
    label: Think it over
    success: You give it the moment that it deserves. A voice in the ninth tunnel says "Oh, no."
    failure: You suspect a double bluff. You have overestimated them, down a shaft.
    second:
      trait: perceptive
      difficulty: 2
      label: Follow your nose
      success: Eight tunnels smell of damp, and one of feet and onions. Civilisation.
      failure: You take a good deep sniff, which nobody should do here.

  - id: bucket-lift
    title: The Bucket Lift
    themes: [warrens]
    description: >-
      The lift is a bucket on a rope. The counterweight is a goblin called Norris, who has been ill and is not the
      weight that he was.
    trait: strong
    difficulty: 1
    label: Haul yourself up
    success: Hand over hand to the top. You pass Norris halfway, and he says that it is nice to get out.
    failure: You let go to wave to Norris.
    second:
      trait: clever
      difficulty: 2
      label: Make up the difference
      success: You hand him eleven rocks and a pie, and rise like a duchess.
      failure: One rock too many. You meet the pulley.

  - id: mighty-totem
    title: The Mighty Totem
    themes: [warrens]
    description: >-
      A totem of pots and antlers glares across the tunnel. It was meant as a bluff, but they have believed in it so
      hard that it has started to work.
    trait: arcane
    difficulty: 1
    label: Let the magic out
    success: You lift the lid of the top pot. A very small god escapes, with a smell of stew.
    failure: It smites you. It is its first, and it is as surprised as you are.
    second:
      trait: charming
      difficulty: 2
      label: Worship it a bit
      success: You call it Terrible and Most High. It rattles with pleasure and looks the other way.
      failure: You address your prayers to the wrong saucepan.
