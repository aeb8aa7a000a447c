command-pack = Adicione monstros, eventos, desafios e masmorras próprios deste servidor
    .import = Adicione um pacote, ou substitua o de mesmo nome
    .import-file = YAML, JSON ou CSV, até 1 MB
    .import-name = O nome do pacote; o do arquivo, se omitido
    .export = Receba um pacote como arquivo
    .list = Liste os pacotes deste servidor
    .remove = Remova um pacote e receba-o de volta como arquivo
    .which = Qual pacote
    .template = Receba um arquivo modelo para começar
    .template-kind = Uma aventura inteira (o padrão), ou uma planilha de um só tipo
pack-count =
    .classes =
        { $count ->
            [1] { $count } classe
           *[other] { $count } classes
        }
    .abilities =
        { $count ->
            [1] { $count } habilidade
           *[other] { $count } habilidades
        }
    .upgrades =
        { $count ->
            [1] { $count } melhoria
           *[other] { $count } melhorias
        }
    .perks =
        { $count ->
            [1] { $count } vantagem
           *[other] { $count } vantagens
        }
    .bounties =
        { $count ->
            [1] { $count } contrato
           *[other] { $count } contratos
        }
    .statuses =
        { $count ->
            [1] { $count } condição
           *[other] { $count } condições
        }
    .relics =
        { $count ->
            [1] { $count } relíquia
           *[other] { $count } relíquias
        }
    .twists =
        { $count ->
            [1] { $count } reviravolta
           *[other] { $count } reviravoltas
        }
    .monsters =
        { $count ->
            [1] { $count } monstro
           *[other] { $count } monstros
        }
    .raids =
        { $count ->
            [1] { $count } chefe de raide
           *[other] { $count } chefes de raide
        }
    .items =
        { $count ->
            [1] { $count } item
           *[other] { $count } itens
        }
    .challenges =
        { $count ->
            [1] { $count } desafio
           *[other] { $count } desafios
        }
    .characters =
        { $count ->
            [1] { $count } personagem
           *[other] { $count } personagens
        }
    .events =
        { $count ->
            [1] { $count } evento
           *[other] { $count } eventos
        }
    .dungeons =
        { $count ->
            [1] { $count } masmorra
           *[other] { $count } masmorras
        }
    .achievements =
        { $count ->
            [1] { $count } conquista
           *[other] { $count } conquistas
        }
pack-count-none = nenhuma entrada
pack-imported = Conteúdo lido: **{ $counts }**. Já está em jogo, só neste servidor.
    .title = Pacote { $name } importado
    .replaced = Pacote { $name } substituído
pack-matches-keep = Partidas em andamento mantêm aquilo com que começaram.
pack-old-attached = O pacote substituído vai em anexo, caso você o queira de volta.
pack-items-last = Os itens dele são prêmios de desafios, e duram só aquela missão.
pack-notes = Observações
pack-more-in-file = …e mais { $count }, no arquivo anexo.
pack-difficulty = Dificuldade simulada
    .monster = **{ $name }**, nível { $level }: { $grade }. { $percent }% de vitórias em { $runs } lutas, em cerca de { $moves ->
            [1] { $moves } rodada.
           *[other] { $moves } rodadas.
        }
    .dungeon = **{ $name }**, nível { $level }: { $grade }. { $percent }% de { $runs } tentativas concluídas, em cerca de { $moves ->
            [1] { $moves } ação.
           *[other] { $moves } ações.
        }
    .unrated =
        { $count ->
            [1] Mais { $count } ficou sem simulação.
           *[other] Mais { $count } ficaram sem simulação.
        }
    .method = Simulação: uma classe de cada vez, solo, com equipamento comum, sem poções e jogando com cuidado.
pack-grade =
    .easy = fácil
    .fair = na medida
    .hard = difícil
    .very-hard = muito difícil
    .deadly = mortal
pack-problems =
    { $count ->
        [1] { $file } tem { $count } problema. Corrija e envie de novo.
       *[other] { $file } tem { $count } problemas. Corrija e envie de novo.
    }
    .title = Nada foi importado
pack-replace = Este servidor já tem um pacote chamado **{ $name }**, com { $old }. Seu arquivo tem { $new }. Nada mudou ainda.
    .title = Substituir { $name }?
    .confirm = Substituir
    .keep-both = Manter os dois
    .cancel = Cancelar
    .cancelled = Nada foi importado, e o pacote está como estava.
pack-shelf = Pacotes deste servidor
    .button = Pacotes
    .empty = Este servidor ainda não tem pacotes. Um pacote adiciona seus próprios monstros, eventos, desafios, personagens, itens e masmorras, e basta uma planilha ou um editor de texto. Comece por um modelo, e depois envie com `/pack import`.
    .entry = { $counts } · importado { $when }
    .set-aside = Fora de jogo: não é mais compatível. Exporte e importe de novo para ver por quê.
    .footer = { $count } de { $limit }. Importar um arquivo com o nome de um pacote substitui esse pacote.
    .export = Exportar um pacote
    .remove = Remover um pacote
    .removed = Removido. Partidas em andamento mantêm aquilo com que começaram. Para trazer o pacote de volta, importe { $file }, em anexo.
pack-exported = Edite { $file } e envie com `/pack import` para substituir o pacote, ou importe-o como está em outro servidor.
    .title = Seu pacote
pack-template = Modelo: { $kind }
    .button = Modelo
    .adventure = Uma aventura completa, com uma masmorra, seus monstros, desafios, eventos, um item e um personagem. Abra em qualquer editor de texto.
    .sheet = Uma planilha de { $kind }, um por linha. Abra em qualquer editor de planilhas, e salve como CSV.
    .next = Mude o que quiser, e envie com `/pack import`. Cada erro é listado com sua linha, e nada é importado até tudo estar certo.
    .another = Outro modelo
    .yaml = YAML, com todos os tipos de entrada
    .csv = CSV, para planilhas
pack-template-kind =
    .adventure = aventura
    .events = eventos
    .challenges = desafios
    .monsters = monstros
    .items = itens
    .characters = personagens
pack-template-label =
    .adventure = Aventura
    .events = Eventos
    .challenges = Desafios
    .monsters = Monstros
    .items = Itens
    .characters = Personagens
pack-no-file = Anexe o pacote na opção file. /pack template dá um modelo para começar.
pack-too-much = Esse arquivo é pesado demais para ler, então nada foi importado. Divida-o em pacotes menores.
pack-shelf-full = Um servidor comporta { $limit } pacotes, com 2 MB no total, então nada foi importado. Abra espaço com /pack remove, ou dê a este o nome de um pacote que ele substitua.
pack-one-at-a-time = Outro pacote está sendo lido para este servidor. Envie este de novo quando terminar.
pack-queue-full = Há muitos pacotes sendo lidos agora, então nada foi importado. Tente de novo em um minuto.
pack-none-so-called = Este servidor não tem um pacote chamado { $typed }. Ele tem: { $names }.
pack-none-at-all = Este servidor não tem um pacote chamado { $typed }. Adicione um com /pack import.
pack-gone = Esse pacote já foi removido ou substituído, então nada foi feito. /pack list mostra o que há agora.
pack-question-gone = Essa pergunta já foi respondida ou ficou para trás, então nada foi feito. /pack list mostra o que há agora.
pack-no-template = Não existe o modelo { $typed }. Escolha entre: { $names }.
