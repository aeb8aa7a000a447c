relics:
  - id: the-bonfire
    name: The Bonfire
    emoji: 🔥
    description: It was meant to be a small one.
    pieces: 3
    heroes:
      exploits: { status: burning, bonusPercent: 70 }
      takenPercent: 70
      eachRound: [{ kind: status, to: enemies, status: burning, rounds: 3, percent: 30 }]

  - id: tinderbox
    name: Tinderbox
    emoji: 🧨
    description: Lights first time, whether or not you asked.
    set: the-bonfire
    heroes:
      onHit: [{ kind: status, status: burning, rounds: 2, percent: 16 }]

  - id: spiteful-bellows
    name: Spiteful Bellows
    emoji: 🌬️
    description: They have never seen a fire they could not make worse.
    set: the-bonfire
    heroes:
      exploits: { status: burning, bonusPercent: 30 }

  - id: hot-poker
    name: Hot Poker
    emoji: 🥢
    description: You are holding the right end. They are not.
    set: the-bonfire
    heroes:
      whenHit: [{ kind: status, status: burning, rounds: 2, percent: 20 }]

  - id: smouldering-hat
    name: Smouldering Hat
    emoji: 🎩
    description: Every entrance you make is followed by a smell of toast.
    set: the-bonfire
    heroes:
      onStart: [{ kind: status, to: enemies, status: burning, rounds: 3, percent: 18 }]

  - id: lamp-oil
    name: Lamp Oil
    emoji: 🪔
    description: Keep away from children, curtains and anything you like.
    set: the-bonfire
    use:
      target: enemies
      charges: 2
      effects:
        [{ kind: damage, percent: 130, type: magical }, { kind: status, status: burning, rounds: 3, percent: 35 }]

  - id: pocket-salamander
    name: Pocket Salamander
    emoji: 🦎
    description: It eats flames, and shares.
    set: the-bonfire
    heroes:
      immuneTo: [burning]
      onHit:
        [{ kind: damage, percent: 6, pierces: true, drainPercent: 100, combo: { status: burning, bonusPercent: 200 } }]

  - id: banked-coals
    name: Banked Coals
    emoji: ♨️
    description: Leave them alone for a moment and see what happens.
    set: the-bonfire
    heroes:
      onDefend: [{ kind: status, to: enemies, status: burning, rounds: 3, percent: 35 }]
