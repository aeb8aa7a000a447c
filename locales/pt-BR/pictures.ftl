picture-versus = VS
picture-here = Aqui
picture-next = Próx.
picture-bye = folga
picture-champion = Taça: { $name }
picture-successes =
    { $count ->
        [1] { $count } sucesso
       *[other] { $count } sucessos
    }
picture-round =
    { $players ->
        [16] Oitavas de final
       *[other] Fase de { $players }
    }
    .quarter-finals = Quartas de final
    .semi-finals = Semifinais
    .final = Final
picture-sentence = { $text }.
picture-figure = { $name } ({ $caption })
picture-card = Ficha de { $figure }
    .bar = { $label } { $value } de { $max }
    .stat = { $label } { $value }
picture-raid = O chefe da raide, { $figure }, com vida { $health }
picture-scene = { $left } contra { $right }
picture-roll = { $label }: { $faces } ({ $successes })
picture-map = Mapa: { $title }
    .here = Você está aqui: { $rooms }
    .next = A seguir: { $rooms }
    .visited = Salas visitadas: { $rooms }
picture-bracket = Chave: { $title }
    .round = { $round }: { $pairings }
    .unknown = a definir
    .waits = { $name } espera
    .bye = { $name } avança direto
    .open = { $first } contra { $second }
    .won = { $winner } venceu { $loser }
