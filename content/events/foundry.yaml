events:
  - id: tea-trolley
    themes: [foundry]
    description: >-
      The tea trolley still makes its round, alone, at eleven. It has had ninety years to brew, and you feel it in
      your hair.
    health: 10

  - id: days-without-accident
    themes: [foundry]
    description: A sign says 32,872 DAYS WITHOUT AN ACCIDENT. As you pick yourself up, it clicks round to 0.
    health: -8

  - id: routine-maintenance
    themes: [foundry]
    description: >-
      A tinker drone mistakes you for a boiler and gives you a full service. Your knee has not moved like that in
      years.
    health: 12

  - id: spark-shower
    themes: [foundry]
    description: >-
      A ladle tips, far overhead, and the air fills with golden stars. They are lovely right up until the collar.
    health: -6

  - id: works-hooter
    themes: [foundry]
    description: You learn what the big brass funnel is for by standing next to it at five o'clock.
    health: -4

  - id: warm-pipes
    themes: [foundry]
    description: >-
      Behind the boilers is a nook where the night shift used to hide. The hammock is still sound, and the pipes tick
      like rain.
    health: 6

  - id: parcel-sorter
    themes: [foundry]
    description: You are seized, wrapped, labelled FRAGILE, and treated accordingly.
    health: -10

  - id: vending-engine
    themes: [foundry]
    description: >-
      A machine offers NOURISHMENT, ONE COIN. A pie is hanging off the edge of its shelf, very nearly free.
    health: 0
    choices:
      - label: Pay
        text: Two pies drop. You have never felt so favoured by the gods.
        gold: -1
        health: 16
      - label: Thump it
        text: The pie falls. It was a good thump, with follow-through.
        health: 10
        risk:
          chancePercent: 45
          text: It has been fitted with a means of thumping back.
          health: -10
      - label: Leave it
        text: The pie drops as you turn the corner. You hear a rat cheer.

  - id: pay-window
    themes: [foundry]
    description: A shutter rattles up. The wages engine has nobody left to pay, and is desperate. "NAME?"
    health: 0
    choices:
      - label: Give your own
        text: You are paid for the eleven minutes that you have been on the premises.
        gold: 1
      - label: Give the foreman's
        text: Ninety years of back pay, less stoppages.
        gold: 3
        risk:
          chancePercent: 55
          text: The foreman was owed something else, by everybody, and it has been kept warm.
          health: -12

  - id: suggestion-box
    themes: [foundry]
    description: You bang your hip on the suggestion box. It whirs hopefully and offers you a pencil.
    health: -2
    choices:
      - label: Suggest handrails
        text: Handrails shoot up all along the route ahead. Nobody had ever asked.
        luck: 2
      - label: Suggest a break
        text: A chair hits you behind the knees, and a biscuit is inserted.
        health: 8
