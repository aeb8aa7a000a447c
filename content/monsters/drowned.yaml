# What lives in the sunken harbour, and what used to.
# Figures are those of level 1; they grow with the level of the fight.
monsters:
  - id: reef-crab
    name: Reef Crab
    emoji: 🦀
    icon: crab
    description: It wears the harbour master's helmet and has taken over most of his duties.
    tip: Save your abilities while it is in its shell. Piercing blows and spells do best.
    level: 8
    health: 75
    strength: 21
    magic: 9
    strategy: random
    armor: 2
    epithets: [Barnacled, Sidelong, Crimson, Officious, Lopsided]
    moves:
      - id: hunker
        name: Hunker
        emoji: 🐚
        target: self
        stance: true
        effects:
          - { kind: status, status: shelled, rounds: 1 }
        lines: [closes for lunch]
      - id: vice-claw
        name: Vice Claw
        emoji: 🦀
        heavy: true
        effects:
          - { kind: damage, percent: 260 }
        lines: [takes hold and tightens]
    pattern: [attack, hunker, vice-claw, attack]

  - id: moon-jelly
    name: Moon Jelly
    emoji: 🎐
    icon: jellyfish
    description: A drifting lampshade with forty feet of malice underneath.
    tip: It stings everyone at once, and whoever hits it too. Pop it with one physical blow.
    level: 10
    rank: minion
    health: 49
    strength: 6
    magic: 13
    strategy: everyone
    epithets: [Glowing, Drifting, Frilled, Violet, Aimless]
    perks:
      - { name: Stingers, whenHit: [{ kind: damage, percent: 25, pierces: true }] }

  - id: spark-eel
    name: Spark Eel
    emoji: ⚡
    icon: eel
    description: The reason that nobody here fishes with wire.
    tip: Its jolt can cost you a turn. Defend wards that off, or kill the eel that is about to use it.
    level: 10
    rank: minion
    health: 47
    strength: 11
    magic: 13
    strategy: strongest
    epithets: [Crackling, Slippery, Banded, Knotted, Humming]
    moves:
      - id: jolt
        name: Jolt
        emoji: 💫
        cooldown: 3
        weight: 1
        effects:
          - { kind: damage, percent: 90 }
          - { kind: status, status: stunned, rounds: 2, chancePercent: 50 }
        lines: [completes the circuit]

  - id: siren
    name: Siren
    emoji: 🧜
    icon: mermaid
    description: She knows one song. Nobody has ever heard the end of it.
    tip: Her song drains mana, so spend yours early. She cannot stand cold steel.
    level: 11
    health: 80
    strength: 9
    magic: 22
    strategy: strongest
    epithets: [Silver-Voiced, Pearl-Eyed, Bored, Moonlit, Hoarse]
    moves:
      - id: lullaby
        name: Lullaby
        emoji: 🎶
        cooldown: 1
        weight: 3
        effects:
          - { kind: damage, percent: 100 }
          - { kind: mana, amount: -15 }
        lines: [sings of warm beds and no responsibilities]
      - id: high-note
        name: High Note
        emoji: 🎼
        target: enemies
        heavy: true
        cooldown: 3
        effects:
          - { kind: damage, percent: 210 }
        lines: [reaches for the note that sinks ships]

  - id: drowned-corsair
    name: Drowned Corsair
    emoji: 🏴‍☠️
    icon: pirate-skull
    description: He went down with the ship and considers himself still on watch.
    tip: Hitting him while he parries hurts you too. Use that round to heal or to set something up.
    level: 12
    health: 82
    strength: 20
    magic: 17
    strategy: weakest
    epithets: [Dripping, Peg-Legged, Mutinous, Kelp-Bearded, Salty]
    moves:
      - id: parry
        name: Parry
        emoji: 🤺
        target: self
        stance: true
        effects:
          - { kind: status, status: bristling, rounds: 1 }
          - { kind: status, status: poised, rounds: 2 }
        lines: [raises a rusty cutlass and beckons]
      - id: wet-powder
        name: Wet Powder
        emoji: 💣
        heavy: true
        effects:
          - { kind: damage, percent: 230 }
        lines: [pulls the trigger and for once it works]
    pattern: [attack, parry, attack, wet-powder]

  - id: sea-serpent
    name: Sea Serpent
    emoji: 🐍
    icon: sea-serpent
    description: The mapmakers drew it small so as not to discourage trade.
    tip: It chills, then crushes the Chilled. Defend against the coils, and answer with spells.
    level: 14
    health: 84
    strength: 19
    magic: 12
    strategy: healer
    epithets: [Coiling, Emerald, Uncharted, Endless, Hooded]
    moves:
      - id: cold-spray
        name: Cold Spray
        emoji: 🌊
        target: enemies
        effects:
          - { kind: damage, percent: 85 }
          - { kind: status, status: chilled, rounds: 2 }
        lines: [slaps up a wall of black water]
      - id: crushing-coils
        name: Crushing Coils
        emoji: ➰
        heavy: true
        effects:
          - { kind: damage, percent: 170, combo: { status: chilled, bonusPercent: 45 } }
        lines: [takes in the slack]
    pattern: [attack, cold-spray, crushing-coils]

  - id: harbour-gull
    name: Harbour Gull
    emoji: 🐦
    icon: seagull
    description: It has eaten a whole pasty, a flare and part of a customs officer.
    tip: It is quick, and heals by what it snatches. Bring one down at a time.
    level: 11
    rank: minion
    health: 43
    strength: 13
    magic: 11
    strategy: weakest
    epithets: [Screaming, Brazen, Chip-Fed, One-Footed, Enormous]
    perks:
      - { name: Swift, initiative: 10 }
    moves:
      - id: snatch
        name: Snatch
        emoji: 🍟
        cooldown: 1
        effects:
          - { kind: damage, percent: 95, drainPercent: 50 }
        lines: [was not offered any]

  - id: lantern-angler
    name: Lantern Angler
    emoji: 🏮
    icon: angler-fish
    description: It has taken over the street lighting, for reasons of its own.
    tip: The lure blinds, and the jaws come next. A blind round is a good one to spend on Defend.
    level: 12
    health: 84
    strength: 16
    magic: 18
    strategy: random
    epithets: [Glimmering, Underslung, Patient, Municipal, Toothy]
    moves:
      - id: pretty-light
        name: Pretty Light
        emoji: 💡
        effects:
          - { kind: damage, percent: 60 }
          - { kind: status, status: blinded, rounds: 2 }
        lines: [dangles something that looks like home]
      - id: all-the-teeth
        name: All the Teeth
        emoji: 🦷
        heavy: true
        effects:
          - { kind: damage, percent: 205 }
        lines: [turns out to be mostly mouth]
    pattern: [attack, pretty-light, all-the-teeth]

  - id: touchy-puffer
    name: Touchy Puffer
    emoji: 🐡
    icon: porcupinefish
    description: It takes everything personally, and then takes up the whole street.
    tip: While it is puffed up, hitting it hurts. Turn on something else for that round, and use spells.
    level: 13
    rank: minion
    health: 56
    strength: 13
    magic: 9
    strategy: random
    epithets: [Affronted, Spotted, Round, Wheezing, Prickly]
    moves:
      - id: take-offence
        name: Take Offence
        emoji: 🌵
        target: self
        stance: true
        effects:
          - { kind: status, status: bristling, rounds: 1 }
          - { kind: status, status: poised, rounds: 2 }
        lines: [would like to know what was meant by that]
    pattern: [attack, attack, take-offence]

  - id: salvage-diver
    name: Salvage Diver
    emoji: 🤿
    icon: diving-helmet
    description: The suit still goes down every morning. The diver retired years ago.
    tip: It is slow and plated, and swings an anchor. Defend against that, and let spells and piercing blows do the work.
    level: 14
    health: 90
    strength: 20
    magic: 9
    strategy: strongest
    armor: 2
    epithets: [Leaden, Bubbling, Vacant, Brass-Bound, Plodding]
    perks:
      - { name: Lead Boots, initiative: -15, immuneTo: [bleeding] }
    moves:
      - id: weigh-anchor
        name: Weigh Anchor
        emoji: ⚓
        heavy: true
        effects:
          - { kind: damage, percent: 220 }
        lines: [demonstrates that it is about half a ton]
    pattern: [attack, attack, weigh-anchor]

  - id: market-shark
    name: Market Shark
    emoji: 🦈
    icon: shark-jaws
    description: It came to the fish market to see how the other half lived.
    tip: It is far worse once you are under half health. Heal early, or defend against the frenzy.
    level: 15
    health: 85
    strength: 19
    magic: 14
    strategy: weakest
    epithets: [Circling, Scarred, Smiling, Browsing, Grey]
    moves:
      - id: sample
        name: Sample
        emoji: 🩸
        effects:
          - { kind: damage, percent: 75 }
          - { kind: status, status: bleeding, rounds: 2, percent: 20 }
        lines: [tries a little before buying]
      - id: frenzy
        name: Frenzy
        emoji: 🦈
        heavy: true
        effects:
          - { kind: damage, percent: 165, combo: { belowPercent: 50, bonusPercent: 40 } }
        lines: [will take the lot]
    pattern: [sample, attack, frenzy]

  - id: kraken
    name: Kraken
    emoji: 🦑
    icon: giant-squid
    description: The harbour did not sink. It was pulled.
    tip: "It dives before the wave: recover while it is under, defend as it rises, and strike while it lies Exposed."
    level: 13
    rank: boss
    health: 171
    strength: 13
    magic: 11
    strategy: weakest
    moves:
      - id: ink
        name: Ink
        emoji: 🖤
        target: enemies
        effects:
          - { kind: damage, percent: 70 }
          - { kind: status, status: blinded, rounds: 2 }
        lines: [turns the water to midnight]
      - id: dive
        name: Dive
        emoji: 🫧
        target: self
        stance: true
        effects:
          - { kind: status, status: shelled, rounds: 1 }
        lines: [slides under without a ripple]
      - id: tidal-wave
        name: Tidal Wave
        emoji: 🌊
        target: enemies
        heavy: true
        effects:
          - { kind: damage, percent: 290 }
          - { kind: status, to: self, status: exposed, rounds: 3 }
        lines: [comes up and brings the sea along]
      - id: beak
        name: Beak
        emoji: 🦑
        heavy: true
        effects:
          - { kind: damage, percent: 240 }
          - { kind: status, status: bleeding, rounds: 2, percent: 25 }
        lines: [shows what all the arms are for]
    pattern: [attack, ink, attack, dive, tidal-wave]
    phases:
      - name: The Deep End
        belowPercent: 45
        text: It lets go of the harbour wall. Now it has all eight arms free.
        pattern: [attack, beak, attack, dive, tidal-wave]
