events:
  - id: thin-air
    themes: [peaks]
    description: >-
      The air up here has been watered down. You take three breaths for the price of one and are still short.
    health: -6

  - id: rescue-dog
    themes: [peaks]
    description: >-
      An enormous dog digs you out of the snow. You were not buried, so it buries you first. The barrel holds hot
      chocolate.
    health: 12

  - id: wyrm-turns-over
    themes: [peaks]
    description: The Wyrm turns over in her sleep, and the path is briefly a wall.
    health: -10

  - id: monkey-spa
    themes: [peaks]
    description: Snow monkeys shift along to make room in a hot pool. Nobody speaks. One of them does your shoulders.
    health: 10

  - id: false-summit
    themes: [peaks]
    description: You reach the top at last, and get an excellent view of the top.
    health: -4

  - id: above-the-clouds
    themes: [peaks]
    description: The cloud drops away, and there is the whole world with the sun coming up on it. You forget to hurt.
    health: 6

  - id: hail-with-corners
    themes: [peaks]
    description: A storm djinn is trying out a new kind of hail. This one has corners.
    health: -8

  - id: summit-hermit
    themes: [peaks]
    description: >-
      A hermit sits on a spike of rock. "You may ask one question," he says. "Not that one, everyone asks that."
    health: 0
    choices:
      - label: Ask what lies ahead
        text: He tells you, with diagrams. He has had a clear view of it for forty years.
        luck: 2
      - label: Ask if he is all right
        text: His lip wobbles. He makes you both some soup, and it all comes out.
        health: 12

  - id: shed-scale
    themes: [peaks]
    description: >-
      A dragon's scale the size of a door lies at the top of a long, smooth slope. It has coins stuck to it, and a
      sort of handle.
    health: 0
    choices:
      - label: Ride it down
        text: You save three hours of walking and scream with joy for all of it.
        health: 8
        luck: 1
        risk:
          chancePercent: 40
          text: It has no brakes. A pine tree has.
          health: -14
      - label: Pick off the coins
        text: It is the sensible thing to do, and you will always regret it.
        gold: 1

  - id: goat-standoff
    themes: [peaks]
    description: On a path one boot wide, you meet a goat. It opens negotiations with its forehead.
    health: -4
    choices:
      - label: Back up half a mile
        text: It accepts your surrender, and shows you a short cut as one would to a child.
        health: -4
        luck: 1
      - label: Bribe it
        text: It eats the purse, coins and all, and walks off up a vertical cliff.
        gold: -1
      - label: Butt it back
        text: It is delighted. It leads you to the packs of all those who tried reasoning.
        gold: 2
        luck: 1
        risk:
          chancePercent: 60
          text: It is a professional.
          health: -12

  - id: yodel-returns
    themes: [peaks]
    description: A yodel that somebody let off last winter comes back round the mountain, at head height.
    health: -4

  - id: sun-trap
    themes: [peaks]
    description: Out of the wind, behind a rock, it is suddenly June. There are four strawberries.
    health: 8

  - id: cornice
    themes: [peaks]
    description: You admire the view from a ledge of snow, and then notice the view through it.
    health: -10

  - id: warm-boulder
    themes: [peaks]
    description: The Wyrm leaned on this boulder in the autumn. It is still as warm as a loaf.
    health: 8

  - id: eagle-appraisal
    themes: [peaks]
    description: An eagle picks you up, carries you a little way, and thinks better of it.
    health: -8

  - id: mountain-hut
    themes: [peaks]
    description: The hut has dry wood, a full pot and a visitors' book. The last entry says "Left you the good blanket."
    health: 12

  - id: icicle-season
    themes: [peaks]
    description: You slam the lid of your tinderbox under a mile of icicles.
    health: -6

  - id: yeti-knitting
    themes: [peaks]
    description: >-
      A huge white arm comes out of the blizzard, winds a scarf round you, and withdraws. Nobody will believe you.
    health: 6

  - id: scree
    themes: [peaks]
    description: You climb the scree for an hour, and move a good deal of the mountain to below where you still are.
    health: -6

  - id: glacier-melt
    themes: [peaks]
    description: You drink from a stream that fell as snow before there were kings. It has kept very well.
    health: 4

  - id: frozen-words
    themes: [peaks]
    description: It is so cold that the last party's words are still hanging in the air. You walk into a sharp remark.
    health: -2
    choices:
      - label: Thaw the long ones
        text: They are the guide's directions, which nobody waited to hear.
        luck: 2
      - label: Thaw the short ones
        text: You learn several new ones, and feel much warmer.
        health: 6

  - id: knight-in-a-tree
    themes: [peaks]
    description: >-
      A knight's armour hangs in a pine, lightly toasted. A note says that he has gone home to be a beekeeper.
    health: 0
    choices:
      - label: Climb for his purse
        text: He has left it for the next fool, with his compliments.
        gold: 2
        risk:
          chancePercent: 45
          text: The branch was rated for one suit of armour.
          health: -12
      - label: Read the back of the note
        text: It is headed "What I would do differently".
        luck: 1

  - id: tame-cloud
    themes: [peaks]
    description: A small cloud has strayed from the flock and is following you about, drizzling hopefully.
    health: 0
    choices:
      - label: Lie down on it
        text: It is everything that you thought it would be when you were five.
        health: 14
        risk:
          chancePercent: 40
          text: It is water.
          health: -10
      - label: Check its lining
        text: The saying is true, though there is not much of it.
        gold: 1

  - id: summit-cairn
    themes: [peaks]
    description: Every climber adds a stone to the cairn. By now the cairn is the hardest part of the climb.
    health: -2
    choices:
      - label: Add a stone
        text: You are, for the moment, higher than anyone has ever been.
        health: -2
        luck: 2
      - label: Shelter behind it
        text: Ten thousand strangers keep the wind off you.
        health: 8
