# The restless dead.
# Figures are those of level 1; they grow with the level of the fight.
monsters:
  - id: skeleton
    name: Skeleton
    emoji: 💀
    icon: skeleton
    description: It has died once already and did not find it convincing.
    tip: The first time it falls it returns at full health. Do not spend your biggest blow on its last few points.
    level: 1
    health: 37
    strength: 16
    magic: 15
    strategy: random
    revives: 1
    epithets: [Rattling, Grinning, Yellowed, Mismatched, Dusty]
    perks:
      - { name: Bloodless, immuneTo: [bleeding] }
    moves:
      - id: bone-club
        name: Bone Club
        emoji: 🦴
        heavy: true
        cooldown: 2
        weight: 1
        effects:
          - { kind: damage, percent: 210 }
        lines: [pulls off one arm and swings it with the other]

  - id: crawling-hand
    name: Crawling Hand
    emoji: 🖐️
    icon: skeletal-hand
    description: The rest of it is buried elsewhere and sends its regards.
    tip: It goes for a healer's throat and can cut off abilities. Spells make it let go.
    level: 5
    rank: minion
    health: 52
    strength: 13
    magic: 8
    strategy: healer
    epithets: [Clammy, Ringed, Left, Twitching, Beckoning]
    moves:
      - id: throttle
        name: Throttle
        emoji: 🤐
        cooldown: 3
        weight: 1
        effects:
          - { kind: damage, percent: 80 }
          - { kind: status, status: silenced, rounds: 2 }
        lines: [scuttles up a sleeve and squeezes]

  - id: corpse-candle
    name: Corpse Candle
    emoji: 🕯️
    icon: candle-skull
    description: A small light that leads travellers to where it happened.
    tip: It gutters twice and then flares. Snuff it with steel before the third round.
    level: 5
    rank: minion
    health: 44
    strength: 6
    magic: 13
    strategy: random
    epithets: [Pale, Guttering, Blue, Wandering, Tallow]
    perks:
      - { name: Living Flame, immuneTo: [burning] }
    moves:
      - id: flare
        name: Flare
        emoji: 💥
        heavy: true
        effects:
          - { kind: damage, percent: 290 }
          - { kind: damage, to: self, healthPercent: 50 }
        lines: [burns a year of wick at once]
    pattern: [attack, attack, flare]

  - id: zombie
    name: Zombie
    emoji: 🧟
    icon: shambling-zombie
    description: It is in no hurry. It has cleared its whole afternoon.
    tip: It nearly always acts last, so a finishing blow lands first. Burn through it before the rot adds up.
    level: 5
    health: 111
    strength: 19
    magic: 6
    strategy: random
    epithets: [Shambling, Sodden, Groaning, Well-Dressed, Patient]
    perks:
      - { name: Shambling, initiative: -15, immuneTo: [poisoned] }
    moves:
      - id: rotten-bite
        name: Rotten Bite
        emoji: 🦷
        weight: 3
        effects:
          - { kind: damage, percent: 85 }
          - { kind: status, status: poisoned, rounds: 3, percent: 18 }
        lines: [takes a thoughtful bite]

  - id: banshee
    name: Banshee
    emoji: 👻
    icon: spectre
    description: She mourns you beautifully, and a little in advance.
    tip: When she fades, heal or prepare instead of swinging. Her wail follows, and silences all who do not defend.
    level: 6
    health: 83
    strength: 7
    magic: 21
    strategy: healer
    epithets: [Keening, Veiled, Hollow, Weeping, Grey]
    moves:
      - id: fade
        name: Fade
        emoji: 🌫️
        target: self
        stance: true
        effects:
          - { kind: status, status: evasive, rounds: 1 }
        lines: [thins to a draught]
      - id: wail
        name: Wail
        emoji: 😱
        target: enemies
        heavy: true
        effects:
          - { kind: damage, percent: 250 }
          - { kind: status, status: silenced, rounds: 2 }
        lines: [sings the last verse]
    pattern: [attack, attack, fade, wail]

  - id: mummy
    name: Mummy
    emoji: ⚱️
    icon: mummy-head
    description: A minor official, wrapped with the honours due to a major one.
    tip: Its curse spoils healing, so heal before it lands or not at all. Dry linen fears spells.
    level: 7
    health: 84
    strength: 19
    magic: 13
    strategy: strongest
    epithets: [Gilded, Unravelling, Perfumed, Sandy, Forgotten]
    moves:
      - id: tomb-curse
        name: Tomb Curse
        emoji: 🕯️
        effects:
          - { kind: damage, percent: 80 }
          - { kind: status, status: cursed, rounds: 4 }
        lines: [recites the small print on the tomb door]
      - id: wrap-tight
        name: Wrap Tight
        emoji: 🩹
        heavy: true
        effects:
          - { kind: damage, percent: 170, combo: { status: cursed, bonusPercent: 35 } }
        lines: [offers an embrace three thousand years long]
    pattern: [tomb-curse, attack, wrap-tight, attack]

  - id: vampire
    name: Vampire
    emoji: 🧛
    icon: vampire-dracula
    description: Charming, well read, and looking slightly below your chin.
    tip: It heals by what it drinks. Defend against the kiss and it goes hungry.
    level: 9
    health: 73
    strength: 17
    magic: 19
    strategy: weakest
    epithets: [Courtly, Pallid, Thirsty, Languid, Dowager]
    moves:
      - id: red-kiss
        name: Red Kiss
        emoji: 💋
        heavy: true
        cooldown: 2
        weight: 3
        effects:
          - { kind: damage, percent: 190, drainPercent: 50 }
        lines: [leans in as if to share a secret]
      - id: mesmerise
        name: Mesmerise
        emoji: 🌀
        cooldown: 3
        weight: 1
        effects:
          - { kind: damage, percent: 70 }
          - { kind: status, status: blinded, rounds: 2 }
        lines: [holds a gaze a moment too long]

  - id: vestry-moth
    name: Vestry Moth
    emoji: 🦋
    icon: butterfly
    description: It has eaten so many vestments that it is technically a bishop.
    tip: Its dust leaves you Weakened. Swat it with steel before you spend your best blow on anything else.
    level: 6
    rank: minion
    health: 50
    strength: 9
    magic: 13
    strategy: weakest
    epithets: [Dusty, Ordained, Velvet, Fat, Fluttering]
    moves:
      - id: holy-dust
        name: Holy Dust
        emoji: 🌫️
        cooldown: 3
        weight: 1
        effects:
          - { kind: damage, percent: 80 }
          - { kind: status, status: weakened, rounds: 2 }
        lines: [shakes out three centuries of wardrobe]

  - id: church-grim
    name: Church Grim
    emoji: 🐕
    icon: hound
    description: Buried at the gate to guard the dead. Nobody has told it that it is a good dog since.
    tip: It howls to mark its prey, then pounces on the Exposed. Defend against either and the pounce is only a bite.
    level: 7
    health: 84
    strength: 19
    magic: 17
    strategy: weakest
    epithets: [Black, Faithful, Red-Eyed, Shaggy, Unwalked]
    moves:
      - id: midnight-howl
        name: Midnight Howl
        emoji: 🌙
        target: enemies
        effects:
          - { kind: damage, percent: 60 }
          - { kind: status, status: exposed, rounds: 2 }
        lines: ["howls a name, and it is nearly yours"]
      - id: pounce
        name: Pounce
        emoji: 🐾
        heavy: true
        effects:
          - { kind: damage, percent: 175 }
        lines: [clears three graves from a standing start]
    pattern: [midnight-howl, pounce, attack]

  - id: bell-ringer
    name: Bell Ringer
    emoji: 🔔
    icon: ringing-bell
    description: He rang for matins until his arms fell off, and then he tied them back on.
    tip: The third stroke can stun. Count along and defend on three; spells go through him best.
    level: 8
    health: 81
    strength: 21
    magic: 11
    strategy: weakest
    epithets: [Stooped, Punctual, Rope-Burned, Deafened, Tireless]
    moves:
      - id: third-stroke
        name: Third Stroke
        emoji: 🔔
        target: enemies
        heavy: true
        effects:
          - { kind: damage, percent: 190 }
          - { kind: status, status: stunned, rounds: 2, chancePercent: 35 }
        lines: [has brought the bell with him]
    pattern: [attack, attack, third-stroke]

  - id: tomb-effigy
    name: Tomb Effigy
    emoji: 🛡️
    icon: black-knight-helm
    description: He was carved asleep with his feet on a dog. The dog has left, and he wants to know who took it.
    tip: He lies down behind his shield before each great swing. Heal or prepare then, and defend when he rises.
    level: 9
    health: 80
    strength: 20
    magic: 16
    strategy: weakest
    armor: 1
    epithets: [Alabaster, Noseless, Recumbent, Crusading, Initialled]
    perks:
      - { name: Stone, immuneTo: [bleeding, poisoned], initiative: -5 }
    moves:
      - id: lie-in-state
        name: Lie in State
        emoji: 🪦
        target: self
        stance: true
        effects:
          - { kind: status, status: shelled, rounds: 1 }
        lines: [puts his hands together and becomes a monument]
      - id: marble-sword
        name: Marble Sword
        emoji: 🗡️
        target: enemies
        heavy: true
        effects:
          - { kind: damage, percent: 260 }
        lines: [draws a sword that is all one piece with the scabbard]
    pattern: [attack, lie-in-state, marble-sword, attack]

  - id: mother-superior
    name: Mother Superior
    emoji: 📿
    icon: nun-face
    description: Death has not softened her. It was told to wait outside.
    tip: Her look silences, and the ruler falls hardest on the Silenced. Use your abilities early, and bring steel.
    level: 10
    health: 85
    strength: 9
    magic: 19
    strategy: healer
    epithets: [Stern, Starched, Gliding, Disappointed, Late]
    moves:
      - id: the-look
        name: The Look
        emoji: 👁️
        target: enemies
        effects:
          - { kind: damage, percent: 70 }
          - { kind: status, status: silenced, rounds: 2 }
        lines: [waits until everyone has quite finished]
      - id: the-ruler
        name: The Ruler
        emoji: 📏
        heavy: true
        effects:
          - { kind: damage, percent: 150, combo: { status: silenced, bonusPercent: 35 } }
        lines: [asks for a hand to be held out]
    pattern: [attack, the-look, the-ruler]

  - id: lich
    name: Lich Abbot
    emoji: ☠️
    icon: crowned-skull
    description: He promised his flock eternal life and, to be fair, has delivered.
    tip: The bell tolls hardest for the Cursed, so defend against one or the other. His last rites feed him.
    level: 7
    rank: boss
    health: 123
    strength: 11
    magic: 12
    strategy: weakest
    perks:
      - { name: Bloodless, immuneTo: [bleeding] }
    moves:
      - id: anathema
        name: Anathema
        emoji: 🕯️
        target: enemies
        effects:
          - { kind: damage, percent: 90 }
          - { kind: status, status: cursed, rounds: 3 }
        lines: [strikes names from the book of the living]
      - id: passing-bell
        name: Passing Bell
        emoji: 🔔
        target: enemies
        heavy: true
        effects:
          - { kind: damage, percent: 215, combo: { status: cursed, bonusPercent: 40 } }
        lines: [rings a bell with no clapper]
      - id: collection
        name: Collection
        emoji: 🖐️
        target: self
        effects:
          - { kind: summon, monster: crawling-hand }
        lines: [asks the congregation for a hand]
      - id: last-rites
        name: Last Rites
        emoji: ⚰️
        heavy: true
        effects:
          - { kind: damage, percent: 230, drainPercent: 35 }
        lines: [begins the service without waiting]
    pattern: [anathema, passing-bell, attack, collection]
    phases:
      - name: Vespers
        belowPercent: 50
        text: The candles turn black. He lays down his book; he knows this part by heart.
        pattern: [attack, last-rites, anathema, passing-bell]
        effects:
          - { kind: cleanse }
