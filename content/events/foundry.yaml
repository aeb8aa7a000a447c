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

  - id: safety-poster
    themes: [foundry]
    description: You step back to read the whole of a poster about open hatches.
    health: -8

  - id: first-aid-engine
    themes: [foundry]
    description: >-
      The first aid engine has had one bandage ready for ninety years. It applies it with ceremony, and it is a very
      good one.
    health: 10

  - id: message-tube
    themes: [foundry]
    description: A message tube coughs up a memo at the speed of an arrow. It is about running in the corridors.
    health: -6

  - id: steam-room
    themes: [foundry]
    description: >-
      A leaking valve has turned the accounts office into a steam bath. You sit on the ledgers and let it all go.
    health: 8

  - id: boot-polisher
    themes: [foundry]
    description: The boot polisher by the door was set for a much taller man.
    health: -4

  - id: annealing-oven
    themes: [foundry]
    description: Somebody left a potato in the slow oven on the last day. It is just done.
    health: 6

  - id: ball-bearings
    themes: [foundry]
    description: A crate marked BEARINGS has split. You lose yours.
    health: -8

  - id: long-service-award
    themes: [foundry]
    description: An engine notes that you are the longest-serving person on site, and presents you with a cushion.
    health: 4

  - id: static-belt
    themes: [foundry]
    description: You walk under a mile of moving belt, and then touch a doorknob.
    health: -6

  - id: directors-lift
    themes: [foundry]
    description: >-
      The directors' lift has a sofa, a carpet and a bowl of mints. It takes twenty minutes to go up one floor.
    health: 6

  - id: big-red-button
    themes: [foundry]
    description: A big red button has a sign that says DO NOT PRESS. The sign is worn smooth with leaning.
    health: 0
    choices:
      - label: Press it
        text: It is the bonus button. Management had hoped that nobody would find out.
        gold: 3
        risk:
          chancePercent: 55
          text: The sign was written by somebody who cared about you.
          health: -14
      - label: Read the manual
        text: It falls open at "If you have not pressed the button", the only cheerful chapter.
        luck: 1

  - id: lonely-arm
    themes: [foundry]
    description: >-
      A mechanical arm has been passing things to the next arm for decades. The next arm fell off in the spring.
    health: 0
    choices:
      - label: Take what it offers
        text: It is a washer. So are the next four hundred, but one of them is gold.
        health: -2
        gold: 1
      - label: Shake its hand
        text: It holds on for some time. Then it points, urgently, at the safe way through.
        luck: 1
      - label: Back up against it
        text: It finds the place between your shoulder blades at once.
        health: 6

  - id: clocking-in
    themes: [foundry]
    description: The time clock bites your sleeve and will not let go until you choose a shift.
    health: -2
    choices:
      - label: Days
        text: You are just in time for the lunch hour.
        health: 8
      - label: Nights
        text: It pays time and a half, and you are not due in until dark.
        gold: 2
        risk:
          chancePercent: 40
          text: A foreman engine docks you for lateness, with a spanner.
          health: -8

  - id: reject-bin
    themes: [foundry]
    description: >-
      The reject bin is full of tin soldiers who came out smiling. They ask if there is anything that they can do.
    health: 0
    choices:
      - label: Send them scouting
        text: They come back in single file, with a full report and a flower.
        luck: 2
      - label: Ask for a back rub
        text: They march up and down it in good order.
        health: 8
