events:
  - id: goblin-soup
    themes: [warrens]
    description: >-
      A goblin cook, who has lost her glasses, ladles you a bowl and tells you that you have grown. It is best not to
      look, but it is delicious.
    health: 8

  - id: low-tunnel
    themes: [warrens]
    description: >-
      The tunnel was dug by goblins, for goblins. You go half a mile bent double, and the last part stays with you.
    health: -6

  - id: labelled-pit
    themes: [warrens]
    description: >-
      You step smartly round a patch of leaves marked NOT A PIT. It was not a pit. The place where you stepped was.
    health: -6

  - id: moss-bed
    themes: [warrens]
    description: >-
      Sunlight falls through a rabbit hole onto a bank of moss as deep as a mattress. You only mean to sit down.
    health: 10

  - id: rat-post
    themes: [warrens]
    description: >-
      A rat runs up your leg, checks your face against a small drawing, bites you, and leaves. It was probably meant
      for next door.
    health: -4

  - id: cave-blackberries
    themes: [warrens]
    description: >-
      A bramble has come down through the roof, and the goblins, who distrust fruit, have left you every berry.
    health: 6

  - id: royal-procession
    themes: [warrens]
    description: >-
      The King's bath is carried past at a run, by bearers who cannot see over it. You are in the way, and then in the
      wall.
    health: -8

  - id: spotted-mushrooms
    themes: [warrens]
    description: Two kinds of mushroom grow here. A goblin has helpfully labelled them FOOD and FOOD?
    health: 0
    choices:
      - label: Eat the FOOD
        text: It tastes of cupboard, and does you some good.
        health: 6
      - label: Eat the FOOD?
        text: Food!
        health: 16
        risk:
          chancePercent: 40
          text: No.
          health: -10

  - id: goblin-toddler
    themes: [warrens]
    description: Something has fastened on your ankle. It is a goblin toddler, lost, and teething.
    health: -2
    choices:
      - label: Carry it home
        text: It chews your ear the whole way. Its mother tells you every trick in the next three caves.
        health: -4
        luck: 2
      - label: Trade it a coin
        text: It lets go to bite the coin, and toddles off rich. Your ankle is deeply grateful.
        gold: -1
        health: 4

  - id: snail-races
    themes: [warrens]
    description: Off-duty guards are racing snails. They are too gripped to arrest you, but they will take a bet.
    health: 0
    choices:
      - label: Back Thunderbolt
        text: Thunderbolt wins by a horn, in a shade under forty minutes.
        gold: 2
        risk:
          chancePercent: 55
          text: Thunderbolt, well ahead, stops to eat the finishing line.
          gold: -1
      - label: Just watch
        text: It is the most restful sport that you have ever seen.
        health: 4

  - id: ceiling-turnips
    themes: [warrens]
    description: >-
      You are under a farmer's field, and the turnips hang from the ceiling. You pull one down. Above, somebody
      screams.
    health: 6

  - id: goblin-laundry
    themes: [warrens]
    description: It is washing day, which comes every nine years. You walk into the sock.
    health: -6

  - id: glow-worm-ward
    themes: [warrens]
    description: Glow-worms have spelled GET WELL SOON across the roof, for somebody else. It works anyway.
    health: 4

  - id: catapult-trials
    themes: [warrens]
    description: The goblins are testing a catapult indoors. They have learned a great deal, and so have you.
    health: -8

  - id: mayors-door
    themes: [warrens]
    description: >-
      You find the mayor's front door, standing by itself in a cave. You knock. A goblin opens it, hard, outwards.
    health: -4

  - id: stolen-armchair
    themes: [warrens]
    description: >-
      Someone has stolen an armchair with the blanket and the cocoa still on it. The owner got off at the first bend.
    health: 10

  - id: mole-right-of-way
    themes: [warrens]
    description: >-
      A mole comes through the wall, through your lunch and through the other wall. You are on the plans as soft
      ground.
    health: -4

  - id: goblin-dentist
    themes: [warrens]
    description: A goblin dentist jumps out and removes a tooth. It is the one that has been bothering you since spring.
    health: 8

  - id: spoon-drift
    themes: [warrens]
    description: A drift of stolen spoons gives way above you. Each one is nothing much.
    health: -6

  - id: trainee-ambush
    themes: [warrens]
    description: Four young goblins ambush you for their exam. You lie down to help them pass, and it turns into a nap.
    health: 4

  - id: ugly-contest
    themes: [warrens]
    description: >-
      You have wandered into the Ugliest Goblin contest, and the judges are looking at you with real excitement.
    health: 0
    choices:
      - label: Pull a face
        text: You take second prize. It is a mixed feeling, and a fair purse.
        gold: 2
        risk:
          chancePercent: 45
          text: The reigning champion does not care for newcomers.
          health: -8
      - label: Withdraw gracefully
        text: They give you a bun for having been so close.
        health: 4

  - id: shortcut-chute
    themes: [warrens]
    description: A hole in the floor is labelled SHORTCUT. Underneath, in another hand, someone has added TO WHAT.
    health: 0
    choices:
      - label: Slide down
        text: To the pantry, it turns out.
        health: 14
        risk:
          chancePercent: 40
          text: To the bottom.
          health: -10
      - label: Drop a stone in
        text: '"Ow," says the next ambush, giving away its position.'
        luck: 1

  - id: sentry-asleep
    themes: [warrens]
    description: You trip over a sentry. He sleeps on, hugging the week's wages and a list of the week's passwords.
    health: -2
    choices:
      - label: Take the wages
        text: You leave a rock in their place. He calls it Mabel and holds it tighter.
        gold: 1
      - label: Copy the list
        text: All seven are "turnip", but the doodles are a decent map.
        luck: 1

  - id: great-cheese
    themes: [warrens]
    description: The goblins worship a cheese. It is very old and has begun, quietly, to answer.
    health: 0
    choices:
      - label: Leave an offering
        text: It tells you your future. The future smells strong, but is encouraging.
        gold: -1
        luck: 2
      - label: Cut a slice
        text: It is divine.
        health: 12
        risk:
          chancePercent: 40
          text: It is wrathful.
          health: -8
