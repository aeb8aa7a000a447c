item-grade =
    { $kind ->
        [weapon] Arma
        [armor] Armadura
        [potion] Poção
       *[tool] Ferramenta
    } { $rarity ->
        [uncommon] incomum
        [rare] rara
        [epic] épica
        [legendary] lendária
       *[common] comum
    }, nível { $level }
item-gives =
    .attack = +{ $bonus } de ataque
    .armor = +{ $bonus } de armadura
    .dice =
        { $dice ->
            [1] +{ $dice } dado de { $trait }
           *[other] +{ $dice } dados de { $trait }
        }
item-keepsake = Uma lembrança
    .in-full = Nada. É uma lembrança.
item-works =
    .equipped = Ao equipar
    .carried = Na mochila
    .once = Uso único
    .on-ally = Uso único, em você ou em um aliado
item-title = Quem encontra pode usar o título *{ $title }*.
    .heading = Título
item-compared =
    .in-place-of = No lugar de { $item }
    .no-weapon = Sem arma equipada no momento
    .no-armor = Sem armadura equipada no momento
    .attack = Ataque { $before } → **{ $after }** ({ $change })
    .armor = Armadura { $before } → **{ $after }** ({ $change })
    .same = igual
    .gain = Ganha: { $effect }
    .lose = Perde: { $effect }
command-inventory = Veja o que você carrega, e equipe, compare, use ou descarte
purse = { $name } tem **{ $gold } de ouro**
bag =
    .title = Inventário de { $name }
    .equipped = { $item } (em uso)
    .empty = A mochila está vazia. Toda vitória traz um prêmio, e ouro para a loja.
    .menu = Ver, equipar, usar ou descartar…
    .room =
        { $kinds ->
            [1] { $kinds } tipo de item, com lugar para { $max }
           *[other] { $kinds } tipos de item, com lugar para { $max }
        }
bag-button =
    .equip = Equipar
    .unequip = Desequipar
    .use = Usar
    .sell = Vender
    .drop = Descartar
    .keep = Manter
    .back = Voltar
bag-stack = Você tem { $count }. Um mercador paga { $gold } de ouro por unidade.
    .equipped = Você tem { $count }, em uso. Um mercador paga { $gold } de ouro por unidade.
    .in-a-fight = Na luta, use pelo painel ou com /use. Gasta o seu turno.
    .in-match = Nada pode ser vendido ou descartado durante uma partida.
bag-drop = Você tem { $item }. O que se descarta não volta.
    .title = Descartar { $item }?
    .worth = Um mercador pagaria { $gold } de ouro por unidade.
    .confirm =
        { $lot ->
            [only] Descartar
            [single] Descartar 1
            [spares] Descartar { $count } de sobra
           *[all] Descartar tudo ({ $count })
        }
parting =
    .equipped =
        { $count ->
            [1] Este item está equipado.
           *[other] Uma das unidades está equipada.
        }
    .unlisted = Nenhum mercador vende este item.
    .title = O título continua seu.
item-done =
    .equipped =
        { $kind ->
            [weapon] { $name } equipa { $item }. O ataque agora é { $amount }.
           *[armor] { $name } equipa { $item }. A armadura agora é { $amount }.
        }
    .unequipped =
        { $kind ->
            [weapon] { $name } guarda { $item }. O ataque agora é { $amount }.
           *[armor] { $name } guarda { $item }. A armadura agora é { $amount }.
        }
    .healed = { $name } usa { $item } e recupera { $amount } de vida.
    .dropped = { $name } descarta { $item }.
    .sold = Você vendeu { $item } por { $gold } de ouro.
    .bought = Você comprou { $item } por { $gold } de ouro.
    .now-equipped = O item já está equipado.
    .not-equipped = O item ainda não está equipado.
    .from-next-match = A partida em andamento mantém o que você levou, então isto vale a partir da próxima.
command-use = Use um item: beba uma poção, arremesse algo ou equipe-se
    .item = O que usar
    .target = Na luta, em quem usar
use-completed = Ação concluída.
item-unclear = { $typed } corresponde a { $items }. Digite mais do nome.
    .many = { $typed } corresponde a { $items }, entre outros. Digite mais do nome.
item-already-equipped = { $name } já equipou { $item }, que funciona por conta própria.
item-not-equipped = { $item } não está em uso.
item-works-carried = { $item } funciona só de estar na mochila: seus dados entram em todo desafio em que servirem.
item-is-keepsake = { $item } é uma lembrança: só serve para ter ou vender.
item-for-fights = { $item } só funciona em luta, então fica na mochila.
item-not-needed = { $name } está com a vida cheia, então { $item } fica na mochila.
item-not-in-duels = { $item } está na mochila, mas duelos não têm itens. Ainda é a sua vez.
item-not-at-hand = { $item } está na mochila, mas numa luta só vale o que foi levado para ela. Estará à mão na próxima. Ainda é a sua vez.
item-count = A quantidade de { $item }
