command-shop = Compra en el puesto de hoy, o vende
stall = Mercancía nueva { $when }.
    .title = El puesto de { $merchant }
    .title-unmanned = El puesto del mercado
    .better = { $lead } sobre lo tuyo
    .bargain = antes { $price }
    .held = tienes { $count }
    .choice = { $item }: { $gold } de oro
    .menu = Comprar…
    .equip = Equipar { $item }
ware =
    .price = Precio: { $gold } de oro
    .bargain = Precio: { $gold } de oro, hoy rebajado de { $usual }
    .purse =
        { $held ->
            [0] { $name } tiene **{ $gold } de oro**.
            [one] { $name } tiene **{ $gold } de oro** y { $held } unidad de este objeto.
           *[other] { $name } tiene **{ $gold } de oro** y { $held } unidades de este objeto.
        }
    .buy =
        { $count ->
            [1] Comprar por { $gold } de oro
           *[other] Comprar { $count } por { $gold } de oro
        }
    .needless = Otra unidad no aportaría nada.
    .no-room = No cabe. Vende o desecha algo primero.
    .short =
        { $gold ->
            [one] Te falta { $gold }
           *[other] Te faltan { $gold }
        }. Las victorias y las ventas dan oro.
ware-gone = Eso ya no está en los estantes. Mira qué hay hoy.
ware-repriced = { $item } ahora cuesta { $gold } de oro. No se compró nada.
ware-needless = Nadie necesita más de una unidad de { $item }: otra no aporta nada.
ware-stack-full = En la mochila caben { $max } unidades de un objeto, y de este hay { $held }.
ware-bag-full = La mochila está llena, con { $max } tipos de objeto. Vende o desecha uno primero.
ware-too-dear = Eso cuesta { $gold } de oro, y { $name } tiene { $purse }.
ware-count = La cantidad que comprar
selling = Elige algo que vender. Se te preguntará antes de entregarlo.
    .title = Venta
    .empty = No queda nada que vender.
    .menu = Vender…
    .equipped = En uso
    .choice =
        { $count ->
            [1] { $item }: { $gold } de oro
           *[other] { $item } ×{ $count }: { $gold } de oro por unidad
        }
sale = Tienes { $item }. En el puesto pagan **{ $gold } de oro** por unidad. La venta es definitiva.
    .title = ¿Vender { $item }?
    .confirm =
        { $lot ->
            [only] Vender por { $gold } de oro
            [single] Vender 1 por { $gold } de oro
            [spares] Vender { $count } de sobra por { $gold } de oro
           *[all] Vender todo ({ $count }) por { $gold } de oro
        }
