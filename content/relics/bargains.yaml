# These belong to no set.
relics:
  - id: glass-sword
    name: Glass Sword
    emoji: 🥂
    description: Magnificent, for as long as either of you lasts.
    heroes:
      dealtPercent: 145
    healthPercent: 75

  - id: vow-of-silence
    name: Vow of Silence
    emoji: 🤐
    description: You have given up spells, and taken up hitting.
    heroes:
      silences: true
      dealtPercent: 165

  - id: trolls-bargain
    name: Troll's Bargain
    emoji: 🧌
    description: You mend as you go, and never sleep again.
    heroes:
      eachRound: [{ kind: heal, to: self, healthPercent: 4 }]
    campPercent: 0
    rest: -20

  - id: blindfold
    name: Blindfold
    emoji: 🙈
    description: You miss a good deal, but what you hit stays hit.
    heroes:
      missesUpTo: 6
      dealtPercent: 155

  - id: canary
    name: Canary
    emoji: 🐤
    description: It goes quiet a moment before you should.
    ambush: -100
    heroes:
      onStart: [{ kind: status, to: self, status: evasive, rounds: 1 }]
