bounties-pest-control =
    .name = Control de plagas
    .description = Derrota a 15 enemigos, donde sea.

bounties-heads-on-the-wall =
    .name = Cabezas en la pared
    .description = Derrota a 3 jefes, en combates o al final de misiones.

bounties-many-hands =
    .name = La unión hace la fuerza
    .description = Gana 3 combates o misiones con otra persona.
    .otherwise-description = O gana 20 combates.

bounties-there-and-back =
    .name = Ida y vuelta
    .description = Gana 2 misiones.

bounties-the-surveyor =
    .name = El topógrafo está indispuesto
    .description = Gana 3 misiones.

bounties-morning-rounds =
    .name = Ronda matutina
    .description = Gana 4 combates en tus intentos puntuables de la mazmorra del día.
    .otherwise-description = O gana 4 misiones.

bounties-mind-the-stairs =
    .name = Ojo con la escalera
    .description = Supera 4 pisos del descenso, en las expediciones que sea.

bounties-all-hands =
    .name = Todos a una
    .description = Haz 3 incursiones que cuenten en el asalto del servidor.
    .otherwise-description = O derrota a 5 jefes.

bounties-keeping-a-hand-in =
    .name = Para no oxidarse
    .description = Gana 3 entrenamientos.

bounties-odd-jobs =
    .name = Trabajitos
    .description = Supera 12 desafíos, al azar o en misiones.
