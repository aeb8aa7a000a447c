command-raid = Lucha con todo el servidor contra el jefe de la semana
raid-title = Asalto: { $boss }
raid-week = Asalto { $number }
raid-terms = Cuentan { $sorties } incursiones al día; las demás son práctica. Cada una dura { $rounds } rondas, a nivel igualado.
raid-temper =
    .weary = Esta semana le pesa el cansancio.
    .steady = Esta semana está en buena forma.
    .fierce = Esta semana está feroz, y harán falta algunas incursiones más.
raid-clock = Se escapa { $when }.
raid-muster = Crece según llegan asaltantes. Su vida se ajustará a la participación { $when }.
raid-over =
    .won = **Cayó.** La Crónica nombra a todo el mundo. Las incursiones son práctica hasta que llegue el próximo jefe, { $when }.
    .lost = **Se escapó** { $when }. La Crónica nombra a todo el mundo. Luchar abre el siguiente asalto.
raid-fate =
    .won = Cayó
    .lost = Se escapó
raid-parts = Partes que romper
raid-part =
    .broken = ~~{ $part }~~: adiós a { $move }
    .exposed = **{ $part }**, { $left } de vida. Si se rompe, adiós a { $move }.
raid-works = Para quien venga después
raid-leaders =
    { $count ->
        [one] { $count } asaltante
       *[other] { $count } asaltantes
    }
raid-standing = Tu aportación
raid-held =
    { $held ->
        [0] No te quedan incursiones que cuenten, pero puedes practicar.
        [one] Tienes { $held } incursión que cuenta.
       *[other] Tienes { $held } incursiones que cuentan.
    } Las del nuevo día llegan { $when }.
raid-button =
    .fight = Luchar
    .squad = Reunir escuadra
    .chronicle = Crónica
    .earlier = Asalto anterior
raid-chronicle = Crónica del asalto { $number }: { $boss }
    .empty = Nadie ha hecho una incursión. El primer nombre puede ser el tuyo.
    .key = ⚔️ daño y 🛡️ apoyo cuentan igual · 💥 rompió una parte · 🏆 el golpe final
raid-place = Tu puesto es el { $place } de { $count }.
raid-retired = Un héroe retirado
raid-pay = Tu paga
    .paid = Ya cobraste. Tu parte está en la Crónica.
    .coming = Este asalto terminó. Tu paga va en camino, y no tienes que hacer nada.
    .none = Este asalto terminó, y no participaste. Hasta el próximo, las incursiones son práctica.
sortie-title = Incursión
    .practice = Incursión de práctica
sortie-rounds-left =
    { $rounds ->
        [one] Esta es la última ronda.
       *[other] Quedan { $rounds } rondas.
    }
sortie-share = La vida que ves abajo es lo que una incursión puede quitarle al total compartido.
sortie-practice =
    .spent = A **{ $name }** no le quedan incursiones hoy, y viene a practicar.
    .custom = Con un personaje personalizado en la escuadra, esto es práctica para **{ $name }**.
    .over = El asalto de esta semana terminó, así que esto es práctica para **{ $name }**.
sortie-found = **{ $name }** aprovecha lo que dejó una incursión anterior: { $works }.
sortie-works = Un turno dedicado a esto ayuda también a quien venga después: { $works }.
sortie-leaving = El daño que ya hiciste se conserva. Pierdes las rondas que quedan, y la incursión no se devuelve.
sortie-ending =
    .back = De vuelta de la incursión
    .routed = El jefe retrocede, por ahora
    .fallen = A casa en camilla
    .recalled = Incursión cancelada
    .slain = El jefe cayó
sortie-merit = { $damage } de daño y { $support } de apoyo
sortie-uncounted = práctica, no cuenta
sortie-held =
    { $held ->
        [one] queda { $held } incursión
       *[other] quedan { $held } incursiones
    }
sortie-left = Para quien venga después: { $works }
sortie-news =
    .slain = 🏆 **¡Ese fue el golpe final!** Quienes participaron están a punto de cobrar.
    .won = Ya cayó. Esta incursión figura en la crónica, y se paga.
    .lost = Se escapó antes de que volviera esta incursión. Aun así figura en la crónica, y se paga.
sortie-lobby-terms = Cada cual lucha a nivel igualado y gasta una incursión, o practica si no le quedan. Con un personaje personalizado, es práctica para toda la escuadra.
sortie-replay = Incursión contra { $boss }
raid-needs-server = Un asalto es cosa de un servidor. Usa /raid en uno.
raid-forgotten = Esa crónica no se guarda aquí. Un asalto se recuerda durante 30 días tras su semana.
sortie-one-each = Una escuadra admite un personaje por persona. Pídele a alguien que pulse Unirse.
sortie-other-server = Esta escuadra va al asalto de otro servidor. Usa /raid para unirte al de este.
pack-raid-summons = El jefe de un asalto y sus obras no pueden invocar. Dale una parte en su lugar.
rule-raids =
    `/raid` muestra el jefe de la semana del servidor. Pulsa Luchar, o reúne una escuadra, para una incursión de { $rounds } rondas a nivel { $level }, con tu clase y tus habilidades, sin equipo. Todo tu daño se resta de su vida compartida, aunque caigas o huyas. Cuentan { $sorties } incursiones al día, puedes acumular { $held }, y las demás son práctica. El día cambia a medianoche UTC.
    Apunta a una parte desde el menú: cuando el servidor la rompe, el jefe pierde una acción para siempre. Un turno dedicado a una obra, como una barricada o una maldición, ayuda a quien venga después. Curar, proteger y las obras cuentan en la crónica igual que el daño.
    Durante { $days } días, el jefe crece según llegan asaltantes. Luego se ajusta a quienes vinieron. Cuando cae o se escapa, todo el mundo cobra, esté en línea o no: más si hay victoria, con un premio por { $prize } buenas incursiones.
    .name = Asaltos
    .words = asalto, asaltos, raid, incursión, incursiones, escuadra, jefe semanal, jefe mundial, crónica, barricada
