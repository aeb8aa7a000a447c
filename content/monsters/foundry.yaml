# The works that nobody remembered to switch off.
# Figures are those of level 1; they grow with the level of the fight.
monsters:
  - id: cog-spider
    name: Cog Spider
    emoji: 🕷️
    icon: spider-bot
    description: Built to tighten bolts. To a cog spider, most things are bolts.
    tip: It leaves you Exposed for its friends, and its plating blunts small hits. Use spells.
    level: 15
    rank: minion
    health: 53
    strength: 13
    magic: 8
    strategy: weakest
    armor: 2
    epithets: [Ticking, Brass, Seven-Legged, Oily, Overwound]
    moves:
      - id: unscrew
        name: Unscrew
        emoji: 🔩
        cooldown: 2
        effects:
          - { kind: damage, percent: 80 }
          - { kind: status, status: exposed, rounds: 2 }
        lines: [loosens something important]

  - id: tinker-drone
    name: Tinker Drone
    emoji: 🔧
    icon: mono-wheel-robot
    description: It has a repair schedule, and you are not on it.
    tip: It shields its allies for as long as it runs. Break it first.
    level: 16
    rank: minion
    health: 50
    strength: 11
    magic: 16
    strategy: random
    epithets: [Whirring, Dented, Diligent, Squeaky, Spare]
    moves:
      - id: patch-up
        name: Patch Up
        emoji: 🔧
        target: ally
        cooldown: 2
        effects:
          - { kind: status, status: shielded, rounds: 3, percent: 110 }
        lines: [rivets on a spare plate]

  - id: mimic
    name: Mimic
    emoji: 🧰
    icon: mimic-chest
    description: The only chest in the building that is pleased to see you.
    tip: Its first bite is the worst, and it is quick. Open with Defend.
    level: 15
    health: 74
    strength: 17
    magic: 16
    strategy: strongest
    epithets: [Gilded, Drooling, Iron-Bound, Inviting, Unlocked]
    perks:
      - { name: Ambusher, initiative: 10 }
    moves:
      - id: surprise
        name: Surprise
        emoji: 🎁
        heavy: true
        effects:
          - { kind: damage, percent: 270 }
        lines: [opens wide]
      - id: spit-coins
        name: Spit Coins
        emoji: 🪙
        target: enemies
        effects:
          - { kind: damage, percent: 90 }
        lines: [gives change]
    pattern: [surprise, attack, spit-coins, attack, attack]

  - id: salamander
    name: Salamander
    emoji: 🦎
    icon: salamander
    description: It moved into the furnace for the mild climate.
    tip: Its bite sets you Burning, and it fans those flames next. Cleanse or defend. It cannot be burned.
    level: 17
    health: 85
    strength: 11
    magic: 18
    strategy: random
    epithets: [Molten, Smouldering, Basking, White-Hot, Sooty]
    perks:
      - { name: Furnace-Born, immuneTo: [burning] }
    moves:
      - id: ember-bite
        name: Ember Bite
        emoji: 🔥
        effects:
          - { kind: damage, percent: 85 }
          - { kind: status, status: burning, rounds: 3, percent: 22 }
        lines: [bites like a dropped coal]
      - id: backdraught
        name: Backdraught
        emoji: 🌋
        heavy: true
        effects:
          - { kind: damage, percent: 140, combo: { status: burning, bonusPercent: 70, consumes: true } }
        lines: [takes a deep breath of your smoke]
    pattern: [ember-bite, attack, backdraught]

  - id: gargoyle
    name: Gargoyle
    emoji: 🗿
    icon: gargoyle
    description: It spent six centuries as a drainpipe and has a lot to get out of its system.
    tip: It turns to stone to mend itself. Hold your big blows until it moves again.
    level: 18
    health: 66
    strength: 20
    magic: 18
    strategy: healer
    armor: 1
    epithets: [Weathered, Leering, Chipped, Lichened, Brooding]
    perks:
      - { name: Stone, immuneTo: [bleeding, poisoned] }
    moves:
      - id: petrify
        name: Petrify
        emoji: 🪨
        target: self
        stance: true
        effects:
          - { kind: status, status: shelled, rounds: 1 }
          - { kind: heal, healthPercent: 8 }
        lines: [pretends to be architecture]
      - id: plummet
        name: Plummet
        emoji: ⬇️
        heavy: true
        effects:
          - { kind: damage, percent: 240 }
        lines: [remembers what it weighs]
    pattern: [attack, plummet, attack, petrify]

  - id: iron-golem
    name: Iron Golem
    emoji: 🤖
    icon: metal-golem-head
    description: Its orders were to stamp whatever comes down the line.
    tip: It builds steam, then stamps. A stun or a Defend on the stamp wastes two of its turns.
    level: 19
    health: 87
    strength: 20
    magic: 6
    strategy: strongest
    armor: 2
    epithets: [Riveted, Rusting, Hissing, Tireless, Obsolete]
    perks:
      - { name: Iron, immuneTo: [bleeding, poisoned], initiative: -10 }
    moves:
      - id: build-steam
        name: Build Steam
        emoji: ♨️
        target: self
        effects:
          - { kind: status, status: poised, rounds: 2 }
        lines: [whistles at a rising pitch]
      - id: stamp
        name: Stamp
        emoji: 🔨
        heavy: true
        effects:
          - { kind: damage, percent: 250 }
        lines: [meets its quota]
    pattern: [attack, build-steam, stamp]

  - id: runaway-saw
    name: Runaway Saw
    emoji: ⚙️
    icon: circular-sawblade
    description: It came off its spindle in the spring and has never felt so alive.
    tip: Its cuts go on Bleeding. Stop it early with spells, before they add up.
    level: 17
    rank: minion
    health: 47
    strength: 13
    magic: 9
    strategy: random
    armor: 1
    epithets: [Shrieking, Wobbling, Bright, Gap-Toothed, Footloose]
    moves:
      - id: rip-cut
        name: Rip Cut
        emoji: 🩸
        cooldown: 2
        effects:
          - { kind: damage, percent: 75 }
          - { kind: status, status: bleeding, rounds: 2, percent: 22 }
        lines: [goes with the grain]

  - id: slag-ooze
    name: Slag Ooze
    emoji: 🌋
    icon: slime
    description: Everything that the foundry threw away has got together to talk about it.
    tip: Hitting it splashes you with fire. A few big blows of steel cost less than many small ones.
    level: 18
    health: 88
    strength: 10
    magic: 17
    strategy: random
    epithets: [Glowing, Crusted, Bubbling, Resentful, Offcast]
    perks:
      - { name: Molten, immuneTo: [burning], whenHit: [{ kind: status, status: burning, rounds: 2, percent: 10 }] }
    moves:
      - id: pour
        name: Pour
        emoji: 🫗
        heavy: true
        effects:
          - { kind: damage, percent: 200 }
        lines: [leans over a little too far]
    pattern: [attack, attack, pour]

  - id: tea-urn
    name: Tea Urn
    emoji: 🫖
    icon: teapot
    description: It has been on the boil for ninety years, and it is going to give somebody a cup.
    tip: It tops up its friends and scalds everyone else. Dent it first, with steel.
    level: 19
    health: 86
    strength: 9
    magic: 19
    strategy: healer
    epithets: [Stewed, Whistling, Copper, Hospitable, Furred]
    moves:
      - id: top-up
        name: Top Up
        emoji: ☕
        target: ally
        cooldown: 3
        weight: 1
        effects:
          - { kind: heal, percent: 80 }
        lines: [asks who is ready for another]
      - id: boil-over
        name: Boil Over
        emoji: ♨️
        target: enemies
        heavy: true
        cooldown: 3
        effects:
          - { kind: damage, percent: 220 }
        lines: [pours for everybody]

  - id: time-clerk
    name: Time Clerk
    emoji: ⏰
    icon: alarm-clock
    description: It has worked out what you cost the firm by standing there.
    tip: It docks your mana and slows you before the deadline falls. Spend early, and defend when time is up.
    level: 20
    health: 84
    strength: 15
    magic: 19
    strategy: strongest
    epithets: [Ticking, Exact, Officious, Luminous, Fast]
    moves:
      - id: dock-pay
        name: Dock Pay
        emoji: 🧾
        effects:
          - { kind: damage, percent: 80 }
          - { kind: mana, amount: -10 }
          - { kind: status, status: chilled, rounds: 2 }
        lines: [deducts a quarter of an hour]
      - id: deadline
        name: Deadline
        emoji: ⏰
        heavy: true
        effects:
          - { kind: damage, percent: 195 }
        lines: [goes off]
    pattern: [dock-pay, attack, deadline]

  - id: forge-colossus
    name: Forge Colossus
    emoji: ⚙️
    icon: robot-golem
    description: The foundry ran out of orders and began building a foreman.
    tip: "Venting leaves it Exposed. Near the end it melts down and hurts itself each time it erupts: outlast it."
    level: 20
    rank: boss
    health: 144
    strength: 12
    magic: 12
    strategy: strongest
    armor: 1
    perks:
      - { name: Iron, immuneTo: [poisoned], initiative: -5 }
    moves:
      - id: drop-hammer
        name: Drop Hammer
        emoji: 🔨
        heavy: true
        effects:
          - { kind: damage, percent: 305 }
        lines: [treats the floor as an anvil]
      - id: vent
        name: Vent
        emoji: ♨️
        target: enemies
        effects:
          - { kind: damage, percent: 66 }
          - { kind: status, status: burning, rounds: 2, percent: 20 }
          - { kind: status, to: self, status: exposed, rounds: 2 }
        lines: [throws open its furnace doors]
      - id: meltdown
        name: Meltdown
        emoji: 🌋
        target: enemies
        heavy: true
        effects:
          - { kind: damage, type: magical, percent: 235 }
          - { kind: damage, to: self, healthPercent: 6 }
        lines: [boils over]
    pattern: [attack, drop-hammer, vent, attack]
    phases:
      - name: Second Shift
        belowPercent: 65
        text: A whistle blows, and fresh plates slam into place.
        pattern: [vent, attack, drop-hammer]
        effects:
          - { kind: status, status: shielded, rounds: 3, healthPercent: 10 }
      - name: Critical Heat
        belowPercent: 30
        text: Rivets pop like corks. Every needle is in the red.
        pattern: [meltdown, attack]
