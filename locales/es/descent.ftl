command-descent = Baja piso tras piso, reuniendo reliquias, hasta cobrar o caer
    .ascension = Empieza en este nivel de ascensión; 0 es el descenso normal
descent-name = El descenso
    .ascended = El descenso, ascensión { $ascension }
    .weekly = El descenso semanal
descent-motto = Hay una escalera. Nadie ha encontrado el fondo, y varios han vuelto para contarlo.
descent-about = Cada piso es una misión corta, más difícil que la anterior. Tras su jefe, toma una reliquia y sigue, o cobra tu oro y vuelve a casa. Entre pisos, la expedición espera cuanto quieras y puedes jugar a cualquier otra cosa.
descent-deepest = El piso más hondo que has superado es el **{ $floor }**.
descent-next-ascension = Supera el piso { $floor } para abrir la ascensión { $next }, que añade una regla y paga más.
descent-waiting =
    { $runs ->
        [one] Tienes { $runs } expedición esperando en un rellano.
       *[other] Tienes { $runs } expediciones esperando en rellanos.
    }
descent-button =
    .resume = Volver al rellano
    .runs = Tus expediciones en espera
    .ascension = Otro nivel de ascensión
    .weekly = Descenso semanal
    .codex = Todas las reliquias
    .relics = Reliquias
    .go-on = Seguir
    .bank = Cobrar
    .again = Bajar otra vez
descent-floor = Piso { $floor }
descent-rules = La vida y la bolsa pasan de un piso a otro. Si superas un piso, puedes cobrarlo todo; si te retiras, conservas la mitad; si caes, pierdes el oro. Tus pociones se quedan arriba, y te prestan algunas.
descent-leaving = Con ella termina el descenso, reliquias incluidas. Supera el piso y podrás cobrar la bolsa entera.
descent-ended =
    .defeat = Todo terminó en el piso { $floor }, y la bolsa sigue allá abajo. La experiencia es tuya.
    .retreat = Diste media vuelta en el piso { $floor }, con el { $percent }% de la bolsa.
    .fled = Huiste de un combate en el piso { $floor }, con el { $percent }% de la bolsa.
descent-cleared =
    { $floors ->
        [0] La escalera seguirá ahí mañana.
        [one] Superaste **{ $floors }** piso.
       *[other] Superaste **{ $floors }** pisos.
    }
descent-milestone = **Se abre la ascensión { $next }.**
    .last = **Esa era la meta de la última ascensión.** La escalera sigue de todos modos.
landing-title = Piso { $floor } superado
landing-stake = Si cobras: { $shares }.
landing-share = { $gold } de oro para { $name }
landing-health = { $percent }% tras descansar
landing-choice = Cobra y el oro es tuyo, o toma una reliquia y sigue al piso { $floor } con el oro en juego. No hay prisa: `/descent` te trae de vuelta aquí.
    .title = ¿Seguir o cobrar?
landing-held = Reliquias: { $relics }
bank-question = La expedición termina para ti, y con ella sus reliquias. El resto del grupo, si lo hay, puede seguir.
    .title = ¿Cobrar y volver a casa?
    .yes = Sí, cobrar
    .no = Todavía no
banked =
    Tras { $floors ->
        [one] { $floors } piso
       *[other] { $floors } pisos
    }, vuelves a la luz del día. Son { $shares }.
    .title = Oro cobrado
descent-lobby =
    .relic = El grupo toma **{ $relic }**.
    .onward = Pulsa Unirse para seguir al piso { $floor }. Tras { $minutes } minutos, quien lidera puede empezar sin ti, y entonces podrás cobrar tu parte.
    .weekly = Cada cual recibe un héroe prestado de nivel { $level }, por orden de llegada, y cobra según su propio nivel.
    .closed = Nadie siguió. La expedición continúa en su rellano, con todo su oro.
    .stake = Quien sigue vuelve a poner su oro en juego.
descent-call = Tu grupo del descenso se reúne para seguir al piso { $floor }.
weekly-terms = Todo el mundo recibe los mismos pisos, los mismos dos giros y un héroe prestado: **{ $class }** de nivel { $level }. A un grupo se le presta, por orden de llegada: { $classes }. La recompensa es para tu personaje. Se abre otro { $when }.
weekly-last = La semana pasada
weekly-board =
    .lone = A solas
    .parties = Grupos
weekly-nobody = Nadie ha superado un piso.
weekly-score =
    { $floors ->
        [one] { $floors } piso
       *[other] { $floors } pisos
    } en { $rounds ->
        [one] { $rounds } ronda
       *[other] { $rounds } rondas
    }
weekly-scoring = Inténtalo cuantas veces quieras: cuenta la mejor expedición. Gana la de más pisos y, si hay empate, la de menos rondas.
descent-closed =
    .left-behind = El grupo siguió sin ti. Tu parte está a salvo y puedes cobrarla.
    .week-over = El descenso de esa semana terminó. El oro de sus rellanos aún se puede cobrar.
descent-refused =
    .not-waiting = No estás esperando en ese rellano. Abre el descenso para ver tus expediciones.
    .no-relic = Esa reliquia no se ofrece. Vuelve al rellano para ver cuáles sí.
    .no-relics = Solo un descenso tiene reliquias.
    .custom = Los personajes personalizados no entran en las tablas semanales. Cambia a uno estándar, o haz el descenso normal.
    .needs-server = Las tablas semanales son cosa de un servidor. Juega en uno, o haz aquí el descenso normal.
    .in-lobby = Te uniste al grupo que va a seguir. Sal de él primero y luego cobra.
descent-locked = No tienes abierto ese nivel de ascensión. El más alto que tienes es el { $unlocked }.
descent-too-many = Tienes { $runs } expediciones esperando en rellanos. Cobra una, o sigue con ella, antes de empezar otra.
descent-stragglers =
    Falta gente por unirse. Podrás empezar sin esperar más en { $seconds ->
        [one] { $seconds } segundo
       *[other] { $seconds } segundos
    }.
rule-descent = `/descent` no tiene fondo. Tras cada piso, tomas una de tres reliquias y sigues, o cobras tu oro. Tres reliquias de un conjunto traen una cuarta, mayor. Supera el piso { $milestone } para abrir el siguiente de los { $levels } niveles de ascensión. El descenso semanal es igual para todo el mundo, con un héroe prestado.
    .name = El descenso
    .words = descenso, reliquia, reliquias, ascensión, cobrar, piso, pisos, rellano, giro, giros, semanal, infinito, expedición
