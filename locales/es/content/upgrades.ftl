upgrades-reaping-swing =
    .name = Tajo de siega
    .description = Un corte menos hondo, pero alcanza para todos.

upgrades-open-vein =
    .name = Vena abierta
    .description = Una sola herida, sin prisa por cerrarse.

upgrades-war-cry =
    .name = Grito de guerra
    .description = Se informa a todos de que es solo un rasguño.

upgrades-too-cross-to-fall =
    .name = En pie por rabia
    .description = Primero va el respiro, y quien lo interrumpe lo lamenta.

upgrades-headsman =
    .name = Verdugo
    .description = La última palabra llega antes, y más fuerte.

upgrades-butchers-rhythm =
    .name = Ritmo de carnicero
    .description = ¿Para qué esperar al final? Sirve cualquier cosa que sangre.

upgrades-open-season =
    .name = Se abre la veda
    .description = Hay una pluma roja para cada uno.

upgrades-dead-eye =
    .name = Ojo certero
    .description = Marcas a la presa y dejas de parpadear.

upgrades-parting-shot =
    .name = Tiro de despedida
    .description = Un tiro como es debido, cabeza abajo, a lo que hayas marcado.

upgrades-smoke-arrow =
    .name = Flecha de humo
    .description = Nadie ve adónde fuiste, ni adónde fueron los tuyos.

upgrades-through-and-through =
    .name = De lado a lado
    .description = Encuentra un corazón y sigue buscando.

upgrades-mercy-shot =
    .name = Tiro de gracia
    .description = Reservado para cuando la presa afloja el paso.

upgrades-creeping-death =
    .name = Muerte lenta
    .description = Menos cuchillo, más paciencia. Cada dosis se suma a la anterior.

upgrades-numbing-draught =
    .name = Brebaje sedante
    .description = Les duele menos, y a ti también.

upgrades-smoke-bomb =
    .name = Bomba de humo
    .description = Vete, y llévate el paisaje.

upgrades-quiet-corner =
    .name = Un rincón tranquilo
    .description = Un lugar donde recobrar el aliento y sacarse los dardos.

upgrades-compound-interest =
    .name = Interés compuesto
    .description = Cobras, y la deuda sigue en pie.

upgrades-exit-wound =
    .name = Orificio de salida
    .description = El corte es también la puerta.

upgrades-spiked-wall =
    .name = Muro de púas
    .description = El muro tiene opiniones, y son punzantes.

upgrades-shield-wall =
    .name = Muro de escudos
    .description = Detrás cabe todo el mundo.

upgrades-sunfire =
    .name = Fuego solar
    .description = Enciende el fuego del que se alimenta el siguiente.

upgrades-kindly-light =
    .name = Luz amable
    .description = Parte de la luz del día cae de tu lado.

upgrades-mass-trial =
    .name = Juicio colectivo
    .description = El tribunal está ocupado y los oirá a todos a la vez.

upgrades-no-appeal =
    .name = Sin apelación
    .description = Una sentencia breve, para quien ya flaquea.

upgrades-wildfire =
    .name = Incendio
    .description = Iba dirigida a uno solo.

upgrades-slow-burn =
    .name = A fuego lento
    .description = Enciéndelo una vez y dedícate a otra cosa.

upgrades-deep-freeze =
    .name = Congelación
    .description = De vez en cuando se quedan quietos del todo.

upgrades-rime-coat =
    .name = Abrigo de escarcha
    .description = Te guardas parte del hielo.

upgrades-meteor-shower =
    .name = Lluvia de meteoros
    .description = Más cielo, elegido con menos cuidado.

upgrades-falling-star =
    .name = Estrella fugaz
    .description = Una roca más pequeña, y quedan muchas.

upgrades-stitch-in-time =
    .name = Más vale prevenir
    .description = Llega antes que el golpe, y de paso saca el veneno.

upgrades-green-tide =
    .name = Marea verde
    .description = Más lenta, pero llega a todos.

upgrades-evil-eye =
    .name = Mal de ojo
    .description = Uno de ellos tiene un día pésimo.

upgrades-bad-air =
    .name = Mal aire
    .description = Allí enfrente nadie se siente del todo bien.

upgrades-unabridged-edition =
    .name = Edición íntegra
    .description = El hechizo entero, con apéndices y todo.

upgrades-pocket-edition =
    .name = Edición de bolsillo
    .description = Tan barata que se puede leer en cada ronda.
