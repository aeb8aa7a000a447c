### The rules in brief, for /help.
###
### .words is never shown. It lists, between commas, what a newcomer might type to find the page: write what
### they would type in your language, in place of a translation word for word.

rule-starting = Type `/play`, choose a class and press **Fight!** The first fight is gentle, and gives a tip each round. From then on `/play` is home. You can keep several characters: `/create` makes another, and `/character` switches, renames and retires them.
    .name = Getting started
    .words = start, starting, begin, beginner, new player, tutorial, how to play, guide, first fight, new character, change class, switch character, delete character, change name, rename, reset, stuck
rule-rounds = Monsters show what they intend. Everyone picks a move in secret, then the round resolves: stances first, the rest by a d20 for initiative. An attack rolls a d20 too: a 1 misses and a 20 is critical. From round { $from }, exhaustion wears the heroes down.
    .name = Rounds, intents and initiative
    .words = combat, battle, fighting, turn, turns, turn order, intent, crit, crits, critical, critical hit, miss, d20, damage, exhaustion
rule-defend = { $effects }. { $statuses } It pays best against an intent marked heavy.
    .name = Defending
    .words = defend, defense, defence, guard, heavy, parry
rule-flee = Press **Flee** on the board to leave a fight. You win nothing, and what you used stays used, but nothing else is lost. In a party the others fight on, and you give up your share. In a quest, retreating keeps part of the loot. Leaving a duel forfeits it, with any wager.
    .name = Fleeing and leaving
    .words = flee, run, run away, escape, leave, quit, exit, stop, cancel, give up, surrender, forfeit, retreat
rule-health = Every match starts at full health, and losing never costs a character or its gear. In a fight, potions and some abilities heal. In a quest health carries from room to room, and a potion gets a fallen friend up between fights. The fallen share in a victory.
    .name = Health, healing and falling
    .words = health, hp, heal, healing, hit points, die, died, dead, death, dying, lose, lost, losing, defeat, revive, respawn
rule-mana = A character has { $slots } ability slots, filled under **Abilities** or with `/setability`. Levels open new abilities, which do nothing until they have a slot. Using one costs mana, and some then need a few rounds to be ready again. Some mana comes back each round.
    .name = Abilities and mana
    .words = mana, mp, energy, ability, abilities, skill, skills, spell, spells, magic, slot, slots, cooldown, loadout
rule-weakness = A monster with much more Strength than Magic takes { $weak }% from magical blows and { $resistant }% from physical ones. One with much more Magic is the reverse. The board says which.
    .name = Physical and magical weaknesses
    .words = weak, weakness, resist, resistance, resistant, physical, magical
rule-parties = Up to { $size } heroes, who may be your own. All are raised to the highest level present and are rewarded at their own, the fallen too. Whoever runs out of time gets a safe default move; after { $turns } in a row the rounds stop waiting, until they pick again.
    .name = Parties
    .words = party, group, team, friend, friends, co-op, coop, multiplayer, together, join, invite, lobby, afk, timer, timeout
rule-levels = Victories bring experience, up to level { $top }. Levels raise your stats and open abilities, and every even one brings a trait point. Achievements and some items bring titles. Losing costs nothing, and every match starts at full health.
    .name = Levels, traits and titles
    .words = level, levels, level up, levelup, levelling, leveling, lvl, xp, exp, experience, max level, stronger, stats, trait, traits, trait points, title, titles
rule-items = A weapon adds to your attack, and armor takes from each hit. Equip them in `/inventory`. Using an item in a fight takes the turn. A bag holds { $kinds } kinds, { $each } of each; a prize with no room is sold for you. Victories bring gold, and `/shop` buys and sells, with new stock daily.
    .name = Items and gold
    .words = item, items, gold, money, coins, buy, sell, store, loot, gear, equip, equipment, weapon, weapons, armor, armour, potion, potions, bag
rule-challenges = A pool starts at 2 dice. Each level of the trait (up to { $max }) adds one, and fitting items add more. A 4, 5 or 6 is a success, and the difficulty is how many you need. The traits are { $traits }.
    .name = Dice-pool challenges
    .words = challenges, dice pool, skill check, difficulty, successes
rule-quests = Choose your way through rooms to the boss. Health carries from room to room, retreating keeps part of the loot, and you can put a quest down for days: `/play` brings it back.
    .name = Quests and dungeons
    .words = quests, dungeon, dungeons, adventure, explore, daily, boss, bosses, map, save
rule-duels =
    Both pick in secret. { $rules }
    The board shows what each move would do, and **Moves** gives every rule in full. Abilities have figures of their own in a duel. In a best of three, the loser of a game may change class.
    From round { $from } exhaustion hurts both, more each round, and { $turns } silent turns in a row forfeit. A friendly duel risks nothing; a rated one, or an open wager, puts both on equal level and gear, as any class picked in secret under **Arena loadout**.
    The ladder goes by score: a rating, less how unsure it still is. Wins over newcomers, over players who do not fight and over the same player again count for little. Gold and above take wins over several established players, and recent play.
    .name = Duels, ratings and wagers
    .words = duels, pvp, versus, feint, parry, riposte, shaken, best of three, arena, rated, ranked, rank, rating, elo, ladder, score, tier, established, wager, bet, spar, sparring
rule-dice = A match shows the first digits of its secret seed's hash throughout (the Guide has them all), and the seed at the end. Every roll follows from that seed, so none can be changed on the way. `/replay` gives the record as a file that anyone can check.
    .name = Checking the dice
    .words = dice, seed, hash, fair, rigged, random, rng, luck, verify
rule-table = Outside a match, `/attack`, `/defend` and `/useability` just do the arithmetic, with no dice, costs or rewards, for a free-form scene or trying a build. Damage stays until `/rest`. In a match, add `table:True`. In a `/scene`, moves reach their targets.
    .name = Table play
    .words = table, roleplay, role-play, rp, game master, gm
rule-custom = Give `/create` a health, offense or defense (up to { $max }) for a custom character. A figure given that way never grows with level, and defense does nothing for a class that has none. It plays everything, but stays out of ratings, wagers, tournaments and leaderboards, and standard characters in its party earn nothing. It earns no achievements.
    .name = Custom characters
    .words = custom, unranked, homebrew
