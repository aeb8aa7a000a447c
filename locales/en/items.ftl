### Items, the bag and /use.

## What an item is

item-grade =
    { $kind ->
        [weapon]
            { $rarity ->
                [uncommon] Uncommon weapon
                [rare] Rare weapon
                [epic] Epic weapon
                [legendary] Legendary weapon
               *[common] Common weapon
            }
        [armor]
            { $rarity ->
                [uncommon] Uncommon armor
                [rare] Rare armor
                [epic] Epic armor
                [legendary] Legendary armor
               *[common] Common armor
            }
        [potion]
            { $rarity ->
                [uncommon] Uncommon potion
                [rare] Rare potion
                [epic] Epic potion
                [legendary] Legendary potion
               *[common] Common potion
            }
       *[tool]
            { $rarity ->
                [uncommon] Uncommon tool
                [rare] Rare tool
                [epic] Epic tool
                [legendary] Legendary tool
               *[common] Common tool
            }
    }, level { $level }
item-gives =
    .attack = +{ $bonus } attack
    .armor = +{ $bonus } armor
    .dice =
        { $dice ->
            [one] +{ $dice } { $trait } die
           *[other] +{ $dice } { $trait } dice
        }
item-keepsake = A keepsake
    .in-full = Nothing. It is a keepsake.
item-works =
    .equipped = While equipped
    .carried = While carried
    .once = One use
    .on-ally = One use, on yourself or an ally
item-title = Its finder may be called *{ $title }*.
    .heading = Title
item-compared =
    .in-place-of = In place of { $item }
    .no-weapon = With no weapon equipped now
    .no-armor = With no armor equipped now
    .attack = Attack { $before } → **{ $after }** ({ $change })
    .armor = Armor { $before } → **{ $after }** ({ $change })
    .same = the same
    .gain = Gain: { $effect }
    .lose = Lose: { $effect }

## The bag

command-inventory = See what you carry, and equip, compare, use or drop it
purse = { $name } has **{ $gold } gold**
bag =
    .title = { $name }'s inventory
    .equipped = { $item } (equipped)
    .empty = The bag is empty. Every victory brings a prize, and gold for the shop.
    .menu = Look at, equip, use or drop…
    .room =
        { $kinds ->
            [one] { $kinds } kind of item, with room for { $max }
           *[other] { $kinds } kinds of item, with room for { $max }
        }
bag-button =
    .equip = Equip
    .unequip = Unequip
    .use = Use
    .sell = Sell
    .drop = Drop
    .keep = Keep
    .back = Back
bag-stack = You have { $count }. A merchant pays { $gold } gold for one.
    .equipped = You have { $count }, equipped. A merchant pays { $gold } gold for one.
    .in-a-fight = In a fight, use it from the board or with /use. It takes your turn.
    .in-match = Nothing can be sold or dropped during a match.
bag-drop = You have { $item }. What is dropped is gone for good.
    .title = Drop { $item }?
    .worth = A merchant would pay { $gold } gold for one.
    .confirm =
        { $lot ->
            [only] Drop it
            [single] Drop one
            [spares] Drop { $count } spares
           *[all] Drop all { $count }
        }
# Warnings before an item is sold or dropped.
parting =
    .equipped =
        { $count ->
            [1] You have it equipped.
           *[other] You have one of them equipped.
        }
    .unlisted = No merchant stocks it.
    .title = You keep its title.

## What was done with an item

item-done =
    .equipped =
        { $kind ->
            [weapon] { $name } equips { $item }. Attack is now { $amount }.
           *[armor] { $name } equips { $item }. Armor is now { $amount }.
        }
    .unequipped =
        { $kind ->
            [weapon] { $name } puts away { $item }. Attack is now { $amount }.
           *[armor] { $name } puts away { $item }. Armor is now { $amount }.
        }
    .healed = { $name } uses { $item } and recovers { $amount } health.
    .dropped = { $name } drops { $item }.
    .sold = Sold { $item } for { $gold } gold.
    .bought = Bought { $item } for { $gold } gold.
    .now-equipped = It is now equipped.
    .not-equipped = It is not equipped yet.
    .from-next-match = A match under way keeps what you set out with, so this counts from the next.

## /use, and refusals

command-use = Use an item: drink a potion, throw something, or equip gear
    .item = What to use
    .target = In a fight, whom to use it on
# Ends every reply to /use, whether it worked or not.
use-completed = Action completed.
item-unclear = { $typed } fits { $items }. Give more of the name.
    .many = { $typed } fits { $items } and more. Give more of the name.
item-already-equipped = { $name } already has { $item } equipped, so it works by itself.
item-not-equipped = { $item } is not equipped.
item-works-carried = { $item } works by being carried: its dice join every challenge that they fit.
item-is-keepsake = { $item } is a keepsake, with no use but to be owned or sold.
item-for-fights = { $item } only works in a fight, so it stays in the bag.
item-not-needed = { $name } is at full health, so { $item } stays in the bag.
item-not-in-duels = { $item } is in the bag, but duels are fought without items. It is still your turn.
item-not-at-hand = { $item } is in the bag, but a fight has only what was carried into it. It will be at hand in the next one. It is still your turn.
# Begins the sentence "… must be a whole number from …".
item-count = The number of { $item }
