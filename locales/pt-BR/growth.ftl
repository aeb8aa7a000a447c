upgrades = Escolha uma forma para esta habilidade. Mudar de ideia é grátis. Duelos usam a forma comum, que é esta:
    .title = Melhoria de nível { $level } de { $name }
    .none = Esta classe não tem melhorias.
    .no-slot = Ela não está em nenhum espaço. Para usá-la, escolha um em Habilidades.
    .neither = Forma comum
    .chosen = Fica **{ $upgrade }**, a partir da próxima partida.
    .undone = A habilidade volta à forma comum, a partir da próxima partida.
upgrade-locked = Esta escolha abre no nível { $level }.
upgrade-gone = Essa melhoria não está disponível. Estas aqui estão.
rule-upgrades = Nos níveis 20, 25 e 30, você escolhe entre duas formas de uma habilidade, em **Habilidades** e depois **Melhorias**. Pode mudar de ideia de graça, e vale a partir da próxima partida. Melhorias ficam fora dos duelos, e heróis emprestados não as têm.
    .name = Melhorias de habilidade
    .words = melhoria, melhorias, melhorar, upgrade, aprimorar, talento, talentos, especializar, endgame
command-forge = Derreta equipamento repetido e reforje o seu com uma vantagem
forge = Equipamento repetido vira sucata. Sucata e ouro dão uma vantagem ao que você usa.
    .title = A forja
    .means = { $name } tem { $gold } de ouro e { $scrap } de sucata.
    .spares = Seu equipamento repetido renderia { $scrap } de sucata.
    .no-spares = Não há o que derreter. Só servem armas e armaduras repetidas, e as vitórias trazem várias.
    .salvage = Derreter
    .salvaged = Os repetidos viraram { $scrap } de sucata.
    .weapon = Arma
    .armor = Armadura
    .no-perk = Nenhuma vantagem forjada
forged-perk = { $perk } { $rank }
salvage = Você fica com um de cada. Um mercador pagaria { $gold } de ouro por estes.
    .title = Derreter estes repetidos?
    .scrap = { $scrap } de sucata
    .more =
        { $count ->
            [1] …e mais { $count } tipo mais barato.
           *[other] …e mais { $count } tipos mais baratos.
        }
    .confirm = Derreter por { $scrap } de sucata
anvil = Reforjar dá uma destas, e você mantém todas as vantagens que já tem:
    .chance = { $chances } em { $outOf }
    .reforge = Reforjar: { $gold } ouro, { $scrap } sucata
    .too-dear = Reforjar de novo custa { $gold } de ouro e { $scrap } de sucata, mais do que você tem.
    .finished = Todas as vantagens aqui estão no grau máximo. O ferreiro não tem mais o que tentar.
    .rolled = Você tirou **{ $perk }**, que já está em uso.
    .rolled-spare = Você tirou **{ $perk }**. Ative no menu quando quiser.
    .wear = Usar outra vantagem sua, de graça
    .not-rolled = Você não tirou essa vantagem.
    .explain = O que elas fazem
anvil-bare =
    { $gear ->
        [weapon] Equipe uma arma para ter onde pôr a vantagem.
       *[armor] Equipe uma armadura para ter onde pôr a vantagem.
    }
rule-forge = `/forge` derrete armas e armaduras repetidas em sucata. Sucata e ouro reforjam o que você usa: a cada vez, você tira uma vantagem nova ou um grau a mais em uma, com as chances à vista, e o preço sobe. Você guarda todas, usa uma na arma e uma na armadura, e troca de graça. Elas passam para o que você equipar. Ficam fora dos duelos, e heróis emprestados não as têm.
    .name = A forja
    .words = forja, forjar, reforjar, derreter, desmontar, sucata, vantagem, vantagens, perk, craft, encantar, ferreiro, repetido, repetidos
command-bounties = Veja os três contratos da semana e receba o pagamento
bounties = Cada um paga { $gold } de ouro e { $scrap } de sucata. Os novos saem { $when }.
    .title = Contratos da semana
    .custom = O que um personagem personalizado faz não conta para nenhum.
    .done = Cumprido.
    .owed = Há { $gold } de ouro e { $scrap } de sucata à sua espera. Receba, e tudo vai para { $name }.
    .collect = Receber
    .paid = { $name } recebeu { $gold } de ouro e { $scrap } de sucata.
bounty-nothing-owed = Não há pagamento à espera. Cumpra um contrato, e haverá.
bounty-needs-otherwise = Nem todo mundo pode fazer isto. Dê ao contrato um "otherwise" que qualquer pessoa possa.
rule-bounties = Toda segunda-feira (UTC) saem { $count } contratos, cada um em uma parte do jogo. Não é preciso aceitar: conta tudo o que seus personagens padrão fizerem na semana. Cada um paga ouro e sucata, que esperam em `/bounties` até você receber.
    .name = Contratos semanais
    .words = contrato, contratos, semanal, semanais, tarefa, tarefas, objetivo, objetivos, recompensa, recompensas
command-collection = Veja tudo o que você achou, e o que ainda está por aí
collection = Um item fica registrado para sempre assim que um personagem padrão seu o tiver.
    .title = Sua coleção
    .tally = { $name }: { $count } de { $total }
    .monsters = Monstros derrotados
shelf =
    .weapon = Armas
    .armor = Armaduras
    .potion = Poções
    .tool = Ferramentas
collection-hint =
    .reward = Prêmio de um desafio em missão
    .found = Só se acha, nunca se vende
    .sold = Na loja em certos dias, a partir desse nível
