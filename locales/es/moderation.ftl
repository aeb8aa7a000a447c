command-moderate = Termina una partida, restablece un nombre ofensivo o corrige las clasificaciones
    .end = Termina una partida sin que nadie gane, y devuelve la apuesta
    .end-player = Cualquiera que esté en ella
    .name = Restablece el nombre de un personaje
    .name-player = De quién es el personaje
    .remove = Saca a alguien de las clasificaciones de este servidor
    .remove-player = A quién sacar; si tiene un baneo, pega su ID de usuario
    .restore = Devuelve a alguien a las clasificaciones de este servidor
    .restore-player = A quién devolver
    .void = Anula lo que un duelo hizo con las puntuaciones
    .void-player = Elige entre los clasificatorios de esta persona; si se omite, los últimos del servidor
    .void-match = El número de partida del duelo, al pie de su tablero
moderate-end =
    { $kind ->
        [lobby] Esto disuelve el grupo en el que espera **{ $player }**.
        [quest] Esto termina la misión de **{ $player }**, para todo el grupo.
        [duel] Esto termina el duelo de **{ $player }**, para ambas partes.
       *[fight] Esto termina el combate de **{ $player }**, para todo el grupo.
    } Nadie gana ni puntúa, y se devuelve cualquier apuesta.
    .title =
        { $kind ->
            [lobby] ¿Disolver este grupo?
            [quest] ¿Terminar esta misión?
            [duel] ¿Terminar este duelo?
           *[fight] ¿Terminar este combate?
        }
    .confirm =
        { $kind ->
            [lobby] Disolver el grupo
            [quest] Terminar la misión
            [duel] Terminar el duelo
           *[fight] Terminar el combate
        }
moderate-choose = **{ $player }** está en varias partidas aquí. Cada botón termina una al instante, para quienes estén en ella. Nadie gana ni puntúa, y se devuelve cualquier apuesta.
    .title = ¿Qué partida terminar?
    .duel = **{ $match }**: { $first } contra { $second }
    .other =
        { $kind ->
            [lobby] **{ $match }**: un grupo en espera
            [quest] **{ $match }**: una misión
           *[fight] **{ $match }**: un combate
        }
    .end = Terminar { $match }
moderate-ended = La partida terminó. Nadie ganó ni puntuó, y se devolvió cualquier apuesta.
    .title = Partida terminada
moderate-no-match = Esa persona no está en ninguna partida de este servidor.
moderate-already-over = Esa partida ya terminó.
moderate-own-duel = Estás en ese duelo, así que debe terminarlo otra persona de moderación. Puedes seguir jugando o rendirte.
moderate-name = Elige qué personaje de **{ $player }** recibe un nombre corriente de la lista de su clase. No cambia nada más.
    .title = Restablecer un nombre
    .menu = El nombre que restablecer
moderate-renamed = El personaje ahora se llama { $name }. Los mensajes ya publicados conservan el nombre anterior hasta que los borres.
    .title = Nombre restablecido
moderate-no-character = Esa persona no tiene ningún personaje que haya jugado en este servidor.
moderate-retired = Ese personaje se retiró.
