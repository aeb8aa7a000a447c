command-shop = Compre do mercador do dia, ou venda
stall = Estoque novo { $when }.
    .title = Banca: { $merchant }
    .title-unmanned = A banca da feira
    .better = { $lead } a mais que o seu
    .bargain = era { $price }
    .held = você tem { $count }
    .choice = { $item }: { $gold } de ouro
    .menu = Comprar…
    .equip = Equipar { $item }
ware =
    .price = Preço: { $gold } de ouro
    .bargain = Preço: de { $usual } por { $gold } de ouro, só hoje
    .purse =
        { $held ->
            [0] { $name } tem **{ $gold } de ouro**.
           *[other] { $name } tem **{ $gold } de ouro** e { $held } deste item.
        }
    .buy =
        { $count ->
            [1] Comprar por { $gold } de ouro
           *[other] Comprar { $count } por { $gold } de ouro
        }
    .needless = Ter dois não adiantaria nada.
    .no-room = Não há lugar para isso. Venda ou descarte algo primeiro.
    .short = Você precisa de mais { $gold } de ouro. Vitórias e vendas rendem mais.
ware-gone = Isso não está mais nas prateleiras. Veja o que há hoje.
ware-repriced = { $item } agora custa { $gold } de ouro. Nada foi comprado.
ware-needless = Uma unidade de { $item } basta: a segunda não adianta nada.
ware-stack-full = Na mochila cabem { $max } de cada item, e esta já tem { $held }.
ware-bag-full = A mochila está cheia, com { $max } tipos de item. Venda ou descarte um primeiro.
ware-too-dear = Isso custa { $gold } de ouro, e { $name } tem { $purse }.
ware-count = A quantidade a comprar
selling = Escolha algo para vender. Você confirma antes.
    .title = Vender
    .empty = Não há mais nada para vender.
    .menu = Vender…
    .equipped = Em uso
    .choice =
        { $count ->
            [1] { $item }: { $gold } de ouro
           *[other] { $item } ×{ $count }: { $gold } de ouro cada
        }
sale = Você tem { $item }. O mercador paga **{ $gold } de ouro** por unidade. A venda é definitiva.
    .title = Vender { $item }?
    .confirm =
        { $lot ->
            [only] Vender por { $gold } de ouro
            [single] Vender 1 por { $gold } de ouro
            [spares] Vender { $count } de sobra por { $gold } de ouro
           *[all] Vender tudo ({ $count }) por { $gold } de ouro
        }
