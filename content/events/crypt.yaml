events:
  - id: walked-over-grave
    themes: [crypt]
    description: You walk over somebody's grave. He gets up and walks over you, to see how you like it.
    health: -6

  - id: abbey-honey
    themes: [crypt]
    description: >-
      The abbey's bees never heard that it closed. Three hundred years of honey is coming through the ceiling.
    health: 10

  - id: ghostly-infirmarian
    themes: [crypt]
    description: >-
      The ghost of the infirmarian takes your pulse and is so excited to find one that he treats everything.
    health: 12

  - id: cold-spot
    themes: [crypt]
    description: You walk through a cold spot. "Do you mind," it says.
    health: -4

  - id: falling-cherub
    themes: [crypt]
    description: A stone cherub, after centuries of being told that it looks ready to fly, has a go.
    health: -8

  - id: evensong
    themes: [crypt]
    description: >-
      Somewhere below, the dead are singing evensong. They have had a long time to get it right, and your aches stop
      to listen.
    health: 6

  - id: helping-hand
    themes: [crypt]
    description: A crawling hand tries to be friendly. It has no way of knowing how hard it is squeezing.
    health: -4

  - id: vacant-coffin
    themes: [crypt]
    description: A coffin stands open, silk lined and never used. It has a pillow. You are very tired.
    health: 0
    choices:
      - label: Have a lie-down
        text: You sleep like the previous owner was meant to.
        health: 14
        risk:
          chancePercent: 30
          text: The owner comes home, and does not believe that you were keeping it warm.
          health: -8
      - label: Sit on the floor
        text: The floor is hard, but nobody is going to put a lid on it.
        health: 4

  - id: poor-box
    themes: [crypt]
    description: >-
      The poor box is still on the wall. A carved saint stands over it, with eyes that follow you and one sleeve
      rolled up.
    health: 0
    choices:
      - label: Put something in
        text: The saint winks. It takes about a minute, and sheds some grit.
        gold: -1
        luck: 2
      - label: Take something out
        text: The saint looks at your boots and decides that you qualify.
        gold: 2
        risk:
          chancePercent: 50
          text: So that is what the sleeve was for.
          health: -12
      - label: Nod and pass
        text: The saint nods back. You walk a little faster.

  - id: unfinished-epitaph
    themes: [crypt]
    description: A ghost hovers by her own headstone, which says only SHE WAS. The mason was paid by the letter.
    health: 0
    choices:
      - label: Carve RIGHT
        text: It blisters your hands. "I WAS," she breathes, and shows you where she hid the spoons.
        health: -4
        gold: 2
      - label: Carve LOVED
        text: It blisters your hands. She says nothing at all, but doors ahead of you start to stick less.
        health: -4
        luck: 2
      - label: Say it is very modern
        text: She tilts her head, and begins to see it.
