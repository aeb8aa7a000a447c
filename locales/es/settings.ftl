command-settings = Mira y cambia los ajustes de este servidor, y comprueba aquí los permisos del bot
    .channels = Dónde se juega: #canales, o "anywhere" para cualquiera
    .clock = Segundos por turno, cuando hay gente esperando
    .wagers = Si en los duelos se puede apostar oro del juego
    .season = Días que dura una temporada de la liga
    .pictures = Si las respuestas llevan imágenes
    .quiet = Si los combates y misiones a solas solo los ve quien los juega
    .champion = Un rol para quien ganó el último torneo
    .toptier = Un rol para el rango más alto de la liga
    .podium = Dónde se publica el podio de cada temporada
settings-open = Ajustes
settings-panel = Ajustes del servidor
    .saved = Guardado. Las partidas en curso conservan su reloj y sus apuestas.
    .footer = Las opciones de /settings admiten cualquier cifra, y varios canales a la vez. /moderate termina una partida o restablece un nombre.
settings-field =
    .channels = Canales
    .clock = Reloj de turno
    .season = Duración de la temporada
    .wagers = Apuestas
    .pictures = Imágenes
    .quiet = Juego a solas
    .language = Idioma de los tableros compartidos
    .permissions = Permisos en este canal
settings-value =
    .anywhere = Cualquiera
    .on = Sí
    .off = No
    .private = Privado
    .public = A gusto de cada cual
    .discord-language = El del servidor en Discord
settings-seconds =
    { $count ->
        [one] { $count } segundo
       *[other] { $count } segundos
    }
settings-minutes =
    { $count ->
        [one] { $count } minuto
       *[other] { $count } minutos
    }
settings-days =
    { $count ->
        [one] { $count } día
       *[other] { $count } días
    }
settings-clock-choice = Reloj de turno: { $length }
settings-season-choice = Temporada: { $length }
settings-language-choice = Idioma: { $language }
settings-button =
    .only-here = Solo este canal
    .add-here = Añadir este canal
    .remove-here = Quitar este canal
    .anywhere = Cualquier canal
    .wagers-on = Activar apuestas
    .wagers-off = Desactivar apuestas
    .pictures-on = Activar imágenes
    .pictures-off = Desactivar imágenes
    .quiet-on = Juego a solas privado
    .quiet-off = Permitir juego a solas público
    .check = Comprobar permisos
settings-permissions =
    .complete = El bot tiene aquí todos los permisos que necesita.
    .advice = Los comandos y los botones funcionan igual, y `/play` muestra a cada cual lo que le espera. Concede estos permisos al rol del bot en Editar canal, Permisos.
    .outside = El bot no es miembro de este servidor o hilo, así que no puede dar avisos aquí. Añádelo desde su perfil, o menciónalo en el hilo.
settings-muted = Discord rechazó un aviso en estos canales, así que ya no se envían allí. Abre `/settings` en uno para ver qué le falta.
    .heading = Donde no hay avisos
settings-missing =
    .view = Falta **Ver canal**: aquí no se avisa a nadie, y un tablero sin tocar durante 15 minutos no se actualiza al agotarse su reloj.
    .send = Falta **Enviar mensajes**: aquí no se avisa a nadie de su turno.
    .send-in-threads = Falta **Enviar mensajes en hilos**: aquí no se avisa a nadie de su turno.
    .embed = Falta **Insertar enlaces**: un tablero sin tocar durante 15 minutos sale en blanco al agotarse su reloj.
settings-figure =
    .clock = El reloj de turno, en segundos,
    .season = Una temporada, en días,
settings-too-many-channels = El juego se puede limitar a { $max } canales como mucho. Nombra menos, o deja que se juegue en cualquiera.
settings-not-a-channel = { $typed } no es un canal. Escribe # y elige cada uno en la lista de Discord, o escribe "anywhere".
settings-foreign-channel = Este servidor no tiene el canal { $id }. Escribe # y elige cada uno en la lista de Discord, o escribe "anywhere".
no-such-language = El juego no tiene ese idioma. Elige uno de la lista.
