# A tool with `use` is spent in a fight; one with `dice` helps in challenges while it is carried.
items:
  - id: good-throwing-rock
    name: Good Throwing Rock
    emoji: 🪨
    description: You knew the moment you picked it up.
    kind: tool
    rarity: common
    level: 1
    price: 20
    use:
      target: enemy
      effects:
        - { kind: damage, type: physical, flat: 28 }

  - id: coil-of-rope
    name: Coil of Rope
    emoji: 🪢
    description: Fifty feet. The drop is always fifty-five.
    kind: tool
    rarity: common
    level: 1
    price: 60
    dice: { agile: 1 }

  - id: crowbar
    name: Crowbar
    emoji: 🦯
    description: The key to a surprising number of doors.
    kind: tool
    rarity: common
    level: 2
    price: 75
    dice: { strong: 1 }

  - id: firecracker
    name: Firecracker
    emoji: 🧨
    description: Light, throw, and count your fingers.
    kind: tool
    rarity: common
    level: 2
    price: 20
    use:
      target: enemies
      effects:
        - { kind: damage, type: magical, flat: 20 }
        - { kind: status, status: burning, rounds: 2, flat: 5 }

  - id: bullseye-lantern
    name: Bullseye Lantern
    emoji: 🏮
    description: Shows you what is in the corner, whether or not you wanted to know.
    kind: tool
    rarity: common
    level: 3
    price: 90
    dice: { perceptive: 1 }

  - id: banana-peel
    name: Banana Peel
    emoji: 🍌
    description: The oldest trap there is, and nobody has found the counter.
    kind: tool
    rarity: uncommon
    level: 4
    price: 50
    use:
      target: enemy
      stance: true
      effects:
        - { kind: status, status: stunned, rounds: 2 }
        - { kind: status, status: exposed, rounds: 3 }

  - id: almanac-of-everything
    name: Almanac of Everything
    emoji: 📗
    description: Wrong about the weather, uncanny about the rest.
    kind: tool
    rarity: uncommon
    level: 5
    price: 190
    dice: { clever: 1 }

  - id: borrowed-signet
    name: Borrowed Signet
    emoji: 💍
    description: The duke has not asked for it back, as such.
    kind: tool
    rarity: uncommon
    level: 6
    price: 215
    dice: { charming: 1 }

  - id: jar-of-wasps
    name: Jar of Wasps
    emoji: 🐝
    description: Shake well before opening. Better still, before throwing.
    kind: tool
    rarity: uncommon
    level: 7
    price: 70
    use:
      target: enemies
      effects:
        - { kind: damage, type: physical, flat: 20 }
        - { kind: status, status: poisoned, rounds: 3, flat: 12 }

  - id: dowsing-pendulum
    name: Dowsing Pendulum
    emoji: 📿
    description: Swings toward magic, and away from hard work.
    kind: tool
    rarity: uncommon
    level: 8
    price: 265
    dice: { arcane: 1 }

  - id: smoke-bomb
    name: Smoke Bomb
    emoji: 💨
    description: For leaving parties, or evening them up.
    kind: tool
    rarity: common
    level: 10
    price: 60
    use:
      target: enemies
      stance: true
      effects:
        - { kind: status, status: blinded, rounds: 3 }

  - id: skeleton-key
    name: Skeleton Key
    emoji: 🗝️
    description: Made from a locksmith. He still enjoys the work.
    kind: tool
    rarity: rare
    level: 11
    price: 505
    dice: { clever: 1, agile: 1 }

  - id: winter-in-a-flask
    name: Winter in a Flask
    emoji: ❄️
    description: One February, distilled.
    kind: tool
    rarity: uncommon
    level: 13
    price: 115
    use:
      target: enemies
      effects:
        - { kind: damage, type: magical, flat: 60 }
        - { kind: status, status: chilled, rounds: 3 }

  - id: captains-spyglass
    name: Captain's Spyglass
    emoji: 🔭
    description: Brings trouble closer while there is still time to leave.
    kind: tool
    rarity: rare
    level: 14
    price: 610
    dice: { perceptive: 2 }

  - id: sirens-comb
    name: Siren's Comb
    emoji: 🪮
    description: Three strokes, and people agree before you have finished asking.
    kind: tool
    rarity: epic
    level: 16
    price: 1025
    dice: { charming: 2, arcane: 1 }
    title: the Silver-Tongued

  - id: etching-acid
    name: Etching Acid
    emoji: 🧫
    description: Removes rust, enchantments and the table underneath.
    kind: tool
    rarity: uncommon
    level: 18
    price: 150
    use:
      target: enemy
      effects:
        - { kind: dispel }
        - { kind: damage, type: magical, flat: 80, pierces: true }
        - { kind: status, status: exposed, rounds: 3 }

  - id: piston-gauntlets
    name: Piston Gauntlets
    emoji: 🦾
    description: Take them off before shaking hands or rubbing an eye.
    kind: tool
    rarity: rare
    level: 20
    price: 830
    dice: { strong: 2 }

  - id: powder-keg
    name: Powder Keg
    emoji: 💣
    description: The fuse is shorter than it looks.
    kind: tool
    rarity: rare
    level: 22
    price: 270
    use:
      target: enemies
      effects:
        - { kind: damage, type: physical, flat: 170 }
        - { kind: damage, to: self, healthPercent: 5 }

  - id: thunder-egg
    name: Thunder Egg
    emoji: 🥚
    description: Do not keep it warm.
    kind: tool
    rarity: epic
    level: 26
    price: 470
    use:
      target: enemies
      effects:
        - { kind: damage, type: magical, flat: 150 }
        - { kind: status, status: stunned, rounds: 2 }

  - id: the-first-die
    name: The First Die
    emoji: 🎲
    description: Worn almost round. Every chance ever taken is a copy of this one.
    kind: tool
    rarity: legendary
    level: 29
    price: 2690
    dice: { strong: 1, agile: 1, clever: 1, perceptive: 1, charming: 1, arcane: 1 }
    title: the Fortunate
