upgrades = Elige una forma para esta habilidad. Cambiar de idea es gratis, y en los duelos no cuenta. Esta es su forma básica:
    .title = Mejora de { $name } para el nivel { $level }
    .none = Esta clase no tiene mejoras.
    .no-slot = No está en ningún espacio. Dale uno en Habilidades para usarla.
    .neither = Forma básica
    .chosen = Será **{ $upgrade }**, desde tu próxima partida.
    .undone = La habilidad vuelve a su forma básica desde tu próxima partida.
upgrade-locked = Esta elección se abre en el nivel { $level }.
upgrade-gone = Esa mejora no está disponible. Estas sí.
rule-upgrades = En los niveles 20, 25 y 30 eliges entre dos formas de una habilidad, en **Habilidades** y luego **Mejoras**. Puedes cambiar de idea gratis, y cuenta desde la siguiente partida. Las mejoras no entran en los duelos, y un héroe prestado no tiene ninguna.
    .name = Mejoras de habilidad
    .words = mejora, mejoras, mejorar, talento, talentos, reasignar, especializar, especialización
command-forge = Funde el equipo que te sobra y reforja el tuyo con una ventaja
forge = El equipo que sobra se funde en chatarra. Con chatarra y oro, lo que llevas gana una ventaja.
    .title = La forja
    .means = { $name } tiene { $gold } de oro y { $scrap } de chatarra.
    .spares = El equipo que te sobra daría { $scrap } de chatarra.
    .no-spares = No hay nada que fundir. Aquí se funden las armas y armaduras repetidas que dan las victorias.
    .salvage = Fundir
    .salvaged = Fundes lo que sobraba y obtienes { $scrap } de chatarra.
    .weapon = Arma
    .armor = Armadura
    .no-perk = Aún sin ventaja forjada
forged-perk = { $perk } { $rank }
salvage = Conservas una pieza de cada tipo. Un mercader pagaría { $gold } de oro por todo esto.
    .title = ¿Fundir lo que sobra?
    .scrap = { $scrap } de chatarra
    .more =
        { $count ->
            [one] …y { $count } tipo más barato.
           *[other] …y { $count } tipos más baratos.
        }
    .confirm = Fundir por { $scrap } de chatarra
anvil = Reforjar da una de estas, y conservas todas las ventajas que ya tienes:
    .chance = { $chances } de cada { $outOf }
    .reforge = Reforjar: { $gold } oro, { $scrap } chatarra
    .too-dear = Volver a reforjar cuesta { $gold } de oro y { $scrap } de chatarra, más de lo que tienes.
    .finished = Todas estas ventajas están en su grado máximo. Al herrero ya no le queda nada por probar.
    .rolled = Te salió **{ $perk }**, y queda puesta.
    .rolled-spare = Te salió **{ $perk }**. Póntela desde el menú cuando quieras.
    .wear = Ponte otra de tus ventajas, gratis
    .not-rolled = Esa ventaja no te ha salido.
    .explain = Qué hacen
anvil-bare =
    { $gear ->
        [weapon] No llevas arma. Una ventaja necesita dónde ponerse.
       *[armor] No llevas armadura. Una ventaja necesita dónde ponerse.
    }
rule-forge = `/forge` funde en chatarra las armas y armaduras que sobran. Con chatarra y oro reforjas lo que llevas: cada vez sale una ventaja nueva o un grado más de otra, con las probabilidades a la vista, y el precio sube. Conservas todas las ventajas, llevas una en el arma y otra en la armadura, y las cambias gratis. Pasan a lo que equipes. No entran en los duelos, y un héroe prestado no tiene ninguna.
    .name = La forja
    .words = reforjar, forjar, fundir, desguazar, chatarra, ventaja, ventajas, fabricar, craftear, encantar, herrero, repetido, duplicados
command-bounties = Mira los tres encargos de la semana y cobra su paga
bounties = Cada uno paga { $gold } de oro y { $scrap } de chatarra. Habrá otros { $when }.
    .title = Los encargos de la semana
    .custom = Lo que haga un personaje personalizado no cuenta para ninguno.
    .done = Hecho.
    .owed = Te esperan { $gold } de oro y { $scrap } de chatarra. Al cobrar, irán a { $name }.
    .collect = Cobrar
    .paid = { $name } cobra { $gold } de oro y { $scrap } de chatarra.
bounty-nothing-owed = No hay paga pendiente. Cumple un encargo y la habrá.
bounty-needs-otherwise = No todo el mundo puede hacer esto. Dale al encargo un "otherwise" al alcance de cualquiera.
rule-bounties = Cada lunes (UTC) se publican { $count } encargos, cada uno de una parte distinta del juego. No hay que aceptarlos: cuenta todo lo que hagan esa semana tus personajes estándar. Cada uno paga oro y chatarra, que esperan en `/bounties` hasta que los cobres.
    .name = Encargos semanales
    .words = encargo, semanal, tarea, tareas, recompensa, recompensas, contrato, contratos
command-collection = Mira todo lo que has encontrado y lo que aún anda por ahí
collection = Un objeto queda anotado para siempre en cuanto lo tiene cualquiera de tus personajes estándar.
    .title = Tu colección
    .tally = { $name }: { $count } de { $total }
    .monsters = Monstruos derrotados
shelf =
    .weapon = Armas
    .armor = Armaduras
    .potion = Pociones
    .tool = Herramientas
collection-hint =
    .reward = El premio de un desafío en una misión
    .found = Un premio, nunca a la venta
    .sold = Algunos días en la tienda, desde ese nivel
