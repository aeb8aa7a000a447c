does-then = { $before }. { $next }
does-times =
    { $times ->
        [2] { $rule }, duas vezes
       *[other] { $rule }, { $times } vezes
    }
does-chance = { $rule }, { $percent }% das vezes
does-stance = Age primeiro
does-free = grátis
does-mana = { $mana } mana
does-mana-and-cooldown = { $mana } mana, recarga de { $rounds ->
        [1] { $rounds } rodada
       *[other] { $rounds } rodadas
    }
does-cooldown =
    { $rounds ->
        [1] recarga de { $rounds } rodada
       *[other] recarga de { $rounds } rodadas
    }
does-of-attack = { $percent }% do ataque
does-of-health = { $percent }% da vida máxima
does-damage =
    { $type ->
        [physical] { $amount } de dano físico
        [magical] { $amount } de dano mágico
       *[own] { $amount } de dano
    }
does-damage-share =
    { $type ->
        [physical] { $amount } em dano físico
        [magical] { $amount } em dano mágico
       *[own] { $amount } em dano
    }
does-deals =
    { $who ->
        [enemies] Causa { $damage } a cada inimigo
        [attacker] Causa { $damage } a quem atacou
        [allies] Causa { $damage } a cada aliado
        [ally] Causa { $damage } a si ou a um aliado
       *[target] Causa { $damage }
    }
does-costs-health = Custa { $amount } de vida
does-costs-health-share = Custa { $amount }
does-pierces = Ignora armadura
does-drains = Recupera { $percent }% disso em vida
does-combo = +{ $percent }% se o alvo tem { $status }
does-combo-spends = +{ $percent }% se o alvo tem { $status }, que acaba
does-combo-wounded = +{ $percent }% se o alvo tem menos de { $below }% de vida
does-heals =
    { $who ->
        [ally] Cura { $amount } em si ou num aliado
        [allies] Cura { $amount } em cada aliado
        [enemies] Cura { $amount } em cada inimigo
        [target] Cura { $amount } no alvo
        [attacker] Cura { $amount } em quem atacou
       *[self] Cura { $amount }
    }
does-gives =
    { $who ->
        [self] Ganha { $status }
        [ally] Dá { $status } a si ou a um aliado
        [allies] Dá { $status } a cada aliado
        [friend] Dá { $status }
        [enemies] Deixa os inimigos com { $status }
        [attacker] Deixa quem atacou com { $status }
       *[target] Aplica { $status }
    }
does-suffers = Fica com { $status }
does-restores-mana =
    { $who ->
        [ally] Dá { $mana } de mana a si ou a um aliado
        [allies] Dá { $mana } de mana a cada aliado
        [self] Ganha { $mana } de mana
       *[target] Dá { $mana } de mana
    }
does-drains-mana =
    { $who ->
        [self] Perde { $mana } de mana
        [enemies] Drena { $mana } de mana de cada inimigo
        [attacker] Drena { $mana } de mana de quem atacou
       *[target] Drena { $mana } de mana
    }
does-cleanses =
    { $who ->
        [ally] Tira condições ruins de si ou de um aliado
        [allies] Tira condições ruins de cada aliado
       *[self] Tira condições ruins
    }
does-dispels =
    { $who ->
        [enemies] Dissipa condições boas de cada inimigo
       *[target] Dissipa condições boas
    }
does-summons = Chama reforços
does-span =
    { $rounds ->
        [1] { $status } nesta rodada
       *[other] { $status } por { $rounds } rodadas
    }
does-span-amount =
    { $does ->
        [shield] { $span } (absorve { $amount })
        [healing] { $span } (cura { $amount }/rodada)
        [share] { $span } ({ $amount }/rodada)
       *[damage] { $span } ({ $amount } de dano/rodada)
    }
does-amount-is =
    .damage = Perde vida a cada rodada
    .healing = Cura-se a cada rodada
    .shield = Absorve dano
does-ends-on =
    .attacking = Acaba após um ataque
    .being-hit = Acaba ao levar um golpe
does-stacks = As doses se somam
does-covers = Um aliado leva os golpes em seu lugar
does-leaves = Depois fica com { $status }
does-marker = Abre caminho para uma combinação
does-more =
    .dealtPercent = Causa { $percent }% mais dano
    .takenPercent = Sofre { $percent }% mais dano
    .healingPercent = Recebe { $percent }% mais cura
    .potencyPercent = Aplica condições que ferem, curam e protegem { $percent }% mais
does-less =
    .dealtPercent = Causa { $percent }% menos dano
    .takenPercent = Sofre { $percent }% menos dano
    .healingPercent = Recebe { $percent }% menos cura
    .potencyPercent = Aplica condições que ferem, curam e protegem { $percent }% menos
does-quicker = Tende a agir antes (+{ $amount } de iniciativa)
does-slower = Tende a agir depois (−{ $amount } de iniciativa)
does-more-mana = Ganha { $mana } de mana a mais por rodada
does-less-mana = Ganha { $mana } de mana a menos por rodada
does-always-critical = Todo acerto é crítico
does-critical = Crítico ao tirar { $from } ou mais
does-misses = Erra ao tirar { $upTo } ou menos
does-dodges = Quem ataca erra ao tirar { $upTo } ou menos
does-flag =
    .hides = Ataques de alvo único vão para os aliados
    .taunts = Atrai todo ataque de alvo único
    .stuns = Perde a próxima ação
    .silences = Não pode usar habilidades
    .wards = Evita condições ruins
does-immune = Imune a { $statuses }
does-exploits = Causa { $percent }% mais dano a quem tem { $status }
    .wounded = Causa { $percent }% mais dano a quem tem menos de { $below }% de vida
does-desperate = Causa { $percent }% mais dano enquanto tem menos de { $below }% de vida
does-lingers =
    { $rounds ->
        [1] As condições que aplica duram { $rounds } rodada a mais
       *[other] As condições que aplica duram { $rounds } rodadas a mais
    }
does-revives = Uma vez por luta, levanta-se com { $percent }% de vida
does-trigger =
    .onStart = No início da luta: { $rules }
    .onCritical = Ao acertar um crítico: { $rules }
    .onKill = Ao dar o golpe final: { $rules }
    .onDefend = Ao Defender: { $rules }
    .onAbility = Após uma habilidade: { $rules }
    .whenMissed = Ao escapar de um golpe: { $rules }
    .onHit = Ao acertar: { $rules }
    .whenHit = Ao levar um golpe: { $rules }
    .eachRound = A cada rodada: { $rules }
