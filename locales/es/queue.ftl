command-queue = Busca rival para un duelo clasificatorio
queue-name =
    .live = La cola en vivo
    .slow = La cola lenta
queues = Espera un duelo clasificatorio con alguien de puntuación parecida, y sigue jugando mientras tanto.
    .title = Buscar rival
    .live = Un duelo aquí y ahora, en cuanto ambas partes confirmen.
    .slow = Un día para cada jugada, así que no hace falta coincidir en línea.
    .size =
        { $count ->
            [0] Aún no espera nadie.
            [one] Hay { $count } persona esperando.
           *[other] Hay { $count } personas esperando.
        }
    .size-with-you =
        { $count ->
            [one] Solo esperas tú.
           *[other] Hay { $count } personas esperando, contándote a ti.
        }
queue-join =
    .live = Cola en vivo
    .slow = Cola lenta
queue-see =
    .live = Mi lugar (en vivo)
    .slow = Mi lugar (lenta)
queue-button =
    .ready = Adelante
    .leave = Salir de la cola
queue-place = Estás en la cola, con puntuación **{ $rating }**. Se busca a menos de { $reach } puntos de ti, y más lejos cuanto más esperes.
    .live = Cuando aparezca alguien recibirás un aviso, y cada cual tendrá { $minutes } minutos para pulsar **Adelante**. Mientras, puedes entrenar.
    .slow = Cuando aparezca alguien empezará el duelo y recibirás un aviso. Cada jugada puede tardar un día.
    .blind = Elige cualquier clase en **Kit de duelo**. Ni la cola ni los entrenamientos se la muestran a nadie.
    .until = Tu lugar caduca { $when }.
queue-found = Pulsa **Adelante** para empezar; si estás entrenando, el entrenamiento termina. La oferta caduca { $when }, y con ella tu lugar.
    .title = Ya tienes rival
    .ready = Ya confirmaste, y recibirás un aviso cuando lo haga tu rival. Su tiempo se agota { $when }; si eso pasa, conservas tu lugar.
    .call = La cola te encontró rival. Pulsa Adelante antes de { $minutes } minutos.
queue-paired = Apareció un rival al instante, y tu duelo lento ya empezó.
queue-left = Saliste de la cola.
queue-refusal =
    .not-in = No tienes lugar en esa cola: hubo duelo, saliste o caducó. Puedes volver a entrar.
    .still-looking = Ahora no te espera ningún rival. Sigues en la cola y recibirás un aviso.
    .in-match = Estás en una partida. Termínala o sal, y vuelve a pulsar Adelante.
    .removed = La moderación te sacó de la liga de este servidor, así que no puedes entrar en su cola. Aún puedes batirte por invitación.
rule-queue =
    `/queue` te busca un duelo clasificatorio en este servidor. Empieza cerca de tu puntuación, busca más lejos cuanto más esperas y deja para el final a tu último rival.
    Un duelo en vivo empieza cuando ambas partes pulsan **Adelante**, en los { $minutes } minutos que siguen al aviso. Con `pace:slow` empieza solo, y cada jugada puede tardar un día. Mientras, juega o entrena.
    .name = Buscar rival
    .words = emparejamiento, matchmaking, buscar, rival, oponente, cola, fila, adelante
