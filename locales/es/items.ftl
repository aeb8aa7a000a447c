item-grade =
    { $kind ->
        [weapon]
            { $rarity ->
                [uncommon] Arma poco común
                [rare] Arma rara
                [epic] Arma épica
                [legendary] Arma legendaria
               *[common] Arma común
            }
        [armor]
            { $rarity ->
                [uncommon] Armadura poco común
                [rare] Armadura rara
                [epic] Armadura épica
                [legendary] Armadura legendaria
               *[common] Armadura común
            }
        [potion]
            { $rarity ->
                [uncommon] Poción poco común
                [rare] Poción rara
                [epic] Poción épica
                [legendary] Poción legendaria
               *[common] Poción común
            }
       *[tool]
            { $rarity ->
                [uncommon] Herramienta poco común
                [rare] Herramienta rara
                [epic] Herramienta épica
                [legendary] Herramienta legendaria
               *[common] Herramienta común
            }
    }, nivel { $level }
item-gives =
    .attack = +{ $bonus } de ataque
    .armor = +{ $bonus } de armadura
    .dice =
        { $dice ->
            [one] +{ $dice } dado de { $trait }
           *[other] +{ $dice } dados de { $trait }
        }
item-keepsake = Un recuerdo
    .in-full = Nada. Es un recuerdo.
item-works =
    .equipped = Al equiparse
    .carried = En la mochila
    .once = Un solo uso
    .on-ally = Un solo uso, en ti o en un aliado
item-title = Quien encuentra este objeto puede llamarse *{ $title }*.
    .heading = Título
item-compared =
    .in-place-of = En lugar de { $item }
    .no-weapon = Ahora no llevas arma
    .no-armor = Ahora no llevas armadura
    .attack = Ataque { $before } → **{ $after }** ({ $change })
    .armor = Armadura { $before } → **{ $after }** ({ $change })
    .same = igual
    .gain = Ganas: { $effect }
    .lose = Pierdes: { $effect }
command-inventory = Mira lo que llevas, y equípalo, compáralo, úsalo o deséchalo
purse = { $name } tiene **{ $gold } de oro**
bag =
    .title = Inventario de { $name }
    .equipped = { $item } (en uso)
    .empty = La mochila está vacía. Cada victoria trae un premio, y oro para la tienda.
    .menu = Ver, equipar, usar o desechar…
    .room =
        { $kinds ->
            [one] { $kinds } tipo de objeto, de { $max } posibles
           *[other] { $kinds } tipos de objeto, de { $max } posibles
        }
bag-button =
    .equip = Equipar
    .unequip = Quitar
    .use = Usar
    .sell = Vender
    .drop = Desechar
    .keep = Conservar
    .back = Volver
bag-stack = Tienes { $count }. Un mercader paga { $gold } de oro por unidad.
    .equipped = Tienes { $count }, en uso. Un mercader paga { $gold } de oro por unidad.
    .in-a-fight = En combate se usa desde el tablero o con /use. Gasta tu turno.
    .in-match = Durante una partida no se puede vender ni desechar nada.
bag-drop = Tienes { $item }. Lo que se desecha no vuelve.
    .title = ¿Desechar { $item }?
    .worth = Un mercader pagaría { $gold } de oro por unidad.
    .confirm =
        { $lot ->
            [only] Desechar
            [single] Desechar 1
            [spares] Desechar { $count } de sobra
           *[all] Desechar todo ({ $count })
        }
parting =
    .equipped =
        { $count ->
            [1] Tienes este objeto equipado.
           *[other] Tienes una unidad equipada.
        }
    .unlisted = Ningún mercader vende este objeto.
    .title = Conservas su título.
item-done =
    .equipped =
        { $kind ->
            [weapon] { $name } se equipa { $item }. Su ataque ahora es { $amount }.
           *[armor] { $name } se equipa { $item }. Su armadura ahora es { $amount }.
        }
    .unequipped =
        { $kind ->
            [weapon] { $name } guarda { $item }. Su ataque ahora es { $amount }.
           *[armor] { $name } guarda { $item }. Su armadura ahora es { $amount }.
        }
    .healed = { $name } usa { $item } y recupera { $amount } de vida.
    .dropped = { $name } desecha { $item }.
    .sold = Vendes { $item } por { $gold } de oro.
    .bought = Compras { $item } por { $gold } de oro.
    .now-equipped = Ya está en uso.
    .not-equipped = Aún no está en uso.
    .from-next-match = Una partida en curso conserva lo que llevabas al salir, así que esto cuenta desde la próxima.
command-use = Usa un objeto: bebe una poción, lanza algo o ponte equipo
    .item = Qué usar
    .target = En combate, en quién usarlo
use-completed = Acción completada.
item-unclear = { $typed } coincide con { $items }. Escribe más del nombre.
    .many = { $typed } coincide con { $items } y más. Escribe más del nombre.
item-already-equipped = { $name } ya lleva { $item }, y funciona sin hacer nada.
item-not-equipped = { $item } no está en uso.
item-works-carried = { $item } funciona desde la mochila: sus dados se suman a cada desafío en el que sirven.
item-is-keepsake = { $item } es un recuerdo: solo sirve para tenerlo o venderlo.
item-for-fights = { $item } solo funciona en combate, así que se queda en la mochila.
item-not-needed = { $name } tiene toda la vida, así que { $item } se queda en la mochila.
item-not-in-duels = { $item } está en la mochila, pero los duelos son sin objetos. Sigue siendo tu turno.
item-not-at-hand = { $item } está en la mochila, pero en un combate solo hay lo que llevabas al empezarlo. Estará a mano en el próximo. Sigue siendo tu turno.
item-count = La cantidad de { $item }
