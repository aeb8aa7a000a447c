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

  - id: torch-moth
    description: >-
      A moth the size of a bath towel falls in love with your torch. You are the chaperone, and get most of the wings.
    health: -4

  - id: heroes-bench
    description: >-
      There is a bench here, in memory of an adventurer "who would have liked a bench here". It is in exactly the
      right place.
    health: 8

  - id: stone-in-boot
    description: >-
      You finally stop and shake the stone out of your boot. It is the size of a crumb, and life without it is
      wonderful.
    health: 4

  - id: secret-door
    description: You lean on the wall to look confident. It is a secret door, to a secret flight of stairs.
    health: -8

  - id: spare-healer
    description: A healer hurries by, late for another party. She does your arm without breaking step.
    health: 10

  - id: honest-boulder
    description: A boulder rolls after you down the passage, very slowly. You grow careless.
    health: -6

  - id: map-fold
    description: You try to fold the map the way it was. It fights like a swan.
    health: -2

  - id: slime-poultice
    description: A small green slime drops on your worst bruise, eats it, and leaves the rest of you for another time.
    health: 6

  - id: retired-trap
    description: >-
      The spike pit has been filled with cushions. A note says that its builder has had grandchildren and sees things
      differently.
    health: 6

  - id: unwise-quiet
    description: '"It''s quiet," you say. "Too qu"'
    health: -8

  - id: coin-on-a-string
    description: >-
      A gold coin lies in the middle of the floor. A string runs from it round the corner, where someone is breathing.
    health: 0
    choices:
      - label: Follow the string
        text: The bandit is nine. You give her some tips, and she tells you where the real traps are.
        luck: 1
      - label: Yank it
        text: You get the coin, the string and the purse that it was tied to.
        gold: 2
        risk:
          chancePercent: 45
          text: You get the coin, the string and the anvil that it was tied to.
          health: -10

  - id: lost-bard
    description: >-
      A bard has been lost down here for a week. He has used the time to write a ballad, and you are its first
      audience.
    health: 0
    choices:
      - label: Hear all sixty verses
        text: You wake refreshed at verse fifty-nine.
        health: 8
      - label: Give honest notes
        text: He cuts it to four lines, and they are a perfect description of the way ahead.
        luck: 2
        risk:
          chancePercent: 40
          text: A lute is mostly air, but not entirely.
          health: -6
      - label: Pay him to stop
        text: It is the first money that he has ever made from music. He shares his flask.
        gold: -1
        health: 10

  - id: adventure-survey
    description: An imp with a clipboard asks how likely you are to recommend this dungeon to a friend.
    health: 0
    choices:
      - label: Very likely
        text: You are entered in a prize draw. You are the only one who has lived to answer.
        gold: 1
      - label: Only to an enemy
        text: '"That is our core market," he says, and gives you a plaster for your trouble.'
        health: 6

  - id: fork-in-the-road
    description: You tread on a fork in the road. It is a nice one, with a crest.
    health: -2
    choices:
      - label: Keep it
        text: It is solid silver, and you have paid for it in the usual way.
        gold: 1
      - label: Go where it points
        text: It has never been wrong about where to find dinner.
        health: 8
