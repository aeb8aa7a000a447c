# What the forge can put on gear. Each list's weights come to 100, so a first reforging's odds read as percentages.
perks:
  - id: honed
    name: Honed
    emoji: 🔪
    gear: weapon
    weight: 14
    ranks:
      - { dealtPercent: 102 }
      - { dealtPercent: 104 }
      - { dealtPercent: 106 }
  - id: smouldering
    name: Smouldering
    emoji: 🔥
    gear: weapon
    weight: 12
    ranks:
      - { onHit: [{ kind: status, status: burning, rounds: 2, percent: 8, chancePercent: 40 }] }
      - { onHit: [{ kind: status, status: burning, rounds: 2, percent: 14, chancePercent: 40 }] }
      - { onHit: [{ kind: status, status: burning, rounds: 2, percent: 20, chancePercent: 40 }] }
  - id: serrated
    name: Serrated
    emoji: 🩸
    gear: weapon
    weight: 12
    ranks:
      - { onHit: [{ kind: status, status: bleeding, rounds: 2, percent: 8, chancePercent: 40 }] }
      - { onHit: [{ kind: status, status: bleeding, rounds: 2, percent: 14, chancePercent: 40 }] }
      - { onHit: [{ kind: status, status: bleeding, rounds: 2, percent: 20, chancePercent: 40 }] }
  - id: frostbitten
    name: Frostbitten
    emoji: ❄️
    gear: weapon
    weight: 12
    ranks:
      - { onHit: [{ kind: status, status: chilled, rounds: 2, chancePercent: 12 }] }
      - { onHit: [{ kind: status, status: chilled, rounds: 2, chancePercent: 22 }] }
      - { onHit: [{ kind: status, status: chilled, rounds: 2, chancePercent: 32 }] }
  - id: merciless
    name: Merciless
    emoji: ⚰️
    gear: weapon
    weight: 12
    ranks:
      - { exploits: { belowPercent: 35, bonusPercent: 10 } }
      - { exploits: { belowPercent: 35, bonusPercent: 20 } }
      - { exploits: { belowPercent: 35, bonusPercent: 30 } }
  - id: defiant
    name: Defiant
    emoji: 😤
    gear: weapon
    weight: 10
    ranks:
      - { desperate: { belowPercent: 40, bonusPercent: 8 } }
      - { desperate: { belowPercent: 40, bonusPercent: 16 } }
      - { desperate: { belowPercent: 40, bonusPercent: 24 } }
  - id: hungry
    name: Hungry
    emoji: 🍖
    gear: weapon
    weight: 10
    ranks:
      - { onKill: [{ kind: heal, to: self, healthPercent: 3 }] }
      - { onKill: [{ kind: heal, to: self, healthPercent: 5 }] }
      - { onKill: [{ kind: heal, to: self, healthPercent: 7 }] }
  - id: humming
    name: Humming
    emoji: 🎶
    gear: weapon
    weight: 8
    ranks:
      - { onHit: [{ kind: mana, to: self, amount: 1 }] }
      - { onHit: [{ kind: mana, to: self, amount: 2 }] }
      - { onHit: [{ kind: mana, to: self, amount: 3 }] }
  - id: thirsty
    name: Thirsty
    emoji: 🦇
    gear: weapon
    weight: 6
    ranks:
      - { onHit: [{ kind: heal, to: self, percent: 3 }] }
      - { onHit: [{ kind: heal, to: self, percent: 5 }] }
      - { onHit: [{ kind: heal, to: self, percent: 7 }] }
  - id: lucky
    name: Lucky
    emoji: 🍀
    gear: weapon
    weight: 4
    ranks:
      - { criticalFrom: 19 }
      - { criticalFrom: 18 }
      - { criticalFrom: 17 }
  - id: riveted
    name: Riveted
    emoji: 🔩
    gear: armor
    weight: 14
    ranks:
      - { takenPercent: 99 }
      - { takenPercent: 97 }
      - { takenPercent: 95 }
  - id: thorny
    name: Thorny
    emoji: 🌵
    gear: armor
    weight: 12
    ranks:
      - { whenHit: [{ kind: damage, percent: 3, pierces: true }] }
      - { whenHit: [{ kind: damage, percent: 5, pierces: true }] }
      - { whenHit: [{ kind: damage, percent: 7, pierces: true }] }
  - id: feathered
    name: Feathered
    emoji: 🪶
    gear: armor
    weight: 12
    ranks:
      - { initiative: 2 }
      - { initiative: 4 }
      - { initiative: 6 }
  - id: well-padded
    name: Well Padded
    emoji: 🧣
    gear: armor
    weight: 12
    ranks:
      - { onStart: [{ kind: status, status: shielded, rounds: 3, healthPercent: 2 }] }
      - { onStart: [{ kind: status, status: shielded, rounds: 3, healthPercent: 4 }] }
      - { onStart: [{ kind: status, status: shielded, rounds: 3, healthPercent: 6 }] }
  - id: wholesome
    name: Wholesome
    emoji: 🍵
    gear: armor
    weight: 12
    ranks:
      - { healingPercent: 108 }
      - { healingPercent: 116 }
      - { healingPercent: 124 }
  - id: restful
    name: Restful
    emoji: 🛏️
    gear: armor
    weight: 10
    ranks:
      - { onDefend: [{ kind: heal, healthPercent: 1 }] }
      - { onDefend: [{ kind: heal, healthPercent: 2 }] }
      - { onDefend: [{ kind: heal, healthPercent: 3 }] }
  - id: dazzling
    name: Dazzling
    emoji: ✨
    gear: armor
    weight: 10
    ranks:
      - { whenHit: [{ kind: status, status: blinded, rounds: 2, chancePercent: 6 }] }
      - { whenHit: [{ kind: status, status: blinded, rounds: 2, chancePercent: 12 }] }
      - { whenHit: [{ kind: status, status: blinded, rounds: 2, chancePercent: 18 }] }
  - id: starlit
    name: Starlit
    emoji: 🌙
    gear: armor
    weight: 8
    ranks:
      - { manaPerRound: 1 }
      - { manaPerRound: 2 }
      - { manaPerRound: 3 }
  - id: slippery
    name: Slippery
    emoji: 🧼
    gear: armor
    weight: 6
    ranks:
      - { dodgesUpTo: 2 }
      - { dodgesUpTo: 2, initiative: 2 }
      - { dodgesUpTo: 3, initiative: 2 }
  - id: stubborn
    name: Stubborn
    emoji: 🐐
    gear: armor
    weight: 4
    ranks:
      - { revivesAtPercent: 1 }
      - { revivesAtPercent: 3 }
      - { revivesAtPercent: 5 }
