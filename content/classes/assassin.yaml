classes:
  - id: assassin
    name: Assassin
    emoji: 🗡️
    icon: hooded-assassin
    description: Wears no armor and needs none while invisible. The next cut is the one that counts.
    complexity: 4
    offenseName: Attack Power
    health: [100, 348]
    offense: [17, 65]
    mana: 50
    manaPerRound: 8
    attack: { type: physical }
    mitigation: { kind: none }
    criticalPercent: 200
    arena: { health: [99, 371] }
    traits: { agile: 2, clever: 1 }
    starters: [vanish, shade-blade, envenom]
    names: [Nyx, Sable, Quill, Marrow, Isk, Vetch, Lark, Cinder, Tace, Mirren]

abilities:
  - id: vanish
    class: assassin
    name: Vanish
    emoji: 🌫️
    target: self
    stance: true
    mana: 15
    cooldown: 3
    effects:
      - { kind: status, status: hidden, rounds: 99 }
      - { kind: status, status: evasive, rounds: 2 }
    arena:
      tactic: guard
      effects:
        - { kind: status, status: hidden, rounds: 99 }
    lines:
      - steps behind a shadow
      - was here a moment ago
      - goes out like a candle

  - id: envenom
    class: assassin
    name: Envenom
    emoji: 🐍
    mana: 15
    cooldown: 1
    effects:
      - { kind: damage, percent: 120 }
      - { kind: status, status: poisoned, rounds: 3, percent: 22 }
    arena: { tactic: attack, percent: 110 }
    lines:
      - delivers a scratch with a long future
      - uses the knife with the green edge

  - id: shade-blade
    class: assassin
    name: Shade Blade
    emoji: 🌑
    mana: 18
    cooldown: 2
    effects:
      - { kind: damage, type: magical, percent: 145 }
    arena: { tactic: feint, percent: 200 }
    lines:
      - stabs the shadow and lets its owner find out
      - draws a blade with no steel in it

  - id: fan-of-knives
    class: assassin
    name: Fan of Knives
    emoji: 🔪
    level: 3
    target: enemies
    mana: 18
    cooldown: 2
    effects:
      - { kind: damage, percent: 115 }
      - { kind: status, status: bleeding, rounds: 2, percent: 20 }
    arena: { tactic: attack, percent: 140 }
    lines:
      - turns out to have been carrying eleven knives
      - deals everyone a hand of steel

  - id: pocket-sand
    class: assassin
    name: Pocket Sand
    emoji: 🙈
    level: 7
    target: enemies
    mana: 18
    cooldown: 3
    effects:
      - { kind: damage, percent: 120 }
      - { kind: status, status: blinded, rounds: 2 }
    arena: { tactic: guard, percent: 70 }
    lines:
      - fights fair for almost a second
      - fills the air with grit and then with knife

  - id: garrote
    class: assassin
    name: Garrote
    emoji: 🧵
    level: 12
    mana: 20
    cooldown: 4
    effects:
      - { kind: damage, percent: 120, pierces: true }
      - { kind: status, status: silenced, rounds: 2 }
    arena: { tactic: feint, percent: 175 }
    lines:
      - asks for a moment of quiet
      - loops a wire and leans back

  - id: eviscerate
    class: assassin
    name: Eviscerate
    emoji: ☠️
    level: 18
    mana: 25
    cooldown: 3
    effects:
      - { kind: damage, percent: 150, combo: { status: poisoned, bonusPercent: 35, consumes: true } }
      - { kind: dispel }
    arena: { tactic: attack, percent: 185 }
    lines:
      - collects on every earlier cut
      - finishes what the venom started
