# `bonus` is taken from each hit, after the defense of the class.
items:
  - id: padded-jacket
    name: Padded Jacket
    emoji: 🧥
    description: "Somebody's mother was right: you will be glad of it."
    kind: armor
    rarity: common
    level: 1
    price: 60
    bonus: 1

  - id: lucky-socks
    name: Lucky Socks
    emoji: 🧦
    description: They have never been washed, and nothing wants to come close.
    kind: armor
    rarity: uncommon
    level: 1
    price: 95
    perk: { dodgesUpTo: 2 }
    dice: { agile: 1 }

  - id: hedgehog-vest
    name: Hedgehog Vest
    emoji: 🦔
    description: Check carefully which side is out.
    kind: armor
    rarity: uncommon
    level: 3
    price: 145
    bonus: 1
    perk: { whenHit: [{ kind: damage, percent: 8, pierces: true }] }

  - id: colander-crown
    name: Colander Crown
    emoji: 👑
    description: Confers authority over goblins and pasta.
    kind: armor
    rarity: rare
    level: 4
    price: 250
    bonus: 1
    perk: { immuneTo: [stunned] }
    dice: { charming: 1 }
    title: the Strained

  - id: boiled-leather
    name: Boiled Leather
    emoji: 🥾
    description: Stops a knife. In a siege, also soup.
    kind: armor
    rarity: common
    level: 6
    price: 135
    bonus: 2

  - id: gravediggers-coat
    name: Gravedigger's Coat
    emoji: 🪦
    description: Has been cursed so often that there is no room for another.
    kind: armor
    rarity: uncommon
    level: 7
    price: 240
    bonus: 2
    perk: { immuneTo: [cursed, weakened] }

  - id: troll-hide-wrap
    name: Troll-Hide Wrap
    emoji: 🧌
    description: Mends its own tears, and some of yours. Needs trimming weekly.
    kind: armor
    rarity: rare
    level: 8
    price: 395
    bonus: 2
    perk: { eachRound: [{ kind: heal, healthPercent: 1 }] }

  - id: plague-doctors-mask
    name: Plague Doctor's Mask
    emoji: 🐦
    description: The beak is full of lavender and strong opinions.
    kind: armor
    rarity: uncommon
    level: 9
    price: 290
    bonus: 2
    perk: { immuneTo: [poisoned], healingPercent: 110 }

  - id: banshees-veil
    name: Banshee's Veil
    emoji: 👰
    description: You are never quite where the grief is.
    kind: armor
    rarity: epic
    level: 10
    price: 700
    bonus: 2
    perk: { dodgesUpTo: 4, immuneTo: [silenced] }
    title: the Unmourned

  - id: chain-shirt
    name: Chain Shirt
    emoji: ⛓️
    description: Twenty thousand rings, and one apprentice who never wants to see another.
    kind: armor
    rarity: common
    level: 12
    price: 225
    bonus: 3

  - id: oilskin-cloak
    name: Oilskin Cloak
    emoji: ☔
    description: Cold water, squid ink and criticism all run straight off.
    kind: armor
    rarity: uncommon
    level: 13
    price: 385
    bonus: 3
    perk: { immuneTo: [chilled, blinded] }

  - id: crab-shell-cuirass
    name: Crab-Shell Cuirass
    emoji: 🦀
    description: Superb protection, if you are happy to go sideways.
    kind: armor
    rarity: rare
    level: 14
    price: 610
    bonus: 5
    perk: { initiative: -8 }

  - id: scholars-gown
    name: Scholar's Gown
    emoji: 🎓
    description: The sleeves hold four books and a second wind.
    kind: armor
    rarity: rare
    level: 15
    price: 650
    bonus: 3
    perk: { manaPerRound: 3 }
    dice: { arcane: 1 }

  - id: pearl-aegis
    name: Pearl Aegis
    emoji: 🦪
    description: Answers every irritation with another smooth layer.
    kind: armor
    rarity: epic
    level: 16
    price: 1025
    bonus: 4
    perk: { whenHit: [{ kind: status, to: self, status: shielded, rounds: 2, percent: 15 }] }

  - id: boilerplate
    name: Boilerplate
    emoji: 🛢️
    description: Standard protection, on the usual terms.
    kind: armor
    rarity: common
    level: 18
    price: 315
    bonus: 4

  - id: berserkers-paint
    name: Berserker's Paint
    emoji: 🎨
    description: Technically blue. Technically clothing.
    kind: armor
    rarity: rare
    level: 19
    price: 790
    bonus: 2
    perk: { dealtPercent: 112 }

  - id: stokers-apron
    name: Stoker's Apron
    emoji: 🧯
    description: Thirty years at the furnace door and only the pocket is singed.
    kind: armor
    rarity: uncommon
    level: 20
    price: 550
    bonus: 4
    perk: { immuneTo: [burning] }

  - id: mirror-mail
    name: Mirror Mail
    emoji: 🪞
    description: Attackers get a good look at what they have become.
    kind: armor
    rarity: epic
    level: 22
    price: 1350
    bonus: 5
    perk: { whenHit: [{ kind: status, status: blinded, rounds: 2, chancePercent: 20 }] }

  - id: summit-plate
    name: Summit Plate
    emoji: 🏔️
    description: Carried up by someone optimistic. Found near the top.
    kind: armor
    rarity: common
    level: 24
    price: 405
    bonus: 5

  - id: giants-mitten
    name: Giant's Mitten
    emoji: 🧤
    description: Sleeps one. The thumb makes a fine hood.
    kind: armor
    rarity: rare
    level: 25
    price: 1010
    bonus: 6
    perk: { immuneTo: [chilled], healingPercent: 120 }

  - id: wyrmscale-mantle
    name: Wyrmscale Mantle
    emoji: 🐲
    description: Fire recognises it and goes round.
    kind: armor
    rarity: legendary
    level: 27
    price: 2520
    bonus: 7
    perk: { immuneTo: [burning], whenHit: [{ kind: status, status: burning, rounds: 2, percent: 10 }] }
    title: the Unburnt

  - id: starcloth-robe
    name: Starcloth Robe
    emoji: 🌌
    description: Cut from a clear night. The hem is still expanding.
    kind: armor
    rarity: legendary
    level: 30
    price: 2770
    bonus: 7
    perk: { wards: true }
    dice: { arcane: 2 }
    title: the Starclad
