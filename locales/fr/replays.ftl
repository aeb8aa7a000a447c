command-replay = Revoir une partie finie, obtenir son relevé ou mesurer ta chance
    .match = Le numéro sous son plateau ; par défaut, ta dernière
    .show = Par défaut, la partie pas à pas
    .show-record = le relevé en fichier
    .show-dice = mes propres dés
replay-none-here =
    Il n’y a pas de relevé de cette partie ici. Les relevés sont conservés { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    } ; /replay liste les tiens.
replay-still-playing = Cette partie est encore en cours. Sa graine et son relevé viendront à la fin.
replay-never-set-out = Ce groupe n’est jamais parti : il n’y a rien à revoir.
replay-not-a-number = { $typed } n’est pas un numéro de partie. Choisis dans la liste, ou prends le numéro sous un plateau.
replays = Parties à revoir
    .about = Chaque partie montre l’empreinte de sa graine dès le début, et la graine à la fin : tout le monde peut vérifier ses dés.
    .choose = Revois l’une des tiennes, ou donne à `/replay` le numéro inscrit sous un plateau d’ici.
    .none = Tu n’as encore fini aucune partie.
    .menu = Choisis une partie
    .match = Partie { $number }
replay-of =
    .lobby = Un groupe en formation
    .quest = Quête : { $dungeon }
    .fight = Combat : { $monsters }
    .duel = { $title } : { $first } contre { $second }
replay-button =
    .first = Début
    .back = Retour
    .next = Suite
    .end = Fin
    .record = Relevé
    .list = Parties
    .luck = Mes dés
    .open = Revoir pas à pas
replay-page =
    .start = Le départ
    .challenge = Une épreuve
    .push = Un jet forcé
    .between-fights = Entre deux combats
    .between-rounds = Entre deux tours
    .fight = Combat { $number }
    .round = Tour { $round }
replay-dice-only = Les dés décident de la suite.
replay-pool =
    .opponent = L’adversaire : { $dice }
    .party = Le groupe : { $dice }
    .verdict = { $successes } pour { $difficulty } requis
replay-rolls =
    { $count ->
        [1] Jet { $first }
       *[other] Jets { $first } à { $last }
    }
    .cut = { $rolls } et { $more } de plus, dans le relevé
replay-seed =
    Partie { $number } · empreinte { $hash }
    Graine { $seed }
record = Relevé de la partie { $number }
    .sound =
        { $rolls ->
            [one] Son jet ({ $rolls }) découle de la graine
           *[other] Ses { $rolls } jets découlent de la graine
        }, et rejouer ses actions donne le même résultat.
    .dice-only =
        { $rolls ->
            [one] Il contient { $rolls } jet, qui découle de la graine.
           *[other] Il contient { $rolls } jets, qui découlent tous de la graine.
        } La partie a commencé sous une version antérieure : seuls ses dés sont vérifiables.
    .flawed = Ce relevé ne découle pas de sa graine et des règles. Merci de le signaler.
    .check = Inutile de nous croire sur parole. `{ $command }` le vérifie sur ton ordinateur, et la page du projet sur les dés donne la formule. Son empreinte doit être celle que le plateau affichait pendant la partie.
    .seal = Sceau
    .seal-about = Une copie portant un autre sceau n’est pas ce relevé.
luck = Tes dés
    .none = Tu n’as encore lancé aucune attaque dans une partie finie.
    .counted = **{ $rolls ->
            [one] { $rolls } jet
           *[other] { $rolls } jets
        } d’attaque** dans { $matches ->
            [one] ta dernière partie finie
           *[other] tes { $matches } dernières parties finies
        }.
    .fair-row = Un d20 honnête donne environ { $expected } par ligne.
    .extremes = Les 1 : **{ $ones }** · Les 20 : **{ $twenties }** · attendu : { $expected } de chaque
    .average = Moyenne : **{ $mean }** · attendue : { $expected }
    .too-few = C’est trop peu de jets pour conclure. Joue encore, et reviens voir.
    .range =
        Sur autant de jets, des dés honnêtes font de { $low } à { $high } en moyenne, dix-neuf fois sur vingt. { $side ->
            [low] La tienne est inhabituellement basse, comme pour un joueur sur quarante environ.
            [high] La tienne est inhabituellement haute, comme pour un joueur sur quarante environ.
           *[within] Les tiens sont dans cette fourchette.
        }
