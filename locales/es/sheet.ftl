command-play = Empieza aquí: tu pantalla de inicio, o la partida en la que estás
home-open-match =
    { $kind ->
        [lobby] Tienes un grupo reuniéndose.
        [quest] Tienes una misión en curso.
        [duel] Tienes un duelo en curso.
       *[fight] Tienes un combate en curso.
    }
home =
    .suggestions = Qué probar ahora
    .empty-slot = Tienes un espacio de habilidad vacío.
    .waiting-run = Tu descenso espera en un rellano.
    .bounty = Tienes un encargo por cobrar.
    .upgrade = Tienes una mejora de habilidad por elegir.
    .more = Más
places =
    .adventure = Aventura
    .arena = Arena
    .hero = Héroe
    .table = Mesa
    .you = Tú
place =
    .party = Hasta cuatro héroes, contra monstruos a su altura
    .bosses = Los grandes, que cambian de táctica al debilitarse
    .daily = Una mazmorra al día, con el mismo héroe para todos
    .descent = Piso tras piso, con reliquias y sin fondo
    .raid = Un jefe por semana para todo el servidor
    .bounties = Tres trabajos por semana, pagados en oro y chatarra
    .duel = Lucha contra otra persona, o entrena
    .queue = Entra en la cola de duelos clasificatorios
    .slow-duels = Tus duelos con un día para cada jugada
    .tournament = Inscríbete, o mira cómo va
    .leaderboard = Quién manda en el servidor, y en qué
    .abilities = Llena tus tres espacios
    .traits = Gasta puntos en dados para los desafíos
    .upgrades = Otra forma para una habilidad, desde el nivel 20
    .inventory = Equipa, usa y vende
    .shop = Mercancía nueva cada día
    .forge = Funde el equipo que sobra y dale una ventaja al tuyo
    .challenge = Pon a prueba un atributo con una reserva de dados
    .scene = Dirige tu propia escena para tu gente
    .roll = Escríbelo con cualquier dado, como `/roll dice:2d6+3`
    .characters = Cambia, renombra o crea otro
    .collection = Todo lo que has encontrado y lo que aún anda por ahí
    .bestiary = Los monstruos, y cómo vencerlos
    .achievements = Metas, y los títulos que dan
    .preferences = Avisos, idioma y juego en privado
home-trait-points =
    { $points ->
        [one] Tienes { $points } punto de atributo por gastar.
       *[other] Tienes { $points } puntos de atributo por gastar.
    }
command-status = Muestra la ficha de un personaje
    .player = De quién; si se omite, la tuya
player-has-no-character = { $player } aún no tiene personaje. Cualquiera puede crear uno con /play.
hero-caption = { $class } de nivel { $level }
    .custom = { $class } de nivel { $level } (personalizado)
    .titled = { $class } de nivel { $level }, { $title }
hero-gold = { $gold } de oro
hero-health = { $name }: { $health }/{ $max } PV
hero-in-match = Eso es en la partida en curso. La próxima empieza con toda la vida.
sheet =
    .table-damage = Ese daño es del modo mesa: `/rest` lo cura, y las partidas empiezan con toda la vida.
    .abilities = Habilidades
    .gear = Equipo
    .traits = Atributos
    .no-weapon = Sin arma
    .no-armor = Sin armadura
    .no-traits = Ninguno
sheet-defeated =
    { $count ->
        [one] { $count } enemigo derrotado
       *[other] { $count } enemigos derrotados
    }
sheet-card =
    .health = Vida
    .mana = Maná
    .experience = Experiencia
    .gold = Oro
    .defeated = Derrotados
hero-offense =
    { $type ->
        [magical] { $stat } { $amount }: un ataque mágico de { $attack }
       *[physical] { $stat } { $amount }: un ataque físico de { $attack }
    }
hero-defense =
    .subtract = { $stat } { $amount }: resta { $off } de cada golpe
    .evade = { $stat } { $amount }: resta 1/{ $divisor } de cada golpe
    .too-low = { $stat } { $amount }: sin efecto hasta pasar de { $above }
    .none = { $stat } { $amount }: sin efecto
    .unused = Defensa { $amount } no hace nada: la clase { $class } no tiene defensa y recibe cada golpe entero.
hero-mana = { $mana } de maná, +{ $regained } por ronda
hero-custom-figures = Las cifras fijadas al crear el personaje nunca crecen con el nivel: { $figures }.
    .health = vida { $amount }
    .offense = ofensiva { $amount }
    .defense = defensa { $amount }
trait-name =
    .strong = Fuerza
    .agile = Agilidad
    .clever = Ingenio
    .perceptive = Percepción
    .charming = Carisma
    .arcane = Magia
trait-use =
    .strong = Levantar, romper y aguantar
    .agile = Saltar, hacer equilibrios y escabullirse
    .clever = Acertijos, cerraduras y planes
    .perceptive = Notar lo que está oculto
    .charming = Abrirse paso hablando
    .arcane = Sellos, runas y cosas raras
traits = Un desafío empieza con 2 dados, y cada nivel de su atributo suma uno.
    .title = Atributos de { $name }
    .final = La elección no se puede deshacer.
    .more-to-come = Cada nivel par da un punto para gastar.
    .all-spent = Todos los puntos están gastados, y no queda un nivel más alto que dé otro.
traits-points =
    { $points ->
        [one] { $points } punto por gastar
       *[other] { $points } puntos por gastar
    }
    .sentence =
        { $points ->
            [one] { $points } punto por gastar.
           *[other] { $points } puntos por gastar.
        }
no-trait-point = { $name } no tiene puntos de atributo por gastar. Cada nivel par, hasta el { $top }, da uno.
trait-at-most = Un atributo llega hasta { $max }, y { $trait } ya está ahí. Entrena otro.
