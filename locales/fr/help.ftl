command-help = Comment jouer, et une recherche dans les règles, classes, capacités, états et objets
    .topic = Ce que tu cherches
help = `/play` est ton accueil. Il a un bouton pour tout, et te ramène à ta partie en cours.
    .title = Comment jouer
    .fight = **Combat** : affronte des monstres qui annoncent leurs coups, en solo ou entre amis.
    .quest = **Quête** : explore des donjons, en connaissant les chances de chaque jet.
    .duel = **Duel** : défie d’autres joueurs, pour le plaisir, l’or ou le classement.
    .search = Parcours le menu, ou cherche : `/help topic:défense`
    .privacy = `/privacy` affiche, exporte ou supprime ce qui est conservé sur toi.
    .report = Pour signaler un problème, préviens la personne qui gère ce bot.
    .menu = En savoir plus sur…
    .other-matches = Autres résultats
help-section =
    .rules = Règles
    .commands = Commandes
    .classes = Classes
    .abilities = Capacités
    .statuses = États
    .items = Objets
help-nothing = Rien ne mentionne { $typed }. Essaie avec un seul mot, ou parcours le menu.
    .title = Sujet introuvable
help-command = `{ $call }` { $description }.
    .option = `{ $option }` : { $description }.
    .required = `{ $option }` (obligatoire) : { $description }.
help-class =
    .range = { $stat } de { $first } à { $last }
    .growth = Du niveau 1 au niveau { $top } : { $ranges }.
    .mana = Cette classe a { $mana } mana.
    .attack =
        { $type ->
            [magical] Son attaque de base est magique : { $formula }.
           *[physical] Son attaque de base est physique : { $formula }.
        } Un coup critique inflige { $critical } %.
    .traits = Traits : { $traits }.
    .level = niveau { $level }
help-ability = { $class }, dès le niveau { $level }. Coût : { $cost }.
    .dialled = { $class }, dès le niveau { $level }. Coût : { $cost } à la puissance d’une attaque de base, et bien plus au-delà.
    .power = { $effects }. Sa puissance se règle, jusqu’à { $max } %
help-status =
    .given-by = Donné par { $abilities }.
    .combines = Se combine avec { $abilities }.
help-item =
    .weapon = Ajoute { $bonus } à l’attaque.
    .armor = Retire { $bonus } à chaque coup reçu.
    .perk = Une fois l’objet équipé : { $effects }.
    .use = Utilisation : { $effects }.
    .dice = Dés d’épreuve : { $dice }.
    .title = Qui trouve cet objet gagne le titre *{ $title }*.
