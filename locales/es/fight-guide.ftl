lesson-intents = La línea ➜ es lo que tu enemigo **prepara** para esta ronda. Pulsa **Ataque** para tirar un d20: un 1 falla y un 20 es crítico.
lesson-abilities = Los botones verdes son **habilidades**, y su maná vuelve con cada ronda. Prueba **{ $ability }**. { $rule }.
lesson-defend = Viene un golpe de { $damage } de daño. **Defensa** va primero y lo amortigua; rinde más contra un golpe marcado como fuerte.
lesson-weakness =
    .physical = Este enemigo es débil ante golpes **físicos** y resiste los mágicos. El menú muestra cuánto haría cada acción.
    .magical = Este enemigo es débil ante golpes **mágicos** y resiste los físicos. El menú muestra cuánto haría cada acción.
lesson-menu = El menú muestra cuánto haría cada acción, y **Guía** explica cada acción y cada estado.
lesson-over = No tiene más misterio. ¡Termina el trabajo!
lesson-beyond-attack = A partir de aquí, con **Ataque** no basta: usa tus **habilidades** y aprovecha los puntos débiles que veas.
lesson-heavy = Viene un golpe fuerte, de { $damage } de daño. **Defensa** va primero y lo amortigua.
guide-nature =
    { $weakness ->
        [physical] Fuerza { $strength }, Magia { $magic }: débil ante 🗡️ golpes físicos, y resiste los mágicos.
        [magical] Fuerza { $strength }, Magia { $magic }: débil ante ✨ golpes mágicos, y resiste los físicos.
       *[none] Fuerza { $strength }, Magia { $magic }: sufre por igual golpes físicos y mágicos.
    }
guide-strategy =
    .random = Elige su objetivo al azar.
    .weakest = Ataca a quien esté más débil.
    .strongest = Ataca a quien esté más fuerte.
    .healer = Ataca a quien cura.
    .everyone = Ataca a todo el grupo a la vez.
guide-ready-in =
    { $rounds ->
        [one] Disponible en { $rounds } ronda
       *[other] Disponible en { $rounds } rondas
    }
guide-statuses = Estados
guide-order = Las posturas van primero; el resto, según un d20 de iniciativa.
guide-hash = El hash completo de la semilla: { $hash }
guide-pick = Elige tu acción, en secreto
guide-others = Ver a alguien más
guide-nobody = No tienes a nadie en este combate.
command-bestiary = Lee sobre los monstruos que conoces
    .monster = Ve directo a su entrada
bestiary-title = Bestiario: conoces { $met } de { $total }
bestiary-blank = Sus páginas están en blanco. Cada monstruo con el que luchas queda anotado, con un consejo para vencerlo.
bestiary-defeated =
    { $count ->
        [one] { $count } baja
       *[other] { $count } bajas
    }
bestiary-menu = Leer una entrada
bestiary-bosses = Cambian de táctica al debilitarse y pagan el triple. No basta con atacar en cada ronda.
    .title = Jefes
    .menu = Estudiar a uno
bestiary-level = nivel { $level }
bestiary-levels =
    { $rank ->
        [boss] jefe de nivel { $level }
       *[standard] desde el nivel { $level }
    }
bestiary-above = Por encima de tu nivel ({ $level }).
bestiary-your-tally = Has derrotado a { $count }
bestiary-health = A nivel { $level }: cerca de { $health } de vida.
bestiary-revives = Al caer, vuelve con toda la vida.
bestiary-phase = Con menos del { $percent }% de vida: **{ $phase }**
bestiary-tip = Consejo
bestiary-unmet = Lucha una vez, ganes o pierdas, para conocer sus mañas.
    .title = Por conocer
bestiary-fight = Luchar
    .party = En grupo
