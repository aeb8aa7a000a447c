### The rules of relics and twists, worked out from their data. Each is a sentence with no final stop.

relic-dice =
    { $dice ->
        [one] Adds { $dice } die to every pool
       *[other] Adds { $dice } dice to every pool
    }
    .some =
        { $dice ->
            [one] Adds { $dice } die to { $traits } pools
           *[other] Adds { $dice } dice to { $traits } pools
        }
relic-more =
    .healthPercent = Heroes have { $amount }% more health
    .monsterHealthPercent = Monsters have { $amount }% more health
    .goldPercent = Fights pay { $amount }% more gold
    .campPercent = Camps, shrines and meals heal { $amount }% more
    .failurePercent = A failed challenge costs { $amount }% more
    .pushPercent = Pushing a roll costs { $amount }% more
relic-less =
    .healthPercent = Heroes have { $amount }% less health
    .monsterHealthPercent = Monsters have { $amount }% less health
    .goldPercent = Fights pay { $amount }% less gold
    .campPercent =
        { $amount ->
            [100] Camps, shrines and meals do not heal
           *[other] Camps, shrines and meals heal { $amount }% less
        }
    .failurePercent = A failed challenge costs { $amount }% less
    .pushPercent =
        { $amount ->
            [100] Pushing a roll is free
           *[other] Pushing a roll costs { $amount }% less
        }
relic-shift =
    .criticalBonus = A critical hit adds another { $amount }% of the blow
    .haste =
        { $amount ->
            [one] Cooldowns are { $amount } round shorter
           *[other] Cooldowns are { $amount } rounds shorter
        }
    .breather =
        { $way ->
            [down] The breather after a fight restores { $amount }% of max health less
           *[up] The breather after a fight restores another { $amount }% of max health
        }
    .rest =
        { $way ->
            [down] A landing restores { $amount }% of max health less
           *[up] A landing restores another { $amount }% of max health
        }
    .potions =
        { $amount ->
            [one] Everyone gets { $amount } potion on each floor
           *[other] Everyone gets { $amount } potions on each floor
        }
    .guards =
        { $amount ->
            [one] The boss has { $amount } more guard
           *[other] The boss has { $amount } more guards
        }
    .ambush =
        { $way ->
            [down] Avoids { $amount }% of ambushes
           *[up] Quiet corridors hide an ambush { $amount }% of the time
        }
    .difficulty =
        { $way ->
            [down] Challenges are { $amount } easier, down to a difficulty of 1
           *[up] Challenges are up to { $amount } harder
        }
    .luckPerFight =
        { $amount ->
            [one] Winning a fight brings { $amount } extra die for the next challenge
           *[other] Winning a fight brings { $amount } extra dice for the next challenge
        }
    .healOnPass = Passing a challenge heals everyone for { $amount }% of max health
    .choices =
        { $way ->
            [down] Landings offer { $amount } fewer to choose from
           *[up] Landings offer { $amount } more to choose from
        }
# $each is one of the phrases below.
relic-grows =
    .dealt = Deals { $percent }% more damage { $each }, up to { $most }%
    .taken = Takes { $percent }% less damage { $each }, up to { $most }%
relic-per =
    .fights = for each fight won in this run
    .challenges = for each challenge passed in this run
    .sixes = for each six in this run's passing rolls
    .pushes = for each push that has saved a roll in this run
    .gold = for each fight's worth of gold in the purse
    .relics = for each relic held
relic-grown = now { $percent }%
relic-use =
    { $charges ->
        [one] An item, once a floor: { $rules }
       *[other] An item, { $charges } times a floor: { $rules }
    }
relic-heroes = Every hero: { $rules }
relic-monsters = Every monster: { $rules }
relic-bosses = The boss: { $rules }

## Sets, and the lists of relics

relic-set = { $set }: { $held } of { $pieces } pieces held
relic-completes = **Completes { $set }:** { $rules }
relics-bonus = **With any { $pieces } of these:** { $rules }
relics-none = No relics yet. Each floor that you clear offers one.
relics-heading =
    .twists = **Twists**
    .sets = **Sets begun**
relics-loose = Relics of no set
relics-another = Another set
