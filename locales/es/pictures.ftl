picture-versus = VS
picture-here = Aquí
picture-next = Luego
picture-bye = pase
picture-champion = Gana: { $name }
picture-successes =
    { $count ->
        [one] { $count } éxito
       *[other] { $count } éxitos
    }
picture-round = Ronda de { $players }
    .quarter-finals = Cuartos
    .semi-finals = Semifinales
    .final = Final
picture-sentence = { $text }.
picture-figure = { $name } ({ $caption })
picture-card = Ficha de personaje de { $figure }
    .bar = { $label } { $value } de { $max }
    .stat = { $label } { $value }
picture-raid = El jefe del asalto, { $figure }, con { $health } de vida
picture-scene = { $left } contra { $right }
picture-roll = { $label }: { $faces } ({ $successes })
picture-map = Mapa: { $title }
    .here = Estás aquí: { $rooms }
    .next = A continuación: { $rooms }
    .visited = Salas visitadas: { $rooms }
picture-bracket = Cuadro: { $title }
    .round = { $round }: { $pairings }
    .unknown = por decidir
    .waits = { $name } espera
    .bye = { $name } tiene pase directo
    .open = { $first } contra { $second }
    .won = { $winner } venció a { $loser }
