tier =
    .iron = Ferro
    .bronze = Bronze
    .silver = Prata
    .gold = Ouro
    .diamond = Diamante
    .legend = Lenda
ladder =
    .rating = Pontuação **{ $rating }**
    .change = Pontuação { $before } → **{ $after }** ({ $change })
    .score = nota { $score }
    .provisional = Provisória ({ $duels }/{ $needed } duelos)
    .held =
        { $wins ->
            [0] { $tier } exige um duelo ranqueado nos últimos { $days } dias.
            [1] { $tier } exige vencer mais um oponente estabelecido.
           *[other] { $tier } exige vencer mais { $wins } oponentes estabelecidos.
        }
ladder-reduced =
    .early-forfeit = Uma desistência tão cedo não rende pontos.
    .passive = Vale { $percent }%: um dos lados mal lutou.
    .unplaced = Vale { $percent }%: a outra pessoa é nova neste ranking.
    .repeat =
        { $percent ->
            [0] Não vale nada: o mesmo resultado entre vocês, dentro de { $days } dias.
           *[other] Vale { $percent }%: o mesmo resultado entre vocês, dentro de { $days } dias.
        }
    .ceiling = Acima de { $rating }, a pontuação só sobe com uma luta de verdade contra um oponente estabelecido.
tally =
    { $wins ->
        [1] 1 vitória
       *[other] { $wins } vitórias
    }, { $losses ->
        [1] 1 derrota
       *[other] { $losses } derrotas
    }{ $draws ->
        [0] {""}
        [1] , 1 empate
       *[other] , { $draws } empates
    }
    .short =
        { $draws ->
            [0] { $wins }V { $losses }D
           *[other] { $wins }V { $losses }D { $draws }E
        }
ladder-removed = **{ $player }** saiu dos placares deste servidor, e vencer essa pessoa vale pouco. Ela ainda pode jogar, e seus números ficam guardados. Para desfazer depois, use `/moderate restore`.
    .title = Fora dos placares
    .undo = Desfazer
ladder-restored = Essa pessoa voltou aos placares deste servidor.
ladder-review = Escolha o duelo. Você verá o efeito da anulação antes que algo mude.
    .title = Anular a pontuação de um duelo
    .menu = Os últimos duelos ranqueados
    .match = Partida { $match }
    .side = { $name } { $change }
ladder-annul = Isto desfaz o que a partida { $match }, jogada { $when }, fez com cada pontuação. Não tem volta. Duelos posteriores e apostas continuam valendo.
    .title = Anular este duelo?
    .confirm = Anular
ladder-annulled = A partida { $match } não conta mais. Cada pontuação mudou assim:
    .title = Duelo anulado
ladder-refusal =
    .stranger = Essa pessoa não jogou neste servidor, então não está em nenhum placar dele.
    .not-removed = Essa pessoa não foi tirada dos placares deste servidor.
    .none-rated = Nenhum duelo assim alterou pontuações neste servidor, então não há o que anular.
    .unrated = Essa partida não alterou pontuações neste servidor. Use só /moderate void para escolher entre as que alteraram.
    .annulled = Esse duelo já foi anulado.
    .own-duel = Você jogou esse duelo, então outra pessoa da moderação precisa anulá-lo.
