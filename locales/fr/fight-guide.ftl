lesson-intents = La ligne ➜ montre ce que l’ennemi **prépare** pour ce tour. Appuie sur **Attaque** pour lancer un d20 : 1 rate, 20 est un critique.
lesson-abilities = Les boutons verts sont des **capacités**, et leur mana revient à chaque tour. Essaie **{ $ability }**. { $rule }.
lesson-defend =
    Tu vas subir { $damage ->
        [one] { $damage } dégât
       *[other] { $damage } dégâts
    }. **Défense** agit en premier et amortit le choc : c’est surtout utile contre un coup lourd.
lesson-weakness =
    .physical = Cet ennemi craint les coups **physiques** et résiste aux coups magiques. Le menu montre les dégâts de chaque action.
    .magical = Cet ennemi craint les coups **magiques** et résiste aux coups physiques. Le menu montre les dégâts de chaque action.
lesson-menu = Le menu montre les dégâts de chaque action, et le **Guide** explique toutes les actions et tous les états.
lesson-over = Voilà, tu sais tout. Finis le travail !
lesson-beyond-attack = Désormais, **Attaque** ne suffira plus : sers-toi de tes **capacités**, et vise les points faibles indiqués.
lesson-heavy =
    Un coup lourd arrive : { $damage ->
        [one] { $damage } dégât
       *[other] { $damage } dégâts
    }. **Défense** agit en premier et l’amortit.
guide-nature =
    Force { $strength }, Magie { $magic } : { $weakness ->
        [physical] craint les coups 🗡️ physiques, résiste aux coups magiques.
        [magical] craint les coups ✨ magiques, résiste aux coups physiques.
       *[none] encaisse aussi bien les coups physiques que magiques.
    }
guide-strategy =
    .random = Choisit sa cible au hasard.
    .weakest = S’en prend à la cible la plus faible.
    .strongest = S’en prend à la cible la plus forte.
    .healer = S’en prend à qui soigne.
    .everyone = Attaque tout le monde à la fois.
guide-ready-in =
    Disponible dans { $rounds ->
        [one] { $rounds } tour
       *[other] { $rounds } tours
    }
guide-statuses = États
guide-order = Les postures passent en premier, puis le reste selon un d20 d’initiative.
guide-hash = Empreinte complète de la graine : { $hash }
guide-pick = Choisis ton action, en secret
guide-others = Voir quelqu’un d’autre
guide-nobody = Tu n’as personne dans ce combat.
command-bestiary = Tout lire sur les monstres que tu as rencontrés
    .monster = Aller droit à sa page
bestiary-title = Bestiaire : { $met } sur { $total }
bestiary-blank = Ses pages sont blanches. Chaque monstre que tu affrontes s’y inscrit, avec un conseil pour le battre.
bestiary-defeated =
    { $count ->
        [one] { $count } victoire
       *[other] { $count } victoires
    }
bestiary-menu = Lire une page
bestiary-bosses = Ils changent de tactique en faiblissant, et paient trois fois mieux. Attaquer à chaque tour ne suffira pas.
    .title = Boss
    .menu = En jauger un
bestiary-level = niveau { $level }
bestiary-levels =
    { $rank ->
        [boss] boss de niveau { $level }
       *[standard] niveau { $level } et plus
    }
bestiary-above = Au-dessus de ton niveau ({ $level }).
bestiary-your-tally = Tu en as vaincu { $count }
bestiary-health = Au niveau { $level } : environ { $health } PV.
bestiary-revives = Se relève avec tous ses PV après sa chute.
bestiary-phase = Sous { $percent } % de PV : **{ $phase }**
bestiary-tip = Conseil
bestiary-unmet = Affronte ce monstre une fois, même sans gagner, pour connaître ses habitudes.
    .title = Pas encore rencontré
bestiary-fight = L’affronter
    .party = En groupe
