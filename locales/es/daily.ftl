daily-name = La mazmorra del día
    .note = un intento puntuable al día
daily-title = Mazmorra del día: { $dungeon }
daily-terms =
    Todo el servidor recibe las mismas salas y el mismo héroe prestado: hoy, **{ $class }** de nivel { $level } con { $potions ->
        [one] { $potions } poción
       *[other] { $potions } pociones
    }. Solo tú ves tu intento, y la recompensa es para tu personaje. Se abre otra { $when }.
daily-try =
    .open = **Tu primer intento puntúa**, termine como termine. Los personajes personalizados solo pueden practicar, en otras salas.
    .unfinished = Tu intento puntuable está en curso.
    .taken = Ya hiciste tu intento puntuable. Los demás son de práctica, con tu propio personaje, y también dan recompensa.
daily-streak =
    { $days ->
        [one] Racha de { $days } día.
       *[other] Racha de { $days } días.
    }
    .rule =
        Puedes faltar { $days ->
            [one] { $days } día
           *[other] { $days } días seguidos
        } sin perderla.
daily-today =
    { $runs ->
        [one] Hoy: { $runs } intento
       *[other] Hoy: { $runs } intentos
    }
daily-nobody = Nadie ha terminado todavía. El primer puesto está servido.
daily-yesterday = El podio de ayer
daily-podium-prize = Un puesto en el podio, por delante de al menos otra persona, da oro cuando empiezas tu siguiente intento puntuable, en un plazo de 30 días.
daily-prize = El podio de un día anterior te da **{ $gold }** de oro.
daily-retired = Un personaje retirado
daily-scoring = Puntos: { $room } por sala, { $victory } por el jefe y { $health } por cada 1% de vida que quede tras él, { $purse } por cada botín de combate conservado en oro, menos { $round } por ronda.
daily-run =
    .scored = La mazmorra del día: **este es tu intento puntuable**, con héroe y mochila prestados.
    .practice = La mazmorra del día: un intento de práctica, que no puntúa.
daily-leaving = Es tu intento puntuable, y los puntos de hoy serán los que llevas hasta ahora.
daily-points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
daily-rank = Por ahora, es el puesto { $rank } del servidor.
    .practice = Es un intento de práctica, así que no entra en la tabla.
daily-shared = **{ $name }** logró **{ $points }** en la mazmorra del día ({ $day }).
daily-button =
    .start = Empezar
    .practise = Practicar
    .board = Tabla de hoy
    .share = Compartir puntos
    .try = Inténtalo tú
daily-needs-server = La mazmorra del día es cosa de un servidor. Juégala en uno, o elige aquí otra mazmorra.
daily-alone = La mazmorra del día se juega a solas, para poder comparar los puntos. Elige otra para ir en grupo.
daily-spoiler = Eso revelaría las salas de la mazmorra del día. Hasta que termine el día, un intento solo lo ve quien lo juega, que puede compartir sus puntos.
daily-nothing-to-share = Solo un intento puntuable terminado tiene puntos que compartir.
