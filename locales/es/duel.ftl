duel-basic =
    .attack = Ataque
    .guard = Defensa
    .feint = Finta
duel-cost =
    .attack = ⚔️ ataque, { $cost }
    .guard = 🛡️ guardia, { $cost }
    .feint = 🎭 finta, { $cost }
duel-cycle = ⚔️ Ataque gana a 🎭 Finta, que gana a 🛡️ Defensa, que gana a ⚔️
duel-cycle-short = ⚔️ gana a 🎭 gana a 🛡️ gana a ⚔️
duel-rules =
    Toda jugada es un ataque ⚔️, una finta 🎭 o una guardia 🛡️. El ataque interrumpe la finta, la finta rompe la guardia, y la guardia detiene el ataque y contraataca. Si son del mismo tipo, las dos surten efecto.
    Una jugada vencida gasta su maná y no hace nada, salvo que saque un 20. Quien la hizo queda **sin equilibrio** una ronda: un tipo de jugada, por sorteo, pierde contra todo.
duel-read =
    { $tactic ->
        [attack] **{ $reader }** ve venir a **{ $outread }**: { $move } interrumpe { $beaten }.
        [guard] **{ $reader }** ve venir a **{ $outread }**: { $move } detiene { $beaten }.
       *[feint] **{ $reader }** ve venir a **{ $outread }**: { $move } rompe { $beaten }.
    }
duel-stumble = **{ $reader }** sorprende a **{ $outread }** sin equilibrio: { $move } gana a { $beaten }.
duel-even = Nadie saca ventaja: { $move } choca con { $other }.
duel-foiled = En vano.
duel-feinted =
    .low = **{ $name }** amaga arriba y corta abajo.
    .stumble = **{ $name }** finge que tropieza, y no.
    .look = **{ $name }** mira a la izquierda y golpea a la derecha.
duel-riposte = ¡**{ $name }** contraataca!
duel-shaken =
    { $tactic ->
        [attack] **{ $name }** queda sin equilibrio: si elige un ataque ⚔️ la próxima ronda, pierde.
        [guard] **{ $name }** queda sin equilibrio: si elige una guardia 🛡️ la próxima ronda, pierde.
       *[feint] **{ $name }** queda sin equilibrio: si elige una finta 🎭 la próxima ronda, pierde.
    }
duel-title =
    .friendly = Duelo
    .rated = Duelo clasificatorio
    .spar = Entrenamiento ({ $strength })
duel-for-gold = { $title } por { $gold } de oro
duel-round = Ronda { $round }
duel-game = Juego { $game }
duel-opening = **{ $first }** se enfrenta a **{ $second }**. Elige en secreto. La jugada que vence a la otra surte efecto, y la vencida se pierde.
duel-opening-spar = Tu rival elige sin ver tu jugada. No hay nada en juego.
duel-opening-series = Quien gane dos juegos se lleva el duelo.
duel-ready = ya eligió
duel-choosing = eligiendo
duel-line-shaken = sin equilibrio: siempre pierde
duel-habits = Últimas jugadas: { $picks }
duel-may-swap = puede cambiar
duel-hint-figures = Las cifras son el daño de una jugada que gana. Tus habilidades son los botones de tu color.
duel-hint-shaken =
    { $tactic ->
        [attack] A { $name } le quedan guardias y fintas. Contra eso, una finta no puede perder y un ataque es un riesgo.
        [guard] A { $name } le quedan ataques y fintas. Contra eso, un ataque no puede perder y una guardia es un riesgo.
       *[feint] A { $name } le quedan ataques y guardias. Contra eso, una guardia no puede perder y una finta es un riesgo.
    }
duel-exhaustion = El agotamiento quita un { $percent }% de cada vida máxima esta ronda, y más en cada una.
duel-exhaustion-soon = El agotamiento llega en la ronda { $round }.
duel-missed-turn = { $name } dejó pasar un turno. Si deja pasar este también, pierde por abandono.
duel-deadline = El tiempo se agota { $when }.
duel-your-pick = Elige tu jugada.
duel-button =
    .moves = Jugadas
    .swap = Cambiar
    .forfeit = Rendirse
    .stop = Parar
    .next-game = Siguiente juego
    .change = Cambiar clase
    .next-match = Siguiente duelo
    .bracket = Cuadro
    .spar-again = Entrenar más
    .rematch = Revancha
duel-try-harder = Probar en { $strength }
duel-rematch-for = Revancha por { $gold } de oro
duel-moves-defend = Defensa también devuelve un poco de maná, salvo que la venzan.
duel-moves-figures = Estas cifras no cuentan armadura ni estados. Las del tablero, sí.
duel-moves-statuses = Estados
duel-moves-swaps = Puede cambiar de habilidades en cualquier momento. El cambio no gasta turno y anula la jugada elegida.
duel-game-won = { $name } gana el juego { $game }
duel-game-drawn = Empate en el juego { $game }
duel-score = Marcador: { $first } { $firstGames }–{ $secondGames } { $second }.
duel-loser-chooses = **{ $loser }** puede cambiar de clase y de kit en privado. **{ $winner }** conserva los suyos. El siguiente juego empieza cuando { $loser } quiera, o { $when }.
duel-replay-drawn = No cuenta para nadie. Cualquiera de las dos partes puede empezar el siguiente; si no, empieza { $when }.
duel-change-title = Tu clase para el siguiente juego
duel-change-text = { $rival } sigue como { $class }, y no verá tu elección hasta que empiece el juego.
duel-change-menu = Ver otra clase
duel-change-kept = Si cambias un espacio, este será también tu kit para próximos duelos.
duel-change-everyday = Tu propia clase trae tus espacios de siempre, que se cambian con /setability.
duel-character-gone = Ese personaje se retiró, así que solo puede seguir como estaba. Pulsa Siguiente juego en el tablero.
duel-change-start = Empezar como { $class }
duel-next-game-begun = Empieza el siguiente juego. Elige tu jugada en el tablero.
duel-not-between-games = Ese duelo no tiene ningún juego por empezar. El tablero muestra cómo va.
duel-winner-keeps = Ganaste ese juego, así que conservas tu clase y tu kit. El siguiente empieza cuando tu rival quiera.
duel-nobody-changes = Tras un empate, nadie cambia de clase ni de kit.
duel-no-such-class = Esa clase no está en el juego. Elige una del menú.
duel-wins = ¡Gana { $name }!
duel-drawn = Empate
duel-void = Duelo nulo
duel-ending =
    .knockout = { $winner } sigue en pie con { $health } de vida.
    .forfeit = { $loser } se rinde.
    .silence = { $loser } deja pasar { $turns } turnos seguidos y pierde por abandono.
duel-ending-draw = Cayeron a la vez.
duel-ending-void = El duelo no se jugó hasta el final, así que no cuenta para nadie.
duel-stakes-returned = Se devuelve cada apuesta de { $gold } de oro.
duel-tournament-won = ¡{ $name } gana el torneo!
duel-play-again = El cuadro muestra en qué queda este cruce.
duel-cup-cancelled = El torneo se canceló, así que este duelo no decide nada.
duel-head-to-head =
    { $draws ->
        [0] Cara a cara: { $first } **{ $score }** { $second }.
        [one] Cara a cara: { $first } **{ $score }** { $second }, con { $draws } empate.
       *[other] Cara a cara: { $first } **{ $score }** { $second }, con { $draws } empates.
    }
duel-gold-change = { $change } de oro
duel-forfeit =
    .spar = En un entrenamiento no hay nada en juego.
    .loss = Rendirse es perder.
    .series = Entregas el duelo entero, no solo este juego.
    .rated = Tu puntuación baja como en cualquier derrota.
    .tournament = Pierdes este cruce del torneo.
duel-forfeit-stake = Tu rival se lleva tu apuesta de { $gold } de oro.
