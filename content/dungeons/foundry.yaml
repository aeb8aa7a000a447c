dungeons:
  - id: foundry
    name: The Sleepless Foundry
    emoji: ⚙️
    description: The last worker went home ninety years ago and forgot to switch it off. Output has never been higher.
    level: 20
    topLevel: 26
    monsters:
      - cog-spider
      - tinker-drone
      - mimic
      - salamander
      - gargoyle
      - iron-golem
      - runaway-saw
      - slag-ooze
      - tea-urn
      - time-clerk
    boss: forge-colossus
    guards: [cog-spider]
    strengthPercent: 125
    bossStrengthPercent: 98
    depth: 9
    victory: Behind the wreckage is a small brass switch. You flick it, and ninety years late the whistle blows for the end of the shift.
    places:
      - { kind: entrance, name: The Clocking-In Hall, description: "A machine punches a card for you. You are late." }
      - {
          kind: fight,
          name: The Stamping Floor,
          description: "Everything that leaves this room is the same thickness.",
        }
      - { kind: fight, name: Quality Control, description: "You are not to specification." }
      - { kind: fight, name: The Slag Run, description: "The river is orange and the ducks are not ducks." }
      - { kind: fight, name: The Pattern Shop, description: "The machines have been drawing up machines of their own." }
      - { kind: fight, name: Returns, description: "They came back by themselves." }
      - { kind: fight, name: The Boiler Deck, description: "Every needle is in the red, and has worn a groove there." }
      - { kind: challenge, name: The Gantry }
      - { kind: challenge, name: Number Four Line }
      - { kind: challenge, name: The Inspection Pit }
      - {
          kind: treasure,
          name: The Wages Office,
          description: "The envelopes have been filled every Friday regardless.",
        }
      - { kind: treasure, name: The Prototype Cage, description: "Too good to sell, says the label." }
      - { kind: treasure, name: The Director's Suite, description: "The only carpet in the building." }
      - {
          kind: shrine,
          name: The Suggestion Box,
          description: "It has waited so long for one that it will grant nearly anything.",
        }
      - { kind: shrine, name: The First Anvil, description: "The golems leave it little offerings of oil." }
      - { kind: camp, name: The Tea Room, description: "By an old agreement, no machine may enter during a break." }
      - { kind: merchant, name: The Vending Engine, description: "It takes coins, and gives change in washers." }
      - { kind: character, name: The Drawing Office }
      - { kind: character, name: The Goods Lift }
      - { kind: boss, name: Final Assembly, description: "What you took for the far wall puts down its clipboard." }
