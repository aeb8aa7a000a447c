### What a character takes away from a match.

reward-experience = +{ $experience } experience
reward-gold = +{ $gold } gold
reward-level = **Level { $level }!**
reward-progress = { $gained }/{ $needed } to level { $level }
reward-highest-level = Level { $level }, the highest
reward-trait-points =
    { $points ->
        [one] { $points } trait point to spend
       *[other] { $points } trait points to spend
    }
reward-learned = Learned **{ $abilities }**: choose a slot in Abilities
reward-upgrade = An ability can be upgraded: choose how in Abilities
reward-bounty = A bounty is done: collect the pay with `/bounties`
reward-achievement = **{ $name }** · new title: *{ $title }*
reward-found =
    { $fate ->
        [equipped] Found { $item }, now equipped
        [sold] Found { $item }: no room in the bag, so it was sold for { $gold } gold
       *[kept] Found { $item }
    }
reward-item-title = It carries the title *{ $title }*
reward-graded =
    { $kind ->
        [weapon]
            { $rarity ->
                [uncommon] { $name } (uncommon weapon +{ $bonus })
                [rare] { $name } (rare weapon +{ $bonus })
                [epic] { $name } (epic weapon +{ $bonus })
                [legendary] { $name } (legendary weapon +{ $bonus })
               *[common] { $name } (common weapon +{ $bonus })
            }
       *[armor]
            { $rarity ->
                [uncommon] { $name } (uncommon armor +{ $bonus })
                [rare] { $name } (rare armor +{ $bonus })
                [epic] { $name } (epic armor +{ $bonus })
                [legendary] { $name } (legendary armor +{ $bonus })
               *[common] { $name } (common armor +{ $bonus })
            }
    }
easy-prey = A monster that you ask for by name pays less when it falls this quickly. Whatever `/fight` draws pays in full.
    .title = Easy prey
