daily-name = A masmorra do dia
    .note = uma tentativa pontuada por dia
daily-title = Masmorra do dia: { $dungeon }
daily-terms = Todos neste servidor recebem as mesmas salas e o mesmo herói emprestado: hoje, **{ $class }** de nível { $level } com { $potions } poções. Só você vê sua tentativa, e as recompensas vão para o seu personagem. A próxima abre { $when }.
daily-try =
    .open = **Sua primeira tentativa vale pontos**, termine como terminar. Personagens personalizados só podem treinar, em outras salas.
    .unfinished = Sua tentativa pontuada está em andamento.
    .taken = Você já fez sua tentativa pontuada. As outras são treino com seu próprio personagem, e ainda pagam.
daily-streak =
    { $days ->
        [1] Sequência de { $days } dia.
       *[other] Sequência de { $days } dias.
    }
    .rule = Você pode faltar { $days } dias seguidos sem perdê-la.
daily-today =
    { $runs ->
        [1] Hoje: { $runs } tentativa
       *[other] Hoje: { $runs } tentativas
    }
daily-nobody = Ninguém terminou ainda. O primeiro lugar está dando sopa.
daily-yesterday = Pódio de ontem
daily-podium-prize = Um lugar no pódio, à frente de ao menos mais alguém, paga ouro quando você começar sua próxima tentativa pontuada, em até 30 dias.
daily-prize = O pódio de um dia anterior rende a você **{ $gold }** de ouro.
daily-retired = Um personagem aposentado
daily-scoring = Pontos: { $room } por sala, { $victory } pelo chefe e { $health } por 1% de vida restante depois dele, { $purse } a cada tanto de ouro guardado (o que uma luta paga), menos { $round } por rodada.
daily-run =
    .scored = Masmorra do dia: **esta é a sua tentativa pontuada**, com herói e mochila emprestados.
    .practice = Masmorra do dia: um treino, que não vale pontos.
daily-leaving = Esta é sua tentativa pontuada, e os pontos de hoje serão os que você tem até aqui.
daily-points =
    { $points ->
        [1] { $points } ponto
       *[other] { $points } pontos
    }
daily-rank = Por enquanto, é o { $rank }º lugar neste servidor.
    .practice = Foi um treino, então não entra no placar.
daily-shared = **{ $name }** fez **{ $points }** na masmorra do dia { $day }.
daily-button =
    .start = Começar
    .practise = Treinar
    .board = Placar de hoje
    .share = Mostrar meus pontos
    .try = Tentar também
daily-needs-server = A masmorra do dia pertence a um servidor. Jogue em um, ou escolha outra masmorra aqui.
daily-alone = A masmorra do dia é individual, para que os pontos sejam comparáveis. Para um grupo, escolha outra.
daily-spoiler = Isso entregaria as salas da masmorra do dia. Até o dia acabar, só quem jogou vê a tentativa, e pode compartilhar os pontos.
daily-nothing-to-share = Só uma tentativa pontuada e concluída tem pontos para compartilhar.
