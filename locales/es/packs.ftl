command-pack = Añade monstruos, eventos, desafíos y mazmorras propios de este servidor
    .import = Añade un paquete, o reemplaza el que tenga el mismo nombre
    .import-file = YAML, JSON o CSV, de hasta 1 MB
    .import-name = El nombre del paquete; si se omite, el del archivo
    .export = Obtén un paquete como archivo
    .list = Muestra los paquetes de este servidor
    .remove = Quita un paquete y recíbelo como archivo
    .which = Qué paquete
    .template = Obtén un archivo del que partir
    .template-kind = Una aventura completa (por defecto), o una hoja de un solo tipo
pack-count =
    .classes =
        { $count ->
            [one] { $count } clase
           *[other] { $count } clases
        }
    .abilities =
        { $count ->
            [one] { $count } habilidad
           *[other] { $count } habilidades
        }
    .upgrades =
        { $count ->
            [one] { $count } mejora
           *[other] { $count } mejoras
        }
    .perks =
        { $count ->
            [one] { $count } ventaja
           *[other] { $count } ventajas
        }
    .bounties =
        { $count ->
            [one] { $count } encargo
           *[other] { $count } encargos
        }
    .statuses =
        { $count ->
            [one] { $count } estado
           *[other] { $count } estados
        }
    .relics =
        { $count ->
            [one] { $count } reliquia
           *[other] { $count } reliquias
        }
    .twists =
        { $count ->
            [one] { $count } giro
           *[other] { $count } giros
        }
    .monsters =
        { $count ->
            [one] { $count } monstruo
           *[other] { $count } monstruos
        }
    .raids =
        { $count ->
            [one] { $count } jefe de asalto
           *[other] { $count } jefes de asalto
        }
    .items =
        { $count ->
            [one] { $count } objeto
           *[other] { $count } objetos
        }
    .challenges =
        { $count ->
            [one] { $count } desafío
           *[other] { $count } desafíos
        }
    .characters =
        { $count ->
            [one] { $count } personaje
           *[other] { $count } personajes
        }
    .events =
        { $count ->
            [one] { $count } evento
           *[other] { $count } eventos
        }
    .dungeons =
        { $count ->
            [one] { $count } mazmorra
           *[other] { $count } mazmorras
        }
    .achievements =
        { $count ->
            [one] { $count } logro
           *[other] { $count } logros
        }
pack-count-none = ninguna entrada
pack-imported = Contenido leído: **{ $counts }**. Ya está en juego, solo en este servidor.
    .title = Se importó { $name }
    .replaced = Se reemplazó { $name }
pack-matches-keep = Las partidas en curso conservan lo que tenían al empezar.
pack-old-attached = El paquete reemplazado va adjunto, por si quieres recuperarlo.
pack-items-last = Sus objetos se ganan en desafíos con premio, y duran lo que la misión.
pack-notes = Notas
pack-more-in-file = …y { $count } más, en el archivo adjunto.
pack-difficulty = Dificultad simulada
    .monster = **{ $name }**, nivel { $level }: { $grade }. Se ganó el { $percent }% de { $runs } combates, en { $moves ->
            [one] cerca de { $moves } ronda.
           *[other] unas { $moves } rondas.
        }
    .dungeon = **{ $name }**, nivel { $level }: { $grade }. Se superó el { $percent }% de { $runs } intentos, en { $moves ->
            [one] cerca de { $moves } acción.
           *[other] unas { $moves } acciones.
        }
    .unrated =
        { $count ->
            [one] Queda { $count } más sin simular.
           *[other] Quedan { $count } más sin simular.
        }
    .method = Simulación: cada clase por turno, a solas, con equipo común, sin pociones y jugando con cuidado.
pack-grade =
    .easy = fácil
    .fair = razonable
    .hard = difícil
    .very-hard = muy difícil
    .deadly = mortal
pack-problems =
    { $count ->
        [one] { $file } tiene { $count } problema. Corrígelo y vuelve a enviar el archivo.
       *[other] { $file } tiene { $count } problemas. Corrígelos y vuelve a enviar el archivo.
    }
    .title = No se importó nada
pack-replace = Este servidor ya tiene un paquete llamado **{ $name }**, con { $old }. Tu archivo tiene { $new }. Aún no ha cambiado nada.
    .title = ¿Reemplazar { $name }?
    .confirm = Reemplazarlo
    .keep-both = Conservar ambos
    .cancel = Cancelar
    .cancelled = No se importó nada, y el paquete sigue como estaba.
pack-shelf = Los paquetes de este servidor
    .button = Paquetes
    .empty = Este servidor aún no tiene paquetes. Un paquete añade tus propios monstruos, eventos, desafíos, personajes, objetos y mazmorras, y solo hace falta una hoja de cálculo o un editor de texto. Parte de una plantilla y envíala con `/pack import`.
    .entry = { $counts } · importado { $when }
    .set-aside = Fuera de juego: ya no es compatible. Expórtalo y vuelve a importarlo para ver por qué.
    .footer = { $count } de { $limit }. Importar un archivo con el nombre de un paquete lo reemplaza.
    .export = Exportar un paquete
    .remove = Quitar un paquete
    .removed = Paquete quitado. Las partidas en curso conservan lo que tenían al empezar. Para recuperarlo, importa { $file }, que va adjunto.
pack-exported = Edita { $file } y envíalo con `/pack import` para reemplazar el paquete, o impórtalo tal cual en otro servidor.
    .title = Tu paquete
pack-template = Plantilla: { $kind }
    .button = Plantilla
    .adventure = Una aventura completa, con una mazmorra, sus monstruos, desafíos, eventos, un objeto y un personaje. Ábrela en cualquier editor de texto.
    .sheet = Una hoja de { $kind }, uno por fila. Ábrela en cualquier hoja de cálculo y guárdala como CSV.
    .next = Cambia lo que quieras y envíala con `/pack import`. Cada error se indica con su línea, y no se importa nada hasta que todo esté bien.
    .another = Otra plantilla
    .yaml = YAML, con todos los tipos de entrada
    .csv = CSV, para una hoja de cálculo
pack-template-kind =
    .adventure = aventura
    .events = eventos
    .challenges = desafíos
    .monsters = monstruos
    .items = objetos
    .characters = personajes
pack-template-label =
    .adventure = Aventura
    .events = Eventos
    .challenges = Desafíos
    .monsters = Monstruos
    .items = Objetos
    .characters = Personajes
pack-no-file = Adjunta el paquete en la opción file. /pack template te da uno del que partir.
pack-too-much = Leer ese archivo cuesta demasiado, así que no se importó nada. Divídelo en paquetes más pequeños.
pack-shelf-full = En un servidor caben { $limit } paquetes, de 2 MB en total, así que no se importó nada. Haz espacio con /pack remove, o dale a este el nombre de un paquete al que reemplace.
pack-one-at-a-time = Se está leyendo otro paquete para este servidor. Vuelve a enviar este cuando termine.
pack-queue-full = Ahora se están leyendo muchos paquetes, así que no se importó nada. Inténtalo en un minuto.
pack-none-so-called = Este servidor no tiene ningún paquete llamado { $typed }. Tiene: { $names }.
pack-none-at-all = Este servidor no tiene ningún paquete llamado { $typed }. Añade uno con /pack import.
pack-gone = Ese paquete ya se quitó o se reemplazó, así que no se hizo nada. /pack list muestra lo que hay ahora.
pack-question-gone = Esa pregunta ya tuvo respuesta o quedó atrás, así que no se hizo nada. /pack list muestra lo que hay ahora.
pack-no-template = No existe la plantilla { $typed }. Elige entre: { $names }.
