fight-title = Combate
    .boss = Combate de jefe
    .first = Primer combate
fight-scene = A las armas
    .first = Tu primer combate
fight-round = Ronda { $round }
fight-arrival =
    .a = En mitad del camino: { $foes }.
    .b = Algo se mueve ahí delante: { $foes }.
    .c = Tienes compañía: { $foes }.
    .d = Llegan problemas: { $foes }.
    .e = De entre las sombras: { $foes }.
fight-footer = Partida { $match } · 🔒 { $hash }
fight-footer-seed = Semilla { $seed }
fight-clock = El turno se cierra { $when }.
fight-last-call = **Si nadie elige, el combate se cancela { $when }.**
fight-potion-hint = ¿Poca vida? Tienes **{ $potion }** en el menú de abajo.
fight-exhaustion = El agotamiento quita a cada héroe un { $percent }% de su vida máxima esta ronda, y más en cada una.
fight-exhaustion-ahead = El agotamiento llega en la ronda { $round }.
fight-rule-of = { $name }: { $rule }
fight-party = El grupo
fight-level-and-class = { $class } de nivel { $level }
fight-caption-of-hero = { $class } de nivel { $level }
fight-health = { $health } de vida
fight-progress =
    .ready = ya eligió
    .choosing = eligiendo
    .away = ausente
    .down = cayó
    .left = huyó
fight-weak-to =
    .physical = Débil ante golpes físicos
    .magical = Débil ante golpes mágicos
fight-status-amount = { $status } ({ $amount })
fight-will-rise = Volverá a levantarse
fight-peril = **Basta para derribarte esta ronda**
fight-peril-of-hero = **Puede caer esta ronda**
fight-intent =
    { $reach ->
        [self] Prepara { $action }: { $does }
        [enemies] Prepara { $action } contra todos: { $does }
        [allies] Prepara { $action } para su bando: { $does }
       *[enemy] Prepara { $action } contra { $target }: { $does }
    }
fight-heavy = **{ $name }** (fuerte)
fight-intent-damage = **{ $amount }** de daño
fight-intent-chance = { $name } ({ $percent }%)
fight-intent-does =
    .heal = cura
    .damage = daña a todos
    .mana = drena maná
    .cleanse = quita estados dañinos
    .dispel = disipa estados
    .summon = pide refuerzos
fight-intent-lost =
    .stun = Aturdimiento: perderá este turno
    .silence = Silencio: perderá este turno
fight-button =
    .defend = Defensa
    .own = Mis habilidades
    .guide = Guía
    .swap = Cambiar
    .flee = Huir
    .again = Otro combate
    .replay = Repetición
fight-ability-priced = { $name } ({ $mana } maná)
fight-ability-resting =
    { $rounds ->
        [one] { $name } (en { $rounds } ronda)
       *[other] { $name } (en { $rounds } rondas)
    }
fight-menu = Acciones y objetos, explicados
fight-menu-of-targets = Los botones apuntan a { $target }. O elige…
fight-menu-of = { $name }: habilidades, objetos, objetivos
fight-menu-picked = { $name }: ya eligió (puedes cambiarlo)
fight-items-left =
    { $count ->
        [one] queda { $count }
       *[other] quedan { $count }
    }
fight-basic-rule =
    .physical = Un ataque físico básico
    .magical = Un ataque mágico básico
fight-rule-goes-on = El resto, en la guía
fight-quit = ¿Salir de esta partida?
    .yes = Sí, salir
fight-fleeing = Renuncias a tu parte de la victoria y no podrás volver. El resto sigue luchando sin ti.
    .down = Caíste, pero si te quedas aún compartes la victoria. Al salir, renuncias a ella.
    .last = Solo quedas tú en pie. Si sales, todo el grupo pierde el combate.
fight-ending =
    .victory = ¡Victoria!
    .abandoned = Fin del combate
    .fled = Lograste escapar
    .defeat = Derrota
fight-defeated =
    { $count ->
        [one] { $count } enemigo derrotado.
       *[other] { $count } enemigos derrotados.
    }
fight-summary =
    .abandoned = El combate se canceló y los monstruos se fueron a lo suyo. No hay recompensa.
    .fled = Ni recompensa ni heridas que curar: el próximo combate empieza con toda la vida.
    .defeat = El próximo combate empieza con toda la vida. El bestiario tiene un consejo para cada monstruo que conoces, y la tienda tiene pociones.
fight-used-up = Se gastó: { $items }.
fight-homemade = Pagan por ronda. Una victoria rápida puede no dar premio, y entonces no suma a ningún recuento.
    .title = Monstruos propios del servidor
fight-unpaid = Los personajes estándar no ganan nada en un grupo con uno personalizado.
