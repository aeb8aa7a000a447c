command-moderate = Arrêter une partie, réinitialiser un nom offensant ou corriger les palmarès
    .end = Arrêter une partie sans vainqueur, et rendre les mises
    .end-player = N’importe lequel de ses joueurs
    .name = Réinitialiser le nom d’un personnage
    .name-player = À qui est le personnage
    .remove = Retirer un membre des palmarès du serveur
    .remove-player = Qui retirer ; pour un membre banni, colle son identifiant
    .restore = Remettre un membre dans les palmarès du serveur
    .restore-player = Qui remettre
    .void = Annuler l’effet d’un duel sur les cotes de ses joueurs
    .void-player = Choisir parmi les duels classés de ce joueur ; par défaut, les derniers du serveur
    .void-match = Le numéro de partie du duel, au bas de son plateau
moderate-end =
    { $kind ->
        [lobby] Cela dissout le groupe où se trouve **{ $player }**, pour tous ses membres.
        [quest] Cela arrête la quête où se trouve **{ $player }**, pour tous ses joueurs.
        [duel] Cela arrête le duel où se trouve **{ $player }**, pour les deux camps.
       *[fight] Cela arrête le combat où se trouve **{ $player }**, pour tous ses joueurs.
    } Personne ne gagne, les cotes ne bougent pas et les mises sont rendues.
    .title =
        { $kind ->
            [lobby] Dissoudre ce groupe ?
            [quest] Arrêter cette quête ?
            [duel] Arrêter ce duel ?
           *[fight] Arrêter ce combat ?
        }
    .confirm =
        { $kind ->
            [lobby] Dissoudre le groupe
            [quest] Arrêter la quête
            [duel] Arrêter le duel
           *[fight] Arrêter le combat
        }
moderate-choose = **{ $player }** a plusieurs parties en cours ici. Chaque bouton en arrête une aussitôt, pour tous ses joueurs. Personne ne gagne, les cotes ne bougent pas et les mises sont rendues.
    .title = Quelle partie arrêter ?
    .duel = **{ $match }** : { $first } contre { $second }
    .other = **{ $match }** : { $kind ->
            [lobby] un groupe en formation
            [quest] une quête
           *[fight] un combat
        }
    .end = Arrêter { $match }
moderate-ended = La partie est finie. Personne n’a gagné, les cotes n’ont pas bougé et les mises ont été rendues.
    .title = Partie arrêtée
moderate-no-match = Ce joueur n’a pas de partie en cours sur ce serveur.
moderate-already-over = Cette partie est déjà finie.
moderate-own-duel = Tu joues ce duel : c’est à un autre membre de la modération de l’arrêter. Tu peux continuer, ou abandonner.
moderate-name = Parmi les personnages que joue **{ $player }**, choisis celui qui recevra un nom ordinaire de la liste de sa classe. Rien d’autre ne change.
    .title = Réinitialiser un nom
    .menu = Le nom à réinitialiser
moderate-renamed = Le personnage s’appelle maintenant { $name }. Les messages déjà publiés gardent l’ancien nom, tant que tu ne les supprimes pas.
    .title = Nom réinitialisé
moderate-no-character = Ce joueur n’a aucun personnage qui ait joué sur ce serveur.
moderate-retired = Ce personnage a pris sa retraite.
