perks-honed =
    .name = Filo

perks-smouldering =
    .name = Ascuas

perks-serrated =
    .name = Sierra

perks-frostbitten =
    .name = Escarcha

perks-merciless =
    .name = Saña

perks-defiant =
    .name = Rebeldía

perks-hungry =
    .name = Hambre

perks-humming =
    .name = Zumbido

perks-thirsty =
    .name = Sed

perks-lucky =
    .name = Suerte

perks-riveted =
    .name = Remaches

perks-thorny =
    .name = Espinas

perks-feathered =
    .name = Plumas

perks-well-padded =
    .name = Relleno

perks-wholesome =
    .name = Lozanía

perks-restful =
    .name = Reposo

perks-dazzling =
    .name = Destello

perks-starlit =
    .name = Luz estelar

perks-slippery =
    .name = Grasa

perks-stubborn =
    .name = Terquedad
