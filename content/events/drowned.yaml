events:
  - id: seventh-wave
    themes: [drowned]
    description: You count six small waves and remark that the saying is nonsense.
    health: -8

  - id: ships-biscuit
    themes: [drowned]
    description: >-
      A sealed tin of ship's biscuit has come through the flood unchanged. So would anything. Soaked for long enough,
      it is a meal.
    health: 8

  - id: cleaner-shrimp
    themes: [drowned]
    description: >-
      You rest your legs in a rock pool, and a team of tiny shrimp cleans every cut. The foreman goes over it twice.
    health: 12

  - id: urchin-doormat
    themes: [drowned]
    description: The mat outside the harbour master's house says WELCOME, in sea urchins.
    health: -6

  - id: gull-tax
    themes: [drowned]
    description: A gull takes the food out of your hand, and some of the hand. Cities fall, but gulls go on.
    health: -4

  - id: dry-attic
    themes: [drowned]
    description: One attic has stayed above the water. It has a stove, a quilt and, under a dust sheet, towels.
    health: 10

  - id: eel-puddle
    themes: [drowned]
    description: >-
      You share a puddle with a spark eel. For a moment you can see everyone's skeleton, and taste Thursday.
    health: -10

  - id: bottle-post
    themes: [drowned]
    description: A bottle bumps against your shin. There is a note inside, and an inch of something amber.
    health: 0
    choices:
      - label: Read the note
        text: '"To whoever comes next: it''s easier than it looks, and go left. P.S. Don''t drink this."'
        luck: 1
      - label: Drink the amber
        text: It is ginger cordial, and warms you to the boots.
        health: 14
        risk:
          chancePercent: 35
          text: It is varnish. There was something about that in the note.
          health: -8

  - id: stranded-dolphin
    themes: [drowned]
    description: The tide has left a young dolphin in the town fountain. It is pretending that it meant to be there.
    health: 0
    choices:
      - label: Carry it to the quay
        text: It weighs as much as a sofa. It comes back with a purse, and drops it as if by accident.
        health: -6
        gold: 2
      - label: Dig it a channel
        text: It leaves with dignity, then swims ahead of you, whistling at the dangerous bits.
        health: -2
        luck: 1
      - label: Respect its story
        text: You agree that it is a very nice fountain. The tide will be back by six.

  - id: sunken-bank
    themes: [drowned]
    description: You wade, shivering, over the skylight of the harbour bank. The vault is open, three fathoms down.
    health: -2
    choices:
      - label: Dive for it
        text: You make a withdrawal.
        gold: 3
        risk:
          chancePercent: 50
          text: The manager is a conger eel, and your account is not in order.
          health: -14
      - label: Try the gutters
        text: A century of tides has been putting a little by.
        gold: 1
