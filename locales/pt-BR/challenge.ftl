command-challenge = Role um desafio de dados: sorteie um, ou crie o seu para quem quiser
    .trait = O atributo testado. Se omitido: o melhor de quem rola, ou o do npc
    .difficulty = Os sucessos necessários. Se omitido: { $usual }
    .description = O que está no caminho
    .success = O que acontece em caso de sucesso
    .failure = O que acontece em caso de falha
    .player = Proponha a esta pessoa, que aperta um botão para rolar
    .npc = Uma disputa contra este personagem: escolha um, ou invente um nome
    .level = O nível do npc no atributo. Se omitido: o dele, ou { $usual }
    .dice = Dados a mais pela situação, ou a menos, com sinal negativo
    .reason = O motivo dos dados a mais ou a menos; aparece na parada
    .anyone = Um teste em grupo que qualquer pessoa pode rolar
    .secret = Role na hora, só para você ver: pelas pessoas indicadas, ou pelo npc
    .form = Escreva os textos em um formulário, com mais espaço
    .push = False proíbe forçar uma rolagem que falhou
    .versus = Uma disputa desta pessoa contra você, ou contra a indicada em player
    .helper = Esta pessoa ajuda, e soma um dado
    .another = Mais uma pessoa, para um teste em grupo
challenge-npc-suggestion = { $npc } ({ $trait } { $level })
chance = { $percent }%
    .under = menos de { $percent }%
    .over = mais de { $percent }%
pool-source =
    .base = Base
    .luck = Sorte
    .situation = A situação
    .practice = Prática
pool-trait =
    .strong = Força
    .agile = Agilidade
    .clever = Astúcia
    .perceptive = Percepção
    .charming = Carisma
    .arcane = Magia
pool-help = Ajuda de { $name }
pool-of =
    { $dice ->
        [1] Parada de { $name }: { $dice } dado
       *[other] Parada de { $name }: { $dice } dados
    }
pool-chance = Dificuldade { $difficulty }: **{ $chance }** de chance
    .contest =
        { $dice ->
            [1] Contra { $dice } dado: **{ $chance }** de chance
           *[other] Contra { $dice } dados: **{ $chance }** de chance
        }
pool-chance-pushing = { $odds }, ou { $chance } se forçar
roll-opposing = { $name } tira { $successes }
roll-own = { $name } rola
roll-pushes = e força, rolando de novo as falhas:
roll-tally =
    { $successes ->
        [1] **{ $successes } sucesso**, precisava de { $needed }
       *[other] **{ $successes } sucessos**, precisava de { $needed }
    }
roll-outcome =
    .success = Sucesso
    .failure = Falha
roll-picture-verdict =
    .success = Sucesso: precisava de { $needed }
    .failure = Falha: precisava de { $needed }
roll-picture-pushing = { $name }, forçando
roll-rules = Cada 4, 5 ou 6 é um sucesso.
    .contest = Cada 4, 5 ou 6 é um sucesso. Para vencer, iguale o oponente, com pelo menos um.
trial-title =
    .strong = Um teste de força
    .agile = Um teste de agilidade
    .clever = Um teste de astúcia
    .perceptive = Um teste de percepção
    .charming = Um teste de carisma
    .arcane = Um teste de magia
    .any = Um teste
trial-contest-title = Uma disputa com { $npc }
trial-trait = Atributo: **{ $trait }**
    .any = Atributo: **o melhor de cada um**
trial-success =
    .strong = { $name } faz força, e a coisa cede.
    .agile = { $name } faz parecer fácil.
    .clever = { $name } entende como se faz.
    .perceptive = { $name } não deixa passar nada.
    .charming = { $name } diz exatamente a coisa certa.
    .arcane = { $name } fala, e o mundo atende.
trial-failure =
    .strong = { $name } faz força, e a coisa nem nota.
    .agile = { $name } faz parecer tão difícil quanto é.
    .clever = { $name } vai pensar na resposta na hora de dormir.
    .perceptive = { $name } tem certeza de que não há nada ali.
    .charming = { $name } devia ter parado uma frase antes.
    .arcane = { $name } produz um cheiro de pão queimado.
trial-spoken = { $name }: “{ $line }”
trial-new-title = Novo título: *{ $title }*
trial-draw-another = Sortear outro
offer-call = { $player }, { $author } tem um desafio para você.
offer-newcomer = Alguém que chegou agora
offer-terms = { $player } pode rolar. Expira { $when }.
    .title = Esperando a rolagem
offer-no-character = Como ainda não tem personagem, você escolhe uma classe antes. Os atributos dela podem somar dados.
offer-roll = Rolar
offer-call-off = Cancelar
offer-help = Ajudar (+1 dado)
offer-push = Forçar ({ $chance })
offer-closed =
    .title = Sem rolagem
    .expired = Este desafio expirou ou foi cancelado.
    .called-off = Este desafio foi cancelado antes da rolagem.
challenge-bot = Bots não rolam dados. Escolha uma pessoa, ou um npc para uma disputa.
challenge-too-many-offers = Você tem { $most } desafios esperando rolagem. Cancele um, ou deixe expirar.
challenge-not-yours = Esse desafio é para outra pessoa rolar. Você pode sortear o seu.
challenge-between-others = Esse desafio é entre outras duas pessoas. Você pode sortear o seu.
challenge-contest-difficulty = Numa disputa, o que { $npc } rola define a dificuldade. Omita difficulty ou npc.
challenge-unknown-trait = Não existe o atributo { $typed }. Escolha entre: { $traits }.
challenge-difficulty = A dificuldade
challenge-none-to-draw = Este jogo não tem desafios para sortear. Crie o seu: informe um atributo em /challenge.
challenge-for-one-only = Ajudar e forçar só valem quando uma única pessoa rola. Para um grupo, dê dados extras.
challenge-rival-is-enough = Numa disputa entre pessoas, vence o maior resultado. Omita npc e difficulty.
challenge-anyone-alone = Um teste aberto a todos não indica pessoas nem pode ser secreto. Omita essas opções, ou então anyone.
challenge-takes-two = Uma disputa pede duas pessoas diferentes: indique uma em player, e a outra em versus.
challenge-reason-without-dice = Um motivo precisa vir com dados, como dice:2 ou dice:-1.
challenge-level-without-npc = O nível é de um oponente. Informe também um nome em npc.
challenge-self-help = A ajuda tem de vir de outra pessoa, não de quem rola.
challenge-already-helping = Você já está ajudando, e seu dado está na parada.
challenge-enough-help = Já há { $most } ajudando. Mais gente só atrapalha.
challenge-helper-has-no-character = Quem ia ajudar ainda não tem personagem. Proponha o desafio a quem vai rolar, e a outra pessoa poderá apertar Ajudar.
challenge-master-cannot-help = A ajuda vem do personagem de outra pessoa. Para facilitar um desafio, crie-o com dados extras.
challenge-not-its-author = Só quem criou este desafio pode encerrá-lo. Aperte Rolar para participar.
challenge-nobody-rolled = Ninguém rolou ainda. Espere uma rolagem, ou cancele.
challenge-too-late-to-push = Essa rolagem é antiga demais para forçar, então fica como está.
challenge-form = Escreva um desafio
    .description = O que está no caminho
    .success = O que acontece em caso de sucesso
    .failure = O que acontece em caso de falha
challenge-no-character =
    Você não precisa de personagem para propor desafios. Informe ao `/challenge` um `trait`, e um `player` a quem propor, ou escreva aqui um para qualquer pessoa rolar. `/scene open` começa uma cena inteira.
    .title = Vai narrar a mesa?
    .compose = Escrever um para todos
    .play = Escolher classe e rolar
group-difficulty = Dificuldade **{ $difficulty }**
group-pool =
    { $dice ->
        [1] { $dice } dado
       *[other] { $dice } dados
    }
group-chance = { $chance } de chance
group-score =
    { $successes ->
        [1] **{ $successes } sucesso**
       *[other] **{ $successes } sucessos**
    }
group-rules = O grupo passa se pelo menos metade passar.
    .contest = Vence o maior resultado.
group-odds = Por enquanto
    .named =
        { $needed ->
            [1] { $needed } de { $size } precisa passar: **{ $chance }** de chance
           *[other] { $needed } de { $size } precisam passar: **{ $chance }** de chance
        }
    .open = Qualquer pessoa pode rolar, até quem criou o teste pedir o veredito.
    .wins = { $name } vence: **{ $chance }**
    .draw = Empate: **{ $chance }**
    .expiry = Expira { $when }.
group-tally =
    { $passed ->
        [1] Passou { $passed } de { $size }, e o mínimo é { $needed }.
       *[other] Passaram { $passed } de { $size }, e o mínimo é { $needed }.
    }
group-finish = Veredito
    .rest = Rolar pelos demais
group-verdict =
    .success = O grupo consegue
    .failure = O grupo falha
    .wins = { $name } vence
    .higher = Leva quem tirou mais.
    .draw = Empate
    .level = Ninguém cede um palmo.
