# Dragons, and those who live in their weather.
# Figures are those of level 1; they grow with the level of the fight.
monsters:
  - id: dragon
    name: Dragon
    emoji: 🐉
    icon: dragon-head
    description: "Young, as dragons go: hardly bigger than a barn, and sensitive about it."
    tip: Its fire breath hits every player and leaves them Burning. Defend when you see it coming.
    level: 1
    health: 74
    strength: 17
    magic: 15
    strategy: strongest
    epithets: [Red, Young, Vain, Smoke-Wreathed, Copper, Sulking]
    perks:
      - { name: Fireproof, immuneTo: [burning] }
    moves:
      - id: fire-breath
        name: Fire Breath
        emoji: 🔥
        target: enemies
        heavy: true
        effects:
          - { kind: damage, type: magical, flat: 36 }
          - { kind: status, status: burning, rounds: 2, flat: 3 }
        lines: [fills the world with fire]
    pattern: [attack, fire-breath, attack]

  - id: cinder-imp
    name: Cinder Imp
    emoji: 😈
    icon: imp-laugh
    description: What a dragon's sneeze grows up into.
    tip: It strips away your blessings. Swat it before you spend a turn on any.
    level: 21
    rank: minion
    health: 49
    strength: 7
    magic: 13
    strategy: healer
    epithets: [Giggling, Singed, Spiteful, Capering, Pocket-Sized]
    perks:
      - { name: Fireproof, immuneTo: [burning] }
    moves:
      - id: pilfer
        name: Pilfer
        emoji: 🫳
        cooldown: 1
        effects:
          - { kind: damage, percent: 100 }
          - { kind: dispel }
          - { kind: mana, amount: -6 }
        lines: [makes off with something that was not nailed down]

  - id: harpy
    name: Harpy
    emoji: 🦅
    icon: harpy
    description: She has the wings of an eagle and the manners of a gull.
    tip: She acts early and dives on the badly hurt. Do not linger at low health.
    level: 22
    rank: minion
    health: 44
    strength: 13
    magic: 11
    strategy: weakest
    epithets: [Screeching, Moulting, Storm-Grey, Greedy, Ragged]
    perks:
      - { name: Swift, initiative: 10 }
    moves:
      - id: stoop
        name: Stoop
        emoji: 🪶
        cooldown: 1
        effects:
          - { kind: damage, percent: 100, combo: { belowPercent: 40, bonusPercent: 60 } }
        lines: [folds her wings and drops]

  - id: ash-cultist
    name: Ash Cultist
    emoji: 🛐
    icon: cultist
    description: He hopes to be eaten first, as a mark of favour.
    tip: His chant strengthens his whole side. Silence or stun him, or end it fast with steel.
    level: 23
    health: 92
    strength: 11
    magic: 20
    strategy: random
    epithets: [Zealous, Scorched, Hooded, Chanting, Probationary]
    moves:
      - id: chant
        name: Chant
        emoji: 📿
        target: allies
        effects:
          - { kind: status, status: inspired, rounds: 4 }
        lines: [lists the dragon's titles]
      - id: burnt-offering
        name: Burnt Offering
        emoji: 🔥
        heavy: true
        effects:
          - { kind: damage, percent: 230 }
          - { kind: damage, to: self, healthPercent: 8 }
        lines: [gives generously of himself]
    pattern: [attack, chant, burnt-offering, attack]

  - id: wyvern
    name: Wyvern
    emoji: 🦖
    icon: wyvern
    description: Two legs short of a dragon, and making up for it at the other end.
    tip: It soars out of reach, then stings. Defend against the sting and its venom never takes.
    level: 24
    health: 88
    strength: 19
    magic: 12
    strategy: weakest
    epithets: [Barbed, Slate, Wheeling, Jealous, Lean]
    moves:
      - id: soar
        name: Soar
        emoji: 🌬️
        target: self
        stance: true
        effects:
          - { kind: status, status: evasive, rounds: 1 }
        lines: [climbs into the sun]
      - id: tail-sting
        name: Tail Sting
        emoji: 🦂
        heavy: true
        effects:
          - { kind: damage, percent: 200 }
          - { kind: status, status: poisoned, rounds: 3, percent: 35 }
        lines: [arrives tail first]
    pattern: [attack, soar, tail-sting, attack]

  - id: frost-giant
    name: Frost Giant
    emoji: 🥶
    icon: ice-golem
    description: Mountaineers have twice planted a flag on him.
    tip: Hitting him leaves you Chilled. Fire and poison go on working at full strength.
    level: 25
    health: 84
    strength: 17
    magic: 10
    strategy: strongest
    epithets: [Hoary, Blue-Lipped, Towering, Drowsy, Glacial]
    perks:
      - { name: Bitter Cold, immuneTo: [chilled], whenHit: [{ kind: status, status: chilled, rounds: 2 }] }
    moves:
      - id: avalanche
        name: Avalanche
        emoji: 🏔️
        target: enemies
        heavy: true
        cooldown: 3
        effects:
          - { kind: damage, percent: 230 }
        lines: [shrugs]

  - id: storm-djinn
    name: Storm Djinn
    emoji: 🧞
    icon: djinn
    description: Its last master wished for a change in the weather.
    tip: Its lightning strikes the whole party, and it grows wilder as it whirls. Steel grounds it.
    level: 26
    health: 100
    strength: 9
    magic: 17
    strategy: everyone
    epithets: [Thundering, Unbottled, Restless, Azure, Literal]
    moves:
      - id: whirl
        name: Whirl
        emoji: 🌪️
        cooldown: 2
        effects:
          - { kind: damage, percent: 80 }
          - { kind: status, to: self, status: inspired, rounds: 3 }
        lines: [spins up to a howl]
      - id: thunderhead
        name: Thunderhead
        emoji: ⛈️
        target: enemies
        heavy: true
        cooldown: 3
        weight: 1
        effects:
          - { kind: damage, percent: 220 }
        lines: [grants a wish that nobody made]

  - id: elder-wyrm
    name: Elder Wyrm
    emoji: 🐲
    icon: spiked-dragon-head
    description: The mountain is mostly hoard, and the weather is mostly her breathing.
    tip: Defend against every inferno. Aloft she is hard to hit; once she falls she is Enraged, and it is a race.
    level: 27
    rank: boss
    health: 139
    strength: 12
    magic: 12
    strategy: random
    perks:
      - { name: Fireproof, immuneTo: [burning] }
    moves:
      - id: inferno
        name: Inferno
        emoji: 🔥
        target: enemies
        heavy: true
        effects:
          - { kind: damage, type: magical, flat: 29 }
          - { kind: status, status: burning, rounds: 2, flat: 3 }
        lines: [exhales a century of summers]
      - id: tail-lash
        name: Tail Lash
        emoji: 🌪️
        effects:
          - { kind: damage, percent: 85 }
          - { kind: status, status: weakened, rounds: 2 }
        lines: [flicks her tail as if at a fly]
      - id: take-wing
        name: Take Wing
        emoji: 🌬️
        target: self
        stance: true
        effects:
          - { kind: status, status: evasive, rounds: 1 }
        lines: [blots out the sky]
      - id: devour
        name: Devour
        emoji: 🦷
        heavy: true
        effects:
          - { kind: damage, percent: 280 }
        lines: [decides against conversation]
    pattern: [attack, tail-lash, inferno, attack]
    phases:
      - name: Aloft
        belowPercent: 65
        text: She spreads her wings, and the roof of the mountain comes off.
        pattern: [take-wing, devour, attack, inferno]
        effects:
          - { kind: cleanse }
      - name: Fallen Star
        belowPercent: 30
        text: She crashes into her hoard with one wing torn. Gold runs like water.
        pattern: [attack, inferno, attack, devour]
        effects:
          - { kind: status, status: enraged, rounds: 99 }
