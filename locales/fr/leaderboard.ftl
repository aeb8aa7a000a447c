command-leaderboard = Les palmarès du serveur, et l’historique des duels de chacun
    .board = Par défaut, la cote
    .season = Les cotes d’une saison passée
    .player = Afficher plutôt les duels de ce joueur
    .versus = Afficher le face-à-face avec ce joueur
leaderboard-name =
    .rating = Cote
    .level = Niveau
    .enemies = Ennemis vaincus
    .tournaments = Tournois gagnés
leaderboard-figure =
    .level = niveau { $figure }
    .enemies =
        { $figure ->
            [one] { $figure } vaincu
           *[other] { $figure } vaincus
        }
    .tournaments =
        { $figure ->
            [one] { $figure } victoire
           *[other] { $figure } victoires
        }
leaderboard-way-in =
    .rating = Aucune pour l’instant. Joue un duel classé pour en avoir une.
    .level = Aucune pour l’instant. Joue ici avec un personnage standard pour en avoir une.
    .enemies = Aucune pour l’instant. Gagne un combat avec un personnage standard pour en avoir une.
    .tournaments = Aucune pour l’instant. Gagne un tournoi pour en avoir une.
    .over = Aucune.
    .removed = Aucune : la modération a retiré ton nom des palmarès du serveur.
leaderboard =
    .title = Palmarès · { $board }
    .season-ends = La **saison { $season }** se termine { $when }.
    .season-ended = La **saison { $season }** s’est terminée { $when }.
    .next-season = La suivante commence au prochain duel classé.
    .totals = Ennemis vaincus : **{ $server }** sur ce serveur, **{ $game }** dans tout le jeu.
    .empty = Personne pour l’instant : la première place est libre.
    .you = **{ $name }** (toi)
    .your-place = Ta place
    .place = **{ $place }** sur { $size }
    .classes = Les classes cette saison
    .class = { $class } · { $picks } choix ({ $share } %) · gagne { $won } %
    .by-score = Classé par score : la cote, moins son incertitude. Plus on joue, plus elle est sûre.
    .cached = Un palmarès de cette taille est recalculé toutes les deux minutes.
    .boards = Un autre palmarès
    .seasons = Une autre saison
    .season = Saison { $season }
    .my-page = Ma page
retired-hero = Un héros à la retraite
leaderboard-no-season =
    Ce serveur n’a pas de saison { $season }. { $latest ->
        [0] La première commence à son premier duel classé.
       *[other] La dernière est la saison { $latest }.
    }
leaderboard-refusal =
    .seasonless = Seules les cotes ont des saisons. Retire l’option season, ou board.
    .board = Ce palmarès n’existe pas. Choisis dans la liste.
history =
    .mine = Mes duels
    .all = Tous les duels
    .title = { $name } : ses duels
    .title-unnamed = Duels d’un joueur sans personnage
    .title-versus = { $name } contre { $rival }
    .none = Pas encore de duel sur ce serveur. L’entraînement ne compte pas.
    .tally = **{ $tally }** sur ce serveur
    .rivals = Face-à-face avec…
    .replays = Revoir un duel
    .match = Partie { $match }
    .won = Victoire contre { $opponent }
    .lost = Défaite contre { $opponent }
    .drawn = Nul contre { $opponent }
    .retired = un héros à la retraite ({ $class })
    .retired-hero = un héros à la retraite
    .friendly = amical
    .tournament = tournoi
    .rated = classé { $change }
    .annulled = effet sur la cote annulé
    .forfeit = par abandon
