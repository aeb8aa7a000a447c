command-tournament = Los torneos de este servidor: mira uno, únete o abre otro
    .action = Si se omite, muestra el cuadro
    .open = abrir la inscripción
    .play = jugar mi duelo
    .cancel = cancelar (quien organiza o modera)
    .size = Abre uno con este máximo de participantes; 64, o 128 en un suizo
    .signup = Minutos para inscribirse, o para confirmar antes de la hora de inicio
    .wait = Minutos para presentarse a cada duelo en vivo; normalmente 10
    .format = Si se omite, eliminatoria
    .knockout = eliminatoria: si pierdes, quedas fuera
    .swiss = suizo: todo el mundo juega cada ronda
    .games = Juegos por duelo: 3 es al mejor de tres
    .start = Cuándo empieza, en tu zona horaria: 20:00, o sábado 20:00
    .repeat = Administración: repetirlo cada semana a esa hora. False, sin más, lo detiene
stage =
    .final = Final
    .semi-final = Semifinal
    .quarter-final = Cuartos de final
    .round-of-16 = Octavos de final
    .round-of-32 = Ronda de 32
    .round-of-64 = Ronda de 64
    .swiss = Torneo suizo
tournament-round =
    .final = Final
    .semi-final = Semifinales
    .quarter-final = Cuartos de final
    .round-of-16 = Octavos de final
    .round-of-32 = Ronda de 32
    .round-of-64 = Ronda de 64
tournament-plan =
    .knockout = Eliminatoria
    .swiss = Suizo
    .live = en vivo
    .slow = ritmo lento
    .series = al mejor de tres
tournament-format =
    .knockout = Eliminación directa, con cabezas de serie por puntuación.
    .swiss = Nadie queda fuera ni repite rival, y se puede entrar tarde.
tournament-rules = Se lucha al mismo nivel y sin equipo, con cualquier clase, elegida en secreto. Con al menos { $entrants } participantes y { $duels } duelos disputados, quien gane recibe el título *{ title-champion }*.
tournament-none = Aquí no hay ninguno en curso. Cualquiera puede abrir uno, y funciona solo.
    .title = Torneos
    .usual = El botón abre una eliminatoria en vivo de 2 a { $size } participantes, con { $minutes } minutos para inscribirse. Las opciones de `/tournament` permiten uno lento, suizo, al mejor de tres o con hora de inicio.
tournament-lane =
    .quick = Rápido
    .planned = Programado
    .slow = Lento
    .weekly = Semanal
tournament-choice =
    .show = Hay varios en curso. Elige cuál ver.
    .play = Estás en varios. Elige cuál jugar.
    .cancel = Hay varios en curso. Elige cuál cancelar.
    .signup = La inscripción se cierra { $when }.
    .playing = Se está jugando.
    .entered = Ya te inscribiste.
tournament-signup = Empieza { $when }, o cuando se llene.
    .live =
        Recibes un aviso para cada duelo, y tienes { $minutes ->
            [one] { $minutes } minuto
           *[other] { $minutes } minutos
        } para presentarte.
    .slow = Recibes un aviso para cada jugada, y tienes un día para hacerla. Elige tu kit de duelo antes de que empiece la ronda.
    .title = Inscripción al torneo ({ $joined }/{ $size })
    .entered =
        { $more ->
            [0] **Participan:** { $names }
           *[other] **Participan:** { $names } y { $more } más
        }
    .nobody = **Participan:** nadie todavía
    .host = { $name } (organiza)
tournament-check-in =
    .later = Empieza el { $start }. Recibirás un aviso para confirmar { $opens }, y solo jugará quien confirme.
    .open = Empieza el { $start }. Ya se puede confirmar, y solo jugará quien lo haga. Unirse ahora cuenta como confirmar.
tournament-weekly = El próximo empieza el { $start }. Su inscripción se publica en { $channel } a partir del { $opens }.
    .title = Cada semana
    .set = Se celebrará cada semana a esta hora, en la zona { $zone }. `/preferences` fija tu zona horaria; si la cambias, vuelve a programar el torneo.
    .muted = El bot no puede publicar en ese canal, o ya no existe. Abre `/settings` allí, o vuelve a programar el torneo semanal en otro.
    .stopped = Aquí no hay torneo semanal. Si ya hay uno abierto, continúa.
tournament-playing =
    .live = Recibes un aviso cuando se abre tu cruce. Empieza en cuanto ambas partes pulsan **Jugar mi duelo**. Quien no se presenta, lo pierde.
    .slow = Cada duelo empieza solo, con un día para cada jugada. **Jugar mi duelo** abre el tuyo.
    .title = Torneo · { $players } participantes
    .picture = Torneo
    .more = En el menú hay { $more } más.
swiss-round = Ronda { $round } de { $rounds }
swiss-table = Posiciones
    .figures = **{ $points }** ({ $buchholz } / { $berger })
    .left = se retiró
    .key = Puntos, y luego los desempates: puntos de los rivales (Buchholz) / de los rivales vencidos (Sonneborn-Berger).
tournament-over =
    .title = Fin del torneo · { $players } participantes
    .champion = ¡**{ $name }** gana el torneo y el título *{ title-champion }*!
    .uncounted = Gana **{ $name }**. No da título ni entra en la clasificación: para eso hacen falta { $entrants } participantes y { $duels } duelos disputados, uno de ellos por quien gana.
    .unclaimed = Nadie se quedó a reclamarlo, así que queda desierto.
tournament-cancelled = Cualquiera puede abrir otro.
    .title = Torneo cancelado
    .too-few = Hacen falta { $least } participantes, y se inscribieron o confirmaron menos. Cualquiera puede abrir otro.
tournament-pairing =
    .seed = Cabeza de serie { $seed }
    .versus = { $first } vs. { $second }
    .playing = en juego
    .closes = se cierra { $when }
    .again = se repite, se cierra { $when }
tournament-decided =
    .duel = **{ $winner }** venció a { $loser }
    .bye = **{ $winner }** tiene pase directo
    .no-show = **{ $winner }** avanza: { $loser } no se presentó
    .withdrawal = **{ $winner }** avanza: { $loser } se retiró
    .seed = **{ $winner }** avanza como cabeza de serie: { $loser } queda fuera
    .draw = { $winner } empató con { $loser }
    .absence = No jugaron ni { $winner } ni { $loser }
    .nobody = No quedaba nadie para jugar
tournament-button =
    .open = Abrir inscripción
    .new = Nuevo torneo
    .last = Último cuadro
    .champions = Palmarés
    .join = Unirse
    .leave = Salir
    .start = Empezar
    .refresh = Actualizar
    .cancel = Cancelar
    .play = Jugar mi duelo
    .withdraw = Retirarse
    .rounds = Ver una ronda entera
    .table = Ver las posiciones o una ronda entera
    .here = Confirmar
    .stop = Detener el semanal
tournament-call =
    .check-in = El torneo empieza { $when }. Confirma antes para conservar tu lugar.
    .bye = Empieza el torneo, y tienes pase directo. Recibirás un aviso para tu primer duelo.
    .open = Tu cruce del torneo está abierto. Se cierra { $when }.
    .opponent-ready = Tu rival del torneo ya se presentó. El cruce se cierra { $when }.
tournament-ready = Ya te presentaste, y tu rival recibió un aviso. No entres en otras partidas: se te avisará si empieza el duelo. Tu presencia caduca { $when }, y puedes volver a pulsar para renovarla.
    .walkover = El cruce se cierra { $when }. Si para entonces no ha respondido, lo ganas.
    .slow = El cruce se cierra { $when }. Si para entonces no hubo encuentro, pasa a ser un duelo lento.
tournament-idle =
    { $stage ->
        [final] Pasas a la final. Aún no se conoce a tu rival; recibirás un aviso.
        [semi-final] Pasas a semifinales. Aún no se conoce a tu rival; recibirás un aviso.
        [quarter-final] Pasas a cuartos de final. Aún no se conoce a tu rival; recibirás un aviso.
        [swiss] La siguiente ronda se empareja cuando termine esta; recibirás un aviso.
        [done] Ya jugaste todas tus rondas. Las posiciones serán definitivas al terminar el último duelo.
       *[other] Pasas a la siguiente ronda. Aún no se conoce a tu rival; recibirás un aviso.
    }
tournament-withdraw = Si un rival te espera, gana. A una eliminatoria no se puede volver. En un suizo conservas tus puntos y puedes volver a unirte hasta la última ronda.
    .title = ¿Retirarte del torneo?
    .drawn = El cuadro ya está hecho, y sigues en él.
    .confirm = Sí, retirarme
tournament-scrap =
    { $players ->
        [0] No se ha inscrito nadie. No se podrá recuperar.
        [one] Termina para la única persona inscrita, y no se podrá recuperar.
       *[other] Termina para sus { $players } participantes, y no se podrá recuperar.
    }
    .title = ¿Cancelar el torneo?
    .confirm = Sí, cancelarlo
tournament-done =
    .joined = Ya estás dentro. Recibirás un aviso cuando te toque.
    .late = Ya estás dentro. Tendrás rival y aviso cuando empiece la siguiente ronda.
    .here = Asistencia confirmada. Recibirás un aviso cuando te toque.
    .left = Te retiraste.
    .drawn = El cuadro está hecho.
    .cancelled = El torneo queda cancelado.
    .refreshed = El cuadro está al día.
tournament-figure =
    .knockout = El tamaño de una eliminatoria
    .swiss = El tamaño de un suizo
    .signup = El plazo de inscripción, en minutos,
    .wait = El plazo para presentarse, en minutos,
tournament-start =
    .title = Hora leída en UTC
    .no-zone = No tienes zona horaria, así que el inicio se leyó en UTC. La inscripción lo muestra en tu hora. Si está mal, cancela el torneo, fija tu zona horaria en /preferences y vuelve a abrirlo.
    .unread = { $typed } no es una hora. Escribe algo como 20:00, sábado 20:00 o 2030-01-31 20:00.
    .too-far = { $typed } no cae en los próximos { $days } días. Elige un momento que sí.
    .needed = Un torneo semanal necesita una hora de inicio, como sábado 20:00.
tournament-refusal =
    .none = No existe ese torneo en este servidor. Puedes abrir uno.
    .under-way =
        { $lane ->
            [slow] Este servidor ya tiene un torneo lento en curso. Échale un vistazo, o abre además uno en vivo.
            [planned] Este servidor ya tiene un torneo con hora de inicio o con una espera larga. Échale un vistazo, o abre además uno rápido o uno lento.
           *[quick] Este servidor ya tiene un torneo rápido en curso. Échale un vistazo, o abre además uno lento o uno con hora de inicio.
        }
    .not-host = Solo quien organiza o modera puede adelantar el inicio. Empieza solo al cerrarse la inscripción.
    .too-few = Este torneo necesita { $least } participantes. Espera a que alguien se una, o entrena mientras tanto.
    .already-in = { $name } ya participa. Para inscribir otro personaje, cambia a él y vuelve a unirte.
    .closed = La inscripción de ese torneo está cerrada. Sigue el cuadro, o abre el próximo.
    .not-in = No estás en este torneo. Puedes unirte al próximo.
    .duelling = Tu duelo está en curso. Termínalo o ríndete en su tablero, que se abre con Jugar mi duelo.
    .not-yours = Quien organiza puede cancelar un torneo durante la inscripción, y quien modera, en cualquier momento.
    .not-drawn = El cuadro aún no está hecho. Únete, y juega cuando se cierre la inscripción.
    .over = Ese torneo terminó. Mira cómo quedó, o abre el próximo.
    .out = Quedaste fuera de este torneo. Mira el resto, o busca un duelo.
    .not-yet-in = No estás en este torneo. Pulsa Unirse en su tablero para jugar desde la próxima ronda.
    .full = Este torneo está completo, con { $size } participantes. Míralo, o busca un duelo.
    .timed = Este torneo tiene hora de inicio, y empieza entonces.
    .no-character = El personaje que inscribiste ya no está. Cambia a uno estándar y ocupará su lugar.
    .no-such-choice = Esa no es una de las opciones de { $name }. Elige una de la lista de Discord.
