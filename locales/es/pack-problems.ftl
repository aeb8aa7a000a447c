pack-at-line = línea { $line }
pack-at-field = línea { $line }, { $field }
pack-placed = { $place }: { $problem }
pack-also-on =
    { $count ->
        [one] { $problem } Lo mismo pasa en la línea { $lines }.
       *[other] { $problem } Lo mismo pasa en las líneas { $lines }.
    }
pack-also-on-many = { $problem } Lo mismo pasa en { $count } líneas más.
pack-advised = { $problem } { $advice }
pack-did-you-mean = ¿Querías decir "{ $guess }"?
pack-one-of = Se esperaba uno de estos: { $names }.
pack-too-large = El archivo supera el límite de 1 MB. Divídelo en varios paquetes.
pack-too-large-exported = Exportado como YAML, el paquete superaría el límite de 1 MB. Divídelo en varios paquetes.
pack-too-many-entries = El archivo supera el límite de { NUMBER($limit) } entradas. Divídelo en varios paquetes.
pack-too-many-values = El archivo supera el límite de { NUMBER($limit) } palabras y signos de YAML o JSON. Divídelo en varios paquetes.
pack-not-text = Esto no es un archivo de texto. Guarda una hoja de cálculo como CSV, y lo demás como YAML o JSON.
pack-mixed-encodings = El archivo mezcla dos codificaciones. Guárdalo como UTF-8 e inténtalo otra vez.
pack-encoding = El archivo no es Unicode y se leyó como { $encoding }. Si aquí sus letras se ven mal, guárdalo como UTF-8 y vuelve a enviarlo.
pack-first-entry = La primera entrada dice { $text }.
pack-first-accents = Las primeras letras que dependen de la codificación están en { $text }.
pack-empty = El archivo está vacío.
pack-only-comments = El archivo solo tiene comentarios.
pack-no-lists = Se esperaban listas bajo nombres como "monsters:" o "events:".
pack-no-entries = El archivo no tiene entradas.
pack-too-deep = El archivo supera el límite de { $limit } niveles de anidación.
pack-too-many-aliases = El archivo supera el límite de { $limit } alias.
pack-aliases-too-large = Con sus alias desarrollados, el archivo supera el límite de 1 MB.
pack-no-anchor = Ningún ancla { $anchor } termina antes de este alias. Pon entre "comillas dobles" el texto que empiece por *.
pack-bad-merge = Tras << se esperaba el alias de un conjunto de campos.
pack-two-documents = Se esperaba un solo documento, pero "---" empieza otro. Únelos.
pack-syntax =
    .tab = Se esperaban espacios, pero hay una tabulación. La sangría de YAML se hace con espacios.
    .indent = Esta línea no está alineada con la anterior. Los campos de una entrada empiezan todos en la misma columna, igual que los guiones de una lista.
    .colon = Se esperaba un solo "campo: valor" en esta línea. Pon entre "comillas dobles" el texto que lleve dos puntos.
    .field = Se esperaba "campo: valor", con un espacio tras los dos puntos. Revisa la sangría y pon entre "comillas dobles" el texto que lleve dos puntos o #.
    .quote = Aquí se abren unas comillas que no se cierran. Pon todo el texto entre "comillas dobles", y escribe \" para las que vayan dentro.
    .escape = Entre "comillas dobles", escribe la barra invertida dos veces.
    .bracket = Falta o sobra una coma, o un corchete o llave de cierre, en esta línea o en la anterior. Pon entre "comillas dobles" el texto que lleve corchetes, llaves, comas o #.
    .other = Esta línea no se puede leer. Pon entre "comillas dobles" el texto que empiece por un signo, o que lleve dos puntos o #.
pack-hash-kept = Se leyó como { $text }, con el # como parte del texto. Ponlo entre "comillas dobles" para asegurarte.
pack-hash-dropped = Se omitió { $remark }, porque # empieza un comentario. Para conservarlo, pon todo el texto entre "comillas dobles".
pack-no-header = Se esperaba una fila de encabezado con los nombres de las columnas, como "description,health" para eventos, pero no la hay.
pack-too-many-lines = La hoja supera el límite de { NUMBER($limit) } líneas.
pack-too-many-columns = La fila supera el límite de { $limit } columnas.
pack-open-cell = Una celda se abre con " y no se cierra. Dentro de una celda entre comillas, escribe las comillas dos veces.
pack-extra-cells =
    { $expected ->
        [one] Se esperaba { $expected } celda
       *[other] Se esperaban { $expected } celdas
    }, pero hay { $found }. Pon entre "comillas dobles" el texto que lleve el separador.
pack-twin-columns = Dos columnas se llaman { $column }. Deja solo una.
pack-no-such-column = No existe esa columna. ¿Querías decir "{ $guess }"?
pack-missing-column = Falta una columna. Una hoja de { $kind } necesita { $columns }.
pack-column-left-out = Se omitió, porque una hoja de { $kind } no tiene esa columna.
pack-column-may-mean = Se omitió. Si significa "{ $column }", llámala así.
pack-column-taken-as = Se entendió como "{ $column }".
pack-totals-left-out = Se omitió, por ser una fila de totales.
pack-taken-as-events = Se entendió como una tabla de eventos, porque ninguna columna dice otra cosa.
pack-assumed-zero = No se indica, así que se toma como 0: sin cambios.
pack-assumed-same = No se indica, así que se toma igual que "{ $column }".
pack-expected = Se esperaba { $expected }.
pack-missing = Falta. Se esperaba { $expected }.
pack-found = Se esperaba { $expected }, pero hay { $found }.
pack-found-list = Se esperaba { $expected }, pero hay una lista de { $count }.
pack-found-fields = Se esperaba { $expected }, pero hay un conjunto de campos.
pack-quote-colons = Pon entre "comillas dobles" el texto que lleve dos puntos.
pack-shape =
    .choice = un valor entre { $names }
    .id = un id, como giant-rat
    .icon = el nombre de un icono de game-icons.net, como wolf-head
    .number = un número entero de { NUMBER($min) } a { NUMBER($max) }
    .flag = true o false
    .text = un texto de hasta { NUMBER($max) } caracteres
    .emoji = un solo emoji, como 🐺
    .fields = un conjunto de campos, como { $names }
    .texts = un conjunto de textos, cada uno bajo el nombre de su campo
    .list = una lista
    .list-of = una lista de { $max }
    .list-between = una lista de { $min } a { $max }
    .list-up-to = una lista de hasta { $max }
pack-control-character = Se esperaba texto simple, pero hay un carácter de control.
pack-two-ways = { $number } se puede leer de dos maneras. Escribe solo dígitos.
pack-given-twice = Aparece dos veces: también en la línea { $line }.
pack-no-such-field = No existe ese campo.
pack-second-trait = Incompleto: un segundo método necesita otro atributo.
pack-needs-afterwards = Incompleto: un desafío con objeto necesita un texto afterwards, que se muestra cuando el objeto ya no está.
pack-needs-item = Incompleto: un desafío con texto afterwards necesita el id del objeto que da.
pack-top-level = Se esperaba un nivel no inferior a "level".
pack-twin-move = El monstruo ya tiene una acción { $id }.
pack-no-move = El monstruo no tiene la acción { $id }.
pack-no-room = La mazmorra no tiene la sala { $id }.
pack-room-field = Solo una sala de tipo { $kinds } puede tener esto.
pack-either = { $one } o { $other }
pack-layout =
    .twin = Se esperaba un id que no tenga ninguna otra sala de esta mazmorra.
    .no-entrance = Se esperaba "entrance" en la primera sala, y en ninguna otra.
    .unknown-exit = Se esperaban ids de salas de esta mazmorra.
    .dead-end = Se esperaba al menos una salida, porque el camino solo termina en una sala de jefe.
    .exit-from-boss = No se esperaban salidas, porque la misión termina con el jefe.
    .loop = Se esperaban salidas que avancen, pero estas vuelven a esta sala.
    .unreachable = Se esperaba una sala a la que se llegue desde la entrada.
    .too-deep = Se esperaba una sala a no más de { $depth } pasos de la entrada.
    .too-wide = Se esperaban como mucho { $lanes } salas a la misma distancia de la entrada.
pack-twin-entry =
    { $kind ->
        [monsters] El mismo monstruo está en la { $place }.
        [events] El mismo evento está en la { $place }.
        [challenges] El mismo desafío está en la { $place }.
        [characters] El mismo personaje está en la { $place }.
        [items] El mismo objeto está en la { $place }.
        [dungeons] La misma mazmorra está en la { $place }.
       *[other] La misma entrada está en la { $place }.
    }
pack-in-file = línea { $line } de { $file }
pack-change-id = Cambia el id de una de las dos entradas.
pack-reword = Quita o reescribe una de las dos entradas.
pack-id-in-game =
    { $kind ->
        [monsters] El juego ya tiene el monstruo { $id }.
        [items] El juego ya tiene el objeto { $id }.
        [classes] El juego ya tiene la clase { $id }.
        [abilities] El juego ya tiene la habilidad { $id }.
       *[other] El juego ya tiene una entrada { $id } de este tipo.
    } Dale otro id a tu entrada.
pack-no-entry =
    { $kind ->
        [monsters] No existe el monstruo { $id }.
        [events] No existe el evento { $id }.
        [challenges] No existe el desafío { $id }.
        [characters] No existe el personaje { $id }.
        [items] No existe el objeto { $id }.
        [dungeons] No existe la mazmorra { $id }.
        [statuses] No existe el estado { $id }.
        [classes] No existe la clase { $id }.
        [abilities] No existe la habilidad { $id }.
       *[other] No existe la entrada { $id }.
    }
pack-any-known = Se esperaba el id de una entrada de este paquete o del juego.
pack-own-ids = Si cambió de nombre, usa su nuevo id: este paquete tiene { $ids }.
pack-not-a-set = La reliquia { $id } no es un conjunto. Dale un número de piezas (pieces), o nombra una reliquia que lo tenga.
pack-not-starter = Se esperaba una habilidad de nivel 1 de esta clase, y { $id } no lo es.
pack-language-tag = Se esperaba la etiqueta de un idioma, como fr o pt-BR.
pack-not-own = Este paquete no tiene la entrada { $id }, y solo traduce las suyas.
pack-which-kind = Varias entradas se llaman { $id }. Añade un "kind", a elegir entre { $kinds }.
pack-no-text = La entrada no tiene ese texto.
pack-operator-only = Los personajes viajan entre servidores, así que solo quien gestiona el bot puede añadir esto.
pack-too-many-statuses = El paquete de un servidor puede tener hasta { $limit } estados.
pack-no-titles = No tiene efecto, porque los objetos de un servidor solo duran lo que la misión.
