# They come in this order, one a week. Figures are those of level 1, as a monster's are.
raids:
  - id: walking-keep
    name: Walking Keep
    emoji: 🏰
    icon: stone-tower
    description: It was besieged for ninety years. Last night it got up to find out who by.
    tip: The gate rattles before it drops. Defend then, and use spells on the stone.
    strength: 12
    magic: 9
    moves:
      - id: portcullis
        name: Portcullis
        emoji: ⛓️
        heavy: true
        effects:
          - { kind: damage, percent: 250 }
        lines: [closes for the night, receives a visitor in the traditional way]
      - id: boiling-oil
        name: Boiling Oil
        emoji: 🛢️
        target: enemies
        effects:
          - { kind: damage, percent: 90 }
          - { kind: status, status: burning, rounds: 3, percent: 25 }
        lines: [tips out something that has simmered since the siege]
      - id: loose-masonry
        name: Loose Masonry
        emoji: 🪨
        target: enemies
        heavy: true
        effects:
          - { kind: damage, percent: 220 }
          - { kind: status, to: self, status: exposed, rounds: 2 }
        lines: [throws the east wing, finds that it can spare a turret]
    pattern: [attack, boiling-oil, portcullis]
    phases:
      - name: The Outer Wall Falls
        belowPercent: 65
        text: The curtain wall is down. It has started throwing the pieces.
        pattern: [boiling-oil, loose-masonry, attack, portcullis]
      - name: The Last Stair
        belowPercent: 30
        text: There is one tower left, and it is running.
        pattern: [attack, loose-masonry, portcullis]
    parts:
      - id: keep-cauldron
        name: Cauldron
        emoji: 🍲
        icon: cauldron
        strength: 3
        magic: 4
        move: boiling-oil
        broken: The cauldron splits. For a mile around, everything smells of chips.
      - id: keep-gatehouse
        name: Gatehouse
        emoji: 🚪
        icon: medieval-gate
        strength: 4
        magic: 3
        move: portcullis
        broken: The gate jams half open. The keep looks faintly astonished.
    works:
      - id: keep-barricade
        name: Barricade
        emoji: 🚧
        target: allies
        stance: true
        effects:
          - { kind: status, status: shielded, rounds: 3, percent: 100 }
        leaves: { takenPercent: 70 }
        lines: [builds a small castle out of the large one]
      - id: keep-chalk
        name: Chalk Marks
        emoji: ✏️
        effects:
          - { kind: damage, percent: 60 }
        leaves: { dealtPercent: 120 }
        lines: [taps along the wall and writes HERE]
    victory: The keep sits down in a turnip field and lowers its flag. A very old man comes out to ask whether the relief has arrived.
    escape: The keep wades into the sea, banners flying. Sailors report a new lighthouse that will not stay put.

  - id: grand-auditor
    name: Grand Auditor
    emoji: 🧾
    icon: grim-reaper
    description: Death keeps books, and they are out by one village. He has come to go through the receipts.
    tip: Steel troubles him more than spells. Defend against the demand, and heal before he finds you short.
    strength: 9
    magic: 12
    strategy: weakest
    moves:
      - id: red-ink
        name: Red Ink
        emoji: 🖋️
        target: enemies
        effects:
          - { kind: damage, percent: 75 }
          - { kind: status, status: bleeding, rounds: 3, percent: 25 }
        lines: [underlines everybody twice]
      - id: levy
        name: Levy
        emoji: ⚖️
        effects:
          - { kind: damage, percent: 115 }
          - { kind: mana, amount: -12 }
        lines: [takes a little off the top, finds some undeclared magic]
      - id: final-demand
        name: Final Demand
        emoji: 📮
        heavy: true
        effects:
          - { kind: damage, percent: 210, combo: { belowPercent: 50, bonusPercent: 30 } }
        lines: [refers to his previous letters, regrets that the matter is now out of his hands]
    pattern: [red-ink, levy, final-demand]
    phases:
      - name: Irregularities
        belowPercent: 65
        text: He has found something on page nine. He takes off his spectacles, and there is nothing behind them.
        pattern: [levy, final-demand, red-ink, attack]
      - name: Closing the Books
        belowPercent: 30
        text: The sums will not come right. He has decided to round everyone down.
        pattern: [red-ink, final-demand, levy, final-demand]
    parts:
      - id: auditor-scales
        name: Scales
        emoji: ⚖️
        icon: scales
        strength: 4
        magic: 3
        move: levy
        broken: The scales come apart. There was a thumb on them all along.
      - id: auditor-quill
        name: Quill
        emoji: 🪶
        icon: quill-ink
        strength: 3
        magic: 4
        move: red-ink
        broken: The quill snaps. He asks, stiffly, whether anyone has a pencil.
    works:
      - id: auditor-paperwork
        name: Paperwork
        emoji: 🗃️
        target: allies
        stance: true
        effects:
          - { kind: status, status: shielded, rounds: 3, percent: 100 }
        leaves: { takenPercent: 85, wards: true }
        lines: [stacks up a wall of appeals in triplicate]
      - id: auditor-curse
        name: Curse of Error
        emoji: 🕯️
        effects:
          - { kind: damage, percent: 40 }
          - { kind: status, status: weakened, rounds: 2 }
        leaves: { dealtPercent: 120 }
        lines: [whispers that he forgot to carry the one]
    victory: The error turns out to be his own. He initials it, closes the book, and grants everyone present an extension.
    escape: He stamps the village PENDING and goes to lunch. He has kept a list of names.

  - id: winter-goose
    name: Winter Goose
    emoji: 🪿
    icon: goose
    description: Every snowfall is her moulting. This year somebody took an egg.
    tip: The cold slows your blows unless you defend against it. She is off balance after she dives.
    strength: 11
    magic: 11
    strategy: strongest
    moves:
      - id: whiteout
        name: Whiteout
        emoji: 🌨️
        target: enemies
        effects:
          - { kind: damage, type: magical, percent: 110 }
          - { kind: status, status: chilled, rounds: 2 }
        lines: [shakes out a whole February]
      - id: honk
        name: Honk
        emoji: 📯
        target: enemies
        effects:
          - { kind: damage, type: magical, percent: 135 }
        lines: [says what she thinks, is heard in three kingdoms]
      - id: stoop
        name: Dive
        emoji: ☄️
        heavy: true
        effects:
          - { kind: damage, percent: 280 }
          - { kind: status, to: self, status: exposed, rounds: 2 }
        lines: [comes down like the end of a harvest]
    pattern: [honk, stoop, whiteout, attack]
    phases:
      - name: Hard Frost
        belowPercent: 65
        text: She has counted the eggs again. The river stops where it is.
        pattern: [whiteout, stoop, honk]
      - name: The Longest Night
        belowPercent: 30
        text: She has sat on the sun. She means to stay there until someone owns up.
        pattern: [stoop, whiteout, honk, stoop, attack]
    parts:
      - id: goose-wing
        name: Frost Wing
        emoji: 🪽
        icon: feathered-wing
        strength: 3
        magic: 4
        move: whiteout
        broken: The ice slides off her wing. Somewhere a snowdrop takes a chance.
      - id: goose-ruff
        name: Icicle Ruff
        emoji: 🧊
        icon: frozen-orb
        strength: 4
        magic: 3
        move: honk
        broken: The ruff shatters, and takes her voice with it. Three kingdoms get some sleep.
    works:
      - id: goose-bonfire
        name: Bonfire
        emoji: 🔥
        target: allies
        effects:
          - { kind: heal, percent: 90 }
        leaves:
          immuneTo: [chilled]
          eachRound: [{ kind: heal, to: self, healthPercent: 4 }]
        lines: [gets a fire going and leaves some wood by it]
      - id: goose-crumbs
        name: Breadcrumbs
        emoji: 🍞
        effects:
          - { kind: status, status: exposed, rounds: 2 }
        leaves: { criticalFrom: 14 }
        lines: [lays a trail that no goose could ignore]
    victory: The egg is found under her other foot. Nobody says a word. She flies north with great dignity, and it is spring by teatime.
    escape: She takes the weathercock instead, and seems content. It will be a late spring.

  - id: old-undertow
    name: Old Undertow
    emoji: 🐍
    icon: sea-serpent
    description: Mapmakers drew it in the corner to fill the space. It has seen the maps, and it has come about the nose.
    tip: Its venom adds up, and Defend keeps it off. Save your best for after it has coiled.
    strength: 12
    magic: 10
    strategy: healer
    moves:
      - id: brine-fang
        name: Brine Fang
        emoji: 🦷
        effects:
          - { kind: damage, percent: 90 }
          - { kind: status, status: poisoned, rounds: 4, percent: 22 }
        lines: [corrects the record on the matter of teeth]
      - id: coil
        name: Coil
        emoji: 🌀
        target: self
        stance: true
        effects:
          - { kind: status, status: bristling, rounds: 1 }
        lines: [takes some time to gather itself in]
      - id: spring-tide
        name: Spring Tide
        emoji: 🌊
        target: enemies
        heavy: true
        effects:
          - { kind: damage, percent: 250 }
        lines: [moves the coast a little way inland]
      - id: tail-lash
        name: Tail Lash
        emoji: 💥
        effects:
          - { kind: damage, percent: 150 }
        lines: [finishes arriving]
    pattern: [brine-fang, coil, spring-tide, tail-lash]
    phases:
      - name: Off the Edge
        belowPercent: 65
        text: More of it comes ashore. The maps had the length wrong too.
        pattern: [tail-lash, brine-fang, coil, spring-tide]
      - name: Here Be
        belowPercent: 30
        text: It has the whole bay in one loop, and has begun to pull.
        pattern: [brine-fang, spring-tide, tail-lash, coil, spring-tide]
    parts:
      - id: undertow-tail
        name: Tail
        emoji: 🪝
        icon: spiked-tail
        strength: 4
        magic: 3
        move: tail-lash
        broken: The tail goes limp. The news will reach the head by evening.
      - id: undertow-fang
        name: Fang
        emoji: 🦷
        icon: fangs
        strength: 3
        magic: 4
        move: brine-fang
        broken: The fang comes out. Two families are already living in it.
    works:
      - id: undertow-sandbags
        name: Sandbags
        emoji: 🧱
        target: allies
        stance: true
        effects:
          - { kind: status, status: shielded, rounds: 3, percent: 100 }
        leaves: { takenPercent: 70 }
        lines: [puts the beach into bags for safe keeping]
      - id: undertow-harpoon
        name: Harpoon Line
        emoji: 🔱
        effects:
          - { kind: damage, percent: 60 }
        leaves:
          onHit: [{ kind: damage, percent: 30 }]
        lines: [sinks a barb and leaves the rope for a friend]
    victory: It agrees to sit for a proper portrait. The new maps are mostly nose, and nobody dares to mention it.
    escape: It slides back over the edge of the map, and takes the corner with the compass on it.
