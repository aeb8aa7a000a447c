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
