classes:
  - id: knight
    name: Knight
    emoji: 🛡️
    icon: black-knight-helm
    description: Halves the blow that would fell anyone else, and stands in front of friends.
    complexity: 3
    offenseName: Attack Power
    defenseName: Armor
    health: [88, 364]
    offense: [15, 65]
    defense: [3, 7]
    mana: 50
    manaPerRound: 7
    attack: { type: physical }
    mitigation: { kind: subtract }
    criticalPercent: 150
    arena: { health: [97, 366] }
    traits: { charming: 2, strong: 1 }
    starters: [block, smite, gauntlet]
    names: [Aldous, Berenice, Gawen, Rosamund, Percival, Edith, Leofric, Maud, Tancred, Isaude]

abilities:
  - id: block
    class: knight
    name: Block
    emoji: 🧱
    target: self
    stance: true
    mana: 10
    cooldown: 3
    effects:
      - { kind: status, status: blocking, rounds: 2 }
    arena: { tactic: guard, mana: 5 }
    lines:
      - plants the shield like a gatepost
      - becomes a wall with opinions

  - id: smite
    class: knight
    name: Smite
    emoji: ✨
    mana: 17
    cooldown: 1
    effects:
      - { kind: damage, type: magical, percent: 145, combo: { status: burning, bonusPercent: 30 } }
    arena: { tactic: attack, percent: 175 }
    lines:
      - brings the sword down blazing with daylight
      - keeps an oath, loudly

  - id: gauntlet
    class: knight
    name: Gauntlet
    emoji: 🧤
    stance: true
    mana: 14
    cooldown: 2
    effects:
      - { kind: damage, percent: 105 }
      - { kind: status, status: weakened, rounds: 1 }
      - { kind: status, to: self, status: taunting, rounds: 2 }
    arena:
      tactic: feint
      effects:
        - { kind: damage, percent: 160 }
        - { kind: status, status: weakened, rounds: 2 }
    lines:
      - throws down the gauntlet with a hand still in it
      - demands satisfaction from all comers

  - id: intervene
    class: knight
    name: Intervene
    emoji: 🤝
    level: 3
    target: ally
    stance: true
    mana: 15
    cooldown: 3
    effects:
      - { kind: status, status: covered, rounds: 2 }
      - { kind: status, to: self, status: shielded, rounds: 2, percent: 70 }
      - { kind: status, to: self, status: bristling, rounds: 2 }
    arena:
      tactic: guard
      effects:
        - { kind: status, status: shielded, rounds: 3, percent: 80 }
        - { kind: status, status: bristling, rounds: 2 }
    lines:
      - shoulders into harm's way, spikes first
      - says that any complaints can go through the shield

  - id: shield-bash
    class: knight
    name: Shield Bash
    emoji: 💫
    level: 7
    mana: 22
    cooldown: 4
    effects:
      - { kind: damage, percent: 100 }
      - { kind: status, status: stunned, rounds: 2 }
    arena:
      tactic: attack
      effects:
        - { kind: damage, percent: 165 }
        - { kind: mana, amount: -10 }
    lines:
      - presents the family crest at speed
      - rings a skull like a chapel bell

  - id: rally
    class: knight
    name: Rally
    emoji: 🚩
    level: 12
    target: allies
    mana: 22
    cooldown: 5
    effects:
      - { kind: heal, percent: 115 }
      - { kind: status, status: inspired, rounds: 4 }
    arena: { tactic: guard, percent: 60 }
    lines:
      - lifts the banner and every heart with it
      - gives a very short speech

  - id: judgement
    class: knight
    name: Judgement
    emoji: ⚖️
    level: 18
    mana: 26
    cooldown: 3
    effects:
      - { kind: damage, percent: 150, combo: { status: weakened, bonusPercent: 30 } }
      - { kind: dispel }
      - { kind: status, status: cursed, rounds: 3 }
    arena: { tactic: feint, percent: 205 }
    lines:
      - has heard enough
      - passes sentence and carries it out
