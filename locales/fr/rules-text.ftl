does-then = { $before }. { $next }
does-times =
    { $times ->
        [2] { $rule }, deux fois
       *[other] { $rule }, { $times } fois
    }
does-chance = { $rule }, avec { $percent } % de chances
does-stance = Agit en premier
does-free = gratuit
does-mana = { $mana } mana
does-mana-and-cooldown =
    { $mana } mana, recharge { $rounds ->
        [one] { $rounds } tour
       *[other] { $rounds } tours
    }
does-cooldown =
    recharge { $rounds ->
        [one] { $rounds } tour
       *[other] { $rounds } tours
    }
does-of-attack = { $percent } % de l’attaque
does-of-health = { $percent } % des PV max
does-damage =
    { $type ->
        [physical] { $amount ->
            [one] { $amount } dégât physique
           *[other] { $amount } dégâts physiques
        }
        [magical] { $amount ->
            [one] { $amount } dégât magique
           *[other] { $amount } dégâts magiques
        }
       *[own] { $amount ->
            [one] { $amount } dégât
           *[other] { $amount } dégâts
        }
    }
does-damage-share =
    { $type ->
        [physical] { $amount } en dégâts physiques
        [magical] { $amount } en dégâts magiques
       *[own] { $amount } en dégâts
    }
does-deals =
    { $who ->
        [enemies] Inflige { $damage } à chaque ennemi
        [attacker] Inflige { $damage } à l’attaquant
        [allies] Inflige { $damage } à tous les alliés
        [ally] Inflige { $damage } à soi ou un allié
       *[target] Inflige { $damage }
    }
does-costs-health = Coûte { $amount } PV
does-costs-health-share = Coûte { $amount }
does-pierces = Ignore l’armure
does-drains = En récupère { $percent } % en PV
does-combo = +{ $percent } % sur une cible sous { $status }
does-combo-spends = +{ $percent } % sur une cible sous { $status }, et y met fin
does-combo-wounded = +{ $percent } % sur une cible à moins de { $below } % de PV
# A figure is health, and selects a plural. A share comes as words, and falls to the default.
does-heals =
    { $who ->
        [ally] { $amount ->
            [one] Rend { $amount } PV à soi ou un allié
            [other] Rend { $amount } PV à soi ou un allié
           *[share] Soigne de { $amount }, soi ou un allié
        }
        [allies] { $amount ->
            [one] Rend { $amount } PV à tous les alliés
            [other] Rend { $amount } PV à tous les alliés
           *[share] Soigne tous les alliés de { $amount }
        }
        [enemies] Soigne chaque ennemi de { $amount }
        [target] Soigne la cible de { $amount }
        [attacker] Soigne l’attaquant de { $amount }
       *[self] { $amount ->
            [one] Récupère { $amount } PV
            [other] Récupère { $amount } PV
           *[share] Se soigne de { $amount }
        }
    }
does-gives =
    { $who ->
        [self] Gagne { $status }
        [ally] Donne { $status } à soi ou un allié
        [allies] Donne { $status } à tous les alliés
        [friend] Donne { $status }
        [enemies] Cause { $status } à chaque ennemi
        [attacker] Cause { $status } à l’attaquant
       *[target] Cause { $status }
    }
does-suffers = Subit { $status }
does-restores-mana =
    { $who ->
        [ally] Donne { $mana } mana à soi ou un allié
        [allies] Donne { $mana } mana à tous les alliés
        [self] Gagne { $mana } mana
       *[target] Donne { $mana } mana
    }
does-drains-mana =
    { $who ->
        [self] Perd { $mana } mana
        [enemies] Draine { $mana } mana à chaque ennemi
        [attacker] Draine { $mana } mana à l’attaquant
       *[target] Draine { $mana } mana
    }
does-cleanses =
    { $who ->
        [ally] Lève les états néfastes sur soi ou un allié
        [allies] Lève les états néfastes de tous les alliés
       *[self] Lève les états néfastes
    }
does-dispels =
    { $who ->
        [enemies] Dissipe les états bénéfiques de chaque ennemi
       *[target] Dissipe les états bénéfiques
    }
does-summons = Appelle à l’aide
does-span =
    { $rounds ->
        [1] { $status } ce tour
       *[other] { $status } pour { $rounds } tours
    }
does-span-amount =
    { $does ->
        [shield] { $span } (absorbe { $amount })
        [healing] { $span } (soigne { $amount }/tour)
        [share] { $span } ({ $amount }/tour)
       *[damage] { $span } ({ $amount ->
            [one] { $amount } dégât
           *[other] { $amount } dégâts
        }/tour)
    }
does-amount-is =
    .damage = Perd des PV à chaque tour
    .healing = Récupère des PV à chaque tour
    .shield = Un bouclier absorbe les dégâts
does-ends-on =
    .attacking = Cesse après une attaque
    .being-hit = Cesse au premier coup reçu
does-stacks = Les doses se cumulent
does-covers = Un allié prend les coups à sa place
does-leaves = Reçoit ensuite { $status }
does-marker = Ouvre la voie à un enchaînement
does-more =
    .dealtPercent = +{ $percent } % de dégâts infligés
    .takenPercent = +{ $percent } % de dégâts subis
    .healingPercent = +{ $percent } % de soins reçus
    .potencyPercent = Donne des états qui blessent, soignent et protègent { $percent } % de plus
does-less =
    .dealtPercent = −{ $percent } % de dégâts infligés
    .takenPercent = −{ $percent } % de dégâts subis
    .healingPercent = −{ $percent } % de soins reçus
    .potencyPercent = Donne des états qui blessent, soignent et protègent { $percent } % de moins
does-quicker = Agit souvent plus tôt (+{ $amount } en initiative)
does-slower = Agit souvent plus tard (−{ $amount } en initiative)
does-more-mana = Gagne { $mana } mana de plus par tour
does-less-mana = Gagne { $mana } mana de moins par tour
does-always-critical = Chaque coup est critique
does-critical = Critique sur un jet de { $from } ou plus
does-misses = Rate sur un jet de { $upTo } ou moins
does-dodges = Les attaquants ratent sur un jet de { $upTo } ou moins
does-flag =
    .hides = Les attaques ciblées vont aux alliés
    .taunts = Attire toutes les attaques ciblées
    .stuns = Perd sa prochaine action
    .silences = Ne peut pas utiliser de capacités
    .wards = Écarte les états néfastes
does-immune = Ne subit jamais { $statuses }
does-exploits = +{ $percent } % de dégâts aux cibles sous { $status }
    .wounded = +{ $percent } % de dégâts aux cibles à moins de { $below } % de PV
does-desperate = +{ $percent } % de dégâts infligés avec moins de { $below } % de ses PV
does-lingers =
    Les états causés durent { $rounds ->
        [one] { $rounds } tour
       *[other] { $rounds } tours
    } de plus
does-revives = Une fois par combat, se relève avec { $percent } % de PV
does-trigger =
    .onStart = En début de combat : { $rules }
    .onCritical = Sur un critique : { $rules }
    .onKill = Par ennemi abattu : { $rules }
    .onDefend = En se défendant : { $rules }
    .onAbility = Après une capacité : { $rules }
    .whenMissed = Sur un coup évité : { $rules }
    .onHit = Sur un coup porté : { $rules }
    .whenHit = Sur un coup reçu : { $rules }
    .eachRound = À chaque tour : { $rules }
