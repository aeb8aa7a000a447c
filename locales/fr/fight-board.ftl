fight-title = Combat
    .boss = Combat de boss
    .first = Premier combat
fight-scene = Aux armes
    .first = Ton premier combat
fight-round = Tour { $round }
fight-arrival =
    .a = En travers du chemin : { $foes }.
    .b = Ça bouge, là-devant : { $foes }.
    .c = Tu as de la compagnie : { $foes }.
    .d = Voilà les ennuis : { $foes }.
    .e = Dans la pénombre : { $foes }.
fight-footer = Partie { $match } · 🔒 { $hash }
fight-footer-seed = Graine { $seed }
fight-clock = Fin des choix { $when }.
fight-last-call = **Sans choix, le combat sera annulé { $when }.**
fight-potion-hint = Peu de PV ? Pense à **{ $potion }**, dans le menu ci-dessous.
fight-exhaustion = L’épuisement ôte à chaque héros { $percent } % de ses PV max ce tour, et plus à chaque tour.
fight-exhaustion-ahead = L’épuisement commence au tour { $round }.
fight-rule-of = { $name } : { $rule }
fight-party = Le groupe
fight-level-and-class = { $class } niv. { $level }
fight-caption-of-hero = { $class } niv. { $level }
fight-health = { $health } PV
fight-progress =
    .ready = a choisi
    .choosing = réfléchit
    .away = ailleurs
    .down = à terre
    .left = a fui
fight-weak-to =
    .physical = Craint les coups physiques
    .magical = Craint les coups magiques
fight-status-amount = { $status } ({ $amount })
fight-will-rise = Se relèvera
fight-peril = **De quoi t’abattre ce tour**
fight-peril-of-hero = **Peut tomber ce tour**
fight-intent =
    { $reach ->
        [self] Prépare { $action } : { $does }
        [enemies] Prépare { $action } sur tous : { $does }
        [allies] Prépare { $action } sur son camp : { $does }
       *[enemy] Prépare { $action } sur { $target } : { $does }
    }
fight-heavy = **{ $name }** (coup lourd)
fight-intent-damage =
    { $amount ->
        [one] **{ $amount }** dégât
       *[other] **{ $amount }** dégâts
    }
fight-intent-chance = { $name } ({ $percent } %)
fight-intent-does =
    .heal = soigne
    .damage = blesse tout le monde
    .mana = draine du mana
    .cleanse = lève les états néfastes
    .dispel = dissipe les états
    .summon = appelle à l’aide
fight-intent-lost =
    .stun = Étourdissement : perdra ce tour
    .silence = Silence : perdra ce tour
fight-button =
    .defend = Défense
    .own = Mes capacités
    .guide = Guide
    .swap = Permuter
    .flee = Fuir
    .again = Autre combat
    .replay = Revoir
fight-ability-priced = { $name } ({ $mana } mana)
fight-ability-resting =
    { $name } (dans { $rounds ->
        [one] { $rounds } tour
       *[other] { $rounds } tours
    })
fight-menu = Actions et objets, en détail
fight-menu-of-targets = Les boutons visent { $target }. Ou choisis…
fight-menu-of = { $name } : capacités, objets, cibles
fight-menu-picked = { $name } : choix fait (tu peux en changer)
fight-items-left = encore { $count }
fight-basic-rule =
    .physical = Attaque physique de base
    .magical = Attaque magique de base
fight-rule-goes-on = La suite dans le guide
fight-quit = Quitter cette partie ?
    .yes = Oui, quitter
fight-fleeing = Tu renonces à ta part d’une victoire, sans retour possible. Les autres continuent sans toi.
    .down = Tu es à terre, mais si tu restes, tu auras ta part d’une victoire. Partir, c’est y renoncer.
    .last = Il n’y a plus que toi debout. Si tu pars, le combat est perdu pour tout le monde.
fight-ending =
    .victory = Victoire !
    .abandoned = Le combat est fini
    .fled = Tu as pris le large
    .defeat = Défaite
fight-defeated =
    { $count ->
        [one] { $count } ennemi vaincu
       *[other] { $count } ennemis vaincus
    }.
fight-summary =
    .abandoned = Le combat a été annulé, et les monstres sont allés voir ailleurs. Pas de récompense.
    .fled = Pas de récompense, mais pas de plaies à panser : tu commenceras le prochain combat avec tous tes PV.
    .defeat = Tu commenceras le prochain combat avec tous tes PV. Le bestiaire a un conseil pour chaque monstre rencontré, et la boutique a des potions.
fight-used-up = Objets consommés : { $items }.
fight-homemade = Ils paient au tour. Une victoire rapide peut ne rapporter aucun butin, et ne compte alors dans aucun total.
    .title = Les monstres maison du serveur
fight-unpaid = Les personnages standard ne gagnent rien dans un groupe qui compte un personnage sur mesure.
