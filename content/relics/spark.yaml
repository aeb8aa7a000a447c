relics:
  - id: the-thunderhead
    name: The Thunderhead
    emoji: ⛈️
    description: Your hair will never lie flat again.
    pieces: 3
    heroes:
      manaPerRound: 8
      onAbility:
        [
          { kind: damage, to: enemies, percent: 80, pierces: true },
          { kind: status, to: self, status: shielded, rounds: 2, healthPercent: 10 },
        ]

  - id: bottomless-teapot
    name: Bottomless Teapot
    emoji: 🫖
    description: Stewed, but there is always another cup.
    set: the-thunderhead
    heroes:
      manaPerRound: 8

  - id: impatient-hourglass
    name: Impatient Hourglass
    emoji: ⏳
    description: The sand falls as if it had somewhere to be.
    set: the-thunderhead
    haste: 1
    heroes:
      manaPerRound: 3

  - id: wool-socks
    name: Wool Socks
    emoji: 🧦
    description: Shuffle, point, apologise.
    set: the-thunderhead
    heroes:
      onAbility: [{ kind: damage, to: enemies, percent: 18, pierces: true }]

  - id: soap-bubble
    name: Soap Bubble
    emoji: 🫧
    description: Every spell blows another.
    set: the-thunderhead
    heroes:
      onAbility: [{ kind: status, to: self, status: shielded, rounds: 2, healthPercent: 4 }]

  - id: copper-hat
    name: Copper Hat
    emoji: ⚡
    description: It collects whatever you are hit with, and some of the weather.
    set: the-thunderhead
    heroes:
      whenHit: [{ kind: mana, to: self, amount: 8 }]

  - id: spare-breath
    name: Spare Breath
    emoji: 💨
    description: Somebody's last, and hardly used.
    set: the-thunderhead
    use:
      target: self
      stance: true
      charges: 2
      effects: [{ kind: mana, to: self, amount: 60 }, { kind: status, status: inspired, rounds: 3 }]

  - id: librarians-finger
    name: Librarian's Finger
    emoji: 🤫
    description: Raised once, to the lips.
    set: the-thunderhead
    heroes:
      onStart: [{ kind: status, to: enemies, status: silenced, rounds: 2 }]
