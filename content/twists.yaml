twists:
  # The rule that each level of ascension adds
  - id: well-fed
    name: Well Fed
    emoji: 🍖
    description: Word has gone down that you are coming, and they have had a good breakfast.
    ascension: 1
    monsterHealthPercent: 134

  - id: watchful
    name: Watchful
    emoji: 👀
    description: Somebody has been posted at every corner.
    ascension: 2
    ambush: 20

  - id: stiff-locks
    name: Stiff Locks
    emoji: 🔒
    description: Nothing down here has been oiled in years.
    ascension: 3
    difficulty: 1
    failurePercent: 150

  - id: cold-landings
    name: Cold Landings
    emoji: 🥶
    description: The stairs are draughty, and nobody sleeps well.
    ascension: 4
    rest: -20

  - id: last-gasp
    name: Last Gasp
    emoji: 😤
    description: They have all been told what happens if they lose.
    ascension: 5
    monsters:
      desperate: { belowPercent: 40, bonusPercent: 30 }

  - id: damp-firewood
    name: Damp Firewood
    emoji: 🌧️
    description: It smokes, and that is all it does.
    ascension: 6
    campPercent: 60

  - id: crowned-in-iron
    name: Crowned in Iron
    emoji: 👑
    description: The management has taken precautions.
    ascension: 7
    bosses:
      onStart: [{ kind: status, to: self, status: shielded, rounds: 5, healthPercent: 10 }]

  - id: slim-pickings
    name: Slim Pickings
    emoji: 🕸️
    description: Somebody has been here before you.
    ascension: 8
    choices: -1

  - id: no-respite
    name: No Respite
    emoji: 🏃
    description: There is always something on the stairs behind you.
    ascension: 9
    breather: -7

  - id: the-entourage
    name: The Entourage
    emoji: 💂
    description: Nobody important goes anywhere alone.
    ascension: 10
    guards: 1

  # Two of these are drawn each week
  - id: glass-week
    name: Glass Week
    emoji: 🥂
    description: Everything is sharper, and everyone is thinner.
    heroes:
      dealtPercent: 140
    monsters:
      dealtPercent: 135

  - id: heatwave
    name: Heatwave
    emoji: 🌞
    description: The walls are too hot to lean on.
    heroes:
      onHit: [{ kind: status, status: burning, rounds: 2, percent: 15 }]
    monsters:
      onHit: [{ kind: status, status: burning, rounds: 2, percent: 15 }]

  - id: pea-soup
    name: Pea Soup
    emoji: 🌫️
    description: The fog has come indoors.
    heroes:
      dodgesUpTo: 5
    monsters:
      dodgesUpTo: 4

  - id: examination-week
    name: Examination Week
    emoji: 📝
    description: You may turn over your dungeon now.
    difficulty: 1
    healOnPass: 25
    grows: { per: challenges, gain: dealt, percent: 3, most: 45 }

  - id: bramble-season
    name: Bramble Season
    emoji: 🌵
    description: Everything has come up in prickles.
    monsters:
      whenHit: [{ kind: damage, percent: 12, pierces: true }]
    breather: 15

  - id: full-moon
    name: Full Moon
    emoji: 🌕
    description: Nobody is at their best, and everybody is at their most.
    heroes:
      criticalFrom: 15
    monsters:
      criticalFrom: 16

  - id: ley-flood
    name: Ley Flood
    emoji: 🌊
    description: The magic is up to your knees, and the locals have been drinking it.
    haste: 1
    heroes:
      manaPerRound: 10
    monsterHealthPercent: 120

  - id: forced-march
    name: Forced March
    emoji: 🥾
    description: No beds. There is a drink at the bottom of each stair.
    campPercent: 0
    potions: 2

  - id: jumble-sale
    name: Jumble Sale
    emoji: 🏷️
    description: More to choose from, and more people in the way.
    choices: 1
    guards: 1

  - id: hungry-dark
    name: Hungry Dark
    emoji: 🦇
    description: Whatever bites, feeds.
    heroes:
      onHit: [{ kind: heal, to: self, healthPercent: 3 }]
    monsters:
      onHit: [{ kind: heal, to: self, percent: 30 }]

  - id: rush-hour
    name: Rush Hour
    emoji: 🔔
    description: The corridors are packed, and their pockets are full.
    ambush: 45
    breather: 10
    grows: { per: fights, gain: dealt, percent: 1, most: 30 }

  - id: last-stands
    name: Last Stands
    emoji: 🚩
    description: Nobody goes quietly this week.
    heroes:
      desperate: { belowPercent: 40, bonusPercent: 50 }
    monsters:
      desperate: { belowPercent: 40, bonusPercent: 40 }
