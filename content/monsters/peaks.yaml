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

  - id: crag-goat
    name: Crag Goat
    emoji: 🐐
    icon: goat
    description: It is standing on nothing at all, and it wants your bit.
    tip: It backs up for a round before it butts. That is the time to finish it, with a spell if you can.
    level: 23
    rank: minion
    health: 55
    strength: 13
    magic: 8
    strategy: strongest
    epithets: [Shaggy, Slot-Eyed, Chewing, Vertical, Unimpressed]
    moves:
      - id: back-up
        name: Back Up
        emoji: 👣
        target: self
        effects:
          - { kind: status, status: poised, rounds: 2 }
        lines: [appears to be leaving]
      - id: butt
        name: Butt
        emoji: 💢
        heavy: true
        effects:
          - { kind: damage, percent: 170 }
        lines: [was taking a run-up]
    pattern: [attack, back-up, butt]

  - id: bashful-yeti
    name: Bashful Yeti
    emoji: ❄️
    icon: sasquatch
    description: It has gone to great lengths not to be seen, and now you have spoiled it.
    tip: It hides in a flurry and comes out with a snowball. Prepare while it is hard to hit, then defend.
    level: 25
    health: 80
    strength: 19
    magic: 11
    strategy: random
    epithets: [Blurred, Shaggy, Alleged, Big-Footed, Mortified]
    perks:
      - { name: Thick Coat, immuneTo: [chilled] }
    moves:
      - id: flurry
        name: Flurry
        emoji: 🌨️
        target: self
        stance: true
        effects:
          - { kind: status, status: evasive, rounds: 1 }
        lines: [goes out of focus]
      - id: snowball
        name: Snowball
        emoji: ☃️
        heavy: true
        effects:
          - { kind: damage, percent: 240 }
          - { kind: status, status: chilled, rounds: 2 }
        lines: [throws one with a boulder in it]
    pattern: [attack, flurry, snowball, attack]

  - id: hoard-vulture
    name: Hoard Vulture
    emoji: 🦅
    icon: vulture
    description: It handles the estates of those who go to see the Wyrm, and likes to meet the client first.
    tip: Its appraisal is a curse that spoils healing. Heal before it, and do not meet the beak at low health.
    level: 26
    health: 82
    strength: 19
    magic: 17
    strategy: weakest
    epithets: [Bald, Discreet, Hunched, Sympathetic, Prompt]
    moves:
      - id: appraise
        name: Appraise
        emoji: 🧐
        effects:
          - { kind: damage, percent: 80 }
          - { kind: status, status: cursed, rounds: 3 }
        lines: [asks whether the boots are spoken for]
      - id: settle-up
        name: Settle Up
        emoji: 🦴
        heavy: true
        effects:
          - { kind: damage, percent: 160, combo: { belowPercent: 35, bonusPercent: 40 } }
        lines: [sees no reason to wait]
    pattern: [appraise, attack, settle-up]

  - id: thawed-mammoth
    name: Thawed Mammoth
    emoji: 🦣
    icon: mammoth
    description: It was in the middle of a charge when the ice came, and sees no reason to change its plans.
    tip: It opens with the charge, so open with Defend. It is Exposed afterwards, and spells get through the wool.
    level: 27
    health: 90
    strength: 18
    magic: 7
    strategy: strongest
    epithets: [Dripping, Woolly, Ancient, Half-Frozen, Single-Minded]
    perks:
      - { name: Stiff, initiative: -10, immuneTo: [chilled] }
    moves:
      - id: old-charge
        name: Old Charge
        emoji: 💢
        heavy: true
        effects:
          - { kind: damage, percent: 260 }
          - { kind: status, to: self, status: exposed, rounds: 2 }
        lines: [finishes what it started]
    pattern: [old-charge, attack, attack, attack]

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
