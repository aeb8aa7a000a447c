command-help = Como jogar, e uma busca por regras, classes, habilidades, condições e itens
    .topic = O que procurar
help = `/play` é a tela de início. Tem botão para tudo, e traz de volta a partida em que você estiver.
    .title = Como jogar
    .fight = **Lute** contra monstros que mostram o que vão fazer, solo ou com amigos.
    .quest = Faça **missões** em masmorras, com as chances de cada rolagem à vista.
    .duel = **Duele** com outras pessoas, por diversão, ouro ou ranking.
    .search = Navegue abaixo, ou busque: `/help topic:defender`
    .privacy = `/privacy` mostra, exporta ou exclui o que é guardado sobre você.
    .report = Para relatar um problema, fale com quem mantém este bot.
    .menu = Ler sobre…
    .other-matches = Outros resultados
help-section =
    .rules = Regras
    .commands = Comandos
    .classes = Classes
    .abilities = Habilidades
    .statuses = Condições
    .items = Itens
help-nothing = Nada menciona { $typed }. Tente uma palavra só, ou navegue.
    .title = Assunto não encontrado
help-command = `{ $call }` { $description }.
    .option = `{ $option }`: { $description }.
    .required = `{ $option }` (obrigatório): { $description }.
help-class =
    .range = { $stat } de { $first } a { $last }
    .growth = Do nível 1 ao { $top }: { $ranges }.
    .mana = Tem { $mana } de mana.
    .attack =
        { $type ->
            [magical] O ataque básico é mágico: { $formula }.
           *[physical] O ataque básico é físico: { $formula }.
        } Um crítico causa { $critical }%.
    .traits = Atributos: { $traits }.
    .level = nível { $level }
help-ability = { $class }, a partir do nível { $level }. Custo: { $cost }.
    .dialled = { $class }, a partir do nível { $level }. Custo: { $cost } com a força de um ataque básico, e muito mais acima disso.
    .power = { $effects }. O poder é ajustável, até { $max }%
help-status =
    .given-by = Vem de { $abilities }.
    .combines = Combina com { $abilities }.
help-item =
    .weapon = Soma { $bonus } ao ataque.
    .armor = Tira { $bonus } de cada golpe.
    .perk = Ao equipar: { $effects }.
    .use = Uso: { $effects }.
    .dice = Dados de desafio: { $dice }.
    .title = Quem encontra ganha o título *{ $title }*.
