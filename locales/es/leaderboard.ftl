command-leaderboard = Las clasificaciones de este servidor y los historiales de duelos
    .board = Si se omite, la de puntuación
    .season = Las puntuaciones de una temporada anterior
    .player = Muestra los duelos de esta persona
    .versus = Muestra el cara a cara con esta persona
leaderboard-name =
    .rating = Puntuación
    .level = Nivel
    .enemies = Enemigos derrotados
    .tournaments = Torneos ganados
leaderboard-figure =
    .level = nivel { $figure }
    .enemies =
        { $figure ->
            [one] { $figure } derrotado
           *[other] { $figure } derrotados
        }
    .tournaments =
        { $figure ->
            [one] { $figure } victoria
           *[other] { $figure } victorias
        }
leaderboard-way-in =
    .rating = Aún no tienes. Juega un duelo clasificatorio para entrar.
    .level = Aún no tienes. Juega aquí con un personaje estándar para entrar.
    .enemies = Aún no tienes. Gana un combate con un personaje estándar para entrar.
    .tournaments = Aún no tienes. Gana un torneo para entrar.
    .over = Ninguno.
    .removed = Ninguno: la moderación te sacó de las clasificaciones de este servidor.
leaderboard =
    .title = Clasificación · { $board }
    .season-ends = La **temporada { $season }** termina { $when }.
    .season-ended = La **temporada { $season }** terminó { $when }.
    .next-season = La próxima empieza con el próximo duelo clasificatorio.
    .totals = Derrotados: **{ $server }** en este servidor y **{ $game }** en todo el juego.
    .empty = Aún no hay nadie, así que el primer puesto está libre.
    .you = **{ $name }** (tú)
    .your-place = Tu puesto
    .place = **{ $place }** de { $size }
    .classes = Clases de esta temporada
    .class =
        { $class } · { $picks ->
            [one] { $picks } vez
           *[other] { $picks } veces
        } ({ $share }%) · gana el { $won }%
    .by-score = Por orden de nota: la puntuación menos su margen de duda. Cuanto más juegas, menos duda.
    .cached = Una clasificación tan grande se ordena cada dos minutos.
    .boards = Otra clasificación
    .seasons = Otra temporada
    .season = Temporada { $season }
    .my-page = Mi página
retired-hero = Un héroe retirado
leaderboard-no-season =
    { $latest ->
        [0] Este servidor no tiene temporada { $season }. La primera empieza con su primer duelo clasificatorio.
       *[other] Este servidor no tiene temporada { $season }. La última es la { $latest }.
    }
leaderboard-refusal =
    .seasonless = Solo la puntuación tiene temporadas. Quita season o board.
    .board = No existe esa clasificación. Elige una de la lista.
history =
    .mine = Mis duelos
    .all = Todos los duelos
    .title = Duelos de { $name }
    .title-unnamed = Duelos de alguien sin personaje
    .title-versus = { $name } contra { $rival }
    .none = Aún no hay duelos en este servidor. Los entrenamientos no cuentan.
    .tally = **{ $tally }** en este servidor
    .rivals = Cara a cara con…
    .replays = Ver la repetición de un duelo
    .match = Partida { $match }
    .won = Venció a { $opponent }
    .lost = Perdió contra { $opponent }
    .drawn = Empató con { $opponent }
    .retired = un personaje retirado ({ $class })
    .retired-hero = un héroe retirado
    .friendly = amistoso
    .tournament = torneo
    .rated = clasificatorio { $change }
    .annulled = puntuación anulada
    .forfeit = por abandono
