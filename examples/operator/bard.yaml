# yaml-language-server: $schema=../../content/pack.schema.json
#
# A seventh class. Classes reach every server, so this goes in the bot's packs folder and not through /pack import.

classes:
  - name: Bard
    emoji: 🪕
    icon: lyre
    description: Wins the argument, then sets it to music.
    offenseName: Presence
    health: [115, 460] # At level 1 and at the highest level.
    offense: [18, 70]
    mana: 60
    manaPerRound: 8
    attack: { type: magical }
    mitigation: { kind: none }
    traits: { charming: 2, clever: 1 }
    starters: [heckle, anthem]
    names: [Fennick, Odile, Tamsin, Corvo]

abilities:
  - name: Heckle
    class: bard
    emoji: 🗯️
    mana: 16
    cooldown: 2
    effects:
      - { kind: damage, percent: 130 }
      - { kind: status, status: weakened, rounds: 2 }
    lines: [finds a rhyme for the enemy's mother]

  - name: Anthem
    class: bard
    emoji: 🎶
    target: allies
    mana: 20
    cooldown: 4
    effects:
      - { kind: heal, percent: 90 }
      - { kind: status, status: inspired, rounds: 3 }
    lines: [strikes up the one that everybody knows]

translations:
  - { language: fr, id: bard, texts: { name: Barde } }
