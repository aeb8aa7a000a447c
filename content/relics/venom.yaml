relics:
  - id: the-apothecary
    name: The Apothecary
    emoji: ⚗️
    description: The dose makes the poison, and you have stopped measuring.
    pieces: 3
    heroes:
      potencyPercent: 160
      takenPercent: 78
      exploits: { status: poisoned, bonusPercent: 60 }
      onHit: [{ kind: status, status: poisoned, rounds: 3, percent: 8 }, { kind: status, status: weakened, rounds: 2 }]

  - id: green-whetstone
    name: Green Whetstone
    emoji: 🐍
    description: Do not lick your thumb afterwards.
    set: the-apothecary
    heroes:
      onHit: [{ kind: status, status: poisoned, rounds: 3, percent: 8 }]

  - id: toad-waistcoat
    name: Toad Waistcoat
    emoji: 🐸
    description: Warm, waterproof and a mistake to bite.
    set: the-apothecary
    heroes:
      whenHit: [{ kind: status, status: poisoned, rounds: 3, percent: 11 }]

  - id: mortar-and-pestle
    name: Mortar and Pestle
    emoji: 🥣
    description: Everything is stronger for a good grinding.
    set: the-apothecary
    heroes:
      potencyPercent: 170

  - id: slow-clock
    name: Slow Clock
    emoji: 🕰️
    description: Bad times last longer. It has been set to make use of that.
    set: the-apothecary
    heroes:
      lingers: 1

  - id: tasters-spoon
    name: Taster's Spoon
    emoji: 🥄
    description: Nine owners, each of whom learned one thing.
    set: the-apothecary
    heroes:
      immuneTo: [poisoned]
      exploits: { status: poisoned, bonusPercent: 30 }

  - id: yesterdays-oysters
    name: Yesterday's Oysters
    emoji: 🦪
    description: A gift, for someone.
    set: the-apothecary
    use:
      target: enemy
      charges: 2
      effects: [{ kind: damage, percent: 60 }, { kind: status, status: poisoned, rounds: 5, percent: 45 }]

  - id: open-drain
    name: Open Drain
    emoji: 🕳️
    description: It follows you about. So does the smell.
    set: the-apothecary
    heroes:
      onStart: [{ kind: status, to: enemies, status: poisoned, rounds: 5, percent: 16 }]
