# An operator's pack for the tests: one dungeon with a room of every kind, in a row.
monsters:
  - { id: straw-man, name: Straw Man, description: Straw., health: 1, strength: 1, magic: 1, level: 30 }
  - { id: straw-king, name: Straw King, description: More straw., health: 1, strength: 1, magic: 1, rank: boss }
items:
  - { id: test-medal, name: Test Medal, description: It is round., kind: tool, dice: { strong: 1 }, unlisted: true }
challenges:
  - id: test-door
    description: A door is in the way.
    trait: strong
    difficulty: 3
    label: Force it
    success: The door gives.
    failure: The door holds.
    second: { trait: clever, label: Pick it }
    themes: [corridor]
  - id: test-shelf
    description: A medal is on a high shelf.
    trait: strong
    difficulty: 2
    label: Shake it
    success: It drops.
    failure: It stays.
    item: test-medal
    afterwards: The shelf is bare.
    themes: [corridor]
characters:
  - {
      id: test-rival,
      name: Rival,
      description: In the way.,
      traits: { strong: 7 },
      lines: { greeting: Halt. },
      themes: [corridor],
    }
  - {
      id: test-friend,
      name: Friend,
      description: Keen.,
      role: joins,
      traits: { strong: 7 },
      lines: { greeting: Hello. },
      themes: [corridor],
    }
  - {
      id: test-trader,
      name: Trader,
      description: Laden.,
      role: trades,
      traits: {},
      lines: { greeting: Buy. },
      themes: [corridor],
    }
events:
  - { id: test-drip, description: A rock falls., health: -5, themes: [corridor] }
  - id: test-bet
    description: A bet is offered.
    health: 0
    themes: [corridor]
    choices:
      - { label: Bet, text: You win., gold: 1, risk: { chancePercent: 50, text: You lose., health: -5 } }
      - { label: Pass, text: You pass. }
dungeons:
  - id: corridor
    name: The Corridor
    description: One of everything.
    monsters: [straw-man]
    boss: straw-king
    rooms:
      - { id: in, kind: entrance, name: Porch, exits: [fight] }
      - { id: fight, kind: fight, name: Barn, exits: [door] }
      - { id: door, kind: challenge, name: Gatehouse, challenge: test-door, event: test-drip, exits: [shelf] }
      - { id: shelf, kind: treasure, name: Pantry, challenge: test-shelf, exits: [rival] }
      - { id: rival, kind: character, name: Bridge, npc: test-rival, event: test-bet, exits: [shrine] }
      - { id: shrine, kind: shrine, name: Chapel, exits: [merchant] }
      - { id: merchant, kind: merchant, name: Stall, exits: [trader] }
      - { id: trader, kind: character, name: Market, npc: test-trader, exits: [friend] }
      - { id: friend, kind: character, name: Bench, npc: test-friend, exits: [camp] }
      - { id: camp, kind: camp, name: Tent, exits: [boss] }
      - { id: boss, kind: boss, name: Loft }
  - { id: daily, name: Daily, description: Not that one., monsters: [straw-man], boss: straw-king }
