pace-option = Si se omite, en vivo; lento da un día para cada jugada
    .live = en vivo
    .slow = lento
slow-terms = **Un duelo lento**: cada jugada puede tardar un día, y recibes un aviso cuando te toca. Mientras, sigue jugando como siempre.
slow-invite =
    .open = Duelo lento
    .friendly = Amistoso lento
    .rated = Clasificatorio lento
slow-begun = Empieza el duelo. Elige tu jugada aquí, o cuando quieras en el plazo de un día.
slow-erasure =
    { $count ->
        [one] Pierdes tu duelo lento por abandono, y tu rival gana la apuesta, si la hay.
       *[other] Pierdes tus { $count } duelos lentos por abandono, y tus rivales ganan las apuestas que haya.
    }
call-invited =
    .live = Te invitan a un duelo, si puedes venir ahora.
    .slow = Te invitan a un duelo lento, y tienes un día para responder.
    .open = Ver la invitación
slow-enter = Duelo { $match }
slow-post = Mostrar en el canal
slow-stale = Esa ronda ya pasó, así que no se hizo nada. Así va el duelo ahora.
slow-call =
    .begun = Empieza el duelo lento { $match }. Tienes un día para tu primera jugada.
    .round = Te toca en el duelo lento { $match }: ronda { $round }.
    .next-game = El duelo lento { $match } espera a que empieces su siguiente juego.
    .warning =
        A tu reloj del duelo lento { $match } le { $hours ->
            [one] queda cerca de { $hours } hora
           *[other] quedan unas { $hours } horas
        }.
    .over = El duelo lento { $match } terminó. Ven a ver cómo.
slow-list =
    .title = Tus duelos lentos
    .none = No tienes ninguno. Un duelo lento da un día para cada jugada, y entretanto sigues jugando como siempre. Empieza uno con `/duel pace:slow` o `/queue pace:slow`.
    .limit = Lugares ocupados: { $count } de { $most }. Los duelos de torneo no ocupan ninguno.
    .against = **Duelo { $match }** contra **{ $rival }**
    .yours = Te toca. El tiempo se agota { $when }.
    .theirs = Le toca a tu rival, y su tiempo se agota { $when }.
slow-refusal =
    .full = Tienes { $count } duelos lentos abiertos, el máximo. Termina uno primero, o juega en vivo.
    .other-full = La otra persona tiene { $count } duelos lentos abiertos, el máximo. Inténtalo cuando termine alguno.
    .elsewhere = Ese duelo es de otro servidor, así que hazlo en uno de sus canales.
    .pace = Un duelo es en vivo o lento. Elige de la lista.
    .sparring = En un entrenamiento tu rival ya te espera, así que quita pace.
    .no-swap = No tienes ninguna jugada pendiente en ese duelo, así que no hay nada que cambiar.
    .retire = Ese personaje está en el duelo lento { $match }. Termínalo o ríndete, y podrá retirarse.
rule-slow =
    `/duel pace:slow` da un día para cada jugada, sea amistoso, clasificatorio o con apuesta. Puedes tener { $most } a la vez, y no te atan: mientras tanto, lucha, explora, compra y bátete en vivo.
    Recibes un aviso cuando te toca, y otro { $hours } horas antes de que se agote tu tiempo. `/play` muestra los duelos que te esperan. Elige con los botones, porque `/attack` y similares van a tu otra partida.
    Si dejas pasar una jugada, se elige por ti, y { $turns } seguidas son abandono. En `/preferences` decides cómo se te avisa.
    .name = Duelos lentos
    .words = lento, ritmo, correspondencia, asíncrono, turno, aviso, zona horaria
