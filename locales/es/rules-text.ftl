does-then = { $before }. { $next }
does-times =
    { $times ->
        [2] { $rule }, dos veces
       *[other] { $rule }, { $times } veces
    }
does-chance = { $rule }, el { $percent }% de las veces
does-stance = Va primero
does-free = gratis
does-mana = { $mana } de maná
does-mana-and-cooldown =
    { $mana } de maná, recarga de { $rounds ->
        [one] { $rounds } ronda
       *[other] { $rounds } rondas
    }
does-cooldown =
    recarga de { $rounds ->
        [one] { $rounds } ronda
       *[other] { $rounds } rondas
    }
does-of-attack = el { $percent }% del ataque
does-of-health = el { $percent }% de la vida total
does-damage =
    { $type ->
        [physical] { $amount } de daño físico
        [magical] { $amount } de daño mágico
       *[own] { $amount } de daño
    }
does-damage-share =
    { $type ->
        [physical] { $amount } en daño físico
        [magical] { $amount } en daño mágico
       *[own] { $amount } en daño
    }
does-deals =
    { $who ->
        [enemies] Hace { $damage } a cada enemigo
        [attacker] Hace { $damage } al atacante
        [allies] Hace { $damage } a cada aliado
        [ally] Recibe { $damage }, o lo recibe un aliado
       *[target] Hace { $damage }
    }
does-costs-health = Cuesta { $amount } de vida
does-costs-health-share = Cuesta { $amount }
does-pierces = Ignora armadura
does-drains = Recupera el { $percent }% como vida
does-combo = +{ $percent }% a quien tiene { $status }
does-combo-spends = +{ $percent }% a quien tiene { $status }, que se gasta
does-combo-wounded = +{ $percent }% a quien tiene menos del { $below }% de vida
does-heals =
    { $who ->
        [ally] Se cura { $amount }, o cura a un aliado
        [allies] Cura { $amount } a cada aliado
        [enemies] Cura { $amount } a cada enemigo
        [target] Cura { $amount } al objetivo
        [attacker] Cura { $amount } al atacante
       *[self]
            { $amount ->
                [one] Se cura { $amount } de vida
                [other] Se cura { $amount } de vida
               *[share] Se cura { $amount }
            }
    }
does-gives =
    { $who ->
        [self] Gana { $status }
        [ally] Para sí o un aliado: { $status }
        [allies] Da { $status } a cada aliado
        [friend] Da { $status }
        [enemies] Causa { $status } a cada enemigo
        [attacker] Causa { $status } al atacante
       *[target] Causa { $status }
    }
does-suffers = Sufre { $status }
does-restores-mana =
    { $who ->
        [ally] Gana { $mana } de maná, o se lo da a un aliado
        [allies] Da { $mana } de maná a cada aliado
        [self] Gana { $mana } de maná
       *[target] Da { $mana } de maná
    }
does-drains-mana =
    { $who ->
        [self] Pierde { $mana } de maná
        [enemies] Drena { $mana } de maná a cada enemigo
        [attacker] Drena { $mana } de maná al atacante
       *[target] Drena { $mana } de maná
    }
does-cleanses =
    { $who ->
        [ally] Quita estados dañinos, propios o de un aliado
        [allies] Quita estados dañinos a cada aliado
       *[self] Quita estados dañinos
    }
does-dispels =
    { $who ->
        [enemies] Disipa los estados útiles de cada enemigo
       *[target] Disipa estados útiles
    }
does-summons = Pide refuerzos
does-span =
    { $rounds ->
        [1] { $status } esta ronda
       *[other] { $status } por { $rounds } rondas
    }
does-span-amount =
    { $does ->
        [shield] { $span } (absorbe { $amount })
        [healing] { $span } (cura { $amount } por ronda)
        [share] { $span } ({ $amount } por ronda)
       *[damage] { $span } ({ $amount } de daño/ronda)
    }
does-amount-is =
    .damage = Pierde vida cada ronda
    .healing = Se cura cada ronda
    .shield = Un escudo absorbe daño
does-ends-on =
    .attacking = Termina tras un ataque
    .being-hit = Termina al recibir un golpe
does-stacks = Las dosis se acumulan
does-covers = Un aliado recibe los golpes en su lugar
does-leaves = Luego pasa a { $status }
does-marker = Da pie a una combinación
does-more =
    .dealtPercent = Hace un { $percent }% más de daño
    .takenPercent = Recibe un { $percent }% más de daño
    .healingPercent = Recibe un { $percent }% más de curación
    .potencyPercent = Los estados que aplica dañan, curan y protegen un { $percent }% más
does-less =
    .dealtPercent = Hace un { $percent }% menos de daño
    .takenPercent = Recibe un { $percent }% menos de daño
    .healingPercent = Recibe un { $percent }% menos de curación
    .potencyPercent = Los estados que aplica dañan, curan y protegen un { $percent }% menos
does-quicker = Suele actuar antes (+{ $amount } de iniciativa)
does-slower = Suele actuar después (−{ $amount } de iniciativa)
does-more-mana = Gana { $mana } de maná más por ronda
does-less-mana = Gana { $mana } de maná menos por ronda
does-always-critical = Todo acierto es crítico
does-critical = Crítico al sacar { $from } o más
does-misses = Falla al sacar { $upTo } o menos
does-dodges = Sus atacantes fallan al sacar { $upTo } o menos
does-flag =
    .hides = Los ataques individuales van a sus aliados
    .taunts = Atrae todo ataque individual
    .stuns = Pierde la próxima acción
    .silences = No puede usar habilidades
    .wards = Evita estados dañinos
does-immune = Nunca sufre { $statuses }
does-exploits = Hace un { $percent }% más de daño a quien tiene { $status }
    .wounded = Hace un { $percent }% más de daño a quien tiene menos del { $below }% de vida
does-desperate = Hace un { $percent }% más de daño con menos del { $below }% de vida
does-lingers =
    { $rounds ->
        [one] Los estados que causa duran { $rounds } ronda más
       *[other] Los estados que causa duran { $rounds } rondas más
    }
does-revives = Una vez por combate, se levanta con un { $percent }% de vida
does-trigger =
    .onStart = Al empezar un combate: { $rules }
    .onCritical = Con un crítico: { $rules }
    .onKill = Con un golpe mortal: { $rules }
    .onDefend = Al usar Defensa: { $rules }
    .onAbility = Tras una habilidad: { $rules }
    .whenMissed = Al esquivar un golpe: { $rules }
    .onHit = Al acertar: { $rules }
    .whenHit = Al recibir un golpe: { $rules }
    .eachRound = Cada ronda: { $rules }
