daily-name = Le donjon du jour
    .note = un essai compté par jour
daily-title = Donjon du jour : { $dungeon }
daily-terms =
    Tout le serveur a les mêmes salles et le même héros prêté : aujourd’hui, **{ $class }** niv. { $level }, avec { $potions ->
        [one] { $potions } potion
       *[other] { $potions } potions
    }. Ton essai ne s’affiche que pour toi, et les gains vont à ton propre personnage. Le prochain ouvre { $when }.
daily-try =
    .open = **Ton premier essai compte**, quelle qu’en soit l’issue. Les personnages sur mesure ne peuvent que s’exercer, dans d’autres salles.
    .unfinished = Ton essai compté est en cours.
    .taken = Tu as joué ton essai compté. Les suivants sont des essais libres avec ton personnage, et rapportent toujours.
daily-streak =
    Série de { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }.
    .rule =
        Tu peux manquer { $days ->
            [one] { $days } jour
           *[other] { $days } jours
        } de suite sans la perdre.
daily-today =
    Aujourd’hui : { $runs ->
        [one] { $runs } essai
       *[other] { $runs } essais
    }
daily-nobody = Personne n’a encore fini. La première place est à prendre.
daily-yesterday = Le podium d’hier
daily-podium-prize = Une place sur le podium, devant au moins une personne, rapporte de l’or au départ de ton prochain essai compté, dans les 30 jours.
daily-prize = Un podium passé te rapporte **{ $gold }** PO.
daily-retired = Un personnage à la retraite
daily-scoring = Points : { $room } par salle, { $victory } pour le boss et { $health } par 1 % de PV restant après lui, { $purse } par tranche d’or conservée (le gain d’un combat), moins { $round } par tour.
daily-run =
    .scored = Donjon du jour : **c’est ton essai compté**, avec un héros et un sac prêtés.
    .practice = Donjon du jour : un essai libre, qui ne compte pas.
daily-leaving = C’est ton essai compté : ton score du jour sera celui que tu as maintenant.
daily-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
daily-rank = Pour l’instant, tu es nº { $rank } du serveur.
    .practice = Un essai libre, donc absent du palmarès.
daily-shared = **{ $name }** a marqué **{ $points }** au donjon du jour ({ $day }).
daily-button =
    .start = En route
    .practise = Essai libre
    .board = Palmarès du jour
    .share = Partager mon score
    .try = Tenter ma chance
daily-needs-server = Le donjon du jour est propre à un serveur. Joue-le là-bas, ou choisis un autre donjon ici.
daily-alone = Le donjon du jour se joue en solo, pour que les scores se comparent. Pour un groupe, choisis-en un autre.
daily-spoiler = Cela dévoilerait les salles du donjon du jour. Jusqu’à la fin de la journée, un essai n’est visible que pour qui le joue, mais son score peut se partager.
daily-nothing-to-share = Seul un essai compté et terminé a un score à partager.
