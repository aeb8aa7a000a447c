command-tournament = Les tournois du serveur : en voir un, s’y inscrire ou en ouvrir un
    .action = Par défaut, affiche le tableau
    .open = ouvrir les inscriptions
    .play = jouer mon match
    .cancel = annuler (organisation ou modération)
    .size = En ouvrir un pour ce nombre de joueurs au plus ; 64, ou 128 en système suisse
    .signup = Minutes pour s’inscrire, ou pour pointer avant l’heure de début
    .wait = Minutes pour se présenter à chaque duel en direct ; 10 en général
    .format = Par défaut, élimination directe
    .knockout = élimination directe : qui perd sort
    .swiss = système suisse : chacun joue chaque ronde
    .games = Manches par duel : 3 pour deux manches gagnantes
    .start = L’heure de début, dans ton fuseau : 20h00, ou samedi 20h00
    .repeat = Responsables : le répéter chaque semaine à cette heure. False seul y met fin
stage =
    .final = Finale
    .semi-final = Demi-finale
    .quarter-final = Quart de finale
    .round-of-16 = 8e de finale
    .round-of-32 = 16e de finale
    .round-of-64 = 32e de finale
    .swiss = Tournoi suisse
tournament-round =
    .final = Finale
    .semi-final = Demi-finales
    .quarter-final = Quarts de finale
    .round-of-16 = 8es de finale
    .round-of-32 = 16es de finale
    .round-of-64 = 32es de finale
tournament-plan =
    .knockout = Élimination directe
    .swiss = Système suisse
    .live = en direct
    .slow = lent
    .series = deux manches gagnantes
tournament-format =
    .knockout = Élimination directe, têtes de série selon la cote.
    .swiss = Personne n’est éliminé ni n’affronte deux fois le même adversaire, et les retardataires peuvent s’inscrire.
tournament-rules = Tout le monde se bat au même niveau, sans équipement, avec une classe choisie en secret. À partir de { $entrants } joueurs et { $duels } duels disputés, la victoire donne le titre *{ title-champion }*.
tournament-none = Aucun n’est en cours ici. Tout le monde peut en ouvrir un, et il se déroule tout seul.
    .title = Tournois
    .usual = Le bouton ouvre un tournoi en direct à élimination directe, de 2 à { $size } joueurs, avec { $minutes } minutes pour s’inscrire. Les options de `/tournament` permettent un tournoi lent, un système suisse, deux manches gagnantes ou une heure de début.
tournament-lane =
    .quick = Rapide
    .planned = Programmé
    .slow = Lent
    .weekly = Hebdomadaire
tournament-choice =
    .show = Plusieurs sont en cours. Choisis celui à afficher.
    .play = Tu es en lice dans plusieurs. Choisis celui à jouer.
    .cancel = Plusieurs sont en cours. Choisis celui à annuler.
    .signup = Fin des inscriptions { $when }.
    .playing = Il est en cours.
    .entered = Tu es en lice.
tournament-signup = Il commence { $when }, ou dès qu’il est complet.
    .live =
        On te prévient à chaque duel, et tu as { $minutes ->
            [one] { $minutes } minute
           *[other] { $minutes } minutes
        } pour te présenter.
    .slow = On te prévient à chaque coup, et tu as un jour pour le jouer. Choisis ton profil d’arène avant le début d’un tour.
    .title = Inscriptions au tournoi ({ $joined }/{ $size })
    .entered =
        { $more ->
            [0] **En lice :** { $names }
           *[other] **En lice :** { $names } et { $more } de plus
        }
    .nobody = **En lice :** personne pour l’instant
    .host = { $name } (organise)
tournament-check-in =
    .later = Il commence { $start }. On t’appelle au pointage { $opens }, et il faudra pointer pour jouer.
    .open = Il commence { $start }. Le pointage est ouvert, et il faut pointer pour jouer. S’inscrire maintenant vaut pointage.
tournament-weekly = Le prochain commence { $start }. Ses inscriptions ouvrent dans { $channel } { $opens }.
    .title = Chaque semaine
    .set = Il aura lieu chaque semaine à cette heure ({ $zone }). `/preferences` règle ton fuseau ; si tu en changes, reprogramme le tournoi.
    .muted = Le bot ne peut pas écrire dans ce salon, ou celui-ci n’existe plus. Ouvres-y `/settings`, ou reprogramme le tournoi hebdomadaire ailleurs.
    .stopped = Il n’y a pas de tournoi hebdomadaire ici. Un tournoi déjà ouvert continue.
tournament-playing =
    .live = On te prévient quand ta rencontre s’ouvre. Elle commence dès que les deux camps viennent d’appuyer sur **Jouer mon match**. Qui ne se présente pas la perd.
    .slow = Chaque duel commence tout seul, avec un jour par coup. **Jouer mon match** ouvre le tien.
    .title =
        Tournoi · { $players ->
            [one] { $players } joueur
           *[other] { $players } joueurs
        }
    .picture = Tournoi
    .more = Le menu en contient { $more } de plus.
swiss-round = Ronde { $round } sur { $rounds }
swiss-table = Classement
    .figures = **{ $points }** ({ $buchholz } / { $berger })
    .left = abandon
    .key = Les points, puis les départages : points des adversaires (Buchholz) / des adversaires battus (Sonneborn-Berger).
tournament-over =
    .title =
        Tournoi terminé · { $players ->
            [one] { $players } joueur
           *[other] { $players } joueurs
        }
    .champion = **{ $name }** remporte le tournoi, et le titre *{ title-champion }* !
    .uncounted = **{ $name }** l’emporte, sans titre ni place au palmarès : il faut pour cela { $entrants } joueurs et { $duels } duels disputés, dont un par qui gagne.
    .unclaimed = Personne n’est resté pour réclamer la victoire : pas de titre.
tournament-cancelled = Tout le monde peut en ouvrir un autre.
    .title = Tournoi annulé
    .too-few = Il faut { $least } joueurs, et trop peu se sont inscrits ou ont pointé. Tout le monde peut en ouvrir un autre.
tournament-pairing =
    .seed = Tête de série { $seed }
    .versus = { $first } contre { $second }
    .playing = en cours
    .closes = ferme { $when }
    .again = à rejouer, ferme { $when }
tournament-decided =
    .duel = **{ $winner }** a battu { $loser }
    .bye = **{ $winner }** passe d’office
    .no-show = **{ $winner }** passe : { $loser } a fait faux bond
    .withdrawal = **{ $winner }** passe : { $loser } a abandonné
    .seed = **{ $winner }** passe comme meilleure tête de série : { $loser } sort
    .draw = Match nul entre { $winner } et { $loser }
    .absence = Ni { $winner } ni { $loser } n’ont joué
    .nobody = Il ne restait personne pour jouer
tournament-button =
    .open = Ouvrir les inscriptions
    .new = Nouveau tournoi
    .last = Dernier tableau
    .champions = Palmarès
    .join = S’inscrire
    .leave = Quitter
    .start = Lancer
    .refresh = Actualiser
    .cancel = Annuler
    .play = Jouer mon match
    .withdraw = Se retirer
    .rounds = Voir un tour entier
    .table = Voir le classement ou une ronde entière
    .here = Pointer
    .stop = Arrêter l’hebdomadaire
tournament-call =
    .check-in = Le tournoi commence { $when }. Pointe d’ici là pour garder ta place.
    .bye = Le tournoi a commencé, et tu passes ce tour d’office. On te préviendra pour ton premier duel.
    .open = Ta rencontre de tournoi est ouverte. Elle ferme { $when }.
    .opponent-ready = Ton adversaire de tournoi est là. La rencontre ferme { $when }.
tournament-ready = C’est noté, et ton adversaire a reçu une alerte. Évite les autres parties : on te prévient si le duel commence. Ta présence expire { $when }, et tu peux appuyer de nouveau pour la renouveler.
    .walkover = Sans réponse de sa part quand la rencontre fermera, { $when }, tu la gagnes.
    .slow = Si le duel n’a pas commencé quand la rencontre fermera, { $when }, il devient un duel lent.
tournament-idle =
    { $stage ->
        [final] Tu passes en finale. Ton adversaire n’est pas encore connu ; on te préviendra.
        [semi-final] Tu passes en demi-finale. Ton adversaire n’est pas encore connu ; on te préviendra.
        [quarter-final] Tu passes en quart de finale. Ton adversaire n’est pas encore connu ; on te préviendra.
        [swiss] La prochaine ronde sera formée à la fin de celle-ci ; on te préviendra.
        [done] Tu as joué toutes tes rondes. Le classement sera définitif à la fin du dernier duel.
       *[other] Tu passes au tour suivant. Ton adversaire n’est pas encore connu ; on te préviendra.
    }
tournament-withdraw = Si un adversaire t’attend, il gagne. En élimination directe, c’est sans retour. En système suisse, tu gardes tes points, et tu peux te réinscrire jusqu’à la dernière ronde.
    .title = Te retirer du tournoi ?
    .drawn = Le tableau a été tiré, et tu y figures toujours.
    .confirm = Oui, me retirer
tournament-scrap =
    { $players ->
        [0] Personne ne s’est inscrit. L’annulation est définitive.
        [one] Il s’arrête pour son unique joueur, et c’est définitif.
       *[other] Il s’arrête pour ses { $players } joueurs, et c’est définitif.
    }
    .title = Annuler le tournoi ?
    .confirm = Oui, l’annuler
tournament-done =
    .joined = Tu es en lice ; on te préviendra le moment venu.
    .late = Tu es en lice. Tu auras un adversaire et une alerte au début de la prochaine ronde.
    .here = Tu as pointé ; on te préviendra le moment venu.
    .left = Tu as quitté le tournoi.
    .drawn = Le tableau est tiré.
    .cancelled = Le tournoi est annulé.
    .refreshed = Le tableau est à jour.
tournament-figure =
    .knockout = La taille d’un tournoi à élimination directe
    .swiss = La taille d’un tournoi suisse
    .signup = Le délai d’inscription, en minutes,
    .wait = Le délai pour se présenter, en minutes,
tournament-start =
    .title = Heure lue en UTC
    .no-zone = Tu n’as pas défini de fuseau : l’heure de début a été lue en UTC. Les inscriptions l’affichent dans ton heure locale. Si elle est fausse, annule le tournoi, règle ton fuseau dans /preferences et rouvre-le.
    .unread = { $typed } n’est pas une heure. Écris par exemple 20h00, samedi 20h00 ou 2030-01-31 20:00.
    .too-far = { $typed } ne tombe pas dans les { $days } prochains jours. Choisis un moment plus proche.
    .needed = Un tournoi hebdomadaire demande une heure de début, comme samedi 20h00.
tournament-refusal =
    .none = Ce tournoi n’existe pas sur ce serveur. Tu peux en ouvrir un.
    .under-way =
        { $lane ->
            [slow] Ce serveur a déjà un tournoi lent en cours. Jettes-y un œil, ou ouvres-en un en direct à côté.
            [planned] Ce serveur a déjà un tournoi avec une heure de début ou une longue attente. Jettes-y un œil, ou ouvres-en un rapide ou lent à côté.
           *[quick] Ce serveur a déjà un tournoi rapide en cours. Jettes-y un œil, ou ouvres-en un lent, ou avec une heure de début, à côté.
        }
    .not-host = Pour le lancer en avance, il faut l’organiser ou être de la modération. Il commence tout seul à la fin des inscriptions.
    .too-few = Ce tournoi demande { $least } joueurs. Attends une inscription, ou entraîne-toi d’ici là.
    .already-in = { $name } est déjà en lice. Pour inscrire un autre personnage, active-le et réinscris-toi.
    .closed = Les inscriptions à ce tournoi sont closes. Suis le tableau, ou ouvre le prochain.
    .not-in = Tu n’es pas dans ce tournoi. Tu pourras t’inscrire au prochain.
    .duelling = Ton duel est en cours. Finis-le ou abandonne sur son plateau, qu’ouvre Jouer mon match.
    .not-yours = Qui organise un tournoi peut l’annuler pendant les inscriptions, et la modération à tout moment.
    .not-drawn = Le tableau n’est pas encore tiré. Inscris-toi, et joue à la fin des inscriptions.
    .over = Ce tournoi est terminé. Regarde comment il a fini, ou ouvre le prochain.
    .out = Ce tournoi est fini pour toi. Suis la suite, ou trouve un duel.
    .not-yet-in = Tu n’es pas dans ce tournoi. Appuie sur S’inscrire, sur son plateau, pour jouer dès la prochaine ronde.
    .full = Ce tournoi est complet, avec { $size } joueurs. Suis-le, ou trouve un duel.
    .timed = Ce tournoi a une heure de début, et commencera à ce moment-là.
    .no-character = Le personnage que tu as inscrit n’existe plus. Active un personnage standard, et il prendra sa place.
    .no-such-choice = Ce n’est pas l’un des choix possibles pour { $name }. Choisis dans la liste de Discord.
