### What a character grows by, once levels run out: upgrades, the forge, bounties and the collection.

## Upgrades

upgrades = Choose a form for this ability. Changing your mind is free, and duels ignore the choice. This is its plain form:
    .title = { $name }'s upgrade for level { $level }
    .none = This class has no upgrades.
    .no-slot = It is in no slot. Give it one under Abilities to use it.
    .neither = Plain form
    .chosen = **{ $upgrade }** it is, from your next match.
    .undone = The ability has its plain form, from your next match.
upgrade-locked = This choice opens at level { $level }.
upgrade-gone = That upgrade is not on offer. Here are the ones that are.
rule-upgrades = At levels 20, 25 and 30 you choose between two forms of an ability, under **Abilities** and then **Upgrades**. You can change your mind for nothing, and it counts from the next match. Upgrades are left out of duels, and a loaned hero has none.
    .name = Ability upgrades
    .words = upgrade, upgrades, talent, talents, respec, specialise, specialize, endgame

## The forge. Scrap is what spare gear is melted into; it is not counted in pieces.

command-forge = Salvage spare gear, and reforge yours with a perk
forge = Spare gear melts into scrap. Scrap and gold put a perk on what you wear.
    .title = The forge
    .means = { $name } has { $gold } gold and { $scrap } scrap.
    .spares = Your spare gear would make { $scrap } scrap.
    .no-spares = There is nothing to salvage. A second copy of a weapon or armor is a spare, and victories bring them.
    .salvage = Salvage
    .salvaged = The spares went in, and { $scrap } scrap came out.
    .weapon = Weapon
    .armor = Armor
    .no-perk = No forged perk yet
# A perk and its rank, such as "Honed 2".
forged-perk = { $perk } { $rank }
salvage = You keep one of each. A merchant would pay { $gold } gold for these instead.
    .title = Salvage these spares?
    .scrap = { $scrap } scrap
    .more =
        { $count ->
            [one] …and { $count } cheaper kind.
           *[other] …and { $count } cheaper kinds.
        }
    .confirm = Salvage for { $scrap } scrap
anvil = Reforging gives one of these, and you keep every perk that you have:
    .chance = { $chances } in { $outOf }
    .reforge = Reforge: { $gold } gold, { $scrap } scrap
    .too-dear = The next reforging takes { $gold } gold and { $scrap } scrap, which is more than you have.
    .finished = Every perk here is at its highest rank. The smith has nothing left to try.
    .rolled = You rolled **{ $perk }**, and wear it.
    .rolled-spare = You rolled **{ $perk }**. Wear it from the menu whenever you like.
    .wear = Wear another of your perks, for nothing
    .not-rolled = You have not rolled that perk.
    .explain = What they do
anvil-bare =
    { $gear ->
        [weapon] No weapon is equipped. A perk needs one to sit on.
       *[armor] No armor is equipped. A perk needs some to sit on.
    }
rule-forge = `/forge` melts spare weapons and armor into scrap. Scrap and gold reforge what you wear: each time you roll a new perk or a higher rank of one, at odds that are shown, and the price goes up. You keep every perk, wear one on your weapon and one on your armor, and swap them for nothing. They move to whatever you equip. They are left out of duels, and a loaned hero has none.
    .name = The forge
    .words = reforge, reforging, salvage, scrap, perk, perks, craft, crafting, enchant, smith, duplicate, duplicates

## Bounties

command-bounties = See this week's three bounties, and collect their pay
bounties = Each pays { $gold } gold and { $scrap } scrap. New ones go up { $when }.
    .title = This week's bounties
    .custom = What a custom character does counts for none of them.
    .done = Done.
    .owed = { $gold } gold and { $scrap } scrap wait for you. Collect them, and they go to { $name }.
    .collect = Collect
    .paid = { $name } collected { $gold } gold and { $scrap } scrap.
bounty-nothing-owed = There is no pay waiting. Finish a bounty, and there will be.
# For the author of a pack. Leave "otherwise" in English.
bounty-needs-otherwise = Not every player can do this. Give the bounty an "otherwise" that anyone can.
rule-bounties = Every Monday (UTC) { $count } bounties go up, each in another part of the game. There is nothing to accept: whatever your standard characters do that week counts. Each pays gold and scrap, which wait in `/bounties` until you collect them.
    .name = Weekly bounties
    .words = bounty, weekly, task, tasks, mission, missions, contract, contracts

## The collection

command-collection = See all that you have found, and what is still out there
collection = An item is logged for good once any standard character of yours has owned it.
    .title = Your collection
    .tally = { $name }: { $count } of { $total }
    .monsters = Monsters defeated
shelf =
    .weapon = Weapons
    .armor = Armor
    .potion = Potions
    .tool = Tools
collection-hint =
    .reward = The reward of a challenge in a quest
    .found = A prize, never on sale
    .sold = Some days in the shop, from that level
