command-quest = Explora una mazmorra, a solas o en grupo
    .dungeon = Adónde ir; si se omite, verás las opciones
    .party = Reúne un grupo de hasta cuatro
quest-suggestion = { $name } ({ $note })
dungeon-levels =
    .one = nivel { $level }
    .span = niveles { $level } a { $topLevel }
dungeon-for = Para { $levels }
    .recommended = Para { $levels } · recomendada
dungeon-fit =
    .hard = Para { $levels }. ⚠️ **Eres de nivel { $level }, y sus monstruos no tendrán piedad.**
    .easy = Para { $levels }. Eres de nivel { $level }, así que será fácil, y paga como a nivel { $topLevel }.
    .recommended = Para { $levels }. **Recomendada** para tu nivel ({ $level }).
    .suits = Para { $levels }. Va bien con tu nivel ({ $level }).
quest-explained = Una misión es una serie de salas con un jefe al final, y tú eliges el camino. Dura de 10 a 15 minutos y, si la dejas, `/play` la retoma.
quest-button =
    .start = Empezar
    .gather = Reunir un grupo
    .daily = Mazmorra del día
    .another = Otra mazmorra
    .map = Mapa
    .retreat = Retirarse
    .flee = Huir
    .play-on = Continuar
    .again = Otra misión
    .others = Otras mazmorras
quest-outmatched = **Sus monstruos son de nivel { $level }, más que tú.**
quest-homemade = Esta misión usa contenido propio del servidor, así que paga por ronda y por sala.
quest-rules = La vida pasa de sala en sala. Si vences al jefe, te quedas con todo el oro; si te retiras, con la mitad; si caes, solo con la experiencia.
quest-anyone-chooses = Cualquiera puede elegir por el grupo.
quest-on-the-way = De camino: { $room }
quest-ambush = Emboscada
quest-foes = Enfrente: { $foes }.
quest-resting = Nadie eligió, así que el combate te espera. El reloj vuelve a correr con una jugada.
    .down = Nadie eligió, así que el combate te espera. El reloj vuelve a correr con una jugada, o con Continuar.
quest-hurried = Esta ronda se jugará aunque nadie elija.
quest-npc-traits = *Atributos: { $traits }*
quest-party =
    { $size ->
        [1] Tú
       *[other] El grupo
    }
quest-companion = { $npc } te acompaña
quest-purse = { $gold } de oro en la bolsa
    .each = { $gold } de oro por cabeza en la bolsa
    .shares = { $gold } de oro en la bolsa, que son { $shares }
quest-share = { $gold } para { $name }
quest-finds =
    { $finds ->
        [one] { $finds } hallazgo
       *[other] { $finds } hallazgos
    }
quest-extra-dice =
    { $dice ->
        [one] { $dice } dado extra
       *[other] { $dice } dados extra
    }
quest-blessing =
    .name = Bendición
    .dealt = +{ $percent }% de daño causado
    .taken = −{ $percent }% de daño recibido
quest-potions = Usar una poción (no gasta turno)
    .held = { $name } tiene { $left }
quest-leaving =
    .retreat =
        { $share ->
            [0] Retirarte pone fin a tu misión. Conservas { $experience } de experiencia y tus hallazgos.
           *[other] Retirarte pone fin a tu misión. Conservas { $experience } de experiencia, tus hallazgos y { $gold } de oro: el { $percent }% de tu parte, que es de { $share }.
        }
    .fled =
        { $share ->
            [0] Huir de un combate pone fin a tu misión. Conservas { $experience } de experiencia y pierdes lo que encontraste en cofres.
           *[other] Huir de un combate pone fin a tu misión. Conservas { $experience } de experiencia y { $gold } de oro: el { $percent }% de tu parte, que es de { $share }. Pierdes lo que encontraste en cofres.
        }
quest-leaving-others = El resto sigue sin ti.
quest-leaving-break = Para tomarte un descanso, basta con parar: la misión espera { $days } días.
quest-ending =
    .victory = ¡Victoria!
    .retreat = Retirada
    .fled = Huida
    .defeat = Derrota
quest-last-words =
    .victory = La mazmorra queda en silencio, y la salida es toda cuesta abajo.
    .retreat = Diste media vuelta en «{ $place }».
    .fled = Huiste del combate en «{ $place }».
    .defeat = Todo terminó en «{ $place }». Despiertas fuera, con más sabiduría y sin botín. La próxima misión empieza con toda la vida.
quest-last-words-kept =
    .retreat = Diste media vuelta en «{ $place }», con el { $percent }% de la bolsa.
    .fled = Huiste del combate en «{ $place }», con el { $percent }% de la bolsa.
quest-unpaid = Los personajes estándar no ganan nada en un grupo con uno personalizado.
story = **La historia**
story-rounds =
    { $rounds ->
        [one] { $rounds } ronda
       *[other] { $rounds } rondas
    }
story-fought =
    .victory = Victoria sobre { $foes } en { story-rounds }.
    .defeat = Derrota ante { $foes } tras { story-rounds }.
    .fled = Huida ante { $foes }.
story-ambushed =
    .victory = Emboscada en el camino, y victoria sobre { $foes } en { story-rounds }.
    .defeat = Emboscada en el camino, y derrota ante { $foes } tras { story-rounds }.
    .fled = Emboscada en el camino, y huida ante { $foes }.
story-passed =
    .first = { $name } se abrió paso al primer intento.
    .pushed = { $name } se abrió paso forzando la tirada.
    .later = { $name } se abrió paso en el intento { $try }.
story-won =
    .first = { $name } ganó { $item } al primer intento.
    .pushed = { $name } ganó { $item } forzando la tirada.
    .later = { $name } ganó { $item } en el intento { $try }.
story-contested =
    .won = { $name } pudo más que { $npc }.
    .lost = { $name } perdió ante { $npc }.
story-chest = Un saqueo sin testigos.
story-left = { $name } dio media vuelta.
story-stranger = alguien
quest-refused =
    .not-in-party = Ya no estás en esta misión.
    .not-now = Eso no se puede hacer ahora. El tablero muestra qué sí.
    .barred = El camino aún no está abierto. Ocúpate primero de esta sala.
    .no-challenge = En esta sala no hay ningún desafío. El tablero muestra qué puedes hacer aquí.
    .hopeless = Esa reserva no tiene dados suficientes para lograrlo, así que no se tiró ni costó nada. El tablero muestra qué más puedes hacer.
    .member-down = Quien ha caído no puede intentarlo ni ayudar. Con una poción se levantaría.
    .own-roll = Tiras tú, así que el dado tiene que venir de alguien más. Puedes cambiar quién lo intenta.
    .already-lent = Ya se prestó un dado, y solo cabe uno. Adelante, tira.
    .no-item = Ya no te queda de eso. No se usó nada.
    .fights-only = Eso solo funciona en combate, así que se queda en la mochila.
    .unhurt = No hay heridas que pueda curar, así que se queda en la mochila.
quest-too-dear = Eso cuesta { $needed } de oro, y la bolsa de la misión tiene { $held }.
quest-not-on-one = Ahora no estás en ninguna misión.
quest-no-map = Solo las misiones tienen mapa.
quest-dungeon-gone = Esa mazmorra ya no está. Sal y reúne otro grupo.
