command-fight = Lute contra monstros, solo ou em grupo
    .monster = O que enfrentar; algo do seu nível, se omitido
    .party = Reúna um grupo de até quatro
command-attack = Ataque: sua ação na partida ou, fora dela, no modo mesa
    .target = Quem atacar
command-defend = Defenda: sua ação na partida, ou leve um golpe no modo mesa
    .amount = No modo mesa, o golpe a receber
command-useability = Use uma habilidade: sua ação na partida ou, fora dela, no modo mesa
    .ability = O nome ou o espaço; espaço 1, se omitido
    .target = Em quem mirar
move-the-amount = O valor
move-picked = { $name }: { $action }. Ninguém mais vê sua escolha até a rodada se resolver.
    .resolved = { $name }: { $action }. Foi a última escolha, e a rodada já se resolveu.
move-left = Você saiu da partida.
move-not-set-out = Seu grupo ainda não partiu. O painel mostra o que você pode fazer. Para o modo mesa, use /attack, /defend ou /useability com a opção table:True.
move-no-fight = Não há o que enfrentar aqui. O painel mostra o que você pode fazer. Para o modo mesa, use /attack, /defend ou /useability com a opção table:True.
move-down = Você caiu. A luta segue sem você, e você tem parte na vitória.
move-not-yours = Essas ações são de { $name }. Escolha uma das suas.
move-no-slot = Nenhum espaço tem { $typed }. Seus espaços são { $slots }.
move-slot = { $slot }: { $ability }
move-empty-slot = { $slot }: vazio
move-no-target = { $action } não pode ter { $typed } como alvo. Alvos possíveis: { $names }.
move-which-target = { $typed } pode ser { $names }. Diga qual, ou escolha na lista enquanto digita.
move-slots-changed = As habilidades de { $name } mudaram depois dessa tela, então nada foi usado. O painel mostra as atuais.
move-no-mana = Mana insuficiente: { $action } custa { $needed } e { $name } tem { $held }. Ainda é a sua vez.
move-cooldown =
    { $rounds ->
        [1] { $action } recarrega em { $rounds } rodada. Ainda é a sua vez.
       *[other] { $action } recarrega em { $rounds } rodadas. Ainda é a sua vez.
    }
move-no-ability = Não há habilidade nesse espaço. Ainda é a sua vez.
move-stunned = { $name } está com Atordoamento, e só pode defender nesta rodada. Ainda é a sua vez.
move-silenced = { $name } está com Silêncio, e não pode usar habilidades nesta rodada. Ainda é a sua vez.
move-no-swap = A classe { $class } não troca de habilidades no meio da luta. Troque quando ela acabar.
move-not-now = { $name } não pode fazer isso agora. O painel mostra o que dá para fazer.
move-nobody-standing = Você não tem ninguém de pé nesta luta.
move-not-learned = { $name } ainda não aprendeu essa habilidade.
