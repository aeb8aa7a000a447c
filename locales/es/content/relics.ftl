relics-glass-sword =
    .name = Espada de cristal
    .description = Magnífica, mientras dure ella o dures tú.

relics-vow-of-silence =
    .name = Voto de silencio
    .description = Dejaste los hechizos y te diste a los golpes.

relics-trolls-bargain =
    .name = Trato de trol
    .description = Sanas sobre la marcha y no vuelves a dormir.

relics-blindfold =
    .name = Venda en los ojos
    .description = Fallas bastante, pero lo que golpeas no lo olvida.

relics-canary =
    .name = Canario
    .description = Se calla un momento antes de que debas callarte tú.

relics-the-red-feast =
    .name = El Festín Rojo
    .description = No te invitaron, y ya estás repitiendo.

relics-bread-knife =
    .name = Cuchillo del pan
    .description = No ha hecho un corte limpio en su vida.

relics-sharks-tooth =
    .name = Diente de tiburón
    .description = Señala a quien esté teniendo el peor día.

relics-tame-leech =
    .name = Sanguijuela amaestrada
    .description = Atiende por Doctora.

relics-cornered-rat =
    .name = Rata acorralada
    .description = Se ha visto en peores, y salió a mordiscos.

relics-undertakers-tape =
    .name = Metro de funeraria
    .description = Empieza a medir un poco antes de tiempo.

relics-wake-sandwiches =
    .name = Café de velatorio
    .description = Es lo que habrían querido.

relics-cats-spare-life =
    .name = Vida de gato sobrante
    .description = Tenía siete, y te debía un favor.

relics-the-house =
    .name = La Casa
    .description = Siempre gana. Te mudaste a ella.

relics-loaded-die =
    .name = Dado cargado
    .description = Cinco de sus caras son honradas.

relics-second-opinion =
    .name = Segunda opinión
    .description = Te da la razón, si preguntas dos veces.

relics-book-of-answers =
    .name = Libro de respuestas
    .description = Las preguntas se venden por separado.

relics-gold-star =
    .name = Estrellita dorada
    .description = Muy bien. Ya te sientes mejor.

relics-rabbits-other-foot =
    .name = La otra pata del conejo
    .description = El conejo está bien. Tenía de repuesto.

relics-crowbar-of-reason =
    .name = Palanca de la razón
    .description = Ha zanjado varias cuestiones filosóficas.

relics-burglars-manners =
    .name = Modales de ladrón
    .description = Límpiate los pies, cuidado con el jarrón, elogia al perro.

relics-the-perfect-moment =
    .name = El Momento Perfecto
    .description = Resulta que hay muchísimos.

relics-jewellers-loupe =
    .name = Lupa de joyero
    .description = Todo el mundo tiene un defecto, si te acercas lo suficiente.

relics-last-word =
    .name = Última palabra
    .description = Corta, y siempre bien afilada.

relics-soft-slippers =
    .name = Pantuflas suaves
    .description = Nadie te ha oído nunca bajar la escalera.

relics-matadors-tea-towel =
    .name = Trapo de torero
    .description = Siempre entran al trapo.

relics-round-of-applause =
    .name = Ronda de aplausos
    .description = En conserva, para cuando te la ganes.

relics-duellists-chalk =
    .name = Tiza de duelista
    .description = Primero marcas el lugar, por cortesía.

relics-convenient-curtain =
    .name = Cortina oportuna
    .description = Ahora hay una en cada sala.

relics-the-bonfire =
    .name = La Hoguera
    .description = Iba a ser pequeña.

relics-tinderbox =
    .name = Yesquero
    .description = Prende a la primera, se lo pidas o no.

relics-spiteful-bellows =
    .name = Fuelle rencoroso
    .description = No ha visto un fuego que no pudiera empeorar.

relics-hot-poker =
    .name = Atizador al rojo
    .description = Tú tienes el extremo bueno. Ellos no.

relics-smouldering-hat =
    .name = Sombrero humeante
    .description = A cada entrada tuya la sigue un olor a pan tostado.

relics-lamp-oil =
    .name = Aceite de lámpara
    .description = Manténgase lejos de niños, cortinas y todo lo que se aprecie.

relics-pocket-salamander =
    .name = Salamandra de bolsillo
    .description = Come llamas, y convida.

relics-banked-coals =
    .name = Rescoldos
    .description = Déjalos solos un momento, a ver qué pasa.

relics-the-long-winter =
    .name = El Largo Invierno
    .description = La primavera está avisada y lo intentará más tarde.

relics-cold-shoulder =
    .name = Trato frío
    .description = Se dispensa a todo el que te pone la mano encima.

relics-icicle-knife =
    .name = Cuchillo de carámbano
    .description = No deja pruebas, solo un charquito.

relics-toffee-hammer =
    .name = Martillo de turrón
    .description = Para lo que se ha puesto duro y quebradizo.

relics-draught-from-nowhere =
    .name = Corriente de ninguna parte
    .description = Alguien dejó una puerta abierta, muy cerca del polo.

relics-snow-globe =
    .name = Esfera de nieve
    .description = Agítala, y los demás tendrán que esperar a que se pose.

relics-knitted-scarf =
    .name = Bufanda tejida
    .description = Mide tres metros. Alguien te quería y no sabía rematar.

relics-skates =
    .name = Patines
    .description = Llegar es fácil. Frenar es problema de ellos.

relics-the-keep =
    .name = El Torreón
    .description = Dejaste de ser una persona y ahora eres un domicilio.

relics-hedgehog-coat =
    .name = Abrigo de erizos
    .description = Los erizos siguen dentro, contentos de tener trabajo.

relics-dustbin-lid =
    .name = Tapa de basurero
    .description = No es heráldica, pero nunca ha dejado pasar nada.

relics-folding-stool =
    .name = Taburete plegable
    .description = Siempre hay tiempo para sentarse un rato.

relics-spring-loaded-buckler =
    .name = Broquel de resorte
    .description = No te asomes a ver por qué no ha saltado.

relics-book-of-grudges =
    .name = Libro de rencores
    .description = Con índice por nombre, fecha y dónde dolió.

relics-tortoises-advice =
    .name = Consejo de tortuga
    .description = Tardó toda la tarde en darlo, y valió la pena.

relics-portable-wall =
    .name = Muro portátil
    .description = Viene ya montado en parte.

relics-the-grand-tour =
    .name = La Vuelta al Mundo
    .description = Has estado en todas partes, y se lo cuentas a cualquiera.

relics-feather-bed =
    .name = Colchón de plumas
    .description = Un engorro en la escalera, pero compensa.

relics-packed-lunch =
    .name = Almuerzo de casa
    .description = Siempre queda un huevo duro más.

relics-misers-vest =
    .name = Chaleco de avaro
    .description = Lleva cosida cada moneda, y se solapan.

relics-sock-of-coins =
    .name = Calcetín con monedas
    .description = Ahorros, con mango.

relics-notched-stick =
    .name = Vara con muescas
    .description = A estas alturas, más muesca que vara.

relics-aunts-parcel =
    .name = Paquete de la tía
    .description = Te encuentra en cada piso. Es que se preocupa.

relics-collectors-cabinet =
    .name = Vitrina de coleccionista
    .description = Tiene un hueco con la forma exacta de lo próximo.

relics-the-thunderhead =
    .name = El Nubarrón
    .description = El pelo no se te volverá a asentar.

relics-bottomless-teapot =
    .name = Tetera sin fondo
    .description = Recocido, pero siempre hay otra taza.

relics-impatient-hourglass =
    .name = Reloj impaciente
    .description = La arena cae como si la esperaran en algún lado.

relics-wool-socks =
    .name = Calcetines de lana
    .description = Arrastra los pies, señala, discúlpate.

relics-soap-bubble =
    .name = Pompa de jabón
    .description = Cada hechizo sopla otra.

relics-copper-hat =
    .name = Sombrero de cobre
    .description = Acumula todo lo que te golpea, y parte del clima.

relics-spare-breath =
    .name = Suspiro de repuesto
    .description = El último de alguien, casi sin uso.

relics-librarians-finger =
    .name = Dedo de bibliotecaria
    .description = Se alza una vez, hasta los labios.

relics-the-apothecary =
    .name = La Botica
    .description = La dosis hace el veneno, y tú ya no mides.

relics-green-whetstone =
    .name = Piedra de afilar verde
    .description = Después no te chupes el dedo.

relics-toad-waistcoat =
    .name = Chaleco de sapo
    .description = Abriga, no cala, y morderlo es un error.

relics-mortar-and-pestle =
    .name = Mortero
    .description = Todo es más fuerte bien molido.

relics-slow-clock =
    .name = Reloj atrasado
    .description = Los malos ratos duran más. Está ajustado para aprovecharlo.

relics-tasters-spoon =
    .name = Cuchara de catador
    .description = Nueve dueños, y cada uno aprendió una cosa.

relics-yesterdays-oysters =
    .name = Ostras de ayer
    .description = Un regalo, para alguien.

relics-open-drain =
    .name = Desagüe abierto
    .description = Te sigue a todas partes. El olor también.
