achievements-first-blood =
    .name = Primera sangre
    .description = Gana un combate.
    .title = Sangre Caliente

achievements-braced =
    .name = Se veía venir
    .description = Defiéndete de tres golpes.
    .title = Ojo Avizor

achievements-trained =
    .name = Clases nocturnas
    .description = Gasta un punto de atributo. Cada nivel par da uno.
    .title = Diligente

achievements-good-odds =
    .name = Buena racha
    .description = Supera un desafío de dados.
    .title = Buena Estrella

achievements-customer =
    .name = Clientela fiel
    .description = Compra algo en la tienda.
    .title = Mochila Llena

achievements-delver =
    .name = Historia de una ida y una bajada
    .description = Supera una mazmorra.
    .title = de las Mazmorras

achievements-tinkerer =
    .name = Trucos nuevos
    .description = Cambia un espacio de habilidad.
    .title = Versátil

achievements-sparring =
    .name = Trapo y aserrín
    .description = Gana un duelo de entrenamiento.
    .title = con Oficio

achievements-gauntlet =
    .name = Guante arrojado
    .description = Bátete en duelo con otra persona.
    .title = Sin Miedo

achievements-fellowship =
    .name = Mejor en compañía
    .description = Gana un combate junto a otra persona.
    .title = Siempre Leal

achievements-giant-killer =
    .name = Más dura será la caída
    .description = Derrota a un jefe.
    .title = Matagigantes

achievements-level-5 =
    .name = Con paso firme
    .description = Llega al nivel 5.
    .title = Joven Promesa

achievements-daily =
    .name = Mañana a la misma hora
    .description = Juega la mazmorra del día.
    .title = Puntual

achievements-one-two =
    .name = Uno, dos
    .description = Acierta cinco combinaciones.
    .title = Mil Mañas

achievements-ranked =
    .name = En la liga
    .description = Gana un duelo clasificatorio.
    .title = Aspirante

achievements-by-post =
    .name = A vuelta de correo
    .description = Gana un duelo lento.
    .title = Sin Prisa

achievements-close-call =
    .name = Apenas un rasguño
    .description = Gana un combate con una décima parte de tu vida o menos.
    .title = Hueso Duro

achievements-entrant =
    .name = En el sorteo
    .description = Juega en un torneo.
    .title = Optimista

achievements-naturalist =
    .name = Cuaderno de campo
    .description = Conoce 15 tipos de monstruo.
    .title = Naturalista

achievements-sharp =
    .name = Justo donde duele
    .description = Acierta 25 críticos.
    .title = Ojo de Lince

achievements-many-hats =
    .name = Mil oficios
    .description = Ten un personaje de cada una de las seis clases.
    .title = Mil Caras

achievements-hundred =
    .name = Control de plagas
    .description = Derrota a 100 enemigos.
    .title = Implacable

achievements-level-15 =
    .name = La voz de la experiencia
    .description = Llega al nivel 15.
    .title = de la Vieja Guardia

achievements-duellist =
    .name = A diez pasos
    .description = Gana diez duelos contra otras personas.
    .title = Duelista

achievements-deep-delver =
    .name = Piedra por piedra
    .description = Supera diez mazmorras.
    .title = de las Sendas Hondas

achievements-champion =
    .name = Solo puede quedar uno
    .description = Gana un torneo.
    .title = Invencible

achievements-level-30 =
    .name = Materia de canciones
    .description = Llega al nivel 30.
    .title = de Leyenda

achievements-daily-streak =
    .name = Animal de costumbres
    .description = Logra una racha de siete en la mazmorra del día.
    .title = de Todos los Días

achievements-daily-podium =
    .name = En boca de la taberna
    .description = Termina un día en el podio de la mazmorra del día.
    .title = de Primera Plana

achievements-sixth-floor =
    .name = Cuidado con el escalón
    .description = Supera el sexto piso de un descenso.
    .title = de los Pisos Bajos

achievements-last-ascension =
    .name = Solo queda bajar
    .description = Supera el sexto piso de un descenso en la ascensión 10.
    .title = Sin Fondo

achievements-first-sortie =
    .name = A la carga
    .description = Completa una incursión de un asalto.
    .title = de la Vanguardia

achievements-part-broken =
    .name = Desgaste por uso
    .description = Rompe una parte del jefe de un asalto.
    .title = Rompetodo

achievements-raids-won =
    .name = Todos a una
    .description = Participa en la victoria de cuatro asaltos.
    .title = de las Crónicas

achievements-first-reforging =
    .name = A machamartillo
    .description = Reforja un arma o una armadura.
    .title = Cara de Hollín

achievements-twelve-bounties =
    .name = A tanto por cabeza
    .description = Cumple 12 encargos semanales.
    .title = a Sueldo
