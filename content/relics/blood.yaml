relics:
  - id: the-red-feast
    name: The Red Feast
    emoji: 🍷
    description: You were not invited, and you are having seconds.
    pieces: 3
    heroes:
      exploits: { status: bleeding, bonusPercent: 65 }
      desperate: { belowPercent: 60, bonusPercent: 25 }
      onHit: [{ kind: status, status: bleeding, rounds: 2, percent: 15 }, { kind: heal, to: self, healthPercent: 7 }]

  - id: bread-knife
    name: Bread Knife
    emoji: 🔪
    description: It has never made a clean cut in its life.
    set: the-red-feast
    heroes:
      onHit: [{ kind: status, status: bleeding, rounds: 2, percent: 16 }]

  - id: sharks-tooth
    name: Shark's Tooth
    emoji: 🦈
    description: It points at whoever is having the worst day.
    set: the-red-feast
    heroes:
      exploits: { status: bleeding, bonusPercent: 30 }

  - id: tame-leech
    name: Tame Leech
    emoji: 🪱
    description: Answers to Doctor.
    set: the-red-feast
    heroes:
      onHit: [{ kind: heal, to: self, healthPercent: 3 }]

  - id: cornered-rat
    name: Cornered Rat
    emoji: 🐀
    description: It has been in worse spots, and bit its way out.
    set: the-red-feast
    heroes:
      desperate: { belowPercent: 50, bonusPercent: 45 }

  - id: undertakers-tape
    name: Undertaker's Tape
    emoji: 📏
    description: It starts measuring a little early.
    set: the-red-feast
    heroes:
      exploits: { belowPercent: 40, bonusPercent: 40 }

  - id: wake-sandwiches
    name: Wake Sandwiches
    emoji: 🥪
    description: It is what they would have wanted.
    set: the-red-feast
    heroes:
      onKill: [{ kind: heal, to: self, healthPercent: 8 }, { kind: status, to: self, status: inspired, rounds: 3 }]

  - id: cats-spare-life
    name: Cat's Spare Life
    emoji: 🐈
    description: It had nine, and owed you a favour.
    set: the-red-feast
    heroes:
      revivesAtPercent: 15
