### The board of a fight, and how one ends. It is read on a phone, about 40 characters to a line, so keep things short.

fight-title = Fight
    .boss = Boss fight
    .first = First fight
# The heading of its picture.
fight-scene = To arms
    .first = Your first fight
fight-round = Round { $round }
fight-arrival =
    .a = Blocking the road: { $foes }.
    .b = Something stirs ahead: { $foes }.
    .c = You are not alone here: { $foes }.
    .d = Trouble finds you: { $foes }.
    .e = Out of the gloom: { $foes }.
# The hash commits the game to its dice, and has to share one line on a phone.
fight-footer = Match { $match } · 🔒 { $hash }
fight-footer-seed = Seed { $seed }
# $when reads "in 40 seconds".
fight-clock = Picks close { $when }.
fight-last-call = **With no pick, the fight is called off { $when }.**
fight-potion-hint = Low on health? Your **{ $potion }** is in the menu below.
fight-exhaustion = Exhaustion takes { $percent }% of each hero's maximum health this round, and more each round.
fight-exhaustion-ahead = Exhaustion sets in from round { $round }.
# A status or a perk, and what it does.
fight-rule-of = { $name }: { $rule }

## Fighters

fight-party = The party
fight-level-and-class = level { $level } { $class }
fight-caption-of-hero = Level { $level } { $class }
fight-health = { $health } health
fight-progress =
    .ready = ready
    .choosing = choosing
    .away = away
    .down = down
    .left = fled
fight-weak-to =
    .physical = Weak to physical blows
    .magical = Weak to magical blows
# The amount is what it deals or heals each round, or can still soak up.
fight-status-amount = { $status } ({ $amount })
fight-will-rise = Will rise again
fight-peril = **Enough to fell you this round**
fight-peril-of-hero = **May fall this round**

## What a monster will do

fight-intent =
    { $reach ->
        [self] Intends { $action }: { $does }
        [enemies] Intends { $action } on everyone: { $does }
        [allies] Intends { $action } on its side: { $does }
       *[enemy] Intends { $action } on { $target }: { $does }
    }
fight-heavy = **{ $name }** (heavy)
fight-intent-damage = **{ $amount }** damage
fight-intent-chance = { $name } ({ $percent }%)
fight-intent-does =
    .heal = heals
    .damage = hurts everyone
    .mana = drains mana
    .cleanse = ends harmful statuses
    .dispel = strips statuses
    .summon = calls for help
fight-intent-lost =
    .stun = Stunned: will lose this turn
    .silence = Silenced: will lose this turn

## Controls

fight-button =
    .defend = Defend
    .own = My abilities
    .guide = Guide
    .swap = Swap
    .flee = Flee
    .again = Fight again
    .replay = Replay
fight-ability-priced = { $name } ({ $mana } mana)
fight-ability-resting =
    { $rounds ->
        [one] { $name } (in { $rounds } round)
       *[other] { $name } (in { $rounds } rounds)
    }
fight-menu = All moves and items, explained
fight-menu-of-targets = Buttons aim at { $target }. Or choose…
fight-menu-of = { $name }: abilities, items, targets
fight-menu-picked = { $name }: ready (pick again to change)
fight-items-left = { $count } left
fight-basic-rule =
    .physical = A basic physical attack
    .magical = A basic magical attack
# Ends a rule that is too long for a menu.
fight-rule-goes-on = The guide has the rest

## Leaving

fight-quit = Leave this match?
    .yes = Yes, leave
fight-fleeing = You give up your share of a victory, and cannot come back. The others fight on without you.
    .down = You are down, but you still share in a victory if you stay. Leaving gives that up.
    .last = You are the last one standing. If you leave, the fight is lost for everyone.

## The end

fight-ending =
    .victory = Victory!
    .abandoned = The fight is over
    .fled = You got away
    .defeat = Defeat
fight-defeated =
    { $count ->
        [one] { $count } enemy defeated.
       *[other] { $count } enemies defeated.
    }
fight-summary =
    .abandoned = The fight was called off, and the monsters wandered away. There is no reward.
    .fled = No reward, and no wounds to nurse: the next fight starts at full health.
    .defeat = The next fight starts at full health. The bestiary has a tip for each monster you have met, and the shop has potions.
fight-used-up = Used up: { $items }.
fight-homemade = They pay by the round. A quick victory may bring no prize, and then adds to no tally.
    .title = This server's own monsters
fight-unpaid = Standard characters earn nothing in a party with a custom one.
