command-leaderboard = Os placares deste servidor e o histórico de duelos de cada pessoa
    .board = Pontuação, se omitido
    .season = As pontuações de uma temporada anterior
    .player = Mostre os duelos desta pessoa
    .versus = Mostre o confronto direto com esta pessoa
leaderboard-name =
    .rating = Pontuação
    .level = Nível
    .enemies = Inimigos derrotados
    .tournaments = Torneios vencidos
leaderboard-figure =
    .level = nível { $figure }
    .enemies =
        { $figure ->
            [1] { $figure } derrotado
           *[other] { $figure } derrotados
        }
    .tournaments =
        { $figure ->
            [1] 1 vitória
           *[other] { $figure } vitórias
        }
leaderboard-way-in =
    .rating = Nenhuma ainda. Jogue um duelo ranqueado para entrar.
    .level = Nenhuma ainda. Jogue aqui com um personagem padrão para entrar.
    .enemies = Nenhuma ainda. Vença uma luta com um personagem padrão para entrar.
    .tournaments = Nenhuma ainda. Vença um torneio para entrar.
    .over = Nenhuma.
    .removed = Nenhuma: a moderação tirou você dos placares deste servidor.
leaderboard =
    .title = Placar · { $board }
    .season-ends = A **temporada { $season }** termina { $when }.
    .season-ended = A **temporada { $season }** terminou { $when }.
    .next-season = A próxima começa com o próximo duelo ranqueado.
    .totals = Inimigos derrotados: **{ $server }** neste servidor e **{ $game }** no jogo todo.
    .empty = Ainda não há ninguém aqui, então o primeiro lugar está vago.
    .you = **{ $name }** (você)
    .your-place = Sua posição
    .place = **{ $place }** de { $size }
    .classes = Classes nesta temporada
    .class =
        { $picks ->
            [1] { $class } · 1 escolha ({ $share }%) · vence { $won }%
           *[other] { $class } · { $picks } escolhas ({ $share }%) · vence { $won }%
        }
    .by-score = Em ordem de nota: a pontuação, menos a incerteza dela. Jogar mais reduz a incerteza.
    .cached = Um placar deste tamanho é ordenado a cada dois minutos.
    .boards = Outro placar
    .seasons = Outra temporada
    .season = Temporada { $season }
    .my-page = Minha página
retired-hero = Um herói aposentado
leaderboard-no-season =
    { $latest ->
        [0] Este servidor não tem temporada { $season }. A primeira começa com o primeiro duelo ranqueado.
       *[other] Este servidor não tem temporada { $season }. A mais recente é a { $latest }.
    }
leaderboard-refusal =
    .seasonless = Só a pontuação tem temporadas. Omita season ou board.
    .board = Esse placar não existe. Escolha um da lista.
history =
    .mine = Meus duelos
    .all = Todos os duelos
    .title = Duelos de { $name }
    .title-unnamed = Duelos de alguém sem personagem
    .title-versus = { $name } contra { $rival }
    .none = Nenhum duelo neste servidor ainda. Treinos não contam.
    .tally = **{ $tally }** neste servidor
    .rivals = Confronto direto com…
    .replays = Rever um duelo
    .match = Partida { $match }
    .won = Venceu { $opponent }
    .lost = Perdeu para { $opponent }
    .drawn = Empatou com { $opponent }
    .retired = alguém que se aposentou ({ $class })
    .retired-hero = um herói aposentado
    .friendly = amistoso
    .tournament = torneio
    .rated = ranqueado { $change }
    .annulled = pontuação anulada
    .forfeit = por desistência
