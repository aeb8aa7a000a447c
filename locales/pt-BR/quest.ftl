command-quest = Explore uma masmorra, solo ou em grupo
    .dungeon = Aonde ir; se omitido, você vê as opções
    .party = Reúna um grupo de até quatro
quest-suggestion = { $name } ({ $note })
dungeon-levels =
    .one = nível { $level }
    .span = níveis { $level } a { $topLevel }
dungeon-for = Para { $levels }
    .recommended = Para { $levels } · recomendada
dungeon-fit =
    .hard = Para { $levels }. ⚠️ **Você está no nível { $level }, e os monstros não vão pegar leve.**
    .easy = Para { $levels }. Você está no nível { $level }, então será fácil, e paga como no nível { $topLevel }.
    .recommended = Para { $levels }. **Recomendada** para o seu nível, { $level }.
    .suits = Para { $levels }. Combina com o seu nível, { $level }.
quest-explained = Uma missão é uma série de salas com um chefe no fim, e você escolhe o caminho. Leva de 10 a 15 minutos, e `/play` retoma se você parar.
quest-button =
    .start = Começar
    .gather = Reunir um grupo
    .daily = Masmorra do dia
    .another = Outra masmorra
    .map = Mapa
    .retreat = Recuar
    .flee = Fugir
    .play-on = Continuar
    .again = Nova missão
    .others = Outras masmorras
quest-outmatched = **Os monstros são de nível { $level }, acima do seu.**
quest-homemade = Esta missão usa conteúdo deste servidor, então paga por rodada e por sala.
quest-rules = A vida passa de sala em sala. Vença o chefe e fique com todo o ouro; recue e fique com metade; caia e leve só a experiência.
quest-anyone-chooses = Qualquer pessoa pode escolher pelo grupo.
quest-on-the-way = A caminho: { $room }
quest-ambush = Emboscada
quest-foes = Contra você: { $foes }.
quest-resting = Ninguém escolheu, então a luta espera. Uma escolha religa o relógio.
    .down = Ninguém escolheu, então a luta espera. Uma escolha, ou Continuar, religa o relógio.
quest-hurried = Esta rodada será jogada mesmo que ninguém escolha.
quest-npc-traits = *Atributos: { $traits }*
quest-party =
    { $size ->
        [1] Você
       *[other] O grupo
    }
quest-companion = { $npc } está com você
quest-purse = { $gold } de ouro na bolsa
    .each = { $gold } de ouro para cada na bolsa
    .shares = { $gold } de ouro na bolsa, valendo { $shares }
quest-share = { $gold } para { $name }
quest-finds =
    { $finds ->
        [1] { $finds } achado
       *[other] { $finds } achados
    }
quest-extra-dice =
    { $dice ->
        [1] { $dice } dado extra
       *[other] { $dice } dados extras
    }
quest-blessing =
    .name = Bênção
    .dealt = +{ $percent }% de dano causado
    .taken = −{ $percent }% de dano sofrido
quest-potions = Usar uma poção (não gasta o turno)
    .held = { $name } tem { $left }
quest-leaving =
    .retreat =
        { $share ->
            [0] Recuar encerra sua missão. Você fica com { $experience } de experiência e seus achados.
           *[other] Recuar encerra sua missão. Você fica com { $experience } de experiência, seus achados e { $gold } de ouro: { $percent }% dos seus { $share }.
        }
    .fled =
        { $share ->
            [0] Fugir de uma luta encerra sua missão. Você fica com { $experience } de experiência. O que achou nos baús fica para trás.
           *[other] Fugir de uma luta encerra sua missão. Você fica com { $experience } de experiência e { $gold } de ouro: { $percent }% dos seus { $share }. O que achou nos baús fica para trás.
        }
quest-leaving-others = Quem mais estiver no grupo segue sem você.
quest-leaving-break = Para fazer uma pausa, é só parar: a missão espera { $days } dias.
quest-ending =
    .victory = Vitória!
    .retreat = Retirada
    .fled = Fuga
    .defeat = Derrota
quest-last-words =
    .victory = A masmorra se cala, e a saída é toda ladeira abaixo.
    .retreat = Você deu meia-volta nesta sala: { $place }.
    .fled = Você fugiu da luta nesta sala: { $place }.
    .defeat = { $place } foi o fim da linha. Você acorda lá fora, com mais juízo e sem o saque. A próxima missão começa com a vida cheia.
quest-last-words-kept =
    .retreat = Você deu meia-volta com { $percent }% da bolsa. Última sala: { $place }.
    .fled = Você fugiu da luta com { $percent }% da bolsa. Última sala: { $place }.
quest-unpaid = Personagens padrão não ganham nada em grupo com um personalizado.
story = **A história**
story-rounds =
    { $rounds ->
        [1] { $rounds } rodada
       *[other] { $rounds } rodadas
    }
story-fought =
    .victory = Vitória sobre { $foes } em { story-rounds }.
    .defeat = Derrota para { $foes } após { story-rounds }.
    .fled = Fuga diante de { $foes }.
story-ambushed =
    .victory = Emboscada no caminho, e vitória sobre { $foes } em { story-rounds }.
    .defeat = Emboscada no caminho, e derrota para { $foes } após { story-rounds }.
    .fled = Emboscada no caminho, e fuga diante de { $foes }.
story-passed =
    .first = { $name } passou de primeira.
    .pushed = { $name } passou forçando a rolagem.
    .later = { $name } deu um jeito de passar na { $try }ª tentativa.
story-won =
    .first = { $name } ganhou { $item } de primeira.
    .pushed = { $name } ganhou { $item } forçando a rolagem.
    .later = { $name } ganhou { $item } na { $try }ª tentativa.
story-contested =
    .won = { $name } levou a melhor contra { $npc }.
    .lost = { $name } levou a pior contra { $npc }.
story-chest = O lugar ficou mais vazio.
story-left = { $name } deu meia-volta.
story-stranger = alguém desconhecido
quest-refused =
    .not-in-party = Você não está mais nesta missão.
    .not-now = Não dá para fazer isso agora. O painel mostra o que dá.
    .barred = O caminho ainda não está livre. Resolva esta sala primeiro.
    .no-challenge = Não há desafio nesta sala. O painel mostra o que você pode fazer aqui.
    .hopeless = Essa parada tem dados de menos para passar, então não foi rolada nem custou nada. O painel mostra o que mais você pode fazer.
    .member-down = Quem caiu não pode tentar nem ajudar. Uma poção resolveria.
    .own-roll = Quem rola é você, então o dado tem de vir de outra pessoa. Você pode mudar quem tenta.
    .already-lent = Já emprestaram um dado, e só cabe um. Pode rolar.
    .no-item = Você não tem mais desse item. Nada foi usado.
    .fights-only = Isso só funciona em luta, então fica na mochila.
    .unhurt = Ninguém que isso curaria tem ferimentos, então fica na mochila.
quest-too-dear = Isso custa { $needed } de ouro, e a bolsa da missão tem { $held }.
quest-not-on-one = Você não está em uma missão agora.
quest-no-map = Só missões têm mapa.
quest-dungeon-gone = Essa masmorra não está mais aqui. Saia, e reúna um novo grupo.
