statuses-guarding =
    .name = Guardia

statuses-blocking =
    .name = Bloqueo

statuses-hidden =
    .name = Invisibilidad

statuses-evasive =
    .name = Esquiva

statuses-shielded =
    .name = Escudo

statuses-shelled =
    .name = Caparazón

statuses-taunting =
    .name = Provocación

statuses-covered =
    .name = Cobertura

statuses-warded =
    .name = Amparo

statuses-steady =
    .name = Firmeza

statuses-bristling =
    .name = Púas

statuses-regenerating =
    .name = Regeneración

statuses-poised =
    .name = Aplomo

statuses-inspired =
    .name = Inspiración

statuses-enraged =
    .name = Furia

statuses-keen =
    .name = Precisión

statuses-burning =
    .name = Quemadura

statuses-bleeding =
    .name = Sangrado

statuses-poisoned =
    .name = Veneno

statuses-chilled =
    .name = Frío

statuses-stunned =
    .name = Aturdimiento

statuses-exposed =
    .name = Vulnerabilidad

statuses-weakened =
    .name = Debilidad

statuses-blinded =
    .name = Ceguera

statuses-silenced =
    .name = Silencio

statuses-cursed =
    .name = Maldición
