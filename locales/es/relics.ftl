relic-dice =
    { $dice ->
        [one] Suma { $dice } dado a toda reserva
       *[other] Suma { $dice } dados a toda reserva
    }
    .some =
        { $dice ->
            [one] Suma { $dice } dado a las reservas de { $traits }
           *[other] Suma { $dice } dados a las reservas de { $traits }
        }
relic-more =
    .healthPercent = Los héroes tienen un { $amount }% más de vida
    .monsterHealthPercent = Los monstruos tienen un { $amount }% más de vida
    .goldPercent = Los combates dan un { $amount }% más de oro
    .campPercent = Campamentos, altares y comidas curan un { $amount }% más
    .failurePercent = Fallar un desafío cuesta un { $amount }% más
    .pushPercent = Forzar una tirada cuesta un { $amount }% más
relic-less =
    .healthPercent = Los héroes tienen un { $amount }% menos de vida
    .monsterHealthPercent = Los monstruos tienen un { $amount }% menos de vida
    .goldPercent = Los combates dan un { $amount }% menos de oro
    .campPercent =
        { $amount ->
            [100] Campamentos, altares y comidas no curan
           *[other] Campamentos, altares y comidas curan un { $amount }% menos
        }
    .failurePercent = Fallar un desafío cuesta un { $amount }% menos
    .pushPercent =
        { $amount ->
            [100] Forzar una tirada es gratis
           *[other] Forzar una tirada cuesta un { $amount }% menos
        }
relic-shift =
    .criticalBonus = Un crítico suma otro { $amount }% del golpe
    .haste =
        { $amount ->
            [one] Las recargas duran { $amount } ronda menos
           *[other] Las recargas duran { $amount } rondas menos
        }
    .breather =
        { $way ->
            [down] El respiro tras un combate cura un { $amount }% menos de la vida total
           *[up] El respiro tras un combate cura otro { $amount }% de la vida total
        }
    .rest =
        { $way ->
            [down] Un rellano cura un { $amount }% menos de la vida total
           *[up] Un rellano cura otro { $amount }% de la vida total
        }
    .potions =
        { $amount ->
            [one] Cada cual recibe { $amount } poción en cada piso
           *[other] Cada cual recibe { $amount } pociones en cada piso
        }
    .guards =
        { $amount ->
            [one] El jefe tiene { $amount } escolta más
           *[other] El jefe tiene { $amount } escoltas más
        }
    .ambush =
        { $way ->
            [down] Evita el { $amount }% de las emboscadas
           *[up] Los pasillos tranquilos ocultan una emboscada el { $amount }% de las veces
        }
    .difficulty =
        { $way ->
            [down] La dificultad de los desafíos baja en { $amount }, hasta un mínimo de 1
           *[up] La dificultad de los desafíos sube { $amount } como mucho
        }
    .luckPerFight =
        { $amount ->
            [one] Ganar un combate da { $amount } dado extra para el próximo desafío
           *[other] Ganar un combate da { $amount } dados extra para el próximo desafío
        }
    .healOnPass = Superar un desafío cura a todos un { $amount }% de la vida total
    .choices =
        Los rellanos ofrecen { $amount ->
            [one] { $amount } opción
           *[other] { $amount } opciones
        } { $way ->
            [down] menos
           *[up] más
        }
relic-grows =
    .dealt = Hace un { $percent }% más de daño { $each }, hasta un { $most }%
    .taken = Recibe un { $percent }% menos de daño { $each }, hasta un { $most }%
relic-per =
    .fights = por combate ganado en esta expedición
    .challenges = por desafío superado en esta expedición
    .sixes = por cada seis en las tiradas superadas de esta expedición
    .pushes = por tirada salvada al forzarla en esta expedición
    .gold = por cada botín de combate que haya en la bolsa
    .relics = por reliquia que lleve
relic-grown = ahora { $percent }%
relic-use =
    { $charges ->
        [one] Un objeto, una vez por piso: { $rules }
       *[other] Un objeto, { $charges } veces por piso: { $rules }
    }
relic-heroes = Cada héroe: { $rules }
relic-monsters = Cada monstruo: { $rules }
relic-bosses = El jefe: { $rules }
relic-set = { $set }: tienes { $held } de { $pieces } piezas
relic-completes = **Completa { $set }:** { $rules }
relics-bonus = **Con { $pieces } cualesquiera de estas:** { $rules }
relics-none = Aún no hay reliquias. Cada piso que superas ofrece una.
relics-heading =
    .twists = **Giros**
    .sets = **Conjuntos empezados**
relics-loose = Reliquias sin conjunto
relics-another = Otro conjunto
