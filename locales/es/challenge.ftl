command-challenge = Tira un desafío de dados: saca uno al azar o plantea el tuyo a quien quieras
    .trait = El atributo a prueba. Si se omite, el mejor de quien tira, o el del PNJ
    .difficulty = Los éxitos necesarios. Si se omite, { $usual }
    .description = Qué se interpone
    .success = Qué pasa si hay éxito
    .failure = Qué pasa si se falla
    .player = Ofréceselo a esta persona, que pulsa para tirar
    .npc = Una contienda con este personaje: elige uno o inventa un nombre
    .level = El nivel del PNJ en el atributo. Si se omite, el suyo, o { $usual }
    .dice = Dados extra por la situación, o de menos con un número negativo
    .reason = Por qué se dan o se quitan los dados; se ve en la reserva
    .anyone = Una prueba de grupo que cualquiera puede tirar
    .secret = Tira ya, solo para tus ojos: por las personas nombradas o por el PNJ
    .form = Escribe los textos en un formulario, con más espacio
    .push = False prohíbe forzar una tirada fallida
    .versus = Una contienda de esta persona contra ti, o contra la nombrada en player
    .helper = Esta persona ayuda, con un dado más
    .another = Otra persona, para una prueba de grupo
challenge-npc-suggestion = { $npc } ({ $trait } { $level })
chance = { $percent }%
    .under = menos del { $percent }%
    .over = más del { $percent }%
pool-source =
    .base = Base
    .luck = Suerte
    .situation = La situación
    .practice = Práctica
pool-trait =
    .strong = Fuerza
    .agile = Agilidad
    .clever = Ingenio
    .perceptive = Percepción
    .charming = Carisma
    .arcane = Magia
pool-help = Ayuda de { $name }
pool-of =
    Reserva de { $name }: { $dice ->
        [one] { $dice } dado
       *[other] { $dice } dados
    }
pool-chance = Dificultad { $difficulty }: **{ $chance }** de éxito
    .contest = Contra una reserva de { $dice }: **{ $chance }** de éxito
pool-chance-pushing = { $odds }, o { $chance } forzando
roll-opposing = { $name } saca { $successes }
roll-own = { $name } tira
roll-pushes = y fuerza la tirada, repitiendo los fallos:
roll-tally =
    { $successes ->
        [one] **{ $successes } éxito**
       *[other] **{ $successes } éxitos**
    }, { $needed ->
        [one] hacía falta { $needed }
       *[other] hacían falta { $needed }
    }
roll-outcome =
    .success = Éxito
    .failure = Fallo
roll-picture-verdict =
    .success = Éxito: dificultad { $needed }
    .failure = Fallo: dificultad { $needed }
roll-picture-pushing = { $name }, forzando
roll-rules = Un 4, 5 o 6 es un éxito.
    .contest = Un 4, 5 o 6 es un éxito. Para ganar, iguala los de tu rival, con uno como mínimo.
trial-title =
    .strong = Una prueba de fuerza
    .agile = Una prueba de agilidad
    .clever = Una prueba de ingenio
    .perceptive = Una prueba de percepción
    .charming = Una prueba de carisma
    .arcane = Una prueba de magia
    .any = Una prueba
trial-contest-title = Una contienda con { $npc }
trial-trait = Atributo: **{ $trait }**
    .any = Atributo: **el mejor de cada cual**
trial-success =
    .strong = { $name } empuja, y aquello cede.
    .agile = { $name } hace que parezca fácil.
    .clever = { $name } descubre el truco.
    .perceptive = A { $name } no se le escapa nada.
    .charming = { $name } dice justo lo que hay que decir.
    .arcane = { $name } habla, y el mundo obedece.
trial-failure =
    .strong = { $name } empuja, y aquello ni se entera.
    .agile = { $name } hace que parezca exactamente tan difícil como es.
    .clever = { $name } dará con la respuesta al acostarse.
    .perceptive = { $name } juraría que ahí no hay nada.
    .charming = { $name } debió callarse una frase antes.
    .arcane = { $name } conjura un olor a pan quemado.
trial-spoken = { $name }: «{ $line }»
trial-new-title = Nuevo título: *{ $title }*
trial-draw-another = Sacar otro
offer-call = { $player }, { $author } tiene un desafío para ti.
offer-newcomer = Alguien que empieza
offer-terms = { $player } puede tirarlo. Caduca { $when }.
    .title = A la espera de la tirada
offer-no-character = Si aún no tienes personaje, primero eliges una clase. Sus atributos pueden sumar dados.
offer-roll = Tirar
offer-call-off = Cancelar
offer-help = Ayudar (+1 dado)
offer-push = Forzar ({ $chance })
offer-closed =
    .title = Sin tirada
    .expired = Este desafío caducó o se canceló.
    .called-off = Este desafío se canceló sin tirarse.
challenge-bot = Un bot no puede tirar. Elige a una persona, o usa npc para una contienda.
challenge-too-many-offers = Tienes { $most } desafíos a la espera de tirada. Cancela uno o deja que caduque.
challenge-not-yours = Ese desafío le toca a otra persona. Puedes sacar el tuyo.
challenge-between-others = Ese desafío es entre otras dos personas. Puedes sacar el tuyo.
challenge-contest-difficulty = En una contienda, la tirada de { $npc } fija la dificultad. Quita difficulty o npc.
challenge-unknown-trait = No existe el atributo { $typed }. Elige entre: { $traits }.
challenge-difficulty = La dificultad
challenge-none-to-draw = Este juego no tiene desafíos que sacar. Crea el tuyo: usa /challenge con trait.
challenge-for-one-only = Ayudar y forzar son para desafíos en los que tira una sola persona. A un grupo, dale dados extra.
challenge-rival-is-enough = En una contienda entre personas gana el resultado más alto. Quita npc y difficulty.
challenge-anyone-alone = Una prueba para cualquiera no nombra a nadie ni puede ser secreta. Quita esas opciones o anyone.
challenge-takes-two = Una contienda necesita dos personas distintas: nombra a una en player y a la otra en versus.
challenge-reason-without-dice = Un motivo necesita dados que lo acompañen, como dice:2 o dice:-1.
challenge-level-without-npc = El nivel es el de un rival. Pon también un nombre en npc.
challenge-self-help = La ayuda no puede venir de quien tira.
challenge-already-helping = Ya estás ayudando, y tu dado está en la reserva.
challenge-enough-help = Ya hay { $most } ayudando. Más gente estorbaría.
challenge-helper-has-no-character = Quien ayuda aún no tiene personaje. Ofrece el desafío con player, y podrá pulsar Ayudar.
challenge-master-cannot-help = La ayuda viene del personaje de otra persona. Para facilitar un desafío, plantéalo con dados extra.
challenge-not-its-author = Solo quien planteó este desafío puede cerrarlo. Pulsa Tirar para participar.
challenge-nobody-rolled = Todavía no hay ninguna tirada. Espera una, o cancélalo.
challenge-too-late-to-push = Ya es tarde para forzar esa tirada, así que se queda como está.
challenge-form = Escribe un desafío
    .description = Qué se interpone
    .success = Qué pasa si hay éxito
    .failure = Qué pasa si se falla
challenge-no-character = No necesitas personaje para plantear desafíos. Usa `/challenge` con un `trait` y un `player` a quien ofrecérselo, o escribe uno aquí para que lo tire cualquiera. `/scene open` abre una escena entera.
    .title = ¿Diriges la mesa?
    .compose = Escribir uno abierto
    .play = Elegir clase y tirar
group-difficulty = Dificultad **{ $difficulty }**
group-pool =
    { $dice ->
        [one] { $dice } dado
       *[other] { $dice } dados
    }
group-chance = { $chance } de éxito
group-score =
    { $successes ->
        [one] **{ $successes } éxito**
       *[other] **{ $successes } éxitos**
    }
group-rules = El grupo la supera si lo hace al menos la mitad.
    .contest = Gana el resultado más alto.
group-odds = Por ahora
    .named =
        { $needed ->
            [one] Debe superarla { $needed }
           *[other] Deben superarla { $needed }
        } de { $size }: **{ $chance }** de éxito
    .open = Cualquiera puede tirar, hasta que quien la planteó pida el veredicto.
    .wins = Gana { $name }: **{ $chance }**
    .draw = Empate: **{ $chance }**
    .expiry = Caduca { $when }.
group-tally =
    { $passed ->
        [one] La supera { $passed }
       *[other] La superan { $passed }
    } de { $size }, y { $needed ->
        [one] hacía falta { $needed }
       *[other] hacían falta { $needed }
    }.
group-finish = Veredicto
    .rest = Tirar por el resto
group-verdict =
    .success = El grupo lo logra
    .failure = El grupo falla
    .wins = Gana { $name }
    .higher = Se impone el resultado más alto.
    .draw = Empate
    .level = Nadie cede ni un palmo.
