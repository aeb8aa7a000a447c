command-descent = Descendre d’étage en étage en amassant des reliques, jusqu’à encaisser ou tomber
    .ascension = Partir à ce niveau d’ascension ; 0 est la descente simple
descent-name = La descente
    .ascended = La descente, ascension { $ascension }
    .weekly = La descente de la semaine
descent-motto = Il y a un escalier. Personne n’en a trouvé le bas, et plusieurs sont remontés le dire.
descent-about = Chaque étage est une courte quête, plus dure que la précédente. Après son boss, prends une relique et continue, ou encaisse ton or et rentre. Entre deux étages, la descente t’attend aussi longtemps que tu veux, et tu peux jouer à tout le reste.
descent-deepest = Ton record : étage **{ $floor }** terminé.
descent-next-ascension = Termine l’étage { $floor } pour ouvrir l’ascension { $next }, qui ajoute une règle et paie mieux.
descent-waiting =
    Tu as { $runs ->
        [one] { $runs } descente
       *[other] { $runs } descentes
    } en attente sur un palier.
descent-button =
    .resume = Retour au palier
    .runs = Tes descentes en attente
    .ascension = Un autre niveau d’ascension
    .weekly = Descente de la semaine
    .codex = Toutes les reliques
    .relics = Reliques
    .go-on = Continuer
    .bank = Encaisser
    .again = Redescendre
descent-floor = Étage { $floor }
descent-rules = Les PV et la bourse te suivent d’étage en étage. Termine un étage, et tu peux tout encaisser ; replie-toi, tu gardes la moitié ; tombe, et l’or est perdu. Tes potions restent en haut, mais on t’en prête.
descent-leaving = La descente s’arrête aussi, reliques comprises. Termine l’étage, et tu pourras encaisser toute la bourse.
descent-ended =
    .defeat = Tout s’est arrêté à l’étage { $floor }, et la bourse y est encore. L’expérience te reste.
    .retreat = Tu as fait demi-tour à l’étage { $floor }, avec { $percent } % de la bourse.
    .fled = Tu as fui un combat à l’étage { $floor }, avec { $percent } % de la bourse.
descent-cleared =
    { $floors ->
        [0] L’escalier sera encore là demain.
        [one] Tu as terminé **{ $floors }** étage.
       *[other] Tu as terminé **{ $floors }** étages.
    }
descent-milestone = **L’ascension { $next } est ouverte.**
    .last = **C’était le cap de la dernière ascension.** L’escalier continue quand même.
landing-title = Étage { $floor } terminé
landing-stake = Encaisser rapporte { $shares }.
landing-share = { $gold } PO à { $name }
landing-health = { $percent } % après repos
landing-choice = Encaisse pour garder l’or, ou prends une relique et risque-le à l’étage { $floor }. Rien ne presse : `/descent` te ramène ici.
    .title = Continuer, ou encaisser ?
landing-held = Reliques : { $relics }
bank-question = La descente s’arrête pour toi, et ses reliques avec. Le reste du groupe peut continuer.
    .title = Encaisser et rentrer ?
    .yes = Oui, encaisser
    .no = Pas encore
banked =
    Après { $floors ->
        [one] { $floors } étage
       *[other] { $floors } étages
    }, tu remontes à la lumière du jour. Cela rapporte { $shares }.
    .title = Encaissé
descent-lobby =
    .relic = Le groupe prend **{ $relic }**.
    .onward =
        Appuie sur Rejoindre pour passer à l’étage { $floor }. Après { $minutes ->
            [one] { $minutes } minute
           *[other] { $minutes } minutes
        }, la personne qui mène le groupe peut partir sans toi ; tu pourras alors encaisser ta part.
    .weekly = Chaque joueur se voit prêter un héros de niveau { $level }, dans l’ordre d’arrivée, et touche les gains de son propre niveau.
    .closed = Personne n’a continué. La descente attend sur son palier, avec tout son or.
    .stake = Qui continue remet son or en jeu.
descent-call = Ton groupe de descente se rassemble pour passer à l’étage { $floor }.
weekly-terms = Tout le monde a les mêmes étages, les deux mêmes aléas et un héros prêté : **{ $class }** niv. { $level }. Un groupe reçoit, dans l’ordre d’arrivée : { $classes }. Les gains vont à ton propre personnage. La prochaine ouvre { $when }.
weekly-last = La semaine dernière
weekly-board =
    .lone = En solo
    .parties = En groupe
weekly-nobody = Personne n’a terminé d’étage.
weekly-score =
    { $floors ->
        [one] { $floors } étage
       *[other] { $floors } étages
    } en { $rounds ->
        [one] { $rounds } tour
       *[other] { $rounds } tours
    }
weekly-scoring = Essaie autant que tu veux : la meilleure descente compte. Le plus d’étages l’emporte, puis le moins de tours.
descent-closed =
    .left-behind = Le groupe a continué sans toi. Ta part est à l’abri, et tu peux l’encaisser.
    .week-over = La descente de cette semaine-là est finie. L’or resté sur ses paliers peut encore être encaissé.
descent-refused =
    .not-waiting = Tu n’attends pas sur ce palier. Ouvre la descente pour voir celles que tu as en cours.
    .no-relic = Cette relique n’est pas proposée. Retourne au palier pour voir le choix.
    .no-relics = Il n’y a de reliques que dans une descente.
    .custom = Les personnages sur mesure n’entrent pas aux palmarès de la semaine. Prends un personnage standard, ou la descente simple.
    .needs-server = Les palmarès de la semaine sont propres à un serveur. Joue là-bas, ou prends la descente simple ici.
    .in-lobby = Tu as rejoint le groupe qui continue. Quitte-le d’abord, puis encaisse.
descent-locked = Ce niveau d’ascension ne t’est pas ouvert. Tu peux aller jusqu’au niveau { $unlocked }.
descent-too-many = Tu as { $runs } descentes en attente sur des paliers. Encaisses-en une, ou continue-la, avant d’en commencer une autre.
descent-stragglers =
    Tout le monde n’est pas là. Tu pourras partir sans les autres dans { $seconds ->
        [one] { $seconds } seconde
       *[other] { $seconds } secondes
    }.
rule-descent = `/descent` n’a pas de fond. Après chaque étage, tu prends une relique parmi trois et tu continues, ou tu encaisses ton or. Trois reliques d’une même panoplie en apportent une quatrième, plus puissante. Termine l’étage { $milestone } pour ouvrir le suivant des { $levels } niveaux d’ascension. La descente de la semaine est la même pour tous, avec un héros prêté.
    .name = La descente
    .words = descente, relique, reliques, panoplie, ascension, encaisser, étage, étages, palier, aléa, aléas, semaine, hebdo, sans fin, infini
