events-warm-spring =
    .description = Un manantial tibio brota del suelo. Te quitas las botas y, durante diez minutos, nadie es un héroe.

events-low-beam =
    .description = Te acercas a leer un cartelito descolorido. Dice CUIDADO CON LA CABEZA, y está justo después de la viga.

events-packed-lunch =
    .description = En el fondo de la mochila hay un sándwich que tú no pusiste, y una nota que dice que te abrigues.

events-extra-stair =
    .description = La escalera tiene un escalón más que cuando los contaste.

events-kind-echo =
    .description = Murmuras que no tienes ni idea de dónde estás. «Haces lo que puedes», dice el eco.

events-rehearsed-trap =
    .description = Una cuchilla sale de la pared, falla y se atasca. Te ríes. La segunda cuchilla, de plano, estaba esperando justo eso.

events-dungeon-cat =
    .description = Aparece una gata, como suelen, y se duerme sobre el mapa. No queda más remedio que descansar hasta que termine.

events-bat-rush-hour =
    .description = Afuera anochece, y once mil murciélagos salen a trabajar. Estás en el carril rápido.

events-unmarked-lever =
    .description = Hay una palanca en la pared. No tiene letrero. Está exactamente a la altura de tu mano.
    .choices-1-label = Accionarla
    .choices-1-text = Se abre una trampilla y suelta el sueldo que alguien olvidó hace mucho.
    .choices-1-risk-text = Se abre una trampilla justo encima de ti. Es donde guardan los adoquines de repuesto.
    .choices-2-label = Seguir de largo
    .choices-2-text = Sigues de largo. Pensarás en esa palanca el resto de tu vida.

events-frank-wishing-well =
    .description = Un pozo de los deseos carraspea. «Te voy a ser sincero: solo concedo los pequeños».
    .choices-1-label = Pedir suerte
    .choices-1-text = «Eso sí puedo». Notas los dados tibios en el bolsillo.
    .choices-2-label = Pedir calcetines secos
    .choices-2-text = Es la mejor magia que has conocido.
    .choices-3-label = Pescar unas monedas
    .choices-3-text = «Total, esos eran para un poni. Nunca me iba a salir».
    .choices-3-risk-text = «Deseo que te caigas dentro», dice el pozo. Es de los pequeños.

events-earlier-party =
    .description = Encuentras el campamento de otra expedición. Su diario termina así: «Lo dejamos, volvimos a casa, abrimos una panadería. Muy felices. Sírvete».
    .choices-1-label = Comer sus galletas
    .choices-1-text = Hicieron bien en abrir una panadería.
    .choices-2-label = Leer sus notas
    .choices-2-text = La página nueve enumera todo lo que hicieron mal. Sigue hasta la sesenta.

events-beetle-on-its-back =
    .description = Te golpeas el dedo del pie con un escarabajo del tamaño de una hogaza. Está patas arriba, remando despacio en el aire.
    .choices-1-label = Darle la vuelta
    .choices-1-text = Te mira un momento y se adelanta a decirles a los demás que eres buena gente.
    .choices-2-label = Mirar antes debajo
    .choices-2-text = Había tropezado con una bolsa. Lo enderezas y la consideras tus honorarios.
    .choices-2-risk-text = Tiene seis patas, y cada una, su opinión.

events-torch-moth =
    .description = Una polilla del tamaño de una toalla se enamora de tu antorcha. Tú estás en medio, y te llevas casi todos los aletazos.

events-heroes-bench =
    .description = Aquí hay un banco, en memoria de un aventurero «al que le habría gustado que aquí hubiera un banco». Está justo donde debe.

events-stone-in-boot =
    .description = Por fin paras y te sacas la piedra de la bota. Es como una miga, y la vida sin ella es maravillosa.

events-secret-door =
    .description = Te apoyas en la pared para aparentar seguridad. Es una puerta secreta, que da a una escalera secreta.

events-spare-healer =
    .description = Pasa corriendo una sanadora que llega tarde a otro grupo. Te arregla el brazo sin aflojar el paso.

events-honest-boulder =
    .description = Una roca te persigue rodando por el pasillo, muy despacio. Te confías.

events-map-fold =
    .description = Intentas doblar el mapa como estaba. Se defiende como un cisne.

events-slime-poultice =
    .description = Un pequeño limo verde cae sobre tu peor moretón, se lo come y deja el resto de ti para otro día.

events-retired-trap =
    .description = Han llenado de cojines el foso de estacas. Una nota explica que su constructor ya tiene nietos y ve las cosas de otra manera.

events-unwise-quiet =
    .description = «Está todo tranquilo», dices. «Demasiado tranq»

events-coin-on-a-string =
    .description = Hay una moneda de oro en medio del suelo. De ella sale un hilo que dobla la esquina, donde alguien respira.
    .choices-1-label = Seguir el hilo
    .choices-1-text = La bandida tiene nueve años. Le das unos consejos, y ella te dice dónde están las trampas de verdad.
    .choices-2-label = Dar un tirón
    .choices-2-text = Consigues la moneda, el hilo y la bolsa a la que estaba atado.
    .choices-2-risk-text = Consigues la moneda, el hilo y el yunque al que estaba atado.

events-lost-bard =
    .description = Un bardo lleva una semana perdido aquí abajo. Ha aprovechado para componer una balada, y eres su primer público.
    .choices-1-label = Oír las sesenta estrofas
    .choices-1-text = Despiertas como una rosa en la cincuenta y nueve.
    .choices-2-label = Opinar con franqueza
    .choices-2-text = La deja en cuatro versos, que describen a la perfección el camino que te espera.
    .choices-2-risk-text = Un laúd es casi todo aire, pero no todo.
    .choices-3-label = Pagarle para que pare
    .choices-3-text = Es el primer dinero que gana con la música. Comparte su cantimplora.

events-adventure-survey =
    .description = Un diablillo con una carpeta pregunta qué probabilidad hay de que recomiendes esta mazmorra a un amigo.
    .choices-1-label = Muy probable
    .choices-1-text = Entras en un sorteo. Nadie más ha vivido para responder.
    .choices-2-label = Solo a un enemigo
    .choices-2-text = «Ese es nuestro público principal», dice, y te regala una venda por las molestias.

events-fork-in-the-road =
    .description = Pisas un tenedor en mitad del camino. Es de los buenos, con escudo de armas.
    .choices-1-label = Quedártelo
    .choices-1-text = Es de plata maciza, y ya lo pagaste con sangre.
    .choices-2-label = Ir adonde apunta
    .choices-2-text = Nunca se ha equivocado sobre dónde está la cena.

events-walked-over-grave =
    .description = Caminas sobre la tumba de alguien. Se levanta y camina sobre ti, a ver si te gusta.

events-abbey-honey =
    .description = Las abejas de la abadía nunca se enteraron del cierre. Por el techo gotean trescientos años de miel.

events-ghostly-infirmarian =
    .description = El fantasma del enfermero te toma el pulso, y se emociona tanto al encontrarlo que te lo cura todo.

events-cold-spot =
    .description = Atraviesas una zona fría. «Se pide permiso», dice.

events-falling-cherub =
    .description = Un querubín de piedra, tras siglos de oír que parece a punto de volar, hace la prueba.

events-evensong =
    .description = Allá abajo, los muertos cantan vísperas. Han tenido mucho tiempo para ensayar, y tus dolores se paran a escuchar.

events-helping-hand =
    .description = Una mano reptante intenta ser amable. No tiene forma de saber cuánto aprieta.

events-vacant-coffin =
    .description = Hay un ataúd abierto, forrado de seda y sin estrenar. Tiene almohada. Te mueres de sueño.
    .choices-1-label = Echarte un rato
    .choices-1-text = Duermes como debía dormir su anterior dueño.
    .choices-1-risk-text = El dueño vuelve a casa, y no se cree que se lo estabas calentando.
    .choices-2-label = Sentarte en el suelo
    .choices-2-text = El suelo es duro, pero nadie le va a poner una tapa.

events-poor-box =
    .description = La caja de limosnas sigue en la pared. La vigila un santo tallado, con ojos que te siguen y una manga subida.
    .choices-1-label = Echar algo
    .choices-1-text = El santo te guiña un ojo. Tarda cerca de un minuto y suelta algo de arenilla.
    .choices-2-label = Sacar algo
    .choices-2-text = El santo mira tus botas y decide que cumples los requisitos.
    .choices-2-risk-text = Así que para eso era la manga.
    .choices-3-label = Saludar y pasar
    .choices-3-text = El santo te devuelve el saludo. Aprietas un poco el paso.

events-unfinished-epitaph =
    .description = Una fantasma flota junto a su lápida, que solo dice FUE. El cantero cobraba por letra.
    .choices-1-label = Grabar LA MEJOR
    .choices-1-text = Te salen ampollas. «LO FUI», suspira, y te enseña dónde escondió las cucharas.
    .choices-2-label = Grabar AMADA
    .choices-2-text = Te salen ampollas. No dice nada, pero las puertas del camino empiezan a atascarse menos.
    .choices-3-label = Decir que es muy moderna
    .choices-3-text = Ladea la cabeza y empieza a verlo.

events-incense-backlog =
    .description = El incensario lleva tres siglos balanceándose y ha tomado bastante impulso.

events-herb-garden =
    .description = El huerto medicinal ha seguido creciendo a oscuras. El árnica está blanca como el papel y con el doble de ganas.

events-bone-draught =
    .description = Estornudas en el osario. Todo tarda un buen rato en terminar de caer.

events-mistaken-mourners =
    .description = Unos fantasmas creen que el funeral es tuyo y dicen cosas tan bonitas que hacía años que no te sentías tan bien.

events-pew-for-penitents =
    .description = Te sientas un momento en un banco diseñado para que la gente se arrepienta.

events-abbey-cellar =
    .description = Los hermanos guardaron un licor para el siguiente abad. No ha habido siguiente abad, y ha envejecido de maravilla.

events-poltergeist-tidying =
    .description = Un poltergeist está devolviendo cada cosa a su lugar. Cree que el tuyo es un estante alto.

events-stained-light =
    .description = Un rayo de sol aún encuentra el rosetón enterrado. Te quedas en el azul del manto de alguien hasta que se va.

events-brass-rubbing =
    .description = Apoyas la rodilla en un caballero de bronce para atarte la bota. Llevaba siglos queriendo hacerle eso a alguien.

events-plague-doctor =
    .description = Un esqueleto con máscara de pájaro te receta aire fresco, ejercicio y no estar aquí abajo. El caramelo de menta ayuda.

events-dice-with-death =
    .description = La Muerte está en su descanso y tiene un tablero preparado. «Nada serio», dice. «Solo por unas monedas».
    .choices-1-label = Jugar una partida
    .choices-1-text = Juega fatal. Todo el mundo ha estado siempre demasiado nervioso para notarlo.
    .choices-1-risk-text = Gana y te da la mano. Tarda una hora en descongelarse.
    .choices-2-label = Preguntar por tu reloj de arena
    .choices-2-text = Lo consulta, alza lo que sería una ceja y te dice que compres el frasco grande de mermelada.

events-empty-confessional =
    .description = Una voz tras la celosía pregunta si tienes algo que confesar. No oye nada nuevo desde que los sepultaron.
    .choices-1-label = Decir la verdad
    .choices-1-text = «¿Eso es todo?». Sales con varios kilos menos.
    .choices-2-label = Inventar algo
    .choices-2-text = «¿Con un GANSO?». Lo agradece tanto que te cuenta lo que confesaron todos los demás.
    .choices-2-risk-text = Te pone la penitencia correspondiente.

events-one-more-bearer =
    .description = Cinco esqueletos llevan un ataúd en círculos. Te dan con una esquina. Les falta un portador.
    .choices-1-label = Tomar un asa
    .choices-1-text = Por fin van derechos, y el pasajero saca la propina por la tapa.
    .choices-2-label = Enseñarles a girar
    .choices-2-text = Se van bamboleando por el pasillo más seguro, y tomas nota de cuál es.

events-leaking-font =
    .description = La pila gotea. Todo lo que hay debajo lleva trescientos años recibiendo una bendición por segundo, incluida una rana.
    .choices-1-label = Juntar las manos
    .choices-1-text = Sabe a piedra fría y a perdón.
    .choices-2-label = Consultar a la rana
    .choices-2-text = Alza dos dedos. Sientes que todo va a salir bien.

events-seventh-wave =
    .description = Cuentas seis olas pequeñas y comentas que lo de la séptima es un cuento.

events-ships-biscuit =
    .description = Una lata de galletas de barco ha salido intacta de la inundación. Saldría de cualquier cosa. Con remojo suficiente, es una comida.

events-cleaner-shrimp =
    .description = Descansas las piernas en una poza, y una cuadrilla de camarones diminutos te limpia cada corte. El capataz lo repasa dos veces.

events-urchin-doormat =
    .description = El tapete de la casa del capitán del puerto dice BIENVENIDOS, en erizos de mar.

events-gull-tax =
    .description = Una gaviota se lleva la comida de tu mano, y parte de la mano. Las ciudades caen; las gaviotas quedan.

events-dry-attic =
    .description = Un desván ha quedado sobre el agua. Tiene una estufa, una colcha y, bajo una sábana, toallas.

events-eel-puddle =
    .description = Compartes un charco con una anguila eléctrica. Por un momento le ves el esqueleto a todo el mundo, y la boca te sabe a jueves.

events-bottle-post =
    .description = Una botella choca con tu espinilla. Dentro hay una nota y dos dedos de algo ámbar.
    .choices-1-label = Leer la nota
    .choices-1-text = «A quien venga después: es más fácil de lo que parece, y ve por la izquierda. P. D.: No te bebas esto».
    .choices-2-label = Beber lo ámbar
    .choices-2-text = Es licor de jengibre, y te calienta hasta las botas.
    .choices-2-risk-text = Es barniz. Algo de eso decía la nota.

events-stranded-dolphin =
    .description = La marea ha dejado un delfín joven en la fuente de la plaza. Finge que era su intención.
    .choices-1-label = Llevarlo al muelle
    .choices-1-text = Pesa como un sofá. Vuelve con una bolsa y la deja caer como sin querer.
    .choices-2-label = Cavarle un canal
    .choices-2-text = Se va con dignidad, y luego nada delante de ti, silbando en los tramos peligrosos.
    .choices-3-label = Respetar su versión
    .choices-3-text = Coincides en que es una fuente muy bonita. La marea vuelve a las seis.

events-sunken-bank =
    .description = Vadeas, tiritando, sobre la claraboya del banco del puerto. La bóveda está abierta, a tres brazas.
    .choices-1-label = Bucear
    .choices-1-text = Retiras fondos.
    .choices-1-risk-text = El gerente es un congrio, y tu cuenta no está en regla.
    .choices-2-label = Mirar en las canaletas
    .choices-2-text = Un siglo de mareas ha ido ahorrando un poquito.

events-barnacle-banister =
    .description = Te deslizas por el pasamanos del ayuntamiento, y te acuerdas de los percebes.

events-warm-current =
    .description = Una corriente cálida se perdió viniendo del trópico y da vueltas al quiosco de la plaza. Te metes con ella.

events-flying-fish =
    .description = Un banco de peces voladores toma la curva demasiado rápido.

events-otter-raft =
    .description = Unas nutrias se dan la mano para no separarse. Una toma la tuya sin despertarse. Te quedas una hora.

events-pub-sign =
    .description = El letrero del Marinero Alegre colgaba de un solo eslabón oxidado, a la espera de clientela.

events-kelp-wrap =
    .description = Caes en un lecho de algas y forcejeas hasta conseguir un vendaje completo.

events-whale-sneeze =
    .description = Te asomas a un agujero muy interesante en una islita gris.

events-chowder-vent =
    .description = Ha brotado una fuente termal bajo la pescadería, junto a la lechería. Contra todo pronóstico, es crema de mariscos.

events-shell-to-ear =
    .description = Te llevas una caracola a la oreja para oír el mar. El inquilino oye una oreja.

events-drowned-chimes =
    .description = El reloj de la iglesia da la hora bajo el agua, lento y redondo. El sonido te sube por los pies y te deshace cada nudo.

events-lobster-pot =
    .description = Metes el pie en una trampa para langostas. La langosta, que lleva años esperando a que le abran, te toma por el servicio.
    .choices-1-label = Soltarla
    .choices-1-text = Con una pinza te señala los lugares hondos, y la otra es para ti.
    .choices-2-label = Almorzártela
    .choices-2-text = No es un almuerzo noble, pero sí muy bueno.
    .choices-2-risk-text = Ella ha pensado en este momento mucho más que tú.

events-mermaid-pawnshop =
    .description = Una sirena colecciona cosas de tierra firme, y pagará bien por una si le explicas para qué sirve.
    .choices-1-label = Explicar el calcetín
    .choices-1-text = Se horroriza y lo compra en el acto.
    .choices-2-label = Explicar las escaleras
    .choices-2-text = Dice que suena agotador, y te obliga a acostarte en una esponja.

events-ferry-bell =
    .description = Un cartel del muelle dice TOQUE PARA LLAMAR A LA BARCA. La barca está en el fondo, con los faroles encendidos.
    .choices-1-label = Tocar
    .choices-1-text = Emerge chorreando, puntual. Hay té a bordo.
    .choices-2-label = Cruzar a nado
    .choices-2-text = Encuentras el pasaje de todos los que se asomaron alguna vez por la borda.
    .choices-2-risk-text = Vas por la mitad cuando sube la barca.
    .choices-3-label = Dar un rodeo
    .choices-3-text = Son seis kilómetros, y ves una garza muy bonita.

events-figurehead =
    .description = Un mascarón de proa mira la misma pared desde la inundación. «No quisiera molestar», dice.
    .choices-1-label = Girarla hacia el mar
    .choices-1-text = Es de roble macizo. Mira largo rato, y luego te dice qué tiempo va a hacer.
    .choices-2-label = Describirle la vista
    .choices-2-text = Haces también las gaviotas. Curiosamente, despeja el pecho.

events-tea-trolley =
    .description = El carrito del té sigue haciendo su ronda, solo, a las once. Lleva noventa años en infusión, y lo notas hasta en el pelo.

events-days-without-accident =
    .description = Un cartel dice 32 872 DÍAS SIN ACCIDENTES. Mientras te levantas, vuelve a 0 con un clic.

events-routine-maintenance =
    .description = Un autómata reparador te confunde con una caldera y te hace la revisión completa. Hacía años que tu rodilla no se movía así.

events-spark-shower =
    .description = Muy arriba se vuelca un crisol, y el aire se llena de estrellas doradas. Son preciosas justo hasta el cuello de la camisa.

events-works-hooter =
    .description = Averiguas para qué sirve el gran embudo de latón poniéndote al lado a las cinco en punto.

events-warm-pipes =
    .description = Tras las calderas hay un rincón donde se escondía el turno de noche. La hamaca aún aguanta, y las tuberías suenan a lluvia.

events-parcel-sorter =
    .description = Te agarran, te envuelven, te ponen la etiqueta de FRÁGIL y te tratan en consecuencia.

events-vending-engine =
    .description = Una máquina ofrece SUSTENTO, UNA MONEDA. Una empanada cuelga del borde de su estante, casi gratis.
    .choices-1-label = Pagar
    .choices-1-text = Caen dos empanadas. Nunca habías sentido así el favor de los dioses.
    .choices-2-label = Darle un golpe
    .choices-2-text = La empanada cae. Fue un buen golpe, bien acompañado.
    .choices-2-risk-text = Le han instalado un sistema para devolverlos.
    .choices-3-label = Dejarla
    .choices-3-text = La empanada cae cuando doblas la esquina. Oyes a una rata celebrarlo.

events-pay-window =
    .description = Una persiana sube de golpe. La máquina de los sueldos ya no tiene a quién pagar, y está desesperada. «¿NOMBRE?».
    .choices-1-label = Dar el tuyo
    .choices-1-text = Te paga los once minutos que llevas en las instalaciones.
    .choices-2-label = Dar el del capataz
    .choices-2-text = Noventa años de atrasos, menos retenciones.
    .choices-2-risk-text = Al capataz le debían otra cosa, entre todos, y se la han guardado calentita.

events-suggestion-box =
    .description = Te das en la cadera con el buzón de sugerencias. Zumba ilusionado y te ofrece un lápiz.
    .choices-1-label = Sugerir barandillas
    .choices-1-text = Brotan barandillas por todo el camino. Nadie las había pedido nunca.
    .choices-2-label = Sugerir un descanso
    .choices-2-text = Una silla te golpea tras las rodillas, y se te introduce una galleta.

events-safety-poster =
    .description = Das un paso atrás para leer entero un cartel sobre trampillas abiertas.

events-first-aid-engine =
    .description = La máquina de primeros auxilios lleva noventa años con una venda preparada. Te la pone con ceremonia, y es muy buena.

events-message-tube =
    .description = Un tubo neumático escupe una circular a velocidad de flecha. Trata de no correr por los pasillos.

events-steam-room =
    .description = Una válvula rota ha convertido contabilidad en un baño de vapor. Te sientas sobre los libros mayores y lo sueltas todo.

events-boot-polisher =
    .description = El limpiabotas automático de la puerta estaba regulado para un hombre mucho más alto.

events-annealing-oven =
    .description = El último día, alguien dejó una cebolla en el horno lento. Está justo en su punto.

events-ball-bearings =
    .description = Se ha roto una caja de RODAMIENTOS. Todo va rodado, tú también.

events-long-service-award =
    .description = Una máquina advierte que eres la persona con más antigüedad de la planta, y te hace entrega de un cojín.

events-static-belt =
    .description = Caminas bajo un kilómetro de correa en marcha, y luego tocas un picaporte.

events-directors-lift =
    .description = El ascensor de la directiva tiene sofá, alfombra y un cuenco de caramelos. Tarda veinte minutos en subir un piso.

events-big-red-button =
    .description = Un gran botón rojo tiene un letrero que dice NO PULSAR. El letrero está gastado de tanto apoyarse en él.
    .choices-1-label = Pulsarlo
    .choices-1-text = Es el botón de las bonificaciones. La dirección confiaba en que nadie se enterara.
    .choices-1-risk-text = El letrero lo escribió alguien que te quería.
    .choices-2-label = Leer el manual
    .choices-2-text = Se abre solo por «Si no ha pulsado el botón», el único capítulo alegre.

events-lonely-arm =
    .description = Un brazo mecánico lleva décadas pasándole cosas al brazo siguiente. El brazo siguiente se cayó en primavera.
    .choices-1-label = Aceptar lo que ofrece
    .choices-1-text = Es una arandela. Las cuatrocientas siguientes también, pero una es de oro.
    .choices-2-label = Darle la mano
    .choices-2-text = Tarda un rato en soltarte. Luego señala, con urgencia, el camino seguro.
    .choices-3-label = Ponerte de espaldas
    .choices-3-text = Encuentra a la primera ese punto entre los omóplatos.

events-clocking-in =
    .description = El reloj de la entrada te muerde la manga y no la suelta hasta que elijas turno.
    .choices-1-label = De día
    .choices-1-text = Llegas justo para la hora del almuerzo.
    .choices-2-label = De noche
    .choices-2-text = Se paga un cincuenta por ciento más, y no entras hasta que oscurezca.
    .choices-2-risk-text = Una máquina capataz te descuenta el retraso, con una llave inglesa.

events-reject-bin =
    .description = El cajón de los descartes está lleno de soldaditos de plomo que salieron sonriendo. Preguntan si pueden ayudar en algo.
    .choices-1-label = Enviarlos a explorar
    .choices-1-text = Vuelven en fila india, con un informe completo y una flor.
    .choices-2-label = Pedir un masaje
    .choices-2-text = Desfilan por tu espalda, arriba y abajo, en perfecto orden.

events-thin-air =
    .description = Aquí arriba el aire está aguado. Te llevas tres bocanadas por el precio de una, y aun así no alcanza.

events-rescue-dog =
    .description = Un perro enorme te saca de la nieve. No estabas debajo, así que primero te entierra. El barrilito lleva chocolate caliente.

events-wyrm-turns-over =
    .description = La Sierpe se da la vuelta en sueños, y por un momento el sendero es una pared.

events-monkey-spa =
    .description = Unos monos de las nieves te hacen lugar en una poza caliente. Nadie habla. Uno te masajea los hombros.

events-false-summit =
    .description = Por fin llegas a la cima, desde donde hay una vista excelente de la cima.

events-above-the-clouds =
    .description = Las nubes quedan abajo, y ahí está el mundo entero, con el sol saliendo. Se te olvida que te duele.

events-hail-with-corners =
    .description = Un genio de tormenta está probando un granizo nuevo. Este tiene esquinas.

events-summit-hermit =
    .description = Hay un ermitaño sentado en una aguja de roca. «Puedes hacer una pregunta», dice. «Esa no, que la hacen todos».
    .choices-1-label = Preguntar qué te espera
    .choices-1-text = Te lo explica, con diagramas. Lleva cuarenta años viéndolo con toda claridad.
    .choices-2-label = Preguntar si está bien
    .choices-2-text = Le tiembla el labio. Prepara sopa para dos, y lo suelta todo.

events-shed-scale =
    .description = Una escama de dragón grande como una puerta yace en lo alto de una pendiente larga y lisa. Tiene monedas pegadas y una especie de asa.
    .choices-1-label = Bajar en ella
    .choices-1-text = Te ahorras tres horas de camino y gritas de alegría todo el trayecto.
    .choices-1-risk-text = No tiene frenos. Un pino sí.
    .choices-2-label = Despegar las monedas
    .choices-2-text = Es lo sensato, y lo lamentarás siempre.

events-goat-standoff =
    .description = En un sendero del ancho de una bota, te encuentras con una cabra. Abre las negociaciones con la frente.
    .choices-1-label = Retroceder un kilómetro
    .choices-1-text = Acepta tu rendición y te enseña un atajo, como se le enseña a una criatura.
    .choices-2-label = Sobornarla
    .choices-2-text = Se come la bolsa, con monedas y todo, y se va caminando por una pared vertical.
    .choices-3-label = Devolverle el topetazo
    .choices-3-text = Queda encantada. Te lleva hasta las mochilas de todos los que intentaron razonar.
    .choices-3-risk-text = Es una profesional.

events-yodel-returns =
    .description = Un canto tirolés que alguien soltó el invierno pasado termina de dar la vuelta a la montaña, a la altura de la cabeza.

events-sun-trap =
    .description = Al abrigo del viento, tras una roca, de pronto es verano. Hay cuatro frambuesas.

events-cornice =
    .description = Admiras la vista desde una cornisa de nieve, y luego notas la vista a través de ella.

events-warm-boulder =
    .description = La Sierpe se apoyó en esta roca en otoño. Sigue tibia como un pan.

events-eagle-appraisal =
    .description = Un águila te levanta, te lleva un trecho y se lo piensa mejor.

events-mountain-hut =
    .description = El refugio tiene leña seca, una olla llena y un libro de visitas. Lo último que dice es: «Te dejé la manta buena».

events-icicle-season =
    .description = Cierras de golpe tu yesquero bajo un kilómetro de carámbanos.

events-yeti-knitting =
    .description = Un enorme brazo blanco sale de la ventisca, te enrolla una bufanda y se retira. Nadie te va a creer.

events-scree =
    .description = Subes una hora por el pedregal, y trasladas buena parte de la montaña más abajo de donde sigues estando.

events-glacier-melt =
    .description = Bebes de un arroyo que cayó como nieve antes de que hubiera reyes. Se ha conservado muy bien.

events-frozen-words =
    .description = Hace tanto frío que las palabras del último grupo siguen en el aire. Chocas con un comentario cortante.
    .choices-1-label = Descongelar las largas
    .choices-1-text = Son las indicaciones del guía, que nadie se quedó a oír.
    .choices-2-label = Descongelar las cortas
    .choices-2-text = Aprendes varias nuevas, y entras en calor.

events-knight-in-a-tree =
    .description = De un pino cuelga la armadura de un caballero, ligeramente tostada. Una nota dice que se fue a casa a criar abejas.
    .choices-1-label = Trepar hasta su bolsa
    .choices-1-text = La dejó para el próximo insensato, con sus saludos.
    .choices-1-risk-text = La rama estaba calculada para una sola armadura.
    .choices-2-label = Leer el dorso de la nota
    .choices-2-text = Se titula «Lo que haría de otra manera».

events-tame-cloud =
    .description = Una nubecita se apartó del rebaño y te sigue a todas partes, lloviznando ilusionada.
    .choices-1-label = Acostarte en ella
    .choices-1-text = Es todo lo que imaginabas a los cinco años.
    .choices-1-risk-text = Es agua.
    .choices-2-label = Mirar su borde plateado
    .choices-2-text = Es plata de verdad, aunque no hay mucha.

events-summit-cairn =
    .description = Cada escalador añade una piedra al montón. A estas alturas, el montón es lo más difícil de la subida.
    .choices-1-label = Añadir una piedra
    .choices-1-text = Por el momento, nadie ha estado nunca más alto que tú.
    .choices-2-label = Resguardarte detrás
    .choices-2-text = Diez mil desconocidos te protegen del viento.

events-goblin-soup =
    .description = Una cocinera goblin que perdió los lentes te sirve un plato y te dice cuánto has crecido. Es mejor no mirar, pero está delicioso.

events-low-tunnel =
    .description = El túnel lo cavaron goblins, para goblins. Recorres un kilómetro con el espinazo doblado, y el último tramo te lo llevas puesto.

events-labelled-pit =
    .description = Esquivas con astucia unas hojas con el cartel NO ES UN FOSO. No era un foso. Donde pisaste, sí.

events-moss-bed =
    .description = Por una conejera cae el sol sobre un musgo grueso como un colchón. Solo pensabas sentarte.

events-rat-post =
    .description = Una rata te sube por la pierna, compara tu cara con un dibujito, te muerde y se va. Seguramente era para el de al lado.

events-cave-blackberries =
    .description = Una zarza ha bajado por el techo, y los goblins, que desconfían de la fruta, te han dejado todas las moras.

events-royal-procession =
    .description = Pasa a la carrera la bañera del Rey, con porteadores que no ven por encima. Estás en medio, y luego en la pared.

events-spotted-mushrooms =
    .description = Aquí crecen dos clases de hongo. Un goblin servicial los ha etiquetado: COMIDA y ¿COMIDA?
    .choices-1-label = Comer la COMIDA
    .choices-1-text = Sabe a alacena, y te sienta bien.
    .choices-2-label = Comer la ¿COMIDA?
    .choices-2-text = ¡Comida!
    .choices-2-risk-text = No.

events-goblin-toddler =
    .description = Algo se te ha prendido del tobillo. Es un bebé goblin, perdido, y le están saliendo los dientes.
    .choices-1-label = Llevarlo a casa
    .choices-1-text = Te masca la oreja todo el camino. Su madre te cuenta todos los trucos de las tres cuevas siguientes.
    .choices-2-label = Darle una moneda
    .choices-2-text = Te suelta para morderla y se va tambaleándose, rico. Tu tobillo lo agradece de corazón.

events-snail-races =
    .description = Unos guardias fuera de servicio hacen carreras de caracoles. Están demasiado absortos para arrestarte, pero aceptan apuestas.
    .choices-1-label = Apostar por Relámpago
    .choices-1-text = Relámpago gana por un cuerno, en algo menos de cuarenta minutos.
    .choices-1-risk-text = Relámpago, con mucha ventaja, se detiene a comerse la meta.
    .choices-2-label = Solo mirar
    .choices-2-text = Es el deporte más relajante que has visto.

events-ceiling-turnips =
    .description = Estás bajo un sembrado, y los nabos cuelgan del techo. Arrancas uno hacia abajo. Arriba, alguien grita.

events-goblin-laundry =
    .description = Es día de lavar, cosa que toca cada nueve años. Te das de cara con el calcetín.

events-glow-worm-ward =
    .description = Unas luciérnagas han escrito QUE TE MEJORES en el techo, para otra persona. Funciona igual.

events-catapult-trials =
    .description = Los goblins prueban una catapulta bajo techo. Han aprendido mucho, y tú también.

events-mayors-door =
    .description = Encuentras la puerta del alcalde, sola en mitad de una cueva. Llamas. Un goblin la abre, con ganas, hacia fuera.

events-stolen-armchair =
    .description = Alguien robó un sillón con la manta y el chocolate todavía encima. El dueño se bajó en la primera curva.

events-mole-right-of-way =
    .description = Un topo atraviesa la pared, tu almuerzo y la otra pared. En los planos figuras como terreno blando.

events-goblin-dentist =
    .description = Un dentista goblin salta de la nada y te saca una muela. Es la que te molestaba desde la primavera.

events-spoon-drift =
    .description = Un alud de cucharas robadas se te viene encima. Una por una no son gran cosa.

events-trainee-ambush =
    .description = Cuatro goblins jóvenes te emboscan para su examen. Te echas al suelo para que aprueben, y la cosa termina en siesta.

events-ugly-contest =
    .description = Te has metido en el concurso del Goblin Más Feo, y el jurado te mira con verdadero entusiasmo.
    .choices-1-label = Hacer una mueca
    .choices-1-text = Ganas el segundo premio. Sentimientos encontrados, y una buena bolsa.
    .choices-1-risk-text = Al campeón vigente no le gustan las caras nuevas.
    .choices-2-label = Retirarte con elegancia
    .choices-2-text = Te dan un panecillo por haber estado tan cerca.

events-shortcut-chute =
    .description = Un agujero en el suelo dice ATAJO. Debajo, con otra letra, alguien ha añadido ¿ADÓNDE?
    .choices-1-label = Deslizarte
    .choices-1-text = A la despensa, resulta.
    .choices-1-risk-text = Al fondo.
    .choices-2-label = Echar una piedra
    .choices-2-text = «Ay», dice la próxima emboscada, revelando su posición.

events-sentry-asleep =
    .description = Tropiezas con un centinela. Sigue durmiendo, abrazado a la paga de la semana y a la lista de contraseñas.
    .choices-1-label = Llevarte la paga
    .choices-1-text = Dejas una piedra en su lugar. La llama Maribel y la abraza más fuerte.
    .choices-2-label = Copiar la lista
    .choices-2-text = Las siete son «nabo», pero los garabatos son un mapa decente.

events-great-cheese =
    .description = Los goblins adoran un queso. Es muy viejo y ha empezado, en voz baja, a responder.
    .choices-1-label = Dejar una ofrenda
    .choices-1-text = Te dice el futuro. El futuro huele fuerte, pero promete.
    .choices-2-label = Cortar un pedazo
    .choices-2-text = Está divino.
    .choices-2-risk-text = Está colérico.
