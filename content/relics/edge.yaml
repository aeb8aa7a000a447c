relics:
  - id: the-perfect-moment
    name: The Perfect Moment
    emoji: ⏱️
    description: It turns out that there are a great many of them.
    pieces: 3
    heroes:
      criticalFrom: 11
      dodgesUpTo: 9
    criticalBonus: 100

  - id: jewellers-loupe
    name: Jeweller's Loupe
    emoji: 🔍
    description: Everyone has a flaw, if you stand close enough.
    set: the-perfect-moment
    heroes:
      criticalFrom: 16

  - id: last-word
    name: Last Word
    emoji: 💬
    description: Short, and kept very sharp.
    set: the-perfect-moment
    criticalBonus: 75
    heroes:
      criticalFrom: 19

  - id: soft-slippers
    name: Soft Slippers
    emoji: 🥿
    description: Nobody has ever heard you come downstairs.
    set: the-perfect-moment
    heroes:
      onStart: [{ kind: status, to: self, status: hidden, rounds: 99 }]

  - id: matadors-tea-towel
    name: Matador's Tea Towel
    emoji: 🧺
    description: They always go for the towel.
    set: the-perfect-moment
    heroes:
      dodgesUpTo: 4
      whenMissed: [{ kind: damage, percent: 45 }]

  - id: round-of-applause
    name: Round of Applause
    emoji: 👏
    description: Kept in a tin, for when you have earned it.
    set: the-perfect-moment
    heroes:
      criticalFrom: 18
      onCritical: [{ kind: heal, to: self, healthPercent: 6 }, { kind: mana, to: self, amount: 10 }]

  - id: duellists-chalk
    name: Duellist's Chalk
    emoji: 🎯
    description: You mark the spot first, as a courtesy.
    set: the-perfect-moment
    heroes:
      criticalFrom: 18
      onCritical: [{ kind: status, status: exposed, rounds: 3 }]

  - id: convenient-curtain
    name: Convenient Curtain
    emoji: 🎭
    description: There is one in every room, now.
    set: the-perfect-moment
    heroes:
      onDefend: [{ kind: status, to: self, status: hidden, rounds: 99 }]
