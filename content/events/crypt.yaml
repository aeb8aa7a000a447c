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

  - id: incense-backlog
    themes: [crypt]
    description: The censer has been swinging for three centuries and has built up a good deal of momentum.
    health: -8

  - id: herb-garden
    themes: [crypt]
    description: The physic garden has gone on growing in the dark. The comfrey is white as paper and twice as keen.
    health: 8

  - id: bone-draught
    themes: [crypt]
    description: You sneeze in the ossuary. It takes a long time for everything to finish landing.
    health: -6

  - id: mistaken-mourners
    themes: [crypt]
    description: >-
      Some ghosts take you for the deceased and say such kind things that you feel better than you have in years.
    health: 6

  - id: pew-for-penitents
    themes: [crypt]
    description: You sit down for a moment on a pew that was designed to make people sorry.
    health: -4

  - id: abbey-cellar
    themes: [crypt]
    description: >-
      The brothers laid down a cordial for the next abbot. There has not been a next abbot, and it has come on
      beautifully.
    health: 10

  - id: poltergeist-tidying
    themes: [crypt]
    description: A poltergeist is putting everything back where it belongs. It believes that you belong on a high shelf.
    health: -8

  - id: stained-light
    themes: [crypt]
    description: >-
      One shaft of sun still finds the buried rose window. You stand in the blue of somebody's robe until it moves on.
    health: 6

  - id: brass-rubbing
    themes: [crypt]
    description: You kneel on a brass knight to tie your boot. He has been wanting to do that to someone for ages.
    health: -4

  - id: plague-doctor
    themes: [crypt]
    description: A skeleton in a beak prescribes fresh air, exercise and not being down here. The peppermint helps.
    health: 4

  - id: dice-with-death
    themes: [crypt]
    description: Death is on his break, and has a board set up. "Nothing serious," he says. "Just for coppers."
    health: 0
    choices:
      - label: Play a game
        text: He is dreadful. Everyone has always been too nervous to notice.
        gold: 2
        risk:
          chancePercent: 45
          text: He wins, and shakes your hand. It takes an hour to thaw.
          health: -10
      - label: Ask about your hourglass
        text: He checks, raises what would be an eyebrow, and tells you to buy the larger jar of jam.
        luck: 1

  - id: empty-confessional
    themes: [crypt]
    description: >-
      A voice behind a grille asks whether you have anything to confess. It has heard nothing new since the burial.
    health: 0
    choices:
      - label: Tell the truth
        text: '"Is that all?" You leave pounds lighter.'
        health: 8
      - label: Make something up
        text: '"With a GOOSE?" He is so grateful that he tells you what everyone else here confessed.'
        luck: 2
        risk:
          chancePercent: 35
          text: He gives you the penance for it.
          health: -8

  - id: one-more-bearer
    themes: [crypt]
    description: >-
      Five skeletons are carrying a coffin in circles. One of them clips you with the corner. They are a bearer short.
    health: -2
    choices:
      - label: Take a handle
        text: They go straight at last, and the passenger tips through the lid.
        health: -4
        gold: 2
      - label: Show them how to steer
        text: They wobble off down the safest corridor, and you note which it is.
        luck: 1

  - id: leaking-font
    themes: [crypt]
    description: >-
      The font has a drip. Everything under it has been blessed once a second for three hundred years, including a
      frog.
    health: 0
    choices:
      - label: Cup your hands
        text: It tastes of cold stone and being forgiven.
        health: 8
      - label: Consult the frog
        text: It raises two fingers. You feel that things will go well.
        luck: 2
