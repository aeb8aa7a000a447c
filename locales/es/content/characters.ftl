characters-madam-sundry =
    .name = Doña Surtido
    .description = Una tortuga con una tienda a cuestas. Siempre llega antes que tú, y no piensa explicar cómo.
    .lines-greeting = Pasa, pasa. Bueno, acércate.
    .lines-wins = Yo ya regateaba cuando tu castillo era una cantera, tesoro.
    .lines-loses = Ah, muy bien. Me dará rabia dentro de una semana, más o menos.
    .lines-farewell = Nos vemos más abajo. Voy poniendo el agua.

characters-sir-nearly =
    .name = Sir Pellam el Casi
    .description = Un caballero que llegó por poco tarde a once batallas famosas. Tiene la armadura impecable.
    .lines-greeting = ¿Ya empezó? ¡Dime que no ha empezado!
    .lines-wins = ¿Gané? ¿Así que es esto? Tengo que escribirle a mi madre.
    .lines-loses = ¡Segundo puesto! Mi mejor marca.
    .lines-farewell = Adelántate, que me ajusto esta correa. No empieces sin mí.

characters-the-understudy =
    .name = Suplente del Destino
    .description = Una figura encapuchada con una túnica dos tallas más grande. El Destino está enfermo y dejó unas notas.
    .lines-greeting = MORTAL, HA LLEGADO TU… perdón, ¿es este pasillo?
    .lines-wins = TAL COMO ESTABA ESCRITO. Ay, menos mal.
    .lines-loses = Eso no es lo que dice aquí. ¿Alguien tiene un lápiz?
    .lines-farewell = VOLVEREMOS A VERNOS. El jueves, creo.

characters-brother-ossian =
    .name = Fray Osián
    .description = Una calavera que votó contra la vida eterna y quedó en minoría. Viaja bien bajo el brazo y extraña el queso.
    .lines-greeting = Aquí abajo. No, la que habla. ¿Vas a pasar cerca del Abad?
    .lines-wins = He tenido mucho tiempo para pensar, y nada más que cabeza.
    .lines-loses = Bien razonado. Me quitaría el sombrero, si me hicieras el favor.
    .lines-farewell = Déjame en ese estante, mirando a la puerta. Quiero oír cómo termina.

characters-lady-vesper =
    .name = Lady Víspera
    .description = Una vampira viuda que dejó la sangre por los chismes, y ha visto que dejan a la gente más pálida.
    .lines-greeting = Siéntate a mi lado. Pasarás cuando tengas la última palabra, y nadie la ha tenido nunca.
    .lines-wins = Qué intento tan tierno. Se lo voy a contar a absolutamente todo el mundo.
    .lines-loses = Ay, qué bueno. ¿Puedo decir que lo dije yo?
    .lines-farewell = Dale un beso al Abad de mi parte. Lo detesta.

characters-mr-mould =
    .name = Don Moho
    .description = El sacristán. Sus clientes no paran de levantarse y dejarse las cosas, así que abrió un puesto.
    .lines-greeting = Todo de un solo dueño, muy cuidadoso. Algunos, dos veces.
    .lines-wins = Un metro setenta y cinco, diría yo. No, por nada.
    .lines-loses = Bueno, tienes más vida que mi clientela.
    .lines-farewell = No me despido. Tarde o temprano, todos vuelven.

characters-captain-brine =
    .name = Capitana Salmuera
    .description = No parpadea desde que se hundió el barco, y deja pasar a quien le sostenga la mirada. En su sombrero vive un pececito.
    .lines-greeting = Vista al frente, grumete. Quien aparte los ojos friega el fondo del mar.
    .lines-wins = Al final todos miran al pez.
    .lines-loses = Rayos. Así que parpadear era esto. Ay, qué delicia.
    .lines-farewell = Buen viento. Y si ves un tentáculo, nunca es solo uno.

characters-selkie-una =
    .name = Oona
    .description = Una selkie que dejó su piel de foca en un guardarropa la noche de la inundación. Aún tiene el resguardo.
    .lines-greeting = ¿Vas hacia dentro? Bien. Grita si ves un abrigo. Gris, con bigotes.
    .lines-wins = Y eso que voy con piernas. Tendrías que verme bien vestida.
    .lines-loses = Son estas rodillas. No sé cómo las aguanta la gente.
    .lines-farewell = ¡Es ese! ¡Gancho cuarenta y uno! Ay, y hay una sardina en el bolsillo.

characters-unit-seven =
    .name = Unidad Siete
    .description = Un autómata de carga que terminó su trabajo hace noventa años y, por educación, no ha dicho nada.
    .lines-greeting = DISCULPA. TIENES ALGO QUE HAYA QUE LEVANTAR. DESPUÉS SE PUEDE VOLVER A BAJAR.
    .lines-wins = LO SIENTO. INTENTABA IR CON SUAVIDAD.
    .lines-loses = OH, BIEN LEVANTADO.
    .lines-farewell = ESTA HA SIDO MI TAREA FAVORITA. AHORA VOY A IR A MIRAR UN ÁRBOL.

characters-the-auditor =
    .name = La Auditora
    .description = Una máquina de calcular con ruedas. Desde la fundación falta un centavo en los libros, y sospecha de todos.
    .lines-greeting = Unas preguntas, por favor. ¿Dónde estabas la noche del tercer trimestre?
    .lines-wins = Tu historia no cuadra. La he revisado en los dos sentidos.
    .lines-loses = Yo… me llevaba una. La he llevado encima todo este tiempo.
    .lines-farewell = Guarda los recibos.

characters-tansy-sprocket =
    .name = Tania Piñón
    .description = Una gnoma que saca cosas del final de la cadena de montaje y luego averigua qué son.
    .lines-greeting = ¡Todo garantizado! No sabría decirte para qué.
    .lines-wins = Te lo dije. Mide una vez, grita dos.
    .lines-loses = Vaya. Nunca había hecho eso. Yo tampoco.
    .lines-farewell = Si empieza a hacer tictac, es normal. Si para, corre.

characters-old-gale =
    .name = Don Vendaval
    .description = Un huracán jubilado que hundió dos armadas y ahora cuida un paso pequeño. Le gusta demostrar que sigue en forma.
    .lines-greeting = ¿A esto le llaman mal tiempo? Ponte ahí. No, antes agárrate a algo.
    .lines-wins = ¡Ja! Y eso, con el pulmón malo.
    .lines-loses = Me dejaste sin aire. Ya era hora de que alguien lo hiciera.
    .lines-farewell = Ve con cuidado. Me tendrás en popa hasta la esquina.

characters-ember =
    .name = Brasa
    .description = La hija menor de la Sierpe, que no quiere dedicarse a los tesoros. Tiene cuatro piedritas interesantes y le parecen suficientes.
    .lines-greeting = ¿Vas a ver a mamá? ¿Puedo ir detrás de ti? Tengo que decirle una cosa.
    .lines-wins = ¡Perdón! ¿Me pasé? Nunca lo sé.
    .lines-loses = Qué maravilla. ¿Quieres sostener una piedrita?
    .lines-farewell = Entra tú primero. Yo se lo digo cuando esté cansada.

characters-tizzy =
    .name = Tizzy
    .description = Una goblin expulsada de la madriguera por leer las instrucciones. Sabe dónde están todas las trampas, porque las etiquetó ella.
    .lines-greeting = Vas por mal camino. No es una crítica, es que hay un foso.
    .lines-wins = Viene todo en el manual. Te lo puedo prestar.
    .lines-loses = Oooh. Hazlo otra vez, más despacio, que quiero tomar notas.
    .lines-farewell = Mi mapa llega hasta aquí. Límpiate los pies, que lo odia.

characters-big-maud =
    .name = Matilde la Grande
    .description = Campeona de pulso de las madrigueras, con sus noventa y seis centímetros. Trae su propia mesa, y una caja para subirse.
    .lines-greeting = El codo en la mesa, jirafa. A ver qué te dan de comer allá arriba.
    .lines-wins = No te sientas mal. Con tanto brazo de más, es difícil llevar la cuenta.
    .lines-loses = Se movió la caja. No, seamos justos. La caja no se movió.
    .lines-farewell = Come más escarabajos. El secreto está en los escarabajos.
