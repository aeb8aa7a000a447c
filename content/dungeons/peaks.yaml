dungeons:
  - id: peaks
    name: The Wyrm's Peaks
    emoji: 🌋
    description: It snows ash on one side and ice on the other, depending on which way she is lying. The only way in is up.
    level: 27
    topLevel: 30
    monsters:
      - dragon
      - cinder-imp
      - harpy
      - ash-cultist
      - wyvern
      - frost-giant
      - storm-djinn
      - crag-goat
      - bashful-yeti
      - hoard-vulture
      - thawed-mammoth
    boss: elder-wyrm
    guards: [harpy]
    strengthPercent: 126
    bossStrengthPercent: 95
    depth: 9
    victory: The mountain breathes out, and does not breathe in. Far below, people who have never seen a clear sky come out to complain of the glare.
    places:
      - { kind: entrance, name: The Last Inn, description: "The landlord asks you to settle up now." }
      - { kind: fight, name: The Eyrie, description: "The nest is woven from lances." }
      - { kind: fight, name: The Glass Slope, description: "It was a beach of scree until she sneezed." }
      - {
          kind: fight,
          name: The Pilgrims' Queue,
          description: "They have waited years to be eaten, and you are pushing in.",
        }
      - {
          kind: fight,
          name: The Giant's Doorstep,
          description: "It takes twenty minutes to climb, and then there is the mat.",
        }
      - { kind: fight, name: Thunder Col, description: "The lightning here starts from underneath you." }
      - { kind: fight, name: The Hatchery, description: "The boulders are warm, and one has just hiccuped." }
      - { kind: challenge, name: The Knife Edge }
      - { kind: challenge, name: The False Summit }
      - { kind: challenge, name: The Chimney }
      - { kind: treasure, name: The Small Change, description: "What slid off the hoard when she last turned over." }
      - {
          kind: treasure,
          name: The Frozen Caravan,
          description: "A kingdom's tribute, one mile short of being on time.",
        }
      - { kind: treasure, name: The Heroes' Shelf, description: "She keeps the hard parts." }
      - {
          kind: shrine,
          name: The Cairn,
          description: "One stone from everyone who went up. The pile for those who came down is a pebble.",
        }
      - {
          kind: shrine,
          name: The Prayer Flags,
          description: "At this height the gods can hear without being shouted at.",
        }
      - { kind: camp, name: The Hot Spring, description: "Best not to wonder what heats it." }
      - {
          kind: merchant,
          name: The Yak,
          description: "It has panniers, a price list and an honesty box. It is watching the honesty box.",
        }
      - { kind: character, name: The Hermit's Ledge }
      - { kind: character, name: The Rope Station }
      - {
          kind: boss,
          name: The Hoard,
          description: "A hill of gold, a ridge of rubies, and a pond that turns out to be an eye.",
        }
