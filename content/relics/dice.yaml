relics:
  - id: the-house
    name: The House
    emoji: 🎰
    description: It always wins. You have moved in.
    pieces: 3
    dice: 1
    grows: { per: challenges, gain: dealt, percent: 7, most: 84 }
    heroes:
      takenPercent: 75

  - id: loaded-die
    name: Loaded Die
    emoji: 🎲
    description: Five of its faces are honest.
    set: the-house
    dice: 1
    grows: { per: sixes, gain: dealt, percent: 2, most: 40 }

  - id: second-opinion
    name: Second Opinion
    emoji: 🗣️
    description: It agrees with you, if you ask twice.
    set: the-house
    pushPercent: 0
    grows: { per: pushes, gain: dealt, percent: 8, most: 48 }

  - id: book-of-answers
    name: Book of Answers
    emoji: 📗
    description: The questions are sold separately.
    set: the-house
    difficulty: -1
    grows: { per: challenges, gain: taken, percent: 2, most: 24 }

  - id: gold-star
    name: Gold Star
    emoji: ⭐
    description: Well done. You feel better already.
    set: the-house
    healOnPass: 20

  - id: rabbits-other-foot
    name: Rabbit's Other Foot
    emoji: 🐇
    description: The rabbit is fine. It had a spare.
    set: the-house
    luckPerFight: 2
    grows: { per: sixes, gain: taken, percent: 1, most: 25 }

  - id: crowbar-of-reason
    name: Crowbar of Reason
    emoji: 🔧
    description: It has settled a number of philosophical questions.
    set: the-house
    dice: 2
    traits: [strong, clever, arcane]
    grows: { per: challenges, gain: dealt, percent: 3, most: 36 }

  - id: burglars-manners
    name: Burglar's Manners
    emoji: 🧤
    description: Wipe your feet, mind the vase, compliment the dog.
    set: the-house
    dice: 2
    traits: [agile, perceptive, charming]
    failurePercent: 50
    healOnPass: 10
