command-fight = Lucha contra monstruos, a solas o en grupo
    .monster = Contra qué luchar; si se omite, algo de tu nivel
    .party = Reúne un grupo de hasta cuatro
command-attack = Ataca: tu acción en una partida, o modo mesa fuera de ella
    .target = A quién atacar
command-defend = Defiéndete: tu acción en una partida, o recibe un golpe en modo mesa
    .amount = En modo mesa, el golpe que recibes
command-useability = Usa una habilidad: tu acción en una partida, o modo mesa fuera de ella
    .ability = Su nombre o su espacio; si se omite, el espacio 1
    .target = A quién dirigirla
move-the-amount = La cantidad
move-picked = { $name }: { $action }. Nadie más ve tu jugada hasta que se resuelve la ronda.
    .resolved = { $name }: { $action }. Era la última jugada, y la ronda ya se resolvió.
move-left = Saliste de la partida.
move-not-set-out = Tu grupo aún no ha partido. El tablero muestra qué puedes hacer. Para el modo mesa, usa /attack, /defend o /useability con la opción table:True.
move-no-fight = Aquí no hay contra qué luchar. El tablero muestra qué puedes hacer. Para el modo mesa, usa /attack, /defend o /useability con la opción table:True.
move-down = Caíste. El combate sigue sin ti, y compartes la victoria si la hay.
move-not-yours = Esas son las acciones de { $name }. Usa tu propio menú.
move-no-slot = { $typed } no está en ningún espacio. Tus espacios son { $slots }.
move-slot = { $slot }: { $ability }
move-empty-slot = { $slot }: vacío
move-no-target = { $action } no se puede dirigir a { $typed }. Puedes apuntar a: { $names }.
move-which-target = { $typed } podría ser { $names }. Di cuál, o elige de la lista mientras escribes.
move-slots-changed = Las habilidades de { $name } cambiaron desde que se mostró eso, así que no se lanzó nada. El tablero tiene las actuales.
move-no-mana = Falta maná: { $action } cuesta { $needed } y { $name } tiene { $held }. Sigue siendo tu turno.
move-cooldown =
    { $action } vuelve a estar disponible en { $rounds ->
        [one] { $rounds } ronda
       *[other] { $rounds } rondas
    }. Sigue siendo tu turno.
move-no-ability = No hay ninguna habilidad en ese espacio. Sigue siendo tu turno.
move-stunned = { $name } tiene Aturdimiento y solo puede defenderse esta ronda. Sigue siendo tu turno.
move-silenced = { $name } tiene Silencio y no puede usar habilidades esta ronda. Sigue siendo tu turno.
move-no-swap = La clase { $class } no puede cambiar de habilidades en pleno combate. Cámbialas cuando termine.
move-not-now = { $name } no puede hacer eso ahora. El tablero muestra qué se puede hacer.
move-nobody-standing = No tienes a nadie en pie en este combate.
move-not-learned = { $name } aún no conoce esa habilidad.
