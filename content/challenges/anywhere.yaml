challenges:
  - id: door-that-says-pull
    title: The Door That Says Pull
    description: >-
      The door says PULL. It has no handle. Generations of boot marks suggest that others have had feelings about this.
    trait: strong
    difficulty: 2
    label: Add a boot mark
    success: The door goes down flat. On its other side, in the same neat paint, it says PULL.
    failure: You add a boot mark. It is one of the better ones.
    second:
      trait: clever
      difficulty: 2
      label: Read it again
      success: It does not say what to pull. You try the bell cord, and the door rolls politely aside.
      failure: You read it backwards, upside down and in a funny voice. It still says PULL.

  - id: most-of-a-bridge
    title: Most of a Bridge
    description: A rope bridge crosses the chasm. The ropes are excellent. The planks are more of a rumour.
    trait: agile
    difficulty: 2
    label: Go from plank to plank
    success: You are off each plank before it has time to think about you, and you string a line for the rest.
    failure: The third plank leaves without you. You climb back up and never do hear it land.
    second:
      trait: perceptive
      difficulty: 2
      label: Find the sound ones
      success: The spiders have built only on planks that never move. You trust the spiders, and they are right.
      failure: You pick the plank with the fewest wormholes. The worms had their reasons for avoiding it.

  - id: trainee-sphinx
    title: The Trainee Sphinx
    description: >-
      A very small sphinx blocks the passage, reading from a card. "What has four legs in the morning and, um. Hang
      on."
    trait: clever
    difficulty: 2
    label: Answer it anyway
    success: You supply the rest of the riddle and then the answer. She writes both down and waves you through.
    failure: '"No, it says here ''eggs, milk, lamp oil''." She swats you, as the training requires.'
    second:
      trait: charming
      difficulty: 2
      label: Tell her she is doing well
      success: She sits up straighter, delivers it perfectly, and is so pleased that she shouts the answer too.
      failure: '"Don''t patronise me, I am four hundred." The paws, at least, are fully qualified.'

  - id: sleeping-bear
    title: The Sleeping Bear
    description: A bear is asleep across the only doorway, and fits it like a cork. One ear is still on duty.
    trait: agile
    difficulty: 2
    label: Climb over on the out-breath
    success: Up, over and down between two snores. The bear dreams briefly of being a hill.
    failure: You put your knee somewhere ticklish. The bear rolls over, on you, and sleeps on.
    second:
      trait: arcane
      difficulty: 2
      label: Send it a dream of salmon
      success: The bear rises, eyes shut, and wades off up a river that only it can see.
      failure: You send it a dream of wrestling.

  - id: last-sentry
    title: The Last Sentry
    description: >-
      A ghost bars the way with a transparent pike. His war ended three centuries ago, and nobody came to say.
    trait: charming
    difficulty: 2
    label: Relieve him of duty
    success: '"Did we win?" You tell him that everyone got home. He salutes, and goes to join them.'
    failure: '"That is just what the enemy would say." The pike goes through you like a winter morning.'
    second:
      trait: perceptive
      difficulty: 2
      label: Look for the password
      success: It is written on the back of his hand, which you can read from the front. "Pass, friend."
      failure: You try the word scratched on the wall. It turns out to be what the men called him.

  - id: well-kept-corridor
    title: The Well-Kept Corridor
    description: >-
      Every corridor so far has been filthy. This one has been swept, and the little holes in the walls have been
      dusted.
    trait: perceptive
    difficulty: 2
    label: Study the floor
    success: Whoever sweeps here steps on the same nine tiles every day. You follow the shine.
    failure: You spot eleven of the twelve pressure plates, which would be a fine mark in any other subject.
    second:
      trait: agile
      difficulty: 3
      label: Outrun the darts
      success: Forty darts strike the places where you were. Somewhere, a caretaker sighs and fetches the basket.
      failure: You outrun the first half, and so meet the second half coming the other way.

  - id: portcullis
    title: The Portcullis
    description: >-
      A ton of iron grating. The winch is on the far side, next to a stool, a mug and a note that says BACK IN 5 YRS.
    trait: strong
    difficulty: 2
    label: Lift it
    success: It shrieks up to shoulder height. You kick the stool under it, and the stool has its finest hour.
    failure: Something gives, with a loud click. It is not part of the portcullis.
    second:
      trait: arcane
      difficulty: 2
      label: Turn the winch from here
      success: The handle goes round by itself, grumbling that this is not its job.
      failure: You take a firm grip with your mind and throw the mug at your own head.

  - id: misspelled-ward
    title: The Misspelled Ward
    description: >-
      Burning runes seal the arch. They were meant to say NONE SHALL PASS, but the wizard was in a hurry and the first
      letter is loose.
    trait: arcane
    difficulty: 2
    label: Prise off the N
    success: ONE SHALL PASS, the arch agrees. It never learned to count, so it says the same to everybody.
    failure: The wrong rune comes away, and all the others close ranks. They are extremely hot.
    second:
      trait: clever
      difficulty: 3
      label: Argue the wording
      success: You establish that you are not passing but arriving. The runes confer, and go out.
      failure: The runes have heard that one, and underline themselves.

  - id: two-honest-doors
    title: Two Honest Doors
    description: >-
      "One of us always lies," says the left door. "I said I liked your new hinges ONCE," says the right. Neither will
      open until this is settled.
    trait: charming
    difficulty: 2
    label: Make peace
    success: It takes a while, and there is some creaking. They swing open together. They lead to the same room.
    failure: You say that there are faults on both sides. United at last, they slam on you.

  - id: cave-in
    title: The Cave-In
    description: The roof has come down and filled the passage. A thread of cool air comes through from somewhere.
    trait: strong
    difficulty: 1
    label: Dig
    success: No riddle, no curse, only rocks that stay where you put them. It is almost a holiday.
    failure: You move a great many rocks. The ceiling replaces them.
    second:
      trait: perceptive
      difficulty: 2
      label: Follow the draught
      success: A candle flame leans towards one flat slab. Behind it is a crawlway, with a mouse holding the door.
      failure: You follow the draught a long way on your knees, and find the hole in your own sleeve.

  - id: goose
    title: The Goose
    description: >-
      There is a goose in the corridor. It is not enchanted, cursed or guarding anything. It simply does not want you
      to.
    trait: charming
    difficulty: 2
    label: Show proper respect
    success: You bow. The goose lets the silence go on a little too long, then moves four inches to the left.
    failure: You say "nice goose". It has never been so insulted.
    second:
      trait: agile
      difficulty: 2
      label: Feint and run
      success: You look left and go right. It will remember your face, but that is a problem for another day.
      failure: You look left and go right. The goose is already there.

  - id: your-own-reflection
    title: Your Own Reflection
    description: >-
      A mirror fills the passage from wall to wall. You could step straight through it, if someone did not keep
      getting in the way.
    trait: agile
    difficulty: 3
    label: Wrong-foot yourself
    success: You start a sneeze and abandon it. While your reflection is finishing, you slip by.
    failure: You both dodge the same way five times, apologise, and knock heads.
    second:
      trait: clever
      difficulty: 2
      label: Think of something
      success: You put out the lamp. With nobody there to stop you, you walk through in the dark.
      failure: You think of a brilliant trick. So, at the same moment, does your opponent.

  - id: sword-in-the-scone
    title: The Sword in the Scone
    description: >-
      A baker's apprentice once left a batch in too long. The knife that tried to cut it is still there, and
      prophecies have gathered.
    trait: strong
    difficulty: 2
    label: Draw the blade
    success: >-
      It slides free in a shaft of light and a shower of currants. You are the rightful monarch of teatime.
    failure: The scone has defeated better arms than yours. You chip a tooth out of spite.
    second:
      trait: clever
      difficulty: 2
      label: Apply tea
      success: You pour, and wait four minutes. No hero had ever thought of dunking it.
      failure: The tea runs off without leaving a mark, and scalds your foot.
    item: butter-knife-of-destiny
    afterwards: Only the scone remains, and it always will.

  - id: mimics-toothache
    title: The Mimic's Toothache
    description: >-
      The treasure chest is whimpering. It opens its lid a crack to show you something shiny wedged between two back
      teeth.
    trait: agile
    difficulty: 2
    label: Reach in, quickly
    success: One twist and it is out. The mimic licks your whole face and insists that you keep the thing.
    failure: '"Say ah," you tell it. It says "ah", and then it says "chomp".'
    second:
      trait: charming
      difficulty: 2
      label: Coax it to open wide
      success: You ask about its holidays until it relaxes. It is over before it can answer, and it gets a sticker.
      failure: You say that this will not hurt a bit. It has heard that before, and says the same to you.
    item: bent-lockpick
    afterwards: The mimic is asleep with its lid open, practising being furniture.

  - id: lost-property
    title: Lost Property
    description: >-
      An imp sits behind a hatch, in front of nine hundred years of dropped belongings. "Can you describe the item?"
    trait: perceptive
    difficulty: 2
    label: Peek over his shoulder
    success: '"Brass, cracked on the left, on a green ribbon." He hands it over and tells you to be more careful.'
    failure: You describe, in loving detail, his lunch. The hatch comes down on your fingers.
    second:
      trait: charming
      difficulty: 3
      label: Ask what he would like gone
      success: Nobody has ever asked. "That one," he whispers. "It keeps looking at me."
      failure: He would like you gone, and has a stamp for it.
    item: nosy-monocle
    afterwards: The hatch is shut. A card says ONE LOSS PER CUSTOMER.

  - id: queue
    title: The Queue
    description: >-
      Eleven skeletons are queuing at a door. None of them has tried it. They look round at you, to see if you are the
      sort who pushes in.
    trait: charming
    difficulty: 2
    label: Ask if you might just
    success: You only have the one quest, you explain. They tut, but they tut you through.
    failure: You say that you are in a hurry. They have heard that, and said it.
    second:
      trait: perceptive
      difficulty: 2
      label: See what it is for
      success: The first in line is a hatstand. You break it to them gently.
      failure: You go to the front to look, and that counts.

  - id: shy-staircase
    title: The Shy Staircase
    description: The stairs fold flat whenever anybody looks at them. They were carpeted once, and somebody laughed.
    trait: agile
    difficulty: 2
    label: Go up backwards
    success: You study the opposite wall and climb like someone leaving a king. The stairs pretend not to notice.
    failure: You peek, two steps from the top.
    second:
      trait: charming
      difficulty: 2
      label: Admire the banister
      success: You speak warmly of the joinery, to nobody in particular. One step comes out, and then the rest.
      failure: You say that you have seen far worse. They become a slide.

  - id: knot
    title: The Knot
    description: >-
      The gate is tied shut with a knot the size of a pig. A sign says that cutting it has been done, and was not
      thought clever.
    trait: clever
    difficulty: 2
    label: Find the end
    success: It is a bow. It is only that nobody has ever stood far enough back.
    failure: You make real progress, and then find that you are part of it.
    second:
      trait: strong
      difficulty: 2
      label: Lift the gate off
      success: The sign says nothing about hinges.
      failure: You pull, and the knot, which lives for this, gets tighter round your thumb.

  - id: closing-walls
    title: The Closing Walls
    description: The walls begin to grind inwards. They are old, and have to stop for a rest every few inches.
    trait: strong
    difficulty: 2
    label: Hold them apart
    success: They push for form's sake, then settle back, glad of the excuse.
    failure: They get their second wind.
    second:
      trait: perceptive
      difficulty: 2
      label: Find the off switch
      success: It is at the height where a mason, trapped in his own work, would have wanted it.
      failure: You find the switch for the ceiling.

  - id: invisible-bridge
    title: The Invisible Bridge
    description: >-
      A sign by the abyss says that the bridge is invisible. A second sign, some way along, says BRIDGE MOVED.
    trait: arcane
    difficulty: 2
    label: Feel for the spell
    success: It hums like a wire, six feet to the left. You cross with your eyes shut, which makes no difference.
    failure: You find where it used to be. There is a ledge, luckily, and a third sign.
    second:
      trait: perceptive
      difficulty: 2
      label: Look for pigeons
      success: One is standing on nothing, and has been making the bridge visible for years.
      failure: That pigeon was hovering.

  - id: wizard-is-out
    title: The Wizard Is Out
    description: >-
      A brass head on the door says that the wizard cannot come to the dungeon just now, and that your siege is
      important to him.
    trait: arcane
    difficulty: 2
    label: Speak the override
    success: Wizards never change it from the one that it came with. The door swings wide.
    failure: You are transferred to the lightning department.
    second:
      trait: clever
      difficulty: 2
      label: Work through the options
      success: You say that you wish to make a payment. You have never seen a door open so fast.
      failure: You choose "all other enquiries", and are held. By the neck.

  - id: full-corridor
    title: The Full Corridor
    description: >-
      A gelatinous cube fits the passage exactly. Inside it hang a helmet, a ladder and a sandwich, all going your way
      very slowly.
    trait: strong
    difficulty: 2
    label: Push it along
    success: It pops out into the next hall and stands there wobbling, amazed by all the room.
    failure: You go in up to the shoulders. It tingles, and then it stops being a tingle.
    second:
      trait: arcane
      difficulty: 2
      label: Set it
      success: One cold word, and it is firm enough to tunnel with a spoon. It is lime.
      failure: You make it runny.

  - id: floor-is-a-game
    title: The Floor Is a Game
    description: The hall is paved in black and white, and the stone chessmen turn to look. They are one pawn short.
    trait: clever
    difficulty: 2
    label: Play your way across
    success: Six careful moves. You reach the far side, and are addressed as Your Majesty.
    failure: You are sacrificed, in what everyone agrees is a beautiful combination.
    second:
      trait: agile
      difficulty: 2
      label: Move like a knight
      success: Two forward, one sideways and over the bishop. Nobody can fault it.
      failure: You forget that the castles can do that.

  - id: minotaurs-day-off
    title: The Minotaur's Day Off
    description: >-
      The minotaur is sitting at a junction with his head in his hands. He has never liked to admit that he does not
      know the way either.
    trait: perceptive
    difficulty: 2
    label: Read the floor
    success: One passage has no hoofprints at all. You take it together, and he sees his first daisy.
    failure: You lead him confidently back to the same junction, and he loses his temper.
    second:
      trait: charming
      difficulty: 2
      label: Get him talking
      success: He lists everywhere that is not the exit. That leaves one, and he insists that you go first.
      failure: You call it an easy mistake for a cow.
