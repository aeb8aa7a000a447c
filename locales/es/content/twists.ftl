twists-well-fed =
    .name = Bien comidos
    .description = Abajo se corrió la voz de que vienes, y han desayunado fuerte.

twists-watchful =
    .name = Ojo avizor
    .description = Hay alguien apostado en cada esquina.

twists-stiff-locks =
    .name = Cerraduras duras
    .description = Aquí abajo no se engrasa nada desde hace años.

twists-cold-landings =
    .name = Rellanos fríos
    .description = En la escalera hay corriente, y nadie duerme bien.

twists-last-gasp =
    .name = Último aliento
    .description = A todos les han explicado qué pasa si pierden.

twists-damp-firewood =
    .name = Leña húmeda
    .description = Echa humo, y eso es todo lo que hace.

twists-crowned-in-iron =
    .name = Corona de hierro
    .description = La dirección ha tomado precauciones.

twists-slim-pickings =
    .name = Vacas flacas
    .description = Alguien pasó por aquí antes que tú.

twists-no-respite =
    .name = Sin tregua
    .description = Siempre hay algo en la escalera, detrás de ti.

twists-the-entourage =
    .name = El séquito
    .description = Nadie importante va solo a ninguna parte.

twists-glass-week =
    .name = Semana de cristal
    .description = Todo corta más, y todos aguantan menos.

twists-heatwave =
    .name = Ola de calor
    .description = Las paredes queman demasiado para apoyarse.

twists-pea-soup =
    .name = Niebla cerrada
    .description = La niebla se metió en casa.

twists-examination-week =
    .name = Semana de exámenes
    .description = Ya puedes darle la vuelta a tu mazmorra.

twists-bramble-season =
    .name = Tiempo de zarzas
    .description = A todo le salieron espinas.

twists-full-moon =
    .name = Luna llena
    .description = Nadie está en su mejor momento, y todos están en el más intenso.

twists-ley-flood =
    .name = Crecida arcana
    .description = La magia te llega a las rodillas, y los vecinos la han estado bebiendo.

twists-forced-march =
    .name = Marcha forzada
    .description = No hay camas. Hay un trago al pie de cada escalera.

twists-jumble-sale =
    .name = Mercado de pulgas
    .description = Más para elegir, y más gente estorbando.

twists-hungry-dark =
    .name = Oscuridad voraz
    .description = Lo que muerde, come.

twists-rush-hour =
    .name = Aglomeración
    .description = Los pasillos van llenos, y sus bolsillos también.

twists-last-stands =
    .name = Hasta el final
    .description = Esta semana nadie se va sin hacer ruido.
