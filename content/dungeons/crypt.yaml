dungeons:
  - id: crypt
    name: The Wakeful Crypt
    emoji: ⚰️
    description: The abbey was buried three centuries ago, and its bell still rings for matins. Attendance is perfect.
    level: 7
    topLevel: 12
    monsters:
      - skeleton
      - crawling-hand
      - corpse-candle
      - zombie
      - banshee
      - mummy
      - vampire
      - vestry-moth
      - church-grim
      - bell-ringer
      - tomb-effigy
      - mother-superior
    boss: lich
    guards: [corpse-candle]
    strengthPercent: 119
    bossStrengthPercent: 98
    depth: 8
    victory: The bell misses matins. All through the abbey, the brothers lie back down with a long sigh of relief.
    places:
      - { kind: entrance, name: The Lychgate, description: "The mat says WELCOME. It faces the graves." }
      - { kind: fight, name: The Ossuary, description: "Bones to the ceiling, and several gaps of about your height." }
      - { kind: fight, name: The Dormitory, description: "Forty stone beds, all neatly made." }
      - { kind: fight, name: The Choir, description: "The singing stops. Somebody has noticed your breathing." }
      - {
          kind: fight,
          name: The Refectory,
          description: "They still sit down to dinner. It has been a while since any came.",
        }
      - { kind: fight, name: The Embalmer's Room, description: "It smells of cloves and of trying very hard." }
      - { kind: challenge, name: The Night Stair }
      - { kind: challenge, name: The Cloister }
      - { kind: challenge, name: The Penitents' Walk }
      - { kind: treasure, name: The Reliquary, description: "One saint, eleven fingers." }
      - {
          kind: treasure,
          name: The Bishop's Tomb,
          description: "He was told that he could not take it with him, and took that as a dare.",
        }
      - { kind: treasure, name: The Poor Box, description: "Three hundred years of alms, and no poor." }
      - {
          kind: shrine,
          name: The Doubter's Chapel,
          description: "The one brother who asked questions is the one who stayed dead. His candle burns warm.",
        }
      - {
          kind: shrine,
          name: The Weeping Font,
          description: "The stone angel would like to be asked what the matter is.",
        }
      - {
          kind: camp,
          name: The Warming House,
          description: "The only room with a hearth. The residents have no use for it.",
        }
      - { kind: merchant, name: The Sexton's Hatch, description: "He digs things in and, for a price, up." }
      - { kind: character, name: The Confessional }
      - { kind: character, name: The Scriptorium }
      - {
          kind: boss,
          name: The High Altar,
          description: "The sermon is in its three hundredth year, and he has just said 'secondly'.",
        }
