# Drinking one takes the turn. Most can be handed to an ally.
items:
  - id: health-potion
    name: Health Potion
    emoji: 🧪
    description: Tastes of cherries, in the way that a shout tastes of singing.
    kind: potion
    rarity: common
    level: 1
    price: 20
    use:
      target: ally
      effects:
        - { kind: heal, flat: 45 }

  - id: mana-tonic
    name: Mana Tonic
    emoji: 🫙
    description: Blue, fizzy and full of other people's good ideas.
    kind: potion
    rarity: common
    level: 2
    price: 20
    use:
      target: ally
      effects:
        - { kind: mana, amount: 50 }
        - { kind: status, status: poised, rounds: 2 }

  - id: grandmothers-remedy
    name: Grandmother's Remedy
    emoji: 🍵
    description: No ailment has ever stayed for a second cup.
    kind: potion
    rarity: common
    level: 3
    price: 25
    use:
      target: ally
      effects:
        - { kind: cleanse }
        - { kind: heal, healthPercent: 20 }

  - id: liquid-courage
    name: Liquid Courage
    emoji: 🍺
    description: Brewed on the same premises as liquid regret.
    kind: potion
    rarity: uncommon
    level: 4
    price: 50
    use:
      target: self
      effects:
        - { kind: status, status: enraged, rounds: 5 }

  - id: troll-sweat
    name: Troll Sweat
    emoji: 💧
    description: It works. Please do not ask how it is collected.
    kind: potion
    rarity: uncommon
    level: 6
    price: 65
    use:
      target: ally
      effects:
        - { kind: status, status: regenerating, rounds: 4, healthPercent: 11 }

  - id: greater-health-potion
    name: Greater Health Potion
    emoji: 🍷
    description: The same recipe, left in a cellar to think about things.
    kind: potion
    rarity: common
    level: 8
    price: 50
    use:
      target: ally
      effects:
        - { kind: heal, flat: 95 }

  - id: holy-water
    name: Holy Water
    emoji: ⛲
    description: Blessed in bulk, but sincerely.
    kind: potion
    rarity: uncommon
    level: 9
    price: 85
    use:
      target: allies
      stance: true
      effects:
        - { kind: cleanse }
        - { kind: status, status: warded, rounds: 4 }

  - id: hawks-eye-drops
    name: Hawk's-Eye Drops
    emoji: 👁️
    description: You will see every weak point, and every mouse within a mile.
    kind: potion
    rarity: uncommon
    level: 11
    price: 100
    use:
      target: self
      effects:
        - { kind: status, status: keen, rounds: 6 }

  - id: bottled-fog
    name: Bottled Fog
    emoji: 🌫️
    description: Harbour vintage. Uncork, and be a rumour.
    kind: potion
    rarity: rare
    level: 12
    price: 160
    use:
      target: self
      stance: true
      effects:
        - { kind: status, status: hidden, rounds: 99 }
        - { kind: status, status: evasive, rounds: 1 }

  - id: barnacle-broth
    name: Barnacle Broth
    emoji: 🥣
    description: The crust forms on the outside of the diner.
    kind: potion
    rarity: uncommon
    level: 14
    price: 120
    use:
      target: ally
      stance: true
      effects:
        - { kind: status, status: shielded, rounds: 4, healthPercent: 35 }

  - id: superior-health-potion
    name: Superior Health Potion
    emoji: ⚗️
    description: Looks down on the other potions, and has the results to justify it.
    kind: potion
    rarity: common
    level: 16
    price: 85
    use:
      target: ally
      effects:
        - { kind: heal, flat: 150 }

  - id: quicksilver-draught
    name: Quicksilver Draught
    emoji: 🥈
    description: Drink it quickly, or it will leave without you.
    kind: potion
    rarity: rare
    level: 18
    price: 225
    use:
      target: self
      stance: true
      effects:
        - { kind: status, status: evasive, rounds: 3 }

  - id: round-for-the-house
    name: Round for the House
    emoji: 🍻
    description: One bottle, four straws.
    kind: potion
    rarity: rare
    level: 20
    price: 250
    use:
      target: allies
      effects:
        - { kind: heal, healthPercent: 25 }
        - { kind: status, status: inspired, rounds: 3 }

  - id: sovereign-health-potion
    name: Sovereign Health Potion
    emoji: 🏺
    description: Wounds close out of respect.
    kind: potion
    rarity: common
    level: 24
    price: 120
    use:
      target: ally
      effects:
        - { kind: heal, flat: 210 }

  - id: phoenix-tear
    name: Phoenix Tear
    emoji: 🪶
    description: Shed at its own funeral, which it finds moving every time.
    kind: potion
    rarity: legendary
    level: 26
    price: 730
    use:
      target: ally
      stance: true
      effects:
        - { kind: cleanse }
        - { kind: heal, healthPercent: 100 }
