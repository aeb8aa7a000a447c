pack-at-line = linha { $line }
pack-at-field = linha { $line }, { $field }
pack-placed = { $place }: { $problem }
pack-also-on =
    { $count ->
        [1] { $problem } O mesmo vale para a linha { $lines }.
       *[other] { $problem } O mesmo vale para as linhas { $lines }.
    }
pack-also-on-many = { $problem } O mesmo vale para mais { $count } linhas.
pack-advised = { $problem } { $advice }
pack-did-you-mean = Você quis dizer "{ $guess }"?
pack-one-of = Esperava-se um destes: { $names }.
pack-too-large = O arquivo passa do limite de 1 MB. Divida-o em vários pacotes.
pack-too-large-exported = Exportado como YAML, o pacote passaria do limite de 1 MB. Divida-o em vários pacotes.
pack-too-many-entries = O arquivo passa do limite de { NUMBER($limit) } entradas. Divida-o em vários pacotes.
pack-too-many-values = O arquivo passa do limite de { NUMBER($limit) } palavras e sinais de YAML ou JSON. Divida-o em vários pacotes.
pack-not-text = Este não é um arquivo de texto. Salve planilhas como CSV, e o resto como YAML ou JSON.
pack-mixed-encodings = O arquivo mistura duas codificações. Salve-o como UTF-8 e tente de novo.
pack-encoding = O arquivo não é Unicode, e foi lido como { $encoding }. Se as letras aparecerem erradas aqui, salve-o como UTF-8 e envie de novo.
pack-first-entry = A primeira entrada diz { $text }.
pack-first-accents = As primeiras letras que dependem da codificação estão em { $text }.
pack-empty = O arquivo está vazio.
pack-only-comments = O arquivo só tem comentários.
pack-no-lists = Esperavam-se listas sob nomes como "monsters:" ou "events:".
pack-no-entries = O arquivo não tem entradas.
pack-too-deep = O arquivo passa do limite de { $limit } níveis de aninhamento.
pack-too-many-aliases = O arquivo passa do limite de { $limit } aliases.
pack-aliases-too-large = Com os aliases expandidos, o arquivo passa do limite de 1 MB.
pack-no-anchor = Nenhuma âncora { $anchor } termina acima deste alias. Ponha entre "aspas duplas" o texto que começa com *.
pack-bad-merge = Esperava-se o alias de um conjunto de campos depois de <<.
pack-two-documents = Esperava-se um só documento, mas "---" começa outro. Junte os dois.
pack-syntax =
    .tab = Esperavam-se espaços, mas há uma tabulação. YAML é indentado com espaços.
    .indent = Esta linha não se alinha com a de cima. Os campos de uma entrada começam todos na mesma coluna, assim como os traços de uma lista.
    .colon = Esperava-se um só "campo: valor" nesta linha. Ponha entre "aspas duplas" o texto que tem dois-pontos.
    .field = Esperava-se "campo: valor", com espaço depois dos dois-pontos. Confira a indentação, e ponha entre "aspas duplas" o texto que tem dois-pontos ou #.
    .quote = Há aspas que se abrem aqui e não se fecham. Ponha o texto todo entre "aspas duplas", e escreva \" para aspas dentro dele.
    .escape = Dentro de "aspas duplas", escreva a barra invertida duas vezes.
    .bracket = Falta ou sobra uma vírgula, um colchete ou uma chave nesta linha ou na de cima. Ponha entre "aspas duplas" o texto que tem colchete, chave, vírgula ou #.
    .other = Não foi possível ler esta linha. Ponha entre "aspas duplas" o texto que começa com um sinal, ou tem dois-pontos ou #.
pack-hash-kept = Lido como { $text }, com o # fazendo parte do texto. Ponha entre "aspas duplas" para garantir.
pack-hash-dropped = { $remark } ficou de fora, pois # começa um comentário. Para manter, ponha o texto todo entre "aspas duplas".
pack-no-header = Esperava-se uma linha de cabeçalho com os nomes das colunas, como "description,health" para eventos, mas não há nenhuma.
pack-too-many-lines = A planilha passa do limite de { NUMBER($limit) } linhas.
pack-too-many-columns = A linha passa do limite de { $limit } colunas.
pack-open-cell = Uma célula abre com " e não fecha. Dentro de uma célula entre aspas, escreva as aspas duas vezes.
pack-extra-cells = Esperavam-se { $expected } células, mas há { $found }. Ponha entre "aspas duplas" o texto que contém o separador.
pack-twin-columns = Duas colunas se chamam { $column }. Deixe só uma.
pack-no-such-column = Essa coluna não existe. Você quis dizer "{ $guess }"?
pack-missing-column = Falta uma coluna. Uma planilha de { $kind } precisa de { $columns }.
pack-column-left-out = Ignorada, pois { $kind } não têm essa coluna.
pack-column-may-mean = Ignorada. Se ela significa "{ $column }", dê-lhe esse nome.
pack-column-taken-as = Entendida como "{ $column }".
pack-totals-left-out = Ignorada, por ser uma linha de totais.
pack-taken-as-events = Lida como tabela de eventos, pois nenhuma coluna indica outra coisa.
pack-assumed-zero = Não informado, então vale 0: nada muda.
pack-assumed-same = Não informado, então vale o mesmo que "{ $column }".
pack-expected = Esperava-se { $expected }.
pack-missing = Ausente. Esperava-se { $expected }.
pack-found = Esperava-se { $expected }, mas veio { $found }.
pack-found-list = Esperava-se { $expected }, mas veio uma lista de { $count }.
pack-found-fields = Esperava-se { $expected }, mas veio um conjunto de campos.
pack-quote-colons = Ponha entre "aspas duplas" o texto que tem dois-pontos.
pack-shape =
    .choice = um valor entre { $names }
    .id = um id, como giant-rat
    .icon = o nome de um ícone de game-icons.net, como wolf-head
    .number = um número inteiro de { NUMBER($min) } a { NUMBER($max) }
    .flag = true ou false
    .text = um texto de até { NUMBER($max) } caracteres
    .emoji = um emoji, como 🐺
    .fields = um conjunto de campos, como { $names }
    .texts = um conjunto de textos, cada um sob o nome de seu campo
    .list = uma lista
    .list-of = uma lista de { $max }
    .list-between = uma lista de { $min } a { $max }
    .list-up-to = uma lista de até { $max }
pack-control-character = Esperava-se texto simples, mas há um caractere de controle.
pack-two-ways = { $number } pode ser lido de dois jeitos. Escreva só dígitos.
pack-given-twice = Informado duas vezes: também na linha { $line }.
pack-no-such-field = Esse campo não existe.
pack-second-trait = Incompleto: uma segunda abordagem precisa de outro atributo.
pack-needs-afterwards = Incompleto: um desafio com item precisa de um texto afterwards, exibido depois que o item é levado.
pack-needs-item = Incompleto: um desafio com texto afterwards precisa do id do item que ele dá.
pack-top-level = Esperava-se um nível não inferior a "level".
pack-twin-move = O monstro já tem uma ação { $id }.
pack-no-move = O monstro não tem a ação { $id }.
pack-no-room = A masmorra não tem a sala { $id }.
pack-room-field = Só uma sala do tipo { $kinds } pode ter isto.
pack-either = { $one } ou { $other }
pack-layout =
    .twin = Esperava-se um id que nenhuma outra sala desta masmorra tenha.
    .no-entrance = Esperava-se "entrance" na primeira sala, e em nenhuma outra.
    .unknown-exit = Esperavam-se ids de salas desta masmorra.
    .dead-end = Esperava-se pelo menos uma saída, pois só a sala do chefe encerra o caminho.
    .exit-from-boss = Não se esperavam saídas, pois a missão termina no chefe.
    .loop = Esperavam-se saídas que levassem adiante, mas estas voltam a esta sala.
    .unreachable = Esperava-se uma sala alcançável a partir da entrada.
    .too-deep = Esperava-se uma sala a no máximo { $depth } passos da entrada.
    .too-wide = Esperavam-se no máximo { $lanes } salas à mesma distância da entrada.
pack-twin-entry =
    { $kind ->
        [monsters] O mesmo monstro está na { $place }.
        [events] O mesmo evento está na { $place }.
        [challenges] O mesmo desafio está na { $place }.
        [characters] O mesmo personagem está na { $place }.
        [items] O mesmo item está na { $place }.
        [dungeons] A mesma masmorra está na { $place }.
       *[other] A mesma entrada está na { $place }.
    }
pack-in-file = linha { $line } de { $file }
pack-change-id = Dê outro id a uma das entradas.
pack-reword = Remova ou reescreva uma das entradas.
pack-id-in-game =
    { $kind ->
        [monsters] O jogo já tem o monstro { $id }.
        [items] O jogo já tem o item { $id }.
        [classes] O jogo já tem a classe { $id }.
        [abilities] O jogo já tem a habilidade { $id }.
       *[other] O jogo já tem uma entrada { $id } deste tipo.
    } Use outro id.
pack-no-entry =
    { $kind ->
        [monsters] Não existe o monstro { $id }.
        [events] Não existe o evento { $id }.
        [challenges] Não existe o desafio { $id }.
        [characters] Não existe o personagem { $id }.
        [items] Não existe o item { $id }.
        [dungeons] Não existe a masmorra { $id }.
        [statuses] Não existe a condição { $id }.
        [classes] Não existe a classe { $id }.
        [abilities] Não existe a habilidade { $id }.
       *[other] Não existe a entrada { $id }.
    }
pack-any-known = Esperava-se um id deste pacote ou do jogo.
pack-own-ids = Se o id mudou, use o novo: este pacote tem { $ids }.
pack-not-a-set = A relíquia { $id } não é um conjunto. Dê a ela um número de peças, ou indique uma relíquia que o tenha.
pack-not-starter = Esperava-se uma habilidade de nível 1 desta classe, e { $id } não é.
pack-language-tag = Esperava-se um código de idioma, como fr ou pt-BR.
pack-not-own = Este pacote não tem a entrada { $id }, e só traduz as próprias.
pack-which-kind = Várias entradas se chamam { $id }. Acrescente um "kind", entre { $kinds }.
pack-no-text = A entrada não tem esse texto.
pack-operator-only = Os personagens viajam entre servidores, então só quem mantém o bot pode adicionar isto.
pack-too-many-statuses = O pacote de um servidor pode ter até { $limit } condições.
pack-no-titles = Não tem efeito, pois os itens de um servidor só duram uma missão.
