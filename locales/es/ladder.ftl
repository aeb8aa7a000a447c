tier =
    .iron = Hierro
    .bronze = Bronce
    .silver = Plata
    .gold = Oro
    .diamond = Diamante
    .legend = Leyenda
ladder =
    .rating = Puntuación **{ $rating }**
    .change = Puntuación { $before } → **{ $after }** ({ $change })
    .score = nota { $score }
    .provisional = Provisional ({ $duels }/{ $needed } duelos)
    .held =
        { $wins ->
            [0] { $tier } exige un duelo clasificatorio en los últimos { $days } días.
            [one] { $tier } exige vencer a un rival consolidado más.
           *[other] { $tier } exige vencer a { $wins } rivales consolidados más.
        }
ladder-reduced =
    .early-forfeit = Una rendición tan temprana no da puntuación.
    .passive = Cuenta un { $percent }%: una parte apenas luchó.
    .unplaced = Cuenta un { $percent }%: su rival acaba de llegar a esta liga.
    .repeat =
        { $percent ->
            [0] No cuenta: se repite el resultado con la misma persona en { $days } días.
           *[other] Cuenta un { $percent }%: se repite el resultado con la misma persona en { $days } días.
        }
    .ceiling = Por encima de { $rating }, la puntuación solo sube luchando de verdad con un rival consolidado.
tally =
    { $wins ->
        [one] { $wins } victoria
       *[other] { $wins } victorias
    }, { $losses ->
        [one] { $losses } derrota
       *[other] { $losses } derrotas
    }{ $draws ->
        [0] { "" }
        [one] , { $draws } empate
       *[other] , { $draws } empates
    }
    .short =
        { $draws ->
            [0] { $wins }V { $losses }D
           *[other] { $wins }V { $losses }D { $draws }E
        }
ladder-removed = **{ $player }** queda fuera de las clasificaciones de este servidor, y ganarle cuenta poco. Puede seguir jugando, y sus cifras se conservan. Para deshacerlo más adelante, usa `/moderate restore`.
    .title = Fuera de las clasificaciones
    .undo = Deshacer
ladder-restored = Esa persona vuelve a las clasificaciones de este servidor.
ladder-review = Elige el duelo. Antes de cambiar nada, verás qué pasaría al anularlo.
    .title = Anular la puntuación de un duelo
    .menu = Los últimos duelos clasificatorios
    .match = Partida { $match }
    .side = { $name } { $change }
ladder-annul = Esto revierte lo que la partida { $match }, jugada { $when }, hizo con cada puntuación. No se puede deshacer. Los duelos posteriores y la apuesta se mantienen.
    .title = ¿Anular este duelo?
    .confirm = Anularlo
ladder-annulled = La partida { $match } ya no cuenta. Cada puntuación cambia así:
    .title = Duelo anulado
ladder-refusal =
    .stranger = Esa persona no ha jugado en este servidor, así que no está en sus clasificaciones.
    .not-removed = Nadie sacó a esa persona de las clasificaciones de este servidor.
    .none-rated = Ningún duelo así ha movido una puntuación en este servidor, así que no hay nada que anular.
    .unrated = Esa partida no movió ninguna puntuación en este servidor. Usa /moderate void sin más para elegir entre las que sí.
    .annulled = Ese duelo ya está anulado.
    .own-duel = Jugaste en ese duelo, así que debe anularlo otra persona de moderación.
