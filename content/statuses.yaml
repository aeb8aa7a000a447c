# An effect that gives a status says for how many rounds, counting the one in which it lands.
defend:
  id: defend
  name: Defend
  emoji: 🛡️
  target: self
  stance: true
  effects:
    - { kind: status, status: guarding, rounds: 1 }
    - { kind: mana, amount: 5 }
  lines: [digs in and waits for it, takes a guarded step back, watches for an opening]

statuses:
  # Stances and other protection
  - id: guarding
    name: Guarding
    emoji: 🛡️
    takenPercent: 55
    wards: true
    whenHit: [{ kind: status, to: self, status: poised, rounds: 2 }]
  - id: blocking
    name: Blocking
    emoji: 🧱
    takenPercent: 50
    wards: true
    whenHit: [{ kind: status, to: self, status: poised, rounds: 2 }]
  - { id: hidden, name: Invisible, emoji: 🌫️, hides: true, criticalFrom: 2, endsOn: attacking }
  - { id: evasive, name: Evasive, emoji: 💨, dodgesUpTo: 11 }
  - { id: shielded, name: Shielded, emoji: 🔰, amountIs: shield }
  - { id: shelled, name: Shelled, emoji: 🐚, takenPercent: 35 }
  - { id: taunting, name: Taunting, emoji: 📣, taunts: true }
  - { id: covered, name: Covered, emoji: 🤝, covers: true }
  - { id: warded, name: Warded, emoji: 🧿, wards: true }
  - { id: steady, name: Steady, emoji: ⚓, immuneTo: [stunned] }
  - { id: bristling, name: Bristling, emoji: 🌵, whenHit: [{ kind: damage, percent: 50, pierces: true }] }
  - { id: regenerating, name: Regenerating, emoji: 🌿, amountIs: healing }

  # Advantages
  - { id: poised, name: Poised, emoji: 🤺, dealtPercent: 125, endsOn: attacking }
  - { id: inspired, name: Inspired, emoji: 🎺, dealtPercent: 125 }
  - { id: enraged, name: Enraged, emoji: 😡, dealtPercent: 140, takenPercent: 115 }
  - { id: keen, name: Keen, emoji: 👁️, criticalFrom: 14, initiative: 10 }

  # Afflictions
  - { id: burning, name: Burning, emoji: 🔥, harmful: true, amountIs: damage }
  - { id: bleeding, name: Bleeding, emoji: 🩸, harmful: true, amountIs: damage, healingPercent: 80 }
  - { id: poisoned, name: Poisoned, emoji: 🤢, harmful: true, amountIs: damage, stacks: true }
  - { id: chilled, name: Chilled, emoji: ❄️, harmful: true, dealtPercent: 85, initiative: -10 }
  - { id: stunned, name: Stunned, emoji: 💫, harmful: true, stuns: true, leaves: { status: steady, rounds: 4 } }
  - { id: exposed, name: Exposed, emoji: 🎯, harmful: true, takenPercent: 125 }
  - { id: weakened, name: Weakened, emoji: 🥀, harmful: true, dealtPercent: 75 }
  - { id: blinded, name: Blinded, emoji: 🙈, harmful: true, missesUpTo: 8 }
  - { id: silenced, name: Silenced, emoji: 🤐, harmful: true, silences: true }
  - { id: cursed, name: Cursed, emoji: 🕯️, harmful: true, healingPercent: 40, takenPercent: 110 }
