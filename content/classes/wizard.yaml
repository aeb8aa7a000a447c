classes:
  - id: wizard
    name: Wizard
    emoji: 🧙
    icon: wizard-face
    description: Mends friends, hexes foes and outlasts both, for as long as the mana holds.
    complexity: 5
    offenseName: Attack Power
    health: [104, 310]
    offense: [16, 64]
    mana: 70
    manaPerRound: 9
    attack: { type: physical }
    mitigation: { kind: none }
    criticalPercent: 150
    arena: { health: [110, 371] }
    traits: { clever: 2, arcane: 1 }
    starters: [mend, arcane-bolt, hex]
    names: [Ambrose, Hesper, Odo, Morwenna, Erasmus, Tabitha, Fulke, Agnes, Barnaby, Elspeth]

abilities:
  - id: mend
    class: wizard
    name: Mend
    emoji: 💚
    target: ally
    mana: 30
    effects:
      - { kind: heal, percent: 170 }
    arena: { tactic: feint, percent: 250 }
    lines:
      - talks a wound into closing
      - stitches with a thread of green light

  - id: arcane-bolt
    class: wizard
    name: Arcane Bolt
    emoji: 🌟
    mana: 18
    effects:
      - { kind: damage, type: magical, percent: 160 }
    arena: { tactic: attack, percent: 170 }
    lines:
      - fires off a well-footnoted bolt
      - recites the short, rude version of the spell

  - id: hex
    class: wizard
    name: Hex
    emoji: 🥀
    mana: 16
    cooldown: 3
    effects:
      - { kind: damage, type: magical, percent: 125 }
      - { kind: status, status: weakened, rounds: 3 }
    arena: { tactic: feint, percent: 160 }
    lines:
      - mutters something that cannot be taken back
      - ties a knot in somebody's luck

  - id: sanctuary
    class: wizard
    name: Sanctuary
    emoji: 🕊️
    level: 3
    target: allies
    stance: true
    mana: 26
    cooldown: 4
    effects:
      - { kind: cleanse }
      - { kind: status, status: regenerating, rounds: 3, percent: 55 }
      - { kind: status, status: warded, rounds: 2 }
    arena: { tactic: guard, percent: 42 }
    lines:
      - declares this patch of floor to be hallowed
      - hums until the air smells of rain

  - id: brambles
    class: wizard
    name: Brambles
    emoji: 🌹
    level: 7
    target: enemies
    mana: 22
    cooldown: 2
    effects:
      - { kind: damage, type: physical, percent: 125 }
      - { kind: status, status: bleeding, rounds: 2, percent: 20 }
    arena: { tactic: guard, percent: 65 }
    lines:
      - gives a hedge forty years' growth at once
      - scatters seeds and stands well back

  - id: life-drain
    class: wizard
    name: Life Drain
    emoji: 🦇
    level: 12
    mana: 22
    cooldown: 2
    effects:
      - { kind: damage, type: magical, percent: 120, drainPercent: 50, combo: { status: weakened, bonusPercent: 20 } }
    arena: { tactic: attack, percent: 125 }
    lines:
      - moves some health to where it is better appreciated
      - balances the books of life

  - id: time-slip
    class: wizard
    name: Time Slip
    emoji: ⏳
    level: 18
    target: enemies
    mana: 30
    cooldown: 4
    effects:
      - { kind: damage, type: physical, percent: 105 }
      - { kind: status, status: stunned, rounds: 2 }
    arena:
      tactic: feint
      effects:
        - { kind: damage, type: physical, percent: 210 }
        - { kind: status, status: chilled, rounds: 3 }
    lines:
      - mislays six seconds of everyone else's day
      - turns the hourglass on its side
