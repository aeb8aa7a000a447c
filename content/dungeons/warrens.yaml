dungeons:
  - id: warrens
    name: The Goblin Warrens
    emoji: 🍄
    description: Every spoon in the valley has gone down this hole, and last week so did the mayor's front door.
    level: 1
    topLevel: 6
    monsters:
      - goblin
      - giant-rat
      - cave-bat
      - wild-boar
      - goblin-hexer
      - dire-wolf
      - sporecap
      - bridge-troll
      - goblin-sapper
      - ditch-wasp
      - sett-badger
      - spoon-magpie
      - cauldron-toad
    boss: goblin-king
    guards: [goblin]
    strengthPercent: 95
    bossStrengthPercent: 76
    depth: 7
    victory: The colander rolls to a stop. By evening the valley is eating soup with spoons again.
    places:
      - {
          kind: entrance,
          name: The Mayor's Door,
          description: "It has been hung upside down in a hillside. The knocker still works.",
        }
      - { kind: fight, name: The Bone Pit, description: "Mostly chicken. Not all." }
      - { kind: fight, name: The Sentry Post, description: "Somebody here is awake, for once." }
      - { kind: fight, name: The Root Tunnel, description: "The roof is an oak, seen from a private angle." }
      - { kind: fight, name: The Mess, description: "In both senses." }
      - { kind: fight, name: The Kennels, description: "Nothing that is kept here is a dog." }
      - { kind: challenge, name: The Squeeze }
      - { kind: challenge, name: The Shortcut }
      - { kind: challenge, name: The Old Diggings }
      - { kind: treasure, name: The Spoon Vault, description: "Sorted by how shiny, then by how bent." }
      - { kind: treasure, name: The Lost Property, description: "None of it was lost until the goblins called." }
      - { kind: treasure, name: The Tax Heap, description: "The king takes a tenth, and cannot count past three." }
      - {
          kind: shrine,
          name: The Holy Boot,
          description: "It fell through the roof one day, and has been answering prayers out of embarrassment.",
        }
      - { kind: shrine, name: The Fairy Ring, description: "The toadstools lean in to hear what you want." }
      - { kind: camp, name: The Badger's Spare Room, description: "Dry, warm, and the badger is away until spring." }
      - {
          kind: merchant,
          name: Nib's Stall,
          description: "A very small goblin sells things that fell off adventurers.",
        }
      - { kind: character, name: The Crossways }
      - { kind: character, name: The Drip }
      - {
          kind: boss,
          name: The Throne Room,
          description: "The throne is a wheelbarrow. Nobody who laughed has been seen since.",
        }
