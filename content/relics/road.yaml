relics:
  - id: the-grand-tour
    name: The Grand Tour
    emoji: 🧭
    description: You have been everywhere, and will tell anyone.
    pieces: 3
    grows: { per: fights, gain: dealt, percent: 4, most: 80 }
    healthPercent: 125
    breather: 15

  - id: feather-bed
    name: Feather Bed
    emoji: 🛏️
    description: Awkward on the stairs, and worth it.
    set: the-grand-tour
    rest: 40
    campPercent: 130

  - id: packed-lunch
    name: Packed Lunch
    emoji: 🥚
    description: There is always one more egg.
    set: the-grand-tour
    breather: 15

  - id: misers-vest
    name: Miser's Vest
    emoji: 🪙
    description: Every coin is sewn in, and they overlap.
    set: the-grand-tour
    grows: { per: gold, gain: taken, percent: 1, most: 25 }

  - id: sock-of-coins
    name: Sock of Coins
    emoji: 💰
    description: Savings, with a handle.
    set: the-grand-tour
    grows: { per: gold, gain: dealt, percent: 1, most: 35 }
    goldPercent: 120

  - id: notched-stick
    name: Notched Stick
    emoji: 🪵
    description: More notch than stick, by now.
    set: the-grand-tour
    grows: { per: fights, gain: dealt, percent: 2, most: 50 }
    ambush: 20

  - id: aunts-parcel
    name: Aunt's Parcel
    emoji: 📦
    description: It finds you on every floor. She worries.
    set: the-grand-tour
    potions: 1

  - id: collectors-cabinet
    name: Collector's Cabinet
    emoji: 🗄️
    description: There is a space in it exactly the shape of the next thing.
    set: the-grand-tour
    choices: 1
    grows: { per: relics, gain: dealt, percent: 2, most: 30 }
