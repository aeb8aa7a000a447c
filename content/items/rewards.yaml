# What reward challenges give. None is ever stocked or drawn as a prize.
items:
  - id: butter-knife-of-destiny
    name: Butter Knife of Destiny
    emoji: 🧈
    description: Whoso draweth it shall have the first go of the jam.
    kind: weapon
    rarity: rare
    level: 3
    price: 215
    bonus: 2
    dice: { charming: 1 }
    title: the Foretold
    unlisted: true

  - id: bent-lockpick
    name: Bent Lockpick
    emoji: 🪝
    description: Its last owner got the lid open, to be fair.
    kind: tool
    rarity: uncommon
    level: 3
    price: 145
    dice: { clever: 1 }
    unlisted: true

  - id: nosy-monocle
    name: Nosy Monocle
    emoji: 🧐
    description: Drifts toward other people's letters.
    kind: tool
    rarity: uncommon
    level: 3
    price: 145
    dice: { perceptive: 1 }
    unlisted: true

  - id: siege-sausage
    name: Siege Sausage
    emoji: 🌭
    description: Cured for so long that nothing else can be done for it. Hold the thin end.
    kind: weapon
    rarity: uncommon
    level: 3
    price: 145
    bonus: 2
    perk: { healingPercent: 110 }
    unlisted: true

  - id: rangers-drab-cloak
    name: Ranger's Drab Cloak
    emoji: 🍂
    description: The colour of not being there. Smells faintly of cabbage.
    kind: armor
    rarity: uncommon
    level: 3
    price: 145
    bonus: 1
    perk: { initiative: 3 }
    dice: { agile: 1 }
    unlisted: true

  - id: undefeated-conker
    name: Undefeated Conker
    emoji: 🌰
    description: A nine-hundred-and-twelver. Suspiciously heavy, with a keyhole.
    kind: tool
    rarity: rare
    level: 2
    price: 180
    dice: { strong: 1 }
    title: the Conkeror
    unlisted: true

  - id: librarians-spectacles
    name: Librarian's Spectacles
    emoji: 👓
    description: For reading runes through, and for looking at people over.
    kind: tool
    rarity: rare
    level: 8
    price: 395
    dice: { clever: 1, arcane: 1 }
    unlisted: true

  - id: saints-umbrella
    name: Saint Drizzle's Umbrella
    emoji: 🌂
    description: Keeps off rain, and curses of up to moderate strength.
    kind: armor
    rarity: rare
    level: 8
    price: 395
    bonus: 2
    perk: { immuneTo: [cursed, chilled] }
    dice: { arcane: 1 }
    title: the Dry
    unlisted: true

  - id: second-best-cape
    name: Second-Best Cape
    emoji: 🧛
    description: Billows indoors.
    kind: armor
    rarity: rare
    level: 9
    price: 430
    bonus: 2
    perk: { dodgesUpTo: 2 }
    dice: { charming: 1 }
    unlisted: true

  - id: pearl-of-grievance
    name: Pearl of Grievance
    emoji: ⚪
    description: Hold it, and you notice every little thing and can make people sorry.
    kind: tool
    rarity: rare
    level: 13
    price: 575
    dice: { perceptive: 1, charming: 1 }
    unlisted: true

  - id: keepers-coat
    name: Keeper's Coat
    emoji: 🗼
    description: Has stood out in every storm there was, and is still warm from the lamp.
    kind: armor
    rarity: epic
    level: 14
    price: 920
    bonus: 4
    perk: { immuneTo: [blinded] }
    dice: { perceptive: 1 }
    title: the Lamplighter
    unlisted: true

  - id: cautious-cutlass
    name: Cautious Cutlass
    emoji: 🦜
    description: The hand guard goes up to the elbow.
    kind: weapon
    rarity: rare
    level: 14
    price: 610
    bonus: 7
    perk: { takenPercent: 95 }
    unlisted: true

  - id: masters-hammer
    name: Master's Hammer
    emoji: 🔨
    description: The hitting is the cheap part. This one knows where.
    kind: weapon
    rarity: rare
    level: 20
    price: 830
    bonus: 10
    perk: { criticalFrom: 19 }
    dice: { clever: 1 }
    unlisted: true

  - id: golden-hard-hat
    name: Golden Hard Hat
    emoji: 👷
    description: Gold is a poor choice for a hard hat, but morale counts for a lot.
    kind: armor
    rarity: epic
    level: 20
    price: 1240
    bonus: 5
    perk: { immuneTo: [stunned] }
    title: the Punctual
    unlisted: true

  - id: clockwork-nightingale
    name: Clockwork Nightingale
    emoji: 🐤
    description: Knows one song, and when a room needs it.
    kind: tool
    rarity: epic
    level: 20
    price: 1240
    dice: { charming: 1, arcane: 2 }
    unlisted: true

  - id: summit-axe
    name: Summit Axe
    emoji: ⛏️
    description: Has always got ten more paces in it.
    kind: weapon
    rarity: epic
    level: 26
    price: 1565
    bonus: 14
    perk: { onHit: [{ kind: status, status: chilled, rounds: 2, chancePercent: 25 }] }
    dice: { agile: 1 }
    title: the Undaunted
    unlisted: true

  - id: eggshell-helm
    name: Eggshell Helm
    emoji: 🐣
    description: From her firstborn. Built to keep a wyvern in, it will keep most things out.
    kind: armor
    rarity: rare
    level: 26
    price: 1045
    bonus: 6
    perk: { immuneTo: [poisoned, burning] }
    unlisted: true

  - id: plain-wooden-cup
    name: Plain Wooden Cup
    emoji: 🥛
    description: Whatever you drink from it is exactly what you needed.
    kind: tool
    rarity: legendary
    level: 27
    price: 2520
    dice: { strong: 1, clever: 1, perceptive: 1, charming: 1 }
    title: the Content
    unlisted: true
