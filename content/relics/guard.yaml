relics:
  - id: the-keep
    name: The Keep
    emoji: 🏰
    description: You have stopped being a person and become an address.
    pieces: 3
    heroes:
      takenPercent: 68
      whenHit: [{ kind: damage, percent: 40, pierces: true }]
      onDefend: [{ kind: status, to: self, status: inspired, rounds: 3 }]

  - id: hedgehog-coat
    name: Hedgehog Coat
    emoji: 🦔
    description: The hedgehogs are still in it, and glad of the work.
    set: the-keep
    heroes:
      whenHit: [{ kind: damage, percent: 18, pierces: true }]

  - id: dustbin-lid
    name: Dustbin Lid
    emoji: 🛡️
    description: Not heraldic, but it has never let anything through.
    set: the-keep
    heroes:
      onStart: [{ kind: status, to: self, status: shielded, rounds: 4, healthPercent: 9 }]

  - id: folding-stool
    name: Folding Stool
    emoji: 🪑
    description: There is always time for a sit down.
    set: the-keep
    heroes:
      onDefend: [{ kind: heal, to: self, healthPercent: 7 }]

  - id: spring-loaded-buckler
    name: Spring-Loaded Buckler
    emoji: 🪤
    description: Do not look into it to see why it has not gone off.
    set: the-keep
    heroes:
      onDefend: [{ kind: damage, to: enemies, percent: 65 }]

  - id: book-of-grudges
    name: Book of Grudges
    emoji: 📕
    description: Indexed by name, date and where it hurt.
    set: the-keep
    heroes:
      whenHit: [{ kind: status, to: self, status: poised, rounds: 2, chancePercent: 70 }]

  - id: tortoises-advice
    name: Tortoise's Advice
    emoji: 🐢
    description: It took all afternoon to give, and was worth it.
    set: the-keep
    heroes:
      takenPercent: 82
      initiative: -20

  - id: portable-wall
    name: Portable Wall
    emoji: 🧱
    description: Some assembly has already been done.
    set: the-keep
    use:
      target: allies
      stance: true
      charges: 1
      effects: [{ kind: status, status: shelled, rounds: 2 }, { kind: status, status: bristling, rounds: 2 }]
