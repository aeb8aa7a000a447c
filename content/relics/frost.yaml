relics:
  - id: the-long-winter
    name: The Long Winter
    emoji: 🌨️
    description: Spring has been informed, and will try again later.
    pieces: 3
    heroes:
      exploits: { status: chilled, bonusPercent: 65 }
      takenPercent: 82
      onHit:
        [{ kind: status, status: chilled, rounds: 3 }, { kind: status, status: stunned, rounds: 2, chancePercent: 20 }]

  - id: cold-shoulder
    name: Cold Shoulder
    emoji: 🧊
    description: Offered to everyone who lays a hand on you.
    set: the-long-winter
    heroes:
      whenHit: [{ kind: status, status: chilled, rounds: 2 }]

  - id: icicle-knife
    name: Icicle Knife
    emoji: 🗡️
    description: It leaves no evidence, and a small puddle.
    set: the-long-winter
    heroes:
      onHit: [{ kind: status, status: chilled, rounds: 2, chancePercent: 60 }]

  - id: toffee-hammer
    name: Toffee Hammer
    emoji: 🔨
    description: For things that have gone hard and brittle.
    set: the-long-winter
    heroes:
      exploits: { status: chilled, bonusPercent: 35 }

  - id: draught-from-nowhere
    name: Draught from Nowhere
    emoji: 🚪
    description: Somebody has left a door open, a long way north.
    set: the-long-winter
    heroes:
      onStart: [{ kind: status, to: enemies, status: chilled, rounds: 3 }]

  - id: snow-globe
    name: Snow Globe
    emoji: 🔮
    description: Shake it, and everyone else has to wait for it to settle.
    set: the-long-winter
    use:
      target: enemies
      charges: 1
      effects:
        [
          { kind: damage, percent: 90, type: magical },
          { kind: status, status: stunned, rounds: 2 },
          { kind: status, status: chilled, rounds: 3 },
        ]

  - id: knitted-scarf
    name: Knitted Scarf
    emoji: 🧣
    description: Eleven feet long. Somebody loved you and could not cast off.
    set: the-long-winter
    heroes:
      immuneTo: [chilled]
      onDefend: [{ kind: status, to: enemies, status: chilled, rounds: 3 }, { kind: heal, to: self, healthPercent: 3 }]

  - id: skates
    name: Skates
    emoji: ⛸️
    description: Arriving is easy. Stopping is their problem.
    set: the-long-winter
    heroes:
      initiative: 10
      onCritical: [{ kind: status, status: stunned, rounds: 2 }, { kind: status, status: chilled, rounds: 3 }]
