items-padded-jacket =
    .name = Jubón acolchado
    .description = La madre de alguien tenía razón: lo vas a agradecer.

items-lucky-socks =
    .name = Calcetines de la suerte
    .description = Nunca se han lavado, y nada quiere acercarse.

items-hedgehog-vest =
    .name = Chaleco de erizo
    .description = Fíjate bien en qué lado va hacia fuera.

items-colander-crown =
    .name = Corona de colador
    .description = Da autoridad sobre goblins y fideos.
    .title = del Colador

items-boiled-leather =
    .name = Cuero hervido
    .description = Detiene un cuchillo. En un asedio, también es sopa.

items-gravediggers-coat =
    .name = Abrigo de sepulturero
    .description = Le han echado tantas maldiciones que ya no le cabe una más.

items-troll-hide-wrap =
    .name = Manto de piel de trol
    .description = Cierra sus propios desgarros, y algunos tuyos. Hay que podarlo cada semana.

items-plague-doctors-mask =
    .name = Máscara de la peste
    .description = La nariz va llena de lavanda y de opiniones firmes.

items-banshees-veil =
    .name = Velo de banshee
    .description = Nunca estás del todo donde está la pena.
    .title = Sin Luto

items-chain-shirt =
    .name = Cota de malla
    .description = Veinte mil anillas, y un aprendiz que no quiere ver ni una más.

items-oilskin-cloak =
    .name = Capa encerada
    .description = Le resbalan el agua fría, la tinta de calamar y las críticas.

items-crab-shell-cuirass =
    .name = Coraza de cangrejo
    .description = Protección soberbia, si no te importa andar de lado.

items-scholars-gown =
    .name = Toga de erudito
    .description = En las mangas caben cuatro libros y un segundo aliento.

items-pearl-aegis =
    .name = Égida de nácar
    .description = Responde a cada molestia con otra capa bien lisa.

items-boilerplate =
    .name = Coraza a todo riesgo
    .description = Cobertura estándar, en las condiciones habituales.

items-berserkers-paint =
    .name = Pintura de berserker
    .description = Técnicamente, azul. Técnicamente, ropa.

items-stokers-apron =
    .name = Delantal de fogonero
    .description = Treinta años ante el horno, y solo se chamuscó el bolsillo.

items-mirror-mail =
    .name = Malla de espejos
    .description = Quien ataca ve con claridad en qué se ha convertido.

items-summit-plate =
    .name = Arnés de la cumbre
    .description = Lo subió alguien optimista. Apareció cerca de la cima.

items-giants-mitten =
    .name = Manopla de gigante
    .description = Cabe una persona acostada. El pulgar es una buena capucha.

items-wyrmscale-mantle =
    .name = Manto de escamas de Sierpe
    .description = El fuego lo reconoce y da un rodeo.
    .title = a Prueba de Fuego

items-starcloth-robe =
    .name = Túnica de estrellas
    .description = Cortada de una noche despejada. El dobladillo sigue en expansión.
    .title = de las Estrellas

items-health-potion =
    .name = Poción de vida
    .description = Sabe a cereza, igual que un grito suena a canción.

items-mana-tonic =
    .name = Tónico de maná
    .description = Azul, con burbujas y lleno de buenas ideas ajenas.

items-grandmothers-remedy =
    .name = Remedio de la abuela
    .description = Ningún mal se ha quedado nunca a la segunda taza.

items-liquid-courage =
    .name = Valor líquido
    .description = Se destila en el mismo local que el arrepentimiento líquido.

items-troll-sweat =
    .name = Sudor de trol
    .description = Funciona. Por favor, no preguntes cómo se obtiene.

items-greater-health-potion =
    .name = Poción de vida mayor
    .description = La misma receta, tras un tiempo de reflexión en la bodega.

items-holy-water =
    .name = Agua bendita
    .description = Bendecida al por mayor, pero de corazón.

items-hawks-eye-drops =
    .name = Colirio de halcón
    .description = Verás cada punto débil, y cada ratón en un kilómetro a la redonda.

items-bottled-fog =
    .name = Niebla embotellada
    .description = Cosecha del puerto. Descórchala y sé un rumor.

items-barnacle-broth =
    .name = Caldo de percebes
    .description = La costra se forma por fuera del comensal.

items-superior-health-potion =
    .name = Poción de vida superior
    .description = Mira a las otras pociones por encima del hombro, y con razón.

items-quicksilver-draught =
    .name = Trago de azogue
    .description = Bébelo rápido, o se irá sin ti.

items-round-for-the-house =
    .name = Invita la casa
    .description = Una botella, cuatro vasos.

items-sovereign-health-potion =
    .name = Poción de vida soberana
    .description = Las heridas se cierran por respeto.

items-phoenix-tear =
    .name = Lágrima de fénix
    .description = Derramada en su propio funeral, que siempre lo emociona.

items-butter-knife-of-destiny =
    .name = Untador del destino
    .description = Aquel que lo empuñare será el primero en servirse mermelada.
    .title = de la Profecía

items-bent-lockpick =
    .name = Ganzúa torcida
    .description = Hay que reconocer que su último dueño sí abrió la tapa.

items-nosy-monocle =
    .name = Monóculo fisgón
    .description = Se desvía hacia las cartas ajenas.

items-siege-sausage =
    .name = Salchichón de asedio
    .description = Tan curado que ya no se puede hacer más por él. Sujétalo por el lado fino.

items-rangers-drab-cloak =
    .name = Capa parda de montaraz
    .description = Del color de no estar. Huele un poco a repollo.

items-undefeated-conker =
    .name = Castaña invicta
    .description = Novecientas doce victorias. Sospechosamente pesada, y con ojo de cerradura.
    .title = Cascacastañas

items-librarians-spectacles =
    .name = Lentes de bibliotecaria
    .description = Para leer runas a través y mirar a la gente por encima.

items-saints-umbrella =
    .name = Paraguas de santa Llovizna
    .description = Protege de la lluvia y de maldiciones de débiles a moderadas.
    .title = Impermeable

items-second-best-cape =
    .name = La segunda mejor capa
    .description = Ondea bajo techo.

items-pearl-of-grievance =
    .name = Perla del agravio
    .description = Con ella en la mano notas cada detalle y sabes hacer sentir culpa.

items-keepers-coat =
    .name = Abrigo del farero
    .description = Aguantó todas las tormentas que hubo, y aún guarda el calor de la lámpara.
    .title = del Faro

items-cautious-cutlass =
    .name = Alfanje prudente
    .description = La guarda llega hasta el codo.

items-masters-hammer =
    .name = Martillo de maestría
    .description = Golpear es lo barato. Este sabe dónde.

items-golden-hard-hat =
    .name = Casco de oro
    .description = El oro es mala idea para un casco, pero la moral cuenta mucho.
    .title = Siempre a Tiempo

items-clockwork-nightingale =
    .name = Ruiseñor de cuerda
    .description = Se sabe una canción, y cuándo hace falta.

items-summit-axe =
    .name = Piolet de la cumbre
    .description = Siempre le quedan diez pasos más.
    .title = Sin Desmayo

items-eggshell-helm =
    .name = Yelmo de cascarón
    .description = De su primogénito. Hecho para que no salga un guiverno, no deja entrar casi nada.

items-plain-wooden-cup =
    .name = Simple copa de madera
    .description = Bebas lo que bebas en ella, es justo lo que necesitabas.
    .title = en Paz

items-good-throwing-rock =
    .name = Buena piedra para lanzar
    .description = Lo supiste en cuanto la levantaste.

items-coil-of-rope =
    .name = Rollo de cuerda
    .description = Quince metros. La caída siempre es de diecisiete.

items-crowbar =
    .name = Palanca
    .description = La llave de una cantidad sorprendente de puertas.

items-firecracker =
    .name = Petardo
    .description = Enciende, lanza y cuéntate los dedos.

items-bullseye-lantern =
    .name = Linterna sorda
    .description = Te muestra qué hay en el rincón, quisieras saberlo o no.

items-banana-peel =
    .name = Cáscara de plátano
    .description = La trampa más antigua que existe, y nadie ha dado con el remedio.

items-almanac-of-everything =
    .name = Almanaque de todo
    .description = Falla con el clima; con lo demás, asusta.

items-borrowed-signet =
    .name = Sello prestado
    .description = El duque no ha pedido que se lo devuelvan, lo que se dice pedir.

items-jar-of-wasps =
    .name = Frasco de avispas
    .description = Agítese antes de abrir. Mejor aún, antes de lanzar.

items-dowsing-pendulum =
    .name = Péndulo de zahorí
    .description = Se inclina hacia la magia y se aparta del trabajo.

items-smoke-bomb =
    .name = Bomba de humo
    .description = Para irse de las fiestas, o para igualarlas.

items-skeleton-key =
    .name = Llave de hueso
    .description = Hecha de cerrajero. Le sigue gustando el oficio.

items-winter-in-a-flask =
    .name = Invierno en frasco
    .description = El peor mes del año, destilado.

items-captains-spyglass =
    .name = Catalejo del capitán
    .description = Acerca los problemas cuando aún hay tiempo de irse.

items-sirens-comb =
    .name = Peine de sirena
    .description = Tres pasadas, y te dicen que sí antes de que termines de pedir.
    .title = Lengua de Plata

items-etching-acid =
    .name = Aguafuerte
    .description = Quita el óxido, los encantamientos y la mesa de debajo.

items-piston-gauntlets =
    .name = Guanteletes de pistón
    .description = Quítatelos antes de dar la mano o de frotarte un ojo.

items-powder-keg =
    .name = Barril de pólvora
    .description = La mecha es más corta de lo que parece.

items-thunder-egg =
    .name = Huevo de trueno
    .description = No lo incubes.

items-the-first-die =
    .name = El Primer Dado
    .description = Casi redondo de tanto uso. Todo riesgo jamás corrido es una copia de este.
    .title = de la Fortuna

items-rusty-sword =
    .name = Espada oxidada
    .description = El óxido es estructural. No pulir.

items-sturdy-sword =
    .name = Espada robusta
    .description = Sirve igual de espada, de palanca y de poste.

items-goblin-spoon =
    .name = Cuchara goblin
    .description = Afilada por un lado y jamás lavada por ninguno.

items-woodcutters-axe =
    .name = Hacha de leñador
    .description = Nadie le ha dicho que hay una diferencia.

items-cast-iron-skillet =
    .name = Sartén de hierro
    .description = Curada por tres generaciones y un ladrón.
    .title = Sartén en Mano

items-poachers-bow =
    .name = Arco de furtivo
    .description = Se desmonta en un bastón y una coartada.

items-sextons-spade =
    .name = Pala de sacristán
    .description = Se ocupa del principio y del final del trabajo.

items-candlewick-wand =
    .name = Varita de pabilo
    .description = Sóplala antes de guardarla en el bolsillo.

items-leech-knife =
    .name = Cuchillo sanguijuela
    .description = Lo recetaba un médico al que luego suspendieron. De una viga.

items-bellringers-maul =
    .name = Mazo de campanero
    .description = Tarda en bajar, pero se enteran en la parroquia vecina.

items-boarding-cutlass =
    .name = Alfanje de abordaje
    .description = Lo bastante corto para un pasillo y lo bastante grosero para cualquier parte.

items-duellists-rapier =
    .name = Estoque de duelista
    .description = Lo han insultado expertos, y se acuerda de todos.

items-driftwood-staff =
    .name = Bastón de naufragio
    .description = El maná sube dos veces al día, como la marea.

items-narwhal-lance =
    .name = Lanza de narval
    .description = Se vendió como de unicornio. La verdad es más fría y protestó más.

items-whalers-harpoon =
    .name = Arpón de ballenero
    .description = Viene con veinte metros de cuerda y una larga historia.

items-gamblers-flail =
    .name = Mangual de tahúr
    .description = La cabeza es un gran dado de hierro. A veces la que rueda es la tuya.

items-undertow =
    .name = Resaca
    .description = Una hoja de agua verde que nunca termina de caer.
    .title = de las Mareas

items-foremans-wrench =
    .name = Llave de capataz
    .description = Ajusta tuercas, tornillos y actitudes.

items-rivet-crossbow =
    .name = Ballesta de remaches
    .description = Lo que alcanza se queda donde estaba, con algo menos de blindaje.

items-clockwork-saw =
    .name = Sierra de cuerda
    .description = Dale cuerda, mantenla lejos y discúlpate después.

items-widows-bargain =
    .name = Trato de viuda
    .description = Da bastante más que otras espadas, y también quita un poco.

items-obsidian-glaive =
    .name = Guja de obsidiana
    .description = La montaña hizo el filo. Alguien valiente le puso el palo.

items-lightning-rod =
    .name = Pararrayos
    .description = Arrancado de un campanario, con la última tormenta dentro.

items-wyvern-bone-bow =
    .name = Arco de hueso de guiverno
    .description = Todavía se desvía un poco hacia las ovejas.

items-dawnbreaker =
    .name = Rompealbas
    .description = Donde se desenvaina son las seis de la mañana y todo parece posible.
    .title = del Alba

items-the-last-word =
    .name = La Última Palabra
    .description = Una pluma. Resulta que lo de la pluma y la espada era un dato técnico.
    .title = Sin Réplica
