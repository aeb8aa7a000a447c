classes:
  - id: mage
    name: Mage
    emoji: 🔮
    icon: fire-spell-cast
    description: Sets the power of each spell, pays for it in mana, and swaps spells in mid-fight.
    complexity: 6
    offenseName: Intelligence
    defenseName: Magic Resist
    health: [90, 369]
    offense: [8, 29]
    defense: [2, 9]
    mana: 80
    manaPerRound: 10
    attack: { multiplier: 2, type: magical }
    mitigation: { kind: subtract, divisor: 2 }
    criticalPercent: 150
    arena: { health: [104, 407] }
    traits: { arcane: 2, clever: 1 }
    starters: [fire, strike, ice]
    customStartsEmpty: true
    swapsInFight: true
    names: [Ysolde, Caspian, Nerys, Oriel, Thessaly, Vesper, Ilmar, Zephyrine, Corvin, Sabeth]

abilities:
  - id: fire
    class: mage
    name: Fireball
    emoji: 🔥
    mana: 12
    dial: { kind: damage, defaultPercent: 140, maxPercent: 200 }
    tableLine: Casts fireball for {power} damage
    effects:
      - { kind: damage, type: magical }
      - { kind: status, status: burning, rounds: 2, percent: 15 }
    arena: { tactic: attack }
    lines:
      - hurls a roaring fireball
      - snaps two fingers and the air catches
      - lobs a small, furious sun

  - id: ice
    class: mage
    name: Ice Shard
    emoji: 🧊
    mana: 12
    dial: { kind: damage, defaultPercent: 125, maxPercent: 180 }
    tableLine: Casts ice shard for {power} damage
    effects:
      - { kind: damage, type: magical }
      - { kind: status, status: chilled, rounds: 3 }
    arena: { tactic: feint, mana: 9 }
    lines:
      - flings a shard of midwinter
      - breathes out a spear of ice

  - id: strike
    class: mage
    name: Power Strike
    emoji: ✊
    mana: 9
    cooldown: 1
    dial: { kind: multiplier, defaultPercent: 200, maxPercent: 300, offensePerStep: 4 }
    tableLine: Performs power strike at {power}x damage
    effects:
      - { kind: damage, type: physical }
    arena: { tactic: feint, mana: 7 }
    lines:
      - pours a whole spell into one swing of the staff
      - settles the argument the unscholarly way

  - id: mana-shield
    class: mage
    name: Mana Shield
    emoji: 🔰
    level: 3
    target: ally
    stance: true
    mana: 18
    cooldown: 3
    effects:
      - { kind: status, status: shielded, rounds: 3, percent: 160 }
    arena: { tactic: guard, percent: 95 }
    lines:
      - folds the air into a pane of glass
      - draws a circle and dares anyone to cross it

  - id: chain-lightning
    class: mage
    name: Chain Lightning
    emoji: ⚡
    level: 7
    target: enemies
    mana: 28
    cooldown: 1
    effects:
      - { kind: damage, type: magical, percent: 160, combo: { status: chilled, bonusPercent: 30 } }
    arena: { tactic: attack, percent: 180 }
    lines:
      - lets the lightning pick its own route
      - points once and thunder does the rest

  - id: siphon
    class: mage
    name: Siphon
    emoji: 🌀
    level: 12
    cooldown: 3
    effects:
      - { kind: damage, type: magical, percent: 140 }
      - { kind: mana, amount: -10 }
      - { kind: mana, to: self, amount: 15 }
    arena: { tactic: guard, mana: 15, percent: 30 }
    lines:
      - borrows some power with no plan to return it
      - unravels a thread of life and winds it in

  - id: meteor
    class: mage
    name: Meteor
    emoji: ☄️
    level: 18
    mana: 45
    cooldown: 4
    effects:
      - { kind: damage, type: physical, percent: 195, combo: { status: burning, bonusPercent: 45, consumes: true } }
    arena: { tactic: feint, percent: 235 }
    lines:
      - looks up and takes one step back
      - calls down a piece of the night sky
