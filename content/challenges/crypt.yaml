challenges:
  - id: vow-of-silence
    title: The Vow of Silence
    themes: [crypt]
    description: >-
      The dead monks keep their vow strictly, and sit in rows along the cloister to see that you do. The floor is
      covered in dry leaves.
    trait: agile
    difficulty: 2
    label: Cross without a sound
    success: Not a crackle. Forty skulls incline a quarter of an inch, which here is wild applause.
    failure: Crunch. Forty monks raise one finger to where their lips were, and the hush hits like a mallet.
    second:
      trait: arcane
      difficulty: 2
      label: Silence the leaves
      success: You take the noise out of the leaves and leave it in a jar by the door for later.
      failure: You move the noise out of the leaves and into your knees.

  - id: muddled-ossuary
    title: The Muddled Ossuary
    themes: [crypt]
    description: >-
      The shelves have collapsed, and Brothers Anselm and Odo are thoroughly mixed. They will not unbar the door until
      someone sorts them out.
    trait: clever
    difficulty: 2
    label: Go by the anatomy
    success: Two monks, and no pieces left over. Odo says that he was taller, but he lifts the bar.
    failure: You build one very long monk and one with three elbows. Both can kick.
    second:
      trait: perceptive
      difficulty: 2
      label: Go by the wear
      success: Anselm knelt and Odo sat. After the knees it is easy, and they show you out arm in arm.
      failure: You give Odo the wrong jaw, and it tells you what Anselm thinks of you.

  - id: stair-under-the-tomb
    title: The Stair Under the Tomb
    themes: [crypt]
    description: >-
      The way down lies beneath the marble lid of a bishop. He is carved on top, life size, and it was a life of many
      dinners.
    trait: strong
    difficulty: 2
    label: Slide the lid
    success: The bishop glides aside with a long groan, much as he used to leave the table.
    failure: The bishop moves an inch, considers it, and moves back onto your thumb.
    second:
      trait: clever
      difficulty: 3
      label: Work out the catch
      success: His epitaph says HE ROSE FOR NO BELL BUT ONE. You ring for supper, and the lid flies up.
      failure: You press his nose. A great many people have tried that, and he has had it fitted with a spike.

  - id: banshees-rehearsal
    title: The Banshee's Rehearsal
    themes: [crypt]
    description: >-
      A banshee is practising on the stairs, and the air is solid with it. She keeps going wrong at the same bar and
      starting again.
    trait: charming
    difficulty: 2
    label: Suggest a lower key
    success: She tries it, and it is so lovely that she goes off to have a quiet cry about herself.
    failure: She has never been given notes before. She gives you one back.
    second:
      trait: strong
      difficulty: 3
      label: Walk into the noise
      success: You lean on the wail as on a gale and climb past with your hair straight out behind you.
      failure: You are nearly at the top when she reaches the chorus.

  - id: book-of-departures
    title: The Book of Departures
    themes: [crypt]
    description: >-
      A mummified clerk guards the lower crypt. Only the deceased may enter, and he does not seem to have you down.
    trait: clever
    difficulty: 2
    label: Apply in advance
    success: You point out that you will certainly qualify one day. He issues a provisional pass.
    failure: He agrees that it can be put right at once, and reaches for the heavy stamp.
    second:
      trait: charming
      difficulty: 2
      label: Act dead
      success: You complain about the damp and say that nobody visits. He waves you through without looking up.
      failure: You are doing beautifully until your stomach rumbles.

  - id: hall-of-little-lights
    title: A Hall of Little Lights
    themes: [crypt]
    description: >-
      Hundreds of candles float above a flooded vault. One is marking the causeway. The others would like company.
    trait: perceptive
    difficulty: 2
    label: Find the honest flame
    success: Only one of them drips wax. You follow it across, dry to the ankles.
    failure: You follow the one with the kindest glow. The water is exactly as cold as it looks.
    second:
      trait: arcane
      difficulty: 2
      label: Call them to order
      success: You speak the old word for bedtime. They go out sulkily, all but the one with a job to do.
      failure: They all come at once, and they are all still lit.

  - id: bell-that-must-not-ring
    title: The Bell That Must Not Ring
    themes: [crypt]
    description: >-
      The only way across the belfry is along the beam of the great bell. A plaque says that its voice would wake the
      dead. There are nine thousand downstairs.
    trait: agile
    difficulty: 3
    label: Walk the beam
    success: The bell hums once under your heel, like a dog deciding not to bark.
    failure: You slip, and save everyone by getting between the clapper and the bell.
    second:
      trait: strong
      difficulty: 2
      label: Tie up the clapper
      success: You haul it aside and lash it with its own rope. Nine thousand people get a lie-in.
      failure: The clapper swings back. You make a much quieter noise than the bell would have.

  - id: overdue-book
    title: The Overdue Book
    themes: [crypt]
    description: >-
      The ghost of the abbey's librarian cannot rest until one volume is returned. It is somewhere in this room. So
      are twelve thousand others.
    trait: perceptive
    difficulty: 2
    label: Search the room
    success: It is under the leg of her own desk. She goes pink, for a ghost, and gives you her spectacles.
    failure: You pull out a likely one. It was holding up Theology.
    second:
      trait: clever
      difficulty: 3
      label: Read the loan register
      success: >-
        The last borrower was the librarian. There is a long silence. She pays the fine with what she has on her.
      failure: You turn down the corner of a page to keep your place. You had not known that she could hit.
    item: librarians-spectacles
    afterwards: The desk is empty. A card on it says RETURNED.

  - id: saints-umbrella
    title: The Saint's Umbrella
    themes: [crypt]
    description: >-
      Saint Drizzle's relic stands in a ring of holy fire, which lets through only those who want it for a good reason.
    trait: arcane
    difficulty: 2
    label: Part the flames
    success: You find the seam in the blessing and step through. The relic hops into your hand like a spaniel.
    failure: The flames forgive you, thoroughly, all down one side.
    second:
      trait: charming
      difficulty: 3
      label: Give a good reason
      success: '"It might rain," you say. The fire bows low. It is what the saint always said.'
      failure: You speak of destiny and the fate of nations. The fire has no patience with that sort of thing.
    item: saints-umbrella
    afterwards: The ring of fire now guards a small puddle, with undiminished zeal.

  - id: vampires-wardrobe
    title: The Vampire's Wardrobe
    themes: [crypt]
    description: >-
      The count cannot use a mirror, and has been dressing by guesswork since the old king died. He will give a cape
      for one honest opinion.
    trait: charming
    difficulty: 3
    label: Be tactful
    success: >-
      You say that few could carry off orange, and that the world is not ready. He gives you the best of the black.
    failure: You say that it is very brave. He has been alive long enough to know what that means.
    second:
      trait: agile
      difficulty: 2
      label: Sketch him instead
      success: He studies your drawing for a long time. "Nobody told me about the hat," he says, and pays up.
      failure: Your hand slips and gives him a moustache. He takes it personally, in the wrist.
    item: second-best-cape
    afterwards: The count is busy carrying armfuls of orange to the stove.

  - id: endless-procession
    title: The Endless Procession
    themes: [crypt]
    description: >-
      The brothers are processing round the cloister, nose to hood. The front caught up with the back in the year of
      the burial, and there is no gap.
    trait: agile
    difficulty: 2
    label: Fall in step
    success: You join on the left foot, do half a lap of chanting, and peel off at your door.
    failure: You join on the right foot. Two hundred monks go over you, in order of seniority.
    second:
      trait: clever
      difficulty: 2
      label: Find the leader
      success: You tap the one with the candle and tell him that he has arrived. They all sit down.
      failure: You stop the wrong one, and the rest do not.

  - id: gargling-door
    title: The Gargling Door
    themes: [crypt]
    description: >-
      A stone face on the door will open for the right psalm. It has been under a leak for a century, and nobody can
      make out which it is asking for.
    trait: perceptive
    difficulty: 2
    label: Read its lips
    success: Psalm ninety, under the bubbles. It thanks you, and spits out a newt.
    failure: You lean close just as it gets to a P.
    second:
      trait: strong
      difficulty: 2
      label: Thump its back
      success: Out comes a hundred years of water. It is so relieved that it forgets to ask.
      failure: You slap a stone door as hard as you can.

  - id: family-vault
    title: The Family Vault
    themes: [crypt]
    description: >-
      Nine generations of one family are arguing across the aisle about a teapot. The air is thick with ancestors, and
      nothing can get through.
    trait: charming
    difficulty: 2
    label: Change the subject
    success: You mention the people in the next vault. The family closes ranks and goes off to glare at them.
    failure: You ask whether it was a very nice teapot. They all show you where it hit them.
    second:
      trait: clever
      difficulty: 3
      label: Read the will
      success: The teapot was left to the cat. There is a long hush, and you walk through it.
      failure: You find a codicil, and now they are all angry with you.

  - id: chalk-circle
    title: The Chalk Circle
    themes: [crypt]
    description: >-
      Somebody began an exorcism in this doorway and went to lunch. The thing in the circle has been half banished
      ever since, and is not in a good mood.
    trait: arcane
    difficulty: 2
    label: Finish the rite
    success: There were only three words to go. "THANK you," it says, and follows its legs.
    failure: You start from the wrong line, and the other half comes back.
    second:
      trait: agile
      difficulty: 2
      label: Edge round it
      success: You keep to the side that is mostly elsewhere.
      failure: You smudge the chalk with your heel. It only needs the one arm.

  - id: organ-loft
    title: The Organ Loft
    themes: [crypt]
    description: >-
      The stair runs up inside the biggest pipe of the organ. The organist is dead, deaf, and working towards a low
      note.
    trait: perceptive
    difficulty: 2
    label: Follow the score
    success: There are sixteen bars of twiddly bits coming. You are out of the top with two to spare.
    failure: He takes the repeat as read. You leave the pipe like a pea.
    second:
      trait: strong
      difficulty: 2
      label: Sit on the bellows
      success: The music sinks to a sigh. He plays on, perfectly happy, and you climb in peace.
      failure: The bellows go up as well as down, and so does the ceiling.

  - id: weeping-wall
    title: The Weeping Wall
    themes: [crypt]
    description: >-
      The wall across the passage is only the ghost of a wall. It was knocked down long ago, and has not been able to
      accept it.
    trait: arcane
    difficulty: 2
    label: Lay it to rest
    success: You read the service for masonry. It fades, a course at a time, with a smell of warm lime.
    failure: You stride at it with total conviction. It has more.
    second:
      trait: charming
      difficulty: 2
      label: Talk it through
      success: You say that it held up that roof for as long as anyone could. It goes to pieces, in a healthy way.
      failure: You tell it that the room feels much bigger now.
