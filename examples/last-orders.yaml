# yaml-language-server: $schema=../content/pack.schema.json
#
# Last Orders: a complete adventure for levels 1 to 8. Import it as it is with /pack import, or make it your own.
# An entry without an id gets one from its name: "Barrel Mimic" is barrel-mimic.

dungeons:
  - name: Last Orders
    emoji: 🍺
    description: The brewery under the Crooked Kettle has gone on brewing since the brewer died. Now it wants customers.
    level: 1
    topLevel: 8
    monsters: [barrel-mimic, yeastling, giant-rat] # The game's own monsters can be used too.
    boss: the-mother-of-vinegar
    strengthPercent: 78 # Scales its fights. The import shows how often simulated play wins.
    bossStrengthPercent: 78
    victory: The vats sigh and go still. Upstairs, for the first time in years, somebody orders water.
    # Leave out the rooms, and a new layout is generated for every run.
    rooms:
      - name: Cellar Steps
        kind: entrance
        description: The steps are sticky, and the stickiness is on its way up.
        exits: [cooperage, malt-loft]
      - name: Cooperage
        kind: fight
        description: Twelve barrels stand here. The ledger says eleven.
        monsters: [barrel-mimic]
        exits: [sluice]
      - name: Malt Loft
        kind: character
        npc: exciseman-pell
        exits: [sluice]
      - name: Sluice
        kind: challenge
        challenge: sluice-gate
        event: burst-cask
        exits: [brewers-office, snug]
      - name: Brewer's Office
        kind: treasure
        challenge: brewers-cabinet
        exits: [proving-room]
      - name: Snug
        kind: camp
        description: Two armchairs and a fire that nobody has fed in years. Best not to ask.
        exits: [proving-room]
      - name: Proving Room
        kind: fight
        monsters: [yeastling]
        exits: [great-vat]
      - name: Great Vat
        kind: boss
        description: Something the size of a duck pond turns over to look at you.

# Figures are those of level 1, and grow with the level of the fight.
# An ordinary monster has about 80 health, and about 22 in its better attack.
monsters:
  - name: Barrel Mimic
    emoji: 🛢️
    icon: barrel
    description: Aged in oak for twelve years, and hungry for all of them.
    tip: Defend when it starts to roll. Spells get through the staves best.
    health: 76
    strength: 22
    magic: 13
    epithets: [Leaking, Vintage, Full-Bodied]
    pattern: [attack, attack, roll-out] # Without a pattern it picks its moves at random.
    moves:
      - name: Roll Out
        emoji: 🎳
        heavy: true
        effects:
          - { kind: damage, percent: 170 }
          - { kind: status, to: self, status: exposed, rounds: 2 }
        lines: [tips over and gathers speed]

  - name: Yeastling
    emoji: 🫧
    icon: slime
    description: A fistful of froth with ambitions to rise.
    rank: minion
    health: 37
    strength: 9
    magic: 12
    moves:
      - name: Fumes
        emoji: 🥴
        cooldown: 2
        effects:
          - { kind: damage, percent: 70 }
          - { kind: status, status: tipsy, rounds: 2 }
        lines: [lets out a long and flammable breath]

  - name: The Mother of Vinegar
    emoji: 🫙
    icon: cauldron
    description: Every batch that ever went wrong, and she remembers each one.
    tip: She is all magic and no muscle, so hit her with something heavy.
    rank: boss
    health: 112
    strength: 8
    magic: 12
    pattern: [attack, sour-spray, attack]
    moves:
      - name: Sour Spray
        emoji: 💦
        target: enemies
        heavy: true
        effects:
          - { kind: damage, percent: 130 }
        lines: [has something sharp to say to everyone]
    phases:
      - name: Boiling Over
        belowPercent: 40
        text: The vat froths, and some of the froth climbs out.
        pattern: [sour-spray, attack]
        effects:
          - { kind: summon, monster: yeastling }

statuses:
  - { name: Tipsy, emoji: 🥴, harmful: true, missesUpTo: 4, initiative: -5 }

challenges:
  - id: sluice-gate
    title: The Sluice Gate
    description: A river of stout runs across the passage. The wheel that shuts it off is on the far bank.
    trait: agile
    difficulty: 1
    label: Hop across the kegs
    success: Three kegs, three hops, one dry adventurer. The wheel turns.
    failure: The second keg was a shadow. You are returned to the near bank with a good head on you.
    second:
      trait: strong
      label: Wade against it
      success: It is like walking through a pudding, but you get there.
      failure: The stout is stouter.
    themes: [last-orders] # Drawn only in this dungeon.

  # A reward challenge: it has an item, and a text for every try after the first success.
  - id: brewers-cabinet
    title: The Brewer's Cabinet
    description: The lock has five dials, each marked with an ingredient. A recipe on the wall is mostly ring stains.
    trait: clever
    difficulty: 2
    label: Work out the recipe
    success: Water, barley, hops, yeast and spite. The door swings open.
    failure: The cabinet squirts you with something from a bad year.
    second: { trait: perceptive, label: Sniff the dials }
    item: brewers-reserve
    afterwards: The cabinet holds a clean circle in the dust.
    themes: [last-orders]

# A server's items last for the run in which they are found.
items:
  - name: Brewer's Reserve
    emoji: 🍾
    description: The one batch that came out right.
    kind: potion
    use:
      target: ally
      effects:
        - { kind: heal, healthPercent: 50 }
        - { kind: cleanse }

characters:
  - name: Exciseman Pell
    emoji: 🧾
    description: He came to assess the duty nine years ago, and the figure keeps changing.
    role: opposes
    traits: { clever: 2, perceptive: 1 }
    lines:
      greeting: Anything to declare? Think carefully. I have.
      wins: That is a fine, and a fee for the fine.
      loses: Exempt. How perfectly horrible.
    themes: [last-orders]

events:
  - id: burst-cask
    description: A cask gives up its bung at the speed of a crossbow bolt.
    health: -6
    themes: [last-orders]

  - description: A tap sticks out of the bare rock, with a clean mug hanging under it.
    health: 0
    themes: [last-orders]
    choices:
      - label: Pour one
        text: Cold, nutty and restoring.
        health: 15
        risk: { chancePercent: 30, text: It pours you., health: -10 }
      - label: Leave a coin and go
        text: Somewhere behind the rock, something wishes you luck.
        gold: -1
        luck: 1
