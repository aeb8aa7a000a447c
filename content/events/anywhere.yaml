events:
  - id: warm-spring
    description: >-
      A warm spring bubbles up through the floor. You take off your boots, and for ten minutes nobody is a hero.
    health: 10

  - id: low-beam
    description: You stop to read a small, faded sign. It says MIND YOUR HEAD, and is fixed just beyond the beam.
    health: -4

  - id: packed-lunch
    description: >-
      At the bottom of your pack is a sandwich that you did not put there, and a note telling you to wear a vest.
    health: 8

  - id: extra-stair
    description: The staircase has one more step than it did when you counted.
    health: -6

  - id: kind-echo
    description: You mutter that you are hopelessly lost. "Doing your best," says the echo.
    health: 4

  - id: rehearsed-trap
    description: >-
      A blade swings out of the wall, misses, and sticks. You laugh. The flat of the second blade was waiting for that.
    health: -8

  - id: dungeon-cat
    description: >-
      A cat appears, as they do, and falls asleep on the map. There is nothing for it but to rest until she has
      finished.
    health: 6

  - id: bat-rush-hour
    description: >-
      It is dusk outside, and eleven thousand bats are leaving for work. You are standing in the fast lane.
    health: -6

  - id: unmarked-lever
    description: There is a lever in the wall. It has no label. It is exactly the height of your hand.
    health: 0
    choices:
      - label: Pull it
        text: A hatch opens and pays out somebody's long-forgotten wages.
        gold: 2
        risk:
          chancePercent: 50
          text: A hatch opens directly above you. It is where they keep the spare cobblestones.
          health: -12
      - label: Walk on
        text: You walk on. You will think about that lever for the rest of your life.

  - id: frank-wishing-well
    description: A wishing well clears its throat. "I'll be honest, I only do small ones."
    health: 0
    choices:
      - label: Wish for luck
        text: '"That I can do." Your dice feel warm in your pocket.'
        gold: -1
        luck: 2
      - label: Wish for dry socks
        text: It is the finest magic that you have ever known.
        gold: -1
        health: 12
      - label: Fish out some coins
        text: '"Those were wishes for a pony anyway. I was never going to manage it."'
        gold: 1
        risk:
          chancePercent: 40
          text: '"I wish you''d fall in," says the well. It is only a small one.'
          health: -8

  - id: earlier-party
    description: >-
      You find the camp of an earlier expedition. Their diary ends, "Gave up, went home, opened a bakery. Very happy.
      Help yourselves."
    health: 0
    choices:
      - label: Eat their biscuits
        text: They were right to open a bakery.
        health: 8
      - label: Read their notes
        text: Page nine lists everything that they did wrong. It continues to page sixty.
        luck: 1

  - id: beetle-on-its-back
    description: You stub your toe on a beetle the size of a loaf. It is on its back, rowing slowly at the air.
    health: -2
    choices:
      - label: Turn it over
        text: It regards you for a moment, then trundles ahead to tell the others that you are all right.
        luck: 1
      - label: Check under it first
        text: It had tripped on a purse. You set it upright and call that your fee.
        gold: 1
        risk:
          chancePercent: 30
          text: It has six feet, and each has an opinion.
          health: -6
