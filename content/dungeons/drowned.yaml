dungeons:
  - id: drowned
    name: The Drowned Harbour
    emoji: ⚓
    description: One night the whole port went under, lamps lit. The tide has drawn back from its streets, and will not be long.
    level: 13
    topLevel: 19
    monsters:
      - reef-crab
      - moon-jelly
      - spark-eel
      - siren
      - drowned-corsair
      - sea-serpent
      - harbour-gull
      - lantern-angler
      - touchy-puffer
      - salvage-diver
      - market-shark
    boss: kraken
    guards: [moon-jelly]
    strengthPercent: 124
    bossStrengthPercent: 96
    depth: 9
    victory: The last arm lets go of the last bollard. Street by street, streaming and indignant, the town comes up for air.
    places:
      - {
          kind: entrance,
          name: The Harbour Steps,
          description: "There used to be twelve. Today there are two hundred.",
        }
      - { kind: fight, name: The Fish Market, description: "Under new management." }
      - { kind: fight, name: The Ropewalk, description: "A quarter mile of rope, and some of it is moving." }
      - {
          kind: fight,
          name: The Jolly Sailor,
          description: "Last orders were called some time ago. The regulars have not taken the hint.",
        }
      - {
          kind: fight,
          name: The Kelp Park,
          description: "The paths are as they were. The hedges are forty feet tall and sway.",
        }
      - { kind: fight, name: The Dry Dock, description: "The name is now a cruel joke." }
      - { kind: challenge, name: Barnacle Lane }
      - { kind: challenge, name: The Sluices }
      - { kind: challenge, name: The Leaning Quay }
      - {
          kind: treasure,
          name: The Customs House,
          description: "Everything that was ever confiscated, and nobody at the desk.",
        }
      - {
          kind: treasure,
          name: The Captain's Cabin,
          description: "The ship is in the high street, and has been given a ticket.",
        }
      - { kind: treasure, name: The Oyster Beds, description: "Decades of irritation, beautifully expressed." }
      - {
          kind: shrine,
          name: The Figurehead,
          description: "She has outlasted three ships and knows what sailors promise.",
        }
      - { kind: shrine, name: The Mariners' Chapel, description: "Little votive boats bob against the ceiling." }
      - {
          kind: camp,
          name: The Lighthouse Loft,
          description: "The one dry room in town. The keeper left the kettle filled.",
        }
      - {
          kind: merchant,
          name: The Diving Bell,
          description: "A salvager opens a porthole and names her prices in bubbles.",
        }
      - { kind: character, name: The Ferry Stage }
      - { kind: character, name: The Net Loft }
      - {
          kind: boss,
          name: The Deep Berth,
          description: "Every mooring line in the harbour leads here, and all of them are taut.",
        }
