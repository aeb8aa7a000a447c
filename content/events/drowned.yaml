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

  - id: barnacle-banister
    themes: [drowned]
    description: You slide down the town hall banister, and remember about barnacles.
    health: -8

  - id: warm-current
    themes: [drowned]
    description: A warm current has lost its way from the tropics and is going round the bandstand. You get in with it.
    health: 8

  - id: flying-fish
    themes: [drowned]
    description: A shoal of flying fish takes the corner too fast.
    health: -4

  - id: otter-raft
    themes: [drowned]
    description: >-
      Some otters are holding hands so as not to drift apart. One takes yours without waking. You stay for an hour.
    health: 10

  - id: pub-sign
    themes: [drowned]
    description: The sign of the Jolly Sailor has been hanging by one rusty link, waiting for a customer.
    health: -6

  - id: kelp-wrap
    themes: [drowned]
    description: You fall into a bed of kelp and struggle until fully bandaged.
    health: 6

  - id: whale-sneeze
    themes: [drowned]
    description: You peer down an interesting hole in a small grey island.
    health: -8

  - id: chowder-vent
    themes: [drowned]
    description: A hot spring has come up under the fish market, next to the dairy. Against all odds, it is chowder.
    health: 8

  - id: shell-to-ear
    themes: [drowned]
    description: You hold a shell to your ear to hear the sea. The tenant hears an ear.
    health: -4

  - id: drowned-chimes
    themes: [drowned]
    description: >-
      The church clock strikes under the water, slow and round. It comes up through your feet and loosens every knot.
    health: 4

  - id: lobster-pot
    themes: [drowned]
    description: >-
      You step in a lobster pot. The lobster, who has been waiting years to be let out, regards you as the help.
    health: -2
    choices:
      - label: Free it
        text: It points out the deep places with one claw, and the other is for you.
        health: -2
        luck: 2
      - label: Have it for lunch
        text: It is not a noble lunch, but it is a very good one.
        health: 10
        risk:
          chancePercent: 35
          text: It has thought about this moment a great deal more than you have.
          health: -8

  - id: mermaid-pawnshop
    themes: [drowned]
    description: A mermaid collects things from the land, and will pay well for one if you can tell her what it is for.
    health: 0
    choices:
      - label: Explain the sock
        text: She is appalled, and buys it at once.
        gold: 1
      - label: Explain the stairs
        text: She says that it sounds exhausting, and makes you lie down on a sponge.
        health: 6

  - id: ferry-bell
    themes: [drowned]
    description: A sign on the quay says RING FOR FERRY. The ferry is on the bottom, with its lamps lit.
    health: 0
    choices:
      - label: Ring
        text: It rises, streaming, on time. There is a tea urn.
        gold: -1
        health: 16
      - label: Swim for it
        text: You find the fares of everyone who ever leaned over the rail.
        gold: 2
        risk:
          chancePercent: 45
          text: You are halfway across when the ferry comes up.
          health: -12
      - label: Walk round
        text: It is four miles, and you see a nice heron.

  - id: figurehead
    themes: [drowned]
    description: A ship's figurehead has been staring at the same wall since the flood. "I don't like to ask," she says.
    health: 0
    choices:
      - label: Turn her to the sea
        text: She is solid oak. She looks for a long time, then tells you what the weather will do.
        health: -4
        luck: 2
      - label: Describe the view
        text: You do the gulls as well. It is oddly good for the chest.
        health: 4
