command-replay = Repasa una partida terminada, obtén su registro o comprueba tu suerte
    .match = El número al pie de su tablero; si se omite, tu última partida
    .show = Si se omite, la partida paso a paso
    .show-record = el registro en un archivo
    .show-dice = mis dados
replay-none-here =
    Aquí no hay registro de esa partida. Los registros se guardan { $days ->
        [one] un día
       *[other] { $days } días
    }; /replay muestra los tuyos.
replay-still-playing = Esa partida sigue en juego. Su semilla y su registro llegan al final.
replay-never-set-out = Ese grupo nunca partió, así que no hay nada que repasar.
replay-not-a-number = { $typed } no es un número de partida. Elige de la lista, o usa el número al pie de un tablero.
replays = Repeticiones
    .about = Toda partida muestra un hash de su semilla desde el principio, y la semilla al final, para que cualquiera pueda comprobar sus dados.
    .choose = Repasa una de las tuyas, o usa `/replay` con el número al pie de cualquier tablero de aquí.
    .none = Aún no tienes partidas terminadas.
    .menu = Elige una partida
    .match = Partida { $number }
replay-of =
    .lobby = Un grupo reuniéndose
    .quest = Misión: { $dungeon }
    .fight = Combate: { $monsters }
    .duel = { $title }: { $first } vs. { $second }
replay-button =
    .first = Principio
    .back = Atrás
    .next = Siguiente
    .end = Final
    .record = Registro
    .list = Repeticiones
    .luck = Mis dados
    .open = Ver paso a paso
replay-page =
    .start = La salida
    .challenge = Un desafío
    .push = Una tirada forzada
    .between-fights = Entre combates
    .between-rounds = Entre rondas
    .fight = Combate { $number }
    .round = Ronda { $round }
replay-dice-only = Los dados deciden lo que viene.
replay-pool =
    .opponent = Su rival: { $dice }
    .party = El grupo: { $dice }
    .verdict =
        { $successes } de { $difficulty ->
            [one] { $difficulty } necesario
           *[other] { $difficulty } necesarios
        }
replay-rolls =
    { $count ->
        [1] Tirada { $first }
       *[other] Tiradas { $first } a { $last }
    }
    .cut = { $rolls } y { $more } más, en el registro
replay-seed =
    Partida { $number } · hash de la semilla { $hash }
    Semilla { $seed }
record = El registro de la partida { $number }
    .sound =
        { $rolls ->
            [one] Su única tirada sale
           *[other] Sus { $rolls } tiradas salen
        } de la semilla, y al repetir sus jugadas se obtiene el mismo resultado.
    .dice-only =
        { $rolls ->
            [one] Tiene { $rolls } tirada, que sale de la semilla.
           *[other] Tiene { $rolls } tiradas, y todas salen de la semilla.
        } La partida empezó con una versión anterior, así que solo se pueden comprobar sus dados.
    .flawed = Este registro no concuerda con su semilla y las reglas. Por favor, avísanos.
    .check = No tienes por qué creernos. `{ $command }` lo comprueba en tu propio equipo, y la página del proyecto sobre los dados da la fórmula. Su hash debe ser el que mostró el tablero durante la partida.
    .seal = Sello
    .seal-about = Una copia con cualquier otro sello no es este registro.
luck = Tus dados
    .none = Aún no has tirado ningún ataque en una partida terminada.
    .counted =
        { $rolls ->
            [one] **{ $rolls } tirada de ataque**
           *[other] **{ $rolls } tiradas de ataque**
        } en { $matches ->
            [one] tu última partida terminada
           *[other] tus últimas { $matches } partidas terminadas
        }.
    .fair-row = Un d20 justo da a cada fila cerca de { $expected }.
    .extremes = Unos: **{ $ones }** · Veintes: **{ $twenties }** · lo esperable: { $expected } de cada
    .average = Promedio: **{ $mean }** · lo esperable: { $expected }
    .too-few = Son muy pocas tiradas para decir gran cosa. Sigue jugando y vuelve a mirar.
    .range =
        Con tantas tiradas, unos dados justos promedian de { $low } a { $high } diecinueve de cada veinte veces. { $side ->
            [low] El tuyo es inusualmente bajo, como le pasa a una persona de cada cuarenta.
            [high] El tuyo es inusualmente alto, como le pasa a una persona de cada cuarenta.
           *[within] Los tuyos están dentro.
        }
