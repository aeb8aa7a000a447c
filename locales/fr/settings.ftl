command-settings = Voir et modifier les réglages du serveur, et vérifier les permissions du bot ici
    .channels = Où l’on joue : des #salons, ou "anywhere" pour partout
    .clock = Secondes par tour, quand d’autres attendent
    .wagers = Autoriser les mises en or du jeu dans les duels
    .season = Jours dans une saison de classement
    .pictures = Joindre des images aux réponses
    .quiet = Ne montrer les combats et quêtes en solo qu’à leur joueur
    .champion = Un rôle pour qui a gagné le dernier tournoi
    .toptier = Un rôle pour le plus haut rang du classement
    .podium = Où publier le podium d’une saison
settings-open = Réglages
settings-panel = Réglages du serveur
    .saved = Enregistré. Les parties en cours gardent leur chrono et leurs mises.
    .footer = Les options de /settings acceptent toute valeur, et plusieurs salons à la fois. /moderate arrête une partie ou réinitialise un nom.
settings-field =
    .channels = Salons
    .clock = Chrono par tour
    .season = Durée d’une saison
    .wagers = Mises
    .pictures = Images
    .quiet = Jeu en solo
    .language = Langue des plateaux communs
    .permissions = Permissions dans ce salon
settings-value =
    .anywhere = Partout
    .on = Oui
    .off = Non
    .private = Privé
    .public = Au choix de chacun
    .discord-language = Celle du serveur dans Discord
settings-seconds =
    { $count ->
        [one] { $count } seconde
       *[other] { $count } secondes
    }
settings-minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
settings-days =
    { $count ->
        [one] { $count } jour
       *[other] { $count } jours
    }
settings-clock-choice = Chrono : { $length }
settings-season-choice = Saison : { $length }
settings-language-choice = Langue : { $language }
settings-button =
    .only-here = Ce salon seulement
    .add-here = Ajouter ce salon
    .remove-here = Retirer ce salon
    .anywhere = Jouer partout
    .wagers-on = Activer les mises
    .wagers-off = Couper les mises
    .pictures-on = Activer les images
    .pictures-off = Couper les images
    .quiet-on = Rendre le solo privé
    .quiet-off = Permettre le solo public
    .check = Revérifier les permissions
settings-permissions =
    .complete = Le bot a ici toutes les permissions qu’il lui faut.
    .advice = Les commandes et les boutons marchent quand même, et `/play` montre à chacun ce qui l’attend. Accorde-les au rôle du bot dans Modifier le salon, Permissions.
    .outside = Le bot n’est pas membre de ce serveur ou de ce fil : il ne peut prévenir personne ici. Ajoute-le depuis son profil, ou mentionne-le dans le fil.
settings-muted = Discord a refusé une alerte dans ces salons : plus aucune n’y est envoyée. Ouvre `/settings` dans l’un d’eux pour voir ce qui manque.
    .heading = Où personne n’est prévenu
settings-missing =
    .view = Il manque **Voir le salon** : personne n’est prévenu ici, et un plateau délaissé 15 minutes n’est pas mis à jour à la fin de son chrono.
    .send = Il manque **Envoyer des messages** : personne n’est prévenu ici de son tour.
    .send-in-threads = Il manque **Envoyer des messages dans les fils** : personne n’est prévenu ici de son tour.
    .embed = Il manque **Intégrer des liens** : un plateau délaissé 15 minutes s’affiche vide à la fin de son chrono.
settings-figure =
    .clock = Le chrono, en secondes,
    .season = La durée d’une saison, en jours,
settings-too-many-channels = Le jeu peut être limité à { $max } salons au plus. Nommes-en moins, ou laisse jouer partout.
settings-not-a-channel = { $typed } n’est pas un salon. Tape # et choisis chacun dans la liste de Discord, ou tape "anywhere" pour jouer partout.
settings-foreign-channel = Ce serveur n’a pas de salon { $id }. Tape # et choisis chacun dans la liste de Discord, ou tape "anywhere" pour jouer partout.
no-such-language = Le jeu n’existe pas dans cette langue. Choisis dans la liste.
