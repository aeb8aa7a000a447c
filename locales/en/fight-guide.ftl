### What explains a fight: the tips on a beginner's board, the guide and the bestiary.

lesson-intents = The ➜ line is what your enemy **intends** to do this round. Press **Attack** to roll a d20: a 1 misses and a 20 is critical.
lesson-abilities = The green buttons are **abilities**, and their mana comes back each round. Try **{ $ability }**. { $rule }.
lesson-defend = { $damage } damage is coming. **Defend** goes first and softens it, which pays best against a blow marked heavy.
lesson-weakness =
    .physical = This enemy is weak to **physical** blows and resists magical ones. The menu shows what each move would deal.
    .magical = This enemy is weak to **magical** blows and resists physical ones. The menu shows what each move would deal.
lesson-menu = The menu shows what each move would deal, and **Guide** explains every move and status.
lesson-over = That is all there is to it. Finish the job!
lesson-beyond-attack = From here on, **Attack** alone will not do: use your **abilities**, and aim at any weakness shown.
lesson-heavy = A heavy blow is coming, for { $damage } damage. **Defend** goes first and softens it.

## The guide

guide-nature =
    { $weakness ->
        [physical] Strength { $strength }, Magic { $magic }: weak to 🗡️ physical blows, and resists magical ones.
        [magical] Strength { $strength }, Magic { $magic }: weak to ✨ magical blows, and resists physical ones.
       *[none] Strength { $strength }, Magic { $magic }: takes physical and magical blows alike.
    }
guide-strategy =
    .random = Picks its target at random.
    .weakest = Goes for the weakest.
    .strongest = Goes for the strongest.
    .healer = Goes for the healer.
    .everyone = Attacks everyone at once.
guide-ready-in =
    { $rounds ->
        [one] Ready again in { $rounds } round
       *[other] Ready again in { $rounds } rounds
    }
guide-statuses = Statuses
guide-order = Stances go first, then everyone else by a d20 for initiative.
guide-hash = The seed's whole hash: { $hash }
guide-pick = Pick your move, in secret
guide-others = Look at someone else
guide-nobody = You have nobody in this fight.

## The bestiary

command-bestiary = Read about the monsters you have met
    .monster = Go straight to its entry
bestiary-title = Bestiary: { $met } of { $total } met
bestiary-blank = Its pages are blank. Every monster you fight is written in, with a tip on how to beat it.
bestiary-defeated = { $count } defeated
bestiary-menu = Read an entry
bestiary-bosses = They change tactics as they weaken, and pay three times as well. Attacking every round will not do.
    .title = Bosses
    .menu = Size one up
bestiary-level = level { $level }
bestiary-levels =
    { $rank ->
        [boss] level { $level } boss
       *[standard] level { $level } and up
    }
bestiary-above = Above your level, { $level }.
bestiary-your-tally = You have defeated { $count }
bestiary-health = At level { $level }: about { $health } health.
bestiary-revives = Returns at full health when it falls.
bestiary-phase = Under { $percent }% health: **{ $phase }**
bestiary-tip = Tip
bestiary-unmet = Fight it once, win or lose, to learn its ways.
    .title = Not met yet
bestiary-fight = Fight it
    .party = With a party
