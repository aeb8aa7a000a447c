command-privacy = Mira qué se guarda de ti, obtenlo en un archivo o bórralo
    .action = Qué hacer; antes de borrar se pide confirmación
    .export = exportar
    .delete = borrar
privacy =
    Juegas desde el { $date } y tienes { $characters ->
        [one] { $characters } personaje
       *[other] { $characters } personajes
    }.
    .title = Tus datos
    .nothing = No se guarda nada de ti. Eso cambia cuando creas un personaje.
    .more = Más
privacy-what = Tu id de usuario de Discord, los servidores en los que has jugado, tus preferencias y tu idioma, los avisos que te esperan, y tu juego: personajes, objetos, oro, logros, partidas, puntuaciones, resultados, los desafíos que escribiste y lo que dijiste y tiraste en escenas. El bot no puede leer tus mensajes, y no guarda tu nombre ni tu foto de Discord.
    .heading = Qué se guarda
privacy-why = Solo para que el juego funcione. Las demás personas ven tus personajes y resultados. Quien gestiona este bot puede ver su base de datos. Nada se vende ni se usa para publicidad.
    .heading = Para qué, y quién lo ve
privacy-how-long =
    Hasta que lo borres. El registro de una partida se elimina tras { $recordDays ->
        [one] { $recordDays } día
       *[other] { $recordDays } días
    }, y los datos de un servidor, { $serverDays ->
        [one] { $serverDays } día
       *[other] { $serverDays } días
    } después de quitar el bot.
    .heading = Cuánto tiempo
privacy-link =
    .policy = Política de privacidad
    .support = Informar de un problema
privacy-button =
    .export = Exportar mis datos
    .delete = Borrar mis datos
    .erase = Borrarlo todo
    .keep = Conservarlos
    .back = Privacidad
privacy-exported = El archivo adjunto tiene todo lo que se guarda de ti. Enumera tus partidas; `/replay` da el registro completo de cada una.
    .title = Tus datos, en un archivo
erasure = Esto borra, en todos los servidores: { $things } (oro, objetos, logros, puntuaciones y resultados). **No se puede deshacer.**
    .title = ¿Borrar todos tus datos?
    .progress = todo tu progreso
    .in-match = Sales de la partida en la que estás. En un duelo eso es rendirse, y tu rival gana la apuesta, si la hay.
    .what-stays = Las demás personas conservan sus resultados, sin tu nombre, y las escenas pierden tus palabras. Los mensajes ya publicados en Discord se quedan allí.
erased = Tus datos están borrados. Gracias por jugar. Con `/play` empiezas de cero cuando quieras.
    .title = Datos borrados
already-erased = Esos datos ya se borraron. /privacy muestra qué se guarda ahora.
erasure-overtaken = Justo empezó una partida tuya, así que no se borró nada. Vuelve a usar /privacy.
