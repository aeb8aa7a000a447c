reward-experience = +{ $experience } de experiencia
reward-gold = +{ $gold } de oro
reward-level = **¡Nivel { $level }!**
reward-progress = { $gained }/{ $needed } para el nivel { $level }
reward-highest-level = Nivel { $level }, el máximo
reward-trait-points =
    { $points ->
        [one] { $points } punto de atributo por gastar
       *[other] { $points } puntos de atributo por gastar
    }
reward-learned = Ya conoce **{ $abilities }**: elige un espacio en Habilidades
reward-upgrade = Puedes mejorar una habilidad: elige cómo en Habilidades
reward-bounty = Encargo cumplido: cobra la paga con `/bounties`
reward-achievement = **{ $name }** · nuevo título: *{ $title }*
reward-found =
    { $fate ->
        [equipped] Botín: { $item }, ya en uso
        [sold] Botín: { $item }, que no cabe en la mochila y se vende por { $gold } de oro
       *[kept] Botín: { $item }
    }
reward-item-title = Trae el título *{ $title }*
reward-graded =
    { $kind ->
        [weapon]
            { $rarity ->
                [uncommon] { $name } (arma poco común +{ $bonus })
                [rare] { $name } (arma rara +{ $bonus })
                [epic] { $name } (arma épica +{ $bonus })
                [legendary] { $name } (arma legendaria +{ $bonus })
               *[common] { $name } (arma común +{ $bonus })
            }
       *[armor]
            { $rarity ->
                [uncommon] { $name } (armadura poco común +{ $bonus })
                [rare] { $name } (armadura rara +{ $bonus })
                [epic] { $name } (armadura épica +{ $bonus })
                [legendary] { $name } (armadura legendaria +{ $bonus })
               *[common] { $name } (armadura común +{ $bonus })
            }
    }
easy-prey = Un monstruo que pides por su nombre paga menos si cae tan rápido. Lo que `/fight` saca al azar paga completo.
    .title = Presa fácil
