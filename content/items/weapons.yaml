# `bonus` is added to the attack. Any class can carry any weapon.
items:
  - id: rusty-sword
    name: Rusty Sword
    emoji: 🗡️
    description: The rust is structural. Do not polish.
    kind: weapon
    rarity: common
    level: 1
    price: 60
    bonus: 1

  - id: sturdy-sword
    name: Sturdy Sword
    emoji: ⚔️
    description: Equally good as a sword, a crowbar and a tent pole.
    kind: weapon
    rarity: uncommon
    level: 1
    price: 95
    bonus: 1
    dice: { strong: 1 }

  - id: goblin-spoon
    name: Goblin Spoon
    emoji: 🥄
    description: Sharpened on one side and never washed on either.
    kind: weapon
    rarity: uncommon
    level: 2
    price: 120
    bonus: 1
    perk: { onHit: [{ kind: status, status: poisoned, rounds: 2, percent: 10, chancePercent: 40 }] }

  - id: woodcutters-axe
    name: Woodcutter's Axe
    emoji: 🪓
    description: It has never been told that there is a difference.
    kind: weapon
    rarity: common
    level: 3
    price: 90
    bonus: 2

  - id: cast-iron-skillet
    name: Cast-Iron Skillet
    emoji: 🍳
    description: Seasoned by three generations and one burglar.
    kind: weapon
    rarity: rare
    level: 4
    price: 250
    bonus: 2
    perk: { onHit: [{ kind: status, status: stunned, rounds: 2, chancePercent: 8 }] }
    title: the Well-Seasoned

  - id: poachers-bow
    name: Poacher's Bow
    emoji: 🏹
    description: Comes apart into a walking stick and an alibi.
    kind: weapon
    rarity: uncommon
    level: 5
    price: 190
    bonus: 3
    perk: { initiative: 4 }
    dice: { perceptive: 1 }

  - id: sextons-spade
    name: Sexton's Spade
    emoji: ⚒️
    description: Handles both ends of the job.
    kind: weapon
    rarity: common
    level: 7
    price: 150
    bonus: 4

  - id: candlewick-wand
    name: Candlewick Wand
    emoji: 🕯️
    description: Blow it out before putting it in a pocket.
    kind: weapon
    rarity: uncommon
    level: 8
    price: 265
    bonus: 4
    perk: { onHit: [{ kind: status, status: burning, rounds: 2, percent: 12, chancePercent: 30 }] }

  - id: leech-knife
    name: Leech Knife
    emoji: 🔪
    description: Prescribed by a physician who was later struck off, and then struck.
    kind: weapon
    rarity: rare
    level: 9
    price: 430
    bonus: 4
    perk: { onHit: [{ kind: heal, to: self, percent: 12 }] }

  - id: bellringers-maul
    name: Bellringer's Maul
    emoji: 🔔
    description: Slow to swing, but they hear about it in the next parish.
    kind: weapon
    rarity: epic
    level: 10
    price: 700
    bonus: 7
    perk: { initiative: -5, onHit: [{ kind: status, status: silenced, rounds: 2, chancePercent: 15 }] }

  - id: boarding-cutlass
    name: Boarding Cutlass
    emoji: ⚔️
    description: Short enough for a corridor and rude enough for anywhere.
    kind: weapon
    rarity: common
    level: 11
    price: 210
    bonus: 6

  - id: duellists-rapier
    name: Duellist's Rapier
    emoji: 🤺
    description: It has been insulted by experts and remembers every one.
    kind: weapon
    rarity: rare
    level: 12
    price: 540
    bonus: 6
    perk: { criticalFrom: 18 }
    dice: { charming: 1 }

  - id: driftwood-staff
    name: Driftwood Staff
    emoji: 🪵
    description: Mana comes in twice a day, like the tide.
    kind: weapon
    rarity: uncommon
    level: 13
    price: 385
    bonus: 6
    perk: { manaPerRound: 2 }

  - id: narwhal-lance
    name: Narwhal Lance
    emoji: 🦄
    description: Sold as unicorn. The truth is colder and had more to say about it.
    kind: weapon
    rarity: epic
    level: 14
    price: 920
    bonus: 8
    perk: { onHit: [{ kind: status, status: chilled, rounds: 2, chancePercent: 40 }] }

  - id: whalers-harpoon
    name: Whaler's Harpoon
    emoji: 🔱
    description: Comes with sixty feet of rope and a long story.
    kind: weapon
    rarity: common
    level: 15
    price: 270
    bonus: 8

  - id: gamblers-flail
    name: Gambler's Flail
    emoji: 🎲
    description: The head is a large iron die. So, now and then, is yours.
    kind: weapon
    rarity: rare
    level: 16
    price: 685
    bonus: 9
    perk: { criticalFrom: 16, missesUpTo: 3 }

  - id: undertow
    name: Undertow
    emoji: 🌊
    description: A blade of green water that never quite finishes falling.
    kind: weapon
    rarity: legendary
    level: 17
    price: 1680
    bonus: 11
    perk: { onHit: [{ kind: status, status: weakened, rounds: 2, chancePercent: 35 }] }
    title: the Tidecaller

  - id: foremans-wrench
    name: Foreman's Wrench
    emoji: 🔧
    description: Adjusts nuts, bolts and attitudes.
    kind: weapon
    rarity: common
    level: 19
    price: 330
    bonus: 10

  - id: rivet-crossbow
    name: Rivet Crossbow
    emoji: 🔩
    description: Whatever it hits stays where it was, minus some plating.
    kind: weapon
    rarity: uncommon
    level: 20
    price: 550
    bonus: 10
    perk: { onHit: [{ kind: status, status: exposed, rounds: 2, chancePercent: 20 }] }

  - id: clockwork-saw
    name: Clockwork Saw
    emoji: ⚙️
    description: Wind it up, hold it well away, and apologise afterwards.
    kind: weapon
    rarity: rare
    level: 21
    price: 865
    bonus: 11
    perk: { onHit: [{ kind: status, status: bleeding, rounds: 2, percent: 12, chancePercent: 60 }] }

  - id: widows-bargain
    name: Widow's Bargain
    emoji: 🕷️
    description: It gives a good deal more than other swords, and takes a little too.
    kind: weapon
    rarity: epic
    level: 22
    price: 1350
    bonus: 12
    perk: { dealtPercent: 118, eachRound: [{ kind: damage, healthPercent: 2 }] }

  - id: obsidian-glaive
    name: Obsidian Glaive
    emoji: 🌑
    description: The mountain made the edge. Somebody brave added the stick.
    kind: weapon
    rarity: common
    level: 23
    price: 390
    bonus: 12

  - id: lightning-rod
    name: Lightning Rod
    emoji: ⚡
    description: Taken from a steeple, with the last storm still inside.
    kind: weapon
    rarity: rare
    level: 25
    price: 1010
    bonus: 13
    perk: { onHit: [{ kind: damage, to: enemies, type: magical, percent: 10, pierces: true }] }

  - id: wyvern-bone-bow
    name: Wyvern-Bone Bow
    emoji: 🏹
    description: Still pulls slightly toward sheep.
    kind: weapon
    rarity: common
    level: 27
    price: 450
    bonus: 14

  - id: dawnbreaker
    name: Dawnbreaker
    emoji: 🌅
    description: Wherever it is drawn, it is six in the morning and everything seems possible.
    kind: weapon
    rarity: legendary
    level: 28
    price: 2605
    bonus: 17
    perk: { onHit: [{ kind: heal, to: allies, percent: 8 }] }
    title: the Dawnbringer

  - id: the-last-word
    name: The Last Word
    emoji: 🖋️
    description: A pen. It turns out that the saying was a technical specification.
    kind: weapon
    rarity: legendary
    level: 30
    price: 2770
    bonus: 18
    perk: { criticalFrom: 17 }
    dice: { clever: 2 }
    title: the Unanswered
