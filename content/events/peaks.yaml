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
