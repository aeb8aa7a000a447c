pace-option = En direct par défaut ; lent donne un jour par coup
    .live = en direct
    .slow = lent
slow-terms = **Un duel lent** : chaque coup peut prendre un jour, et on te prévient quand c’est ton tour. D’ici là, joue comme d’habitude.
slow-invite =
    .open = Duel lent
    .friendly = Amical, lent
    .rated = Classé, lent
slow-begun = Le duel a commencé. Choisis ton coup ici, ou n’importe quand d’ici un jour.
slow-erasure =
    { $count ->
        [one] Tu abandonnes ton duel lent, et ton adversaire gagne la mise éventuelle.
       *[other] Tu abandonnes tes { $count } duels lents, et tes adversaires gagnent les mises éventuelles.
    }
call-invited =
    .live = On te propose un duel, si tu peux venir maintenant.
    .slow = On te propose un duel lent, et tu as un jour pour répondre.
    .open = Voir l’invitation
slow-enter = Duel { $match }
slow-post = Afficher dans le salon
slow-stale = Ce tour était passé : rien n’a été fait. Voici où en est le duel.
slow-call =
    .begun = Le duel lent { $match } a commencé. Tu as un jour pour ton premier coup.
    .round = À toi de jouer dans le duel lent { $match } : tour { $round }.
    .next-game = Le duel lent { $match } attend que tu lances la manche suivante.
    .warning =
        Il te reste environ { $hours ->
            [one] { $hours } heure
           *[other] { $hours } heures
        } dans le duel lent { $match }.
    .over = Le duel lent { $match } est terminé. Viens voir comment.
slow-list =
    .title = Tes duels lents
    .none = Tu n’en as aucun. Un duel lent donne un jour par coup, et tu joues comme d’habitude entre-temps. Lances-en un avec `/duel pace:slow` ou `/queue pace:slow`.
    .limit = Places prises : { $count } sur { $most }. Les duels de tournoi n’en prennent pas.
    .against = **Duel { $match }** contre **{ $rival }**
    .yours = À toi de jouer. Fin du chrono { $when }.
    .theirs = À ton adversaire de jouer. Fin de son chrono { $when }.
slow-refusal =
    .full = Tu as { $count } duels lents en cours, le maximum. Finis-en un d’abord, ou bats-toi en direct.
    .other-full = L’autre joueur a { $count } duels lents en cours, le maximum. Réessaie quand l’un d’eux sera fini.
    .elsewhere = Ce duel appartient à un autre serveur : fais cela dans l’un de ses salons.
    .pace = Un duel est en direct ou lent. Choisis dans la liste.
    .sparring = Un partenaire d’entraînement t’attend de toute façon : retire l’option pace.
    .no-swap = Tu n’as pas de coup à choisir dans ce duel : il n’y a rien à permuter.
    .retire = Ce personnage joue le duel lent { $match }. Finis-le ou abandonne, et il pourra prendre sa retraite.
rule-slow =
    `/duel pace:slow` donne un jour par coup, en amical, en classé ou avec une mise. Tu peux en mener { $most } à la fois, et ils ne t’empêchent de rien : combats, quêtes, boutique et duels en direct restent ouverts.
    On te prévient quand c’est ton tour, puis { $hours } heures avant la fin de ton chrono. `/play` liste les duels qui t’attendent. Choisis avec les boutons, car `/attack` et compagnie vont à tes autres parties.
    Un coup manqué est joué pour toi, et { $turns } de suite valent forfait. `/preferences` règle tes alertes.
    .name = Duels lents
    .words = lent, lents, rythme, correspondance, asynchrone, différé, tour, alerte, notification, fuseau horaire
