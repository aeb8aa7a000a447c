classes:
  - id: archer
    name: Archer
    emoji: 🏹
    icon: bowman
    description: Slips a quarter of every hit, marks the quarry and has an arrow for each occasion.
    complexity: 2
    offenseName: Agility
    defenseName: Evasion
    health: [93, 337]
    offense: [10, 55]
    defense: [12, 41]
    mana: 50
    manaPerRound: 8
    attack: { bonus: 5, type: physical }
    mitigation: { kind: evade, above: 10, divisor: 4 }
    criticalPercent: 150
    arena: { health: [91, 319] }
    traits: { perceptive: 2, agile: 1 }
    starters: [hunters-mark, flame-arrow, volley]
    names: [Wren, Fenna, Alder, Tamsin, Rook, Linnet, Hollis, Sorrel, Kestrel, Ansa]

abilities:
  - id: hunters-mark
    class: archer
    name: Hunter's Mark
    emoji: 🎯
    mana: 15
    cooldown: 3
    effects:
      - { kind: damage, percent: 115 }
      - { kind: status, status: exposed, rounds: 3 }
    arena: { tactic: feint, percent: 155 }
    lines:
      - plants a red-fletched arrow where it will hurt
      - shows everyone exactly where to aim

  - id: flame-arrow
    class: archer
    name: Flame Arrow
    emoji: 🔥
    mana: 17
    cooldown: 1
    effects:
      - { kind: damage, type: magical, percent: 115 }
      - { kind: status, status: burning, rounds: 2, percent: 20 }
    arena: { tactic: attack, percent: 135 }
    lines:
      - whispers to an arrow until it glows
      - looses a streak of witchfire

  - id: volley
    class: archer
    name: Volley
    emoji: 🌧️
    target: enemies
    mana: 18
    cooldown: 2
    effects:
      - { kind: damage, percent: 130 }
    arena: { tactic: feint, percent: 200 }
    lines:
      - makes it rain, briefly and sharply
      - empties half a quiver in one breath

  - id: tumble
    class: archer
    name: Tumbling Shot
    emoji: 🤸
    level: 3
    stance: true
    mana: 18
    cooldown: 3
    effects:
      - { kind: damage, percent: 80 }
      - { kind: status, to: self, status: evasive, rounds: 1 }
    arena: { tactic: guard }
    lines:
      - shoots from the middle of a somersault
      - lets fly and is suddenly somewhere else

  - id: frost-arrow
    class: archer
    name: Frost Arrow
    emoji: ❄️
    level: 7
    mana: 16
    cooldown: 2
    effects:
      - { kind: damage, type: magical, percent: 115 }
      - { kind: status, status: chilled, rounds: 3 }
    arena: { tactic: attack, percent: 155 }
    lines:
      - looses an arrow furred with frost
      - sends winter on ahead

  - id: snare
    class: archer
    name: Snare Shot
    emoji: 🪢
    level: 12
    mana: 22
    cooldown: 4
    effects:
      - { kind: damage, percent: 95 }
      - { kind: status, status: stunned, rounds: 2 }
    arena:
      tactic: guard
      effects:
        - { kind: damage, percent: 70 }
        - { kind: status, status: silenced, rounds: 2 }
    lines:
      - fires a weighted cord at ankle height
      - ties a knot from thirty paces

  - id: heartseeker
    class: archer
    name: Heartseeker
    emoji: 💘
    level: 18
    mana: 28
    cooldown: 3
    effects:
      - { kind: damage, percent: 150, pierces: true, combo: { status: exposed, bonusPercent: 20 } }
    arena: { tactic: attack, percent: 210 }
    lines:
      - breathes out and shoots between heartbeats
      - draws the arrow kept for special occasions
