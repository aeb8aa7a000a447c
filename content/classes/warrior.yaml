classes:
  - id: warrior
    name: Warrior
    emoji: 🪓
    icon: barbarian
    description: Opens wounds, breaks guards and hits hardest when the end is in sight.
    complexity: 1
    offenseName: Strength
    defenseName: Armor
    health: [100, 391]
    offense: [15, 60]
    defense: [2, 6]
    mana: 50
    manaPerRound: 7
    attack: { type: physical }
    mitigation: { kind: subtract }
    criticalPercent: 150
    arena: { health: [101, 402] }
    traits: { strong: 2, charming: 1 }
    starters: [rend, thunderclap, second-wind]
    names: [Brakka, Hrolf, Sigrun, Torvald, Maeve, Ulfric, Dagna, Korrin, Ragna, Bram]

abilities:
  - id: rend
    class: warrior
    name: Rend
    emoji: 🩸
    mana: 15
    cooldown: 2
    effects:
      - { kind: damage, percent: 115 }
      - { kind: status, status: bleeding, rounds: 3, percent: 22 }
    arena: { tactic: attack, percent: 130 }
    lines:
      - swings low and leaves a ragged wound
      - drags the axe through on the backswing

  - id: thunderclap
    class: warrior
    name: Thunderclap
    emoji: ⛈️
    target: enemies
    mana: 18
    cooldown: 1
    effects:
      - { kind: damage, type: magical, percent: 135 }
    arena: { tactic: feint, percent: 200 }
    lines:
      - strikes the ground and the sky answers
      - brings both fists down like a storm breaking

  - id: second-wind
    class: warrior
    name: Second Wind
    emoji: 😤
    target: self
    mana: 15
    cooldown: 5
    effects:
      - { kind: cleanse }
      - { kind: heal, healthPercent: 18 }
      - { kind: status, status: inspired, rounds: 3 }
    arena:
      tactic: guard
      effects:
        - { kind: cleanse }
        - { kind: heal, percent: 65 }
        - { kind: status, status: inspired, rounds: 2 }
    lines:
      - spits out a tooth and feels much better
      - decides that it is only a scratch

  - id: execute
    class: warrior
    name: Execute
    emoji: ⚰️
    level: 3
    mana: 20
    cooldown: 2
    effects:
      - { kind: damage, percent: 145, combo: { belowPercent: 40, bonusPercent: 70 } }
    arena: { tactic: attack, percent: 160 }
    lines:
      - raises the axe for the last word
      - steps in to finish the job

  - id: skull-crack
    class: warrior
    name: Skull Crack
    emoji: 🔨
    level: 7
    mana: 22
    cooldown: 4
    effects:
      - { kind: damage, percent: 95, combo: { status: chilled, bonusPercent: 60, consumes: true } }
      - { kind: status, status: stunned, rounds: 2 }
    arena:
      tactic: guard
      effects:
        - { kind: damage, percent: 90 }
        - { kind: status, status: weakened, rounds: 2 }
    lines:
      - leads with the forehead
      - makes a point with the blunt end

  - id: sunder
    class: warrior
    name: Sunder
    emoji: 💥
    level: 12
    mana: 18
    cooldown: 3
    effects:
      - { kind: damage, percent: 130, pierces: true }
      - { kind: dispel }
      - { kind: status, status: exposed, rounds: 3 }
    arena: { tactic: feint, percent: 160 }
    lines:
      - hacks through straps, buckles and good intentions
      - splits a guard like firewood

  - id: bloodlust
    class: warrior
    name: Bloodlust
    emoji: 😡
    level: 18
    mana: 20
    cooldown: 3
    effects:
      - { kind: damage, percent: 115, drainPercent: 35, combo: { status: bleeding, bonusPercent: 30 } }
      - { kind: status, to: self, status: enraged, rounds: 2 }
    arena: { tactic: attack, percent: 125 }
    lines:
      - smells blood and stops thinking
      - wades in laughing
