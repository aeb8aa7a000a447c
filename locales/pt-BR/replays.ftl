command-replay = Reveja uma partida encerrada, baixe o registro ou confira sua sorte
    .match = O número sob o painel; a sua última, se omitido
    .show = A partida passo a passo, se omitido
    .show-record = o registro em arquivo
    .show-dice = minhas rolagens
replay-none-here =
    { $days ->
        [1] Não há registro dessa partida aqui. Os registros ficam guardados por um dia; /replay lista os seus.
       *[other] Não há registro dessa partida aqui. Os registros ficam guardados por { $days } dias; /replay lista os seus.
    }
replay-still-playing = Essa partida ainda está em andamento. A semente e o registro saem no fim.
replay-never-set-out = Esse grupo nunca partiu, então não há o que rever.
replay-not-a-number = { $typed } não é um número de partida. Escolha na lista, ou use o número sob um painel.
replays = Replays
    .about = Toda partida mostra o hash de sua semente desde o começo, e a semente no fim, para qualquer pessoa conferir os dados.
    .choose = Reveja uma das suas, ou informe ao `/replay` o número sob qualquer painel daqui.
    .none = Você ainda não terminou nenhuma partida.
    .menu = Escolha uma partida
    .match = Partida { $number }
replay-of =
    .lobby = Um grupo se reunindo
    .quest = Missão: { $dungeon }
    .fight = Luta: { $monsters }
    .duel = { $title }: { $first } x { $second }
replay-button =
    .first = Começo
    .back = Voltar
    .next = Avançar
    .end = Fim
    .record = Registro
    .list = Replays
    .luck = Minhas rolagens
    .open = Rever passo a passo
replay-page =
    .start = O começo
    .challenge = Um desafio
    .push = Rolagem forçada
    .between-fights = Entre lutas
    .between-rounds = Entre rodadas
    .fight = Luta { $number }
    .round = Rodada { $round }
replay-dice-only = Os dados decidem o que vem pela frente.
replay-pool =
    .opponent = O oponente: { $dice }
    .party = O grupo: { $dice }
    .verdict = { $successes }, precisava de { $difficulty }
replay-rolls =
    { $count ->
        [1] Rolagem { $first }
       *[other] Rolagens { $first } a { $last }
    }
    .cut = { $rolls } e mais { $more }, no registro
replay-seed =
    Partida { $number } · hash da semente { $hash }
    Semente { $seed }
record = Registro da partida { $number }
    .sound =
        { $rolls ->
            [1] A única rolagem decorre da semente, e repetir as ações dá o mesmo resultado.
           *[other] As { $rolls } rolagens decorrem da semente, e repetir as ações dá o mesmo resultado.
        }
    .dice-only =
        { $rolls ->
            [1] Contém { $rolls } rolagem, que decorre da semente.
           *[other] Contém { $rolls } rolagens, e todas decorrem da semente.
        } A partida começou em uma versão anterior, então só os dados podem ser conferidos.
    .flawed = Este registro não decorre da semente e das regras. Por favor, relate o problema.
    .check = Não precisa acreditar na gente. `{ $command }` confere tudo no seu computador, e a página do projeto sobre os dados traz a fórmula. O hash deve ser o mesmo que o painel mostrou durante a partida.
    .seal = Selo
    .seal-about = Uma cópia com qualquer outro selo não é este registro.
luck = Suas rolagens
    .none = Você ainda não rolou nenhum ataque em uma partida encerrada.
    .counted =
        { $rolls ->
            [1] **{ $rolls } rolagem de ataque**
           *[other] **{ $rolls } rolagens de ataque**
        } { $matches ->
            [1] na sua última partida encerrada
           *[other] nas suas últimas { $matches } partidas encerradas
        }.
    .fair-row = Um d20 honesto dá cerca de { $expected } a cada linha.
    .extremes = Uns: **{ $ones }** · Vintes: **{ $twenties }** · esperado: { $expected } de cada
    .average = Média: **{ $mean }** · esperado: { $expected }
    .too-few = São poucas rolagens para dizer muita coisa. Jogue mais, e olhe de novo.
    .range = Com esse número de rolagens, dados honestos dão média de { $low } a { $high } em dezenove de cada vinte casos. { $side ->
            [low] A sua é bem mais baixa que o comum, como acontece com uma pessoa em quarenta.
            [high] A sua é bem mais alta que o comum, como acontece com uma pessoa em quarenta.
           *[within] A sua está dentro disso.
        }
