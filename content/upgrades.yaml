# Two upgrades of one level are a choice. Each replaces the fields that it gives, everywhere but in a duel.
upgrades:
  # Warrior
  - id: reaping-swing
    name: Reaping Swing
    description: A shallower cut, and enough of it for everyone.
    ability: rend
    level: 20
    target: enemies
    mana: 18
    effects:
      - { kind: damage, percent: 105 }
      - { kind: status, status: bleeding, rounds: 3, percent: 18 }
  - id: open-vein
    name: Open Vein
    description: One wound, in no hurry to close.
    ability: rend
    level: 20
    effects:
      - { kind: damage, percent: 110 }
      - { kind: status, status: bleeding, rounds: 4, percent: 32 }
  - id: war-cry
    name: War Cry
    description: Everyone is told that it is only a scratch.
    ability: second-wind
    level: 25
    target: allies
    effects:
      - { kind: cleanse }
      - { kind: heal, healthPercent: 18 }
      - { kind: status, status: inspired, rounds: 3 }
  - id: too-cross-to-fall
    name: Too Cross to Fall
    description: The breath comes first, and whoever interrupts it is sorry.
    ability: second-wind
    level: 25
    stance: true
    effects:
      - { kind: cleanse }
      - { kind: heal, healthPercent: 18 }
      - { kind: status, status: inspired, rounds: 2 }
      - { kind: status, status: bristling, rounds: 2 }
  - id: headsman
    name: Headsman
    description: The last word comes earlier, and louder.
    ability: execute
    level: 30
    mana: 24
    effects:
      - { kind: damage, percent: 140, combo: { belowPercent: 50, bonusPercent: 90 } }
  - id: butchers-rhythm
    name: Butcher's Rhythm
    description: Why wait for the end? Anything that bleeds will do.
    ability: execute
    level: 30
    mana: 15
    cooldown: 1
    effects:
      - { kind: damage, percent: 135, combo: { status: bleeding, bonusPercent: 35 } }
  # Archer
  - id: open-season
    name: Open Season
    description: There is a red feather for each of them.
    ability: hunters-mark
    level: 20
    target: enemies
    mana: 19
    effects:
      - { kind: damage, percent: 105 }
      - { kind: status, status: exposed, rounds: 3 }
  - id: dead-eye
    name: Dead Eye
    description: You mark the quarry, and then you stop blinking.
    ability: hunters-mark
    level: 20
    effects:
      - { kind: damage, percent: 115 }
      - { kind: status, status: exposed, rounds: 3 }
      - { kind: status, status: keen, rounds: 2, to: self }
  - id: parting-shot
    name: Parting Shot
    description: A proper shot, upside down, at whatever you marked.
    ability: tumble
    level: 25
    effects:
      - { kind: damage, percent: 105, combo: { status: exposed, bonusPercent: 25 } }
      - { kind: status, status: evasive, rounds: 1, to: self }
  - id: smoke-arrow
    name: Smoke Arrow
    description: Nobody sees where you went, or where your friends did.
    ability: tumble
    level: 25
    mana: 22
    effects:
      - { kind: damage, percent: 70 }
      - { kind: status, status: evasive, rounds: 1, to: allies }
      - { kind: status, status: blinded, rounds: 2 }
  - id: through-and-through
    name: Through and Through
    description: It finds a heart, and keeps looking.
    ability: heartseeker
    level: 30
    target: enemies
    effects:
      - { kind: damage, percent: 145, pierces: true, combo: { status: exposed, bonusPercent: 20 } }
  - id: mercy-shot
    name: Mercy Shot
    description: Kept for the moment when the quarry slows.
    ability: heartseeker
    level: 30
    effects:
      - { kind: damage, percent: 170, pierces: true, combo: { belowPercent: 45, bonusPercent: 60 } }
  # Assassin
  - id: creeping-death
    name: Creeping Death
    description: Less knife, more patience. Each dose adds to the last.
    ability: envenom
    level: 20
    effects:
      - { kind: damage, percent: 115 }
      - { kind: status, status: poisoned, rounds: 5, percent: 33 }
  - id: numbing-draught
    name: Numbing Draught
    description: It hurts them less, and they hurt you less.
    ability: envenom
    level: 20
    effects:
      - { kind: damage, percent: 120 }
      - { kind: status, status: poisoned, rounds: 3, percent: 16 }
      - { kind: status, status: weakened, rounds: 2 }
  - id: smoke-bomb
    name: Smoke Bomb
    description: Leave, and take the view with you.
    ability: vanish
    level: 25
    cooldown: 4
    effects:
      - { kind: status, status: hidden, rounds: 99 }
      - { kind: status, status: evasive, rounds: 2 }
      - { kind: status, status: blinded, rounds: 2, to: enemies }
  - id: quiet-corner
    name: A Quiet Corner
    description: Somewhere to get your breath back and pull out the darts.
    ability: vanish
    level: 25
    mana: 5
    effects:
      - { kind: cleanse }
      - { kind: status, status: hidden, rounds: 99 }
      - { kind: status, status: evasive, rounds: 2 }
  - id: compound-interest
    name: Compound Interest
    description: You collect, and the debt still stands.
    ability: eviscerate
    level: 30
    mana: 22
    cooldown: 2
    effects:
      - { kind: damage, percent: 150, combo: { status: poisoned, bonusPercent: 35 } }
      - { kind: dispel }
  - id: exit-wound
    name: Exit Wound
    description: The cut is also the way out.
    ability: eviscerate
    level: 30
    mana: 27
    cooldown: 3
    effects:
      - { kind: damage, percent: 125, combo: { status: poisoned, bonusPercent: 25, consumes: true } }
      - { kind: status, status: hidden, rounds: 99, to: self }
  # Knight
  - id: spiked-wall
    name: Spiked Wall
    description: The wall has opinions, and they are pointed.
    ability: block
    level: 20
    mana: 14
    effects:
      - { kind: status, status: blocking, rounds: 2 }
      - { kind: status, status: bristling, rounds: 1 }
  - id: shield-wall
    name: Shield Wall
    description: There is room behind it for everyone.
    ability: block
    level: 20
    mana: 12
    effects:
      - { kind: status, status: blocking, rounds: 2 }
      - { kind: status, status: taunting, rounds: 2 }
      - { kind: status, status: shielded, rounds: 2, to: allies, percent: 30 }
  - id: sunfire
    name: Sunfire
    description: It lights the fire that the next one feeds on.
    ability: smite
    level: 25
    effects:
      - { kind: damage, percent: 130, type: magical, combo: { status: burning, bonusPercent: 30 } }
      - { kind: status, status: burning, rounds: 3, percent: 12 }
  - id: kindly-light
    name: Kindly Light
    description: Some of the daylight falls on your own side.
    ability: smite
    level: 25
    effects:
      - { kind: damage, percent: 135, type: magical, combo: { status: burning, bonusPercent: 30 } }
      - { kind: heal, to: allies, percent: 25 }
  - id: mass-trial
    name: Mass Trial
    description: The court is busy, and will hear them all at once.
    ability: judgement
    level: 30
    target: enemies
    effects:
      - { kind: damage, percent: 140, combo: { status: weakened, bonusPercent: 30 } }
      - { kind: dispel }
      - { kind: status, status: cursed, rounds: 3 }
  - id: no-appeal
    name: No Appeal
    description: A short sentence, for the already weakened.
    ability: judgement
    level: 30
    effects:
      - { kind: damage, percent: 160, pierces: true, combo: { status: weakened, bonusPercent: 60, consumes: true } }
  # Mage
  - id: wildfire
    name: Wildfire
    description: It was aimed at one of them.
    ability: fire
    level: 20
    effects:
      - { kind: damage, type: magical }
      - { kind: status, status: burning, rounds: 2, to: enemies, percent: 22 }
  - id: slow-burn
    name: Slow Burn
    description: Light it once, and get on with something else.
    ability: fire
    level: 20
    effects:
      - { kind: damage, type: magical }
      - { kind: status, status: burning, rounds: 4, percent: 20 }
  - id: deep-freeze
    name: Deep Freeze
    description: Now and then, they stop altogether.
    ability: ice
    level: 25
    cooldown: 1
    effects:
      - { kind: damage, type: magical }
      - { kind: status, status: chilled, rounds: 3 }
      - { kind: status, status: stunned, rounds: 2, chancePercent: 35 }
  - id: rime-coat
    name: Rime Coat
    description: You keep some of the ice for yourself.
    ability: ice
    level: 25
    effects:
      - { kind: damage, type: magical }
      - { kind: status, status: chilled, rounds: 3 }
      - { kind: status, status: shielded, rounds: 2, to: self, percent: 25 }
  - id: meteor-shower
    name: Meteor Shower
    description: More of the sky, less carefully chosen.
    ability: meteor
    level: 30
    target: enemies
    effects:
      - { kind: damage, percent: 175, type: physical, combo: { status: burning, bonusPercent: 45, consumes: true } }
  - id: falling-star
    name: Falling Star
    description: A smaller rock, and there are plenty more.
    ability: meteor
    level: 30
    mana: 28
    cooldown: 2
    effects:
      - { kind: damage, percent: 170, type: physical, combo: { status: burning, bonusPercent: 30 } }
  # Wizard
  - id: stitch-in-time
    name: A Stitch in Time
    description: It lands before the blow does, and draws the poison too.
    ability: mend
    level: 20
    stance: true
    mana: 26
    effects:
      - { kind: cleanse }
      - { kind: heal, percent: 155 }
  - id: green-tide
    name: Green Tide
    description: Slower, and it reaches everyone.
    ability: mend
    level: 20
    target: allies
    mana: 34
    effects:
      - { kind: heal, percent: 80 }
      - { kind: status, status: regenerating, rounds: 3, percent: 35 }
  - id: evil-eye
    name: Evil Eye
    description: One of them has a very bad day.
    ability: hex
    level: 25
    mana: 18
    effects:
      - { kind: damage, percent: 120, type: magical }
      - { kind: status, status: weakened, rounds: 3 }
      - { kind: status, status: exposed, rounds: 3 }
  - id: bad-air
    name: Bad Air
    description: Nobody over there feels quite well.
    ability: hex
    level: 25
    target: enemies
    mana: 19
    effects:
      - { kind: damage, percent: 130, type: magical }
      - { kind: status, status: weakened, rounds: 3 }
  - id: unabridged-edition
    name: Unabridged Edition
    description: The whole spell, appendices and all.
    ability: arcane-bolt
    level: 30
    mana: 30
    cooldown: 1
    effects:
      - { kind: damage, percent: 205, type: magical, pierces: true }
  - id: pocket-edition
    name: Pocket Edition
    description: Cheap enough to read out every round.
    ability: arcane-bolt
    level: 30
    mana: 8
    effects:
      - { kind: damage, percent: 152, type: magical }
