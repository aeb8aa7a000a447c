# The goblin warrens and the woods above them.
# Figures are those of level 1; they grow with the level of the fight.
monsters:
  - id: goblin
    name: Goblin
    emoji: 👺
    icon: goblin-head
    description: Four feet of grudge with a sharpened spoon.
    tip: It knows one trick and does it every round. Defending only delays things, so hit it with your best.
    level: 1
    health: 79
    strength: 22
    magic: 19
    strategy: random
    tutor: true
    epithets: [Sneaky, Snaggletoothed, Grubby, Cackling, One-Eared, Overconfident]

  - id: giant-rat
    name: Giant Rat
    emoji: 🐀
    icon: rat
    description: It has eaten everything in the cellar and is now considering the guests.
    tip: Rats go for whoever is weakest, and their poison adds up. Thin the pack quickly.
    level: 1
    rank: minion
    health: 47
    strength: 13
    magic: 11
    strategy: weakest
    epithets: [Mangy, Bloated, Red-Eyed, Sleek, Stub-Tailed]
    moves:
      - id: filthy-bite
        name: Filthy Bite
        emoji: 🦷
        cooldown: 1
        effects:
          - { kind: damage, percent: 70 }
          - { kind: status, status: poisoned, rounds: 3, percent: 18 }
        lines: [bites with teeth that have been everywhere]

  - id: cave-bat
    name: Cave Bat
    emoji: 🦇
    icon: swamp-bat
    description: A scrap of night with a voice like a fork on a plate.
    tip: Quick and hard to hit, but one solid physical blow goes a long way.
    level: 1
    rank: minion
    health: 35
    strength: 10
    magic: 13
    strategy: random
    epithets: [Shrieking, Tattered, Dusky, Dizzy, Long-Eared]
    perks:
      - { name: Flitting, dodgesUpTo: 4, initiative: 6 }
    moves:
      - id: sip
        name: Sip
        emoji: 🩸
        effects:
          - { kind: damage, percent: 90, drainPercent: 50 }
        lines: [helps itself to a drink]

  - id: wild-boar
    name: Wild Boar
    emoji: 🐗
    icon: boar
    description: Three hundred pounds of bad temper that steers like a barrel.
    tip: Defend against the charge, then punish it while it is Exposed. Spells get through its hide best.
    level: 1
    health: 74
    strength: 18
    magic: 8
    strategy: strongest
    epithets: [Bristling, Scarred, Muddy, Snorting, Old]
    moves:
      - id: headlong-charge
        name: Headlong Charge
        emoji: 💢
        heavy: true
        effects:
          - { kind: damage, percent: 270 }
          - { kind: status, to: self, status: exposed, rounds: 2 }
        lines: [lowers its tusks and forgets how to stop]
    pattern: [attack, headlong-charge, attack]

  - id: goblin-hexer
    name: Goblin Hexer
    emoji: 🪬
    icon: witch-face
    description: She learned magic from the back half of a book.
    tip: She picks on healers and patches up her friends. Reach her first, with steel.
    level: 1
    health: 73
    strength: 9
    magic: 20
    strategy: healer
    epithets: [Muttering, Warty, Bone-Decked, Squinting, Smoky]
    moves:
      - id: evil-eye
        name: Evil Eye
        emoji: 🧿
        cooldown: 2
        effects:
          - { kind: damage, percent: 100 }
          - { kind: status, status: weakened, rounds: 2 }
        lines: [gives a look that curdles milk]
      - id: toad-poultice
        name: Toad Poultice
        emoji: 🐸
        target: ally
        cooldown: 3
        weight: 1
        effects:
          - { kind: heal, percent: 90 }
        lines: [slaps on a toad and hopes]
      - id: wrong-page
        name: Wrong Page
        emoji: 📖
        heavy: true
        cooldown: 3
        effects:
          - { kind: damage, percent: 240 }
          - { kind: damage, to: self, healthPercent: 6 }
        lines: [reads a spell upside down]

  - id: dire-wolf
    name: Dire Wolf
    emoji: 🐺
    icon: direwolf
    description: It has followed you since the tree line and has already chosen.
    tip: Its lunge is far worse on someone Bleeding. Defend against the hamstring or the lunge, or cleanse between them.
    level: 2
    health: 73
    strength: 20
    magic: 12
    strategy: weakest
    epithets: [Grey, Gaunt, Yellow-Eyed, Silent, Winter]
    moves:
      - id: hamstring
        name: Hamstring
        emoji: 🩸
        effects:
          - { kind: damage, percent: 80 }
          - { kind: status, status: bleeding, rounds: 3, percent: 20 }
        lines: [darts in low]
      - id: throat-lunge
        name: Throat Lunge
        emoji: 🐺
        heavy: true
        effects:
          - { kind: damage, percent: 160, combo: { status: bleeding, bonusPercent: 60 } }
        lines: [goes for the throat]
    pattern: [hamstring, attack, throat-lunge]

  - id: sporecap
    name: Sporecap
    emoji: 🍄
    icon: spotted-mushroom
    description: A mushroom that got up one day and has been breathing on people ever since.
    tip: Every hit on it shakes loose more poison. A few big blows are safer than many small ones.
    level: 3
    health: 106
    strength: 12
    magic: 17
    strategy: everyone
    epithets: [Speckled, Puffy, Damp, Nodding, Overripe]
    perks:
      - { name: Spores, immuneTo: [poisoned], whenHit: [{ kind: status, status: poisoned, rounds: 2, percent: 14 }] }

  - id: bridge-troll
    name: Bridge Troll
    emoji: 🧌
    icon: troll
    description: Between bridges at present, but still collecting.
    tip: It heals every round. Bleeding slows that and spells outrun it; a long fight is its fight.
    level: 4
    health: 74
    strength: 18
    magic: 7
    strategy: strongest
    epithets: [Mossy, Lumbering, Hungry, Knobbly, Unpaid]
    perks:
      - { name: Troll Blood, eachRound: [{ kind: heal, healthPercent: 5 }], initiative: -5 }
    moves:
      - id: take-the-toll
        name: Take the Toll
        emoji: 🪵
        heavy: true
        cooldown: 2
        effects:
          - { kind: damage, percent: 230 }
        lines: [swings what is left of the bridge]

  - id: goblin-sapper
    name: Goblin Sapper
    emoji: 🧨
    icon: goblin
    description: He has been told to light it and run, and can remember either.
    tip: Defend when the keg comes out. It hurts him too, so let it.
    level: 2
    health: 72
    strength: 19
    magic: 17
    strategy: weakest
    epithets: [Singed, Fizzing, Deaf, Eager, Eyebrowless]
    moves:
      - id: powder-keg
        name: Powder Keg
        emoji: 🛢️
        target: enemies
        heavy: true
        effects:
          - { kind: damage, percent: 250 }
          - { kind: damage, to: self, healthPercent: 12 }
        lines: [holds the keg up to his ear to see if it is lit]
    pattern: [attack, attack, powder-keg]

  - id: ditch-wasp
    name: Ditch Wasp
    emoji: 🐝
    icon: wasp-sting
    description: It was not doing anything, and you flapped.
    tip: Each hit that fails to kill it makes it angrier. Finish one before you start on the next.
    level: 2
    rank: minion
    health: 40
    strength: 13
    magic: 11
    strategy: strongest
    epithets: [Livid, Striped, Jam-Drunk, Whining, Autumn]
    perks:
      - { name: Short Temper, initiative: 6, whenHit: [{ kind: status, to: self, status: inspired, rounds: 2 }] }

  - id: sett-badger
    name: Sett Badger
    emoji: 🦡
    icon: badger
    description: It was here before the goblins, and has kept a list.
    tip: It works itself into a rage and drops its guard. Defend against the mauling, then answer with spells.
    level: 3
    health: 90
    strength: 21
    magic: 10
    strategy: weakest
    epithets: [Grizzled, Woken, Stout, Freehold, Striped]
    moves:
      - id: see-red
        name: See Red
        emoji: 😡
        target: self
        effects:
          - { kind: status, status: enraged, rounds: 3 }
        lines: [goes over the list again]
      - id: maul
        name: Maul
        emoji: 🐾
        heavy: true
        effects:
          - { kind: damage, percent: 190 }
        lines: [serves notice]
    pattern: [attack, see-red, maul, attack]

  - id: spoon-magpie
    name: Spoon Magpie
    emoji: 🐦
    icon: raven
    description: The goblins steal from the valley, and it steals from the goblins. It thinks of itself as a tax.
    tip: It goes for the eyes of healers. Defend wards off the blinding, and sure hits matter more than big ones.
    level: 3
    rank: minion
    health: 44
    strength: 13
    magic: 11
    strategy: healer
    epithets: [Glossy, Thieving, Chattering, Solitary, Smug]
    moves:
      - id: shiny-thing
        name: Shiny Thing
        emoji: ✨
        cooldown: 3
        weight: 1
        effects:
          - { kind: damage, percent: 80 }
          - { kind: status, status: blinded, rounds: 2 }
        lines: [takes an interest in something that blinks]

  - id: cauldron-toad
    name: Cauldron Toad
    emoji: 🐸
    icon: frog
    description: It has been an ingredient in eleven potions and walked away from all of them.
    tip: It swells behind a shield, then lets go of everything that it has soaked in. Defend against the belch, and use steel.
    level: 4
    health: 102
    strength: 10
    magic: 20
    strategy: weakest
    epithets: [Simmered, Warty, Iridescent, Seasoned, Vast]
    moves:
      - id: swell
        name: Swell
        emoji: 🎈
        target: self
        effects:
          - { kind: status, status: shielded, rounds: 2, percent: 50 }
        lines: [takes up more of the room]
      - id: belch
        name: Belch
        emoji: 🤢
        heavy: true
        effects:
          - { kind: damage, percent: 190 }
          - { kind: status, status: poisoned, rounds: 2, percent: 20 }
        lines: [brings up the recipe]
    pattern: [attack, swell, belch]

  - id: goblin-king
    name: Goblin King
    emoji: 🥄
    icon: goblin-camp
    description: He rules by the ancient right of having found the crown. It is a colander.
    tip: Defend when the sceptre goes up. His rats are a nuisance, but the fight is only over when they are gone too.
    level: 2
    rank: boss
    health: 116
    strength: 11
    magic: 10
    strategy: strongest
    moves:
      - id: royal-sceptre
        name: Royal Sceptre
        emoji: 🔨
        heavy: true
        effects:
          - { kind: damage, percent: 275 }
        lines: [knights somebody much too hard]
      - id: call-the-court
        name: Call the Court
        emoji: 📯
        target: self
        effects:
          - { kind: summon, monster: giant-rat }
        lines: [whistles for his privy council]
      - id: tantrum
        name: Tantrum
        emoji: 🍽️
        target: enemies
        heavy: true
        effects:
          - { kind: damage, percent: 250 }
        lines: [throws the entire banquet]
    pattern: [attack, royal-sceptre, call-the-court, attack, royal-sceptre]
    phases:
      - name: Abdication Denied
        belowPercent: 45
        text: The crown slips over one eye. He has never been so insulted.
        pattern: [tantrum, attack, royal-sceptre, attack]
        effects:
          - { kind: status, status: enraged, rounds: 3 }
