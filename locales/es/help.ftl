command-help = Cómo jugar, y un buscador de reglas, clases, habilidades, estados y objetos
    .topic = Qué buscar
help = `/play` es el inicio. Tiene un botón para todo y te devuelve a la partida en la que estés.
    .title = Cómo jugar
    .fight = **Lucha** contra monstruos que muestran lo que preparan, a solas o en compañía.
    .quest = **Explora** mazmorras, con la probabilidad de cada tirada a la vista.
    .duel = **Reta** a duelo a otras personas, por gusto, por oro o por puntuación.
    .search = Mira los temas de abajo, o busca: `/help topic:defensa`
    .privacy = `/privacy` muestra, exporta o borra lo que se guarda de ti.
    .report = Si hay un problema, avisa a quien gestiona este bot.
    .menu = Leer sobre…
    .other-matches = Otros resultados
help-section =
    .rules = Reglas
    .commands = Comandos
    .classes = Clases
    .abilities = Habilidades
    .statuses = Estados
    .items = Objetos
help-nothing = Nada menciona { $typed }. Prueba con una sola palabra, o mira los temas.
    .title = No existe ese tema
help-command = `{ $call }` { $description }.
    .option = `{ $option }`: { $description }.
    .required = `{ $option }` (obligatoria): { $description }.
help-class =
    .range = { $stat } de { $first } a { $last }
    .growth = Del nivel 1 al { $top }: { $ranges }.
    .mana = Tiene { $mana } de maná.
    .attack =
        { $type ->
            [magical] Su ataque básico es mágico: { $formula }.
           *[physical] Su ataque básico es físico: { $formula }.
        } Un crítico hace el { $critical }%.
    .traits = Atributos: { $traits }.
    .level = nivel { $level }
help-ability = { $class }, desde el nivel { $level }. Gasto: { $cost }.
    .dialled = { $class }, desde el nivel { $level }. Gasto: { $cost } con la potencia de un ataque básico, y mucho más por encima.
    .power = { $effects }. Su potencia se puede ajustar, hasta el { $max }%
help-status =
    .given-by = Se aplica con { $abilities }.
    .combines = Se combina con { $abilities }.
help-item =
    .weapon = Suma { $bonus } al ataque.
    .armor = Resta { $bonus } de cada golpe.
    .perk = Al equiparse: { $effects }.
    .use = Uso: { $effects }.
    .dice = Dados de desafío: { $dice }.
    .title = Quien encuentra este objeto gana el título *{ $title }*.
