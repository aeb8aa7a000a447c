### Rules that are worked out from an ability, a status or a piece of gear. Each is a sentence with no final stop, and
### serves heroes and monsters alike. An ability's whole rule should fit 100 characters, which is all a menu shows.

# Puts one sentence after another.
does-then = { $before }. { $next }
does-times =
    { $times ->
        [2] { $rule }, twice
       *[other] { $rule }, { $times } times
    }
does-chance = { $rule }, { $percent }% of the time
does-stance = Goes first

## Costs

does-free = free
does-mana = { $mana } mana
does-mana-and-cooldown = { $mana } mana, { $rounds }-round cooldown
does-cooldown = { $rounds }-round cooldown

## Amounts

does-of-attack = { $percent }% of attack
does-of-health = { $percent }% of max health
# The amount is a figure.
does-damage =
    { $type ->
        [physical] { $amount } physical damage
        [magical] { $amount } magical damage
       *[own] { $amount } damage
    }
# The amount is a share: 140% of attack.
does-damage-share =
    { $type ->
        [physical] { $amount } as physical damage
        [magical] { $amount } as magical damage
       *[own] { $amount } as damage
    }

## Effects. $who is an enemy (target), whoever hit the bearer (attacker), the user (self), one of the user's side (ally),
## all of it (allies), all of the other (enemies), or those of the user's side whom the last sentence named (friend).

does-deals =
    { $who ->
        [enemies] Deals { $damage } to every enemy
        [attacker] Deals { $damage } to the attacker
        [allies] Deals { $damage } to all allies
        [ally] Deals { $damage } to self or an ally
       *[target] Deals { $damage }
    }
does-costs-health = Costs { $amount } health
does-costs-health-share = Costs { $amount }
does-pierces = Ignores armor
does-drains = Regains { $percent }% of it as health
does-combo = +{ $percent }% if the target is { $status }
does-combo-spends = +{ $percent }% if the target is { $status }, which ends it
does-combo-wounded = +{ $percent }% if the target is under { $below }% health
does-heals =
    { $who ->
        [ally] Heals self or an ally for { $amount }
        [allies] Heals all allies for { $amount }
        [enemies] Heals every enemy for { $amount }
        [target] Heals the target for { $amount }
        [attacker] Heals the attacker for { $amount }
       *[self] Heals for { $amount }
    }
# $status is one of the spans below.
does-gives =
    { $who ->
        [self] Gains { $status }
        [ally] Grants self or an ally { $status }
        [allies] Grants all allies { $status }
        [friend] Grants { $status }
        [enemies] Leaves every enemy { $status }
        [attacker] Leaves the attacker { $status }
       *[target] Inflicts { $status }
    }
does-suffers = Becomes { $status }
does-restores-mana =
    { $who ->
        [ally] Gives self or an ally { $mana } mana
        [allies] Gives all allies { $mana } mana
        [self] Gains { $mana } mana
       *[target] Gives { $mana } mana
    }
does-drains-mana =
    { $who ->
        [self] Loses { $mana } mana
        [enemies] Drains { $mana } mana from every enemy
        [attacker] Drains { $mana } mana from the attacker
       *[target] Drains { $mana } mana
    }
does-cleanses =
    { $who ->
        [ally] Ends harmful statuses on self or an ally
        [allies] Ends harmful statuses on all allies
       *[self] Ends harmful statuses
    }
does-dispels =
    { $who ->
        [enemies] Strips helpful statuses from every enemy
       *[target] Strips helpful statuses
    }
does-summons = Calls for help

## A status and how long it lasts

does-span =
    { $rounds ->
        [1] { $status } this round
       *[other] { $status } for { $rounds } rounds
    }
does-span-amount =
    { $does ->
        [shield] { $span } (soaks up { $amount })
        [healing] { $span } (heals { $amount } a round)
        [share] { $span } ({ $amount } a round)
       *[damage] { $span } ({ $amount } damage a round)
    }

## What a status or a perk does to its bearer

does-amount-is =
    .damage = Loses health each round
    .healing = Heals each round
    .shield = A shield soaks up damage
does-ends-on =
    .attacking = Ends after one attack
    .being-hit = Ends when hit
does-stacks = Doses add up
does-covers = An ally takes the blows instead
does-leaves = Then becomes { $status }
does-marker = Opens the way for a combination
does-more =
    .dealtPercent = Deals { $percent }% more damage
    .takenPercent = Takes { $percent }% more damage
    .healingPercent = Gets { $percent }% more healing
    .potencyPercent = Gives statuses that hurt, heal and shield { $percent }% more
does-less =
    .dealtPercent = Deals { $percent }% less damage
    .takenPercent = Takes { $percent }% less damage
    .healingPercent = Gets { $percent }% less healing
    .potencyPercent = Gives statuses that hurt, heal and shield { $percent }% less
does-quicker = Tends to act sooner (+{ $amount } initiative)
does-slower = Tends to act later (−{ $amount } initiative)
does-more-mana = Gains { $mana } more mana a round
does-less-mana = Gains { $mana } less mana a round
does-always-critical = Every hit is critical
does-critical = Critical on a roll of { $from } or more
does-misses = Misses on a roll of { $upTo } or less
does-dodges = Attackers miss on a roll of { $upTo } or less
does-flag =
    .hides = Single attacks go to allies instead
    .taunts = Draws every single attack
    .stuns = Loses the next action
    .silences = Cannot use abilities
    .wards = Keeps off harmful statuses
does-immune = Cannot be { $statuses }
does-exploits = Deals { $percent }% more damage to anyone who is { $status }
    .wounded = Deals { $percent }% more damage to anyone under { $below }% health
does-desperate = Deals { $percent }% more damage while under { $below }% health
does-lingers =
    { $rounds ->
        [one] Inflicts statuses for { $rounds } round longer
       *[other] Inflicts statuses for { $rounds } rounds longer
    }
does-revives = Once a fight, gets up again with { $percent }% health
does-trigger =
    .onStart = As a fight begins: { $rules }
    .onCritical = On a critical hit: { $rules }
    .onKill = On a killing blow: { $rules }
    .onDefend = On Defend: { $rules }
    .onAbility = After an ability: { $rules }
    .whenMissed = When missed: { $rules }
    .onHit = On a hit: { $rules }
    .whenHit = When hit: { $rules }
    .eachRound = Each round: { $rules }
