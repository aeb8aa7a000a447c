command-pack = Ajouter les monstres, événements, épreuves et donjons maison de ce serveur
    .import = Ajouter un pack, ou remplacer celui du même nom
    .import-file = YAML, JSON ou CSV, jusqu’à 1 Mo
    .import-name = Le nom du pack ; par défaut, celui du fichier
    .export = Obtenir un pack sous forme de fichier
    .list = Lister les packs de ce serveur
    .remove = Retirer un pack, et le récupérer sous forme de fichier
    .which = Quel pack
    .template = Obtenir un fichier pour démarrer
    .template-kind = Toute une aventure (par défaut), ou une feuille d’un seul type
pack-count =
    .classes =
        { $count ->
            [one] { $count } classe
           *[other] { $count } classes
        }
    .abilities =
        { $count ->
            [one] { $count } capacité
           *[other] { $count } capacités
        }
    .upgrades =
        { $count ->
            [one] { $count } amélioration
           *[other] { $count } améliorations
        }
    .perks =
        { $count ->
            [one] { $count } atout
           *[other] { $count } atouts
        }
    .bounties =
        { $count ->
            [one] { $count } contrat
           *[other] { $count } contrats
        }
    .statuses =
        { $count ->
            [one] { $count } état
           *[other] { $count } états
        }
    .relics =
        { $count ->
            [one] { $count } relique
           *[other] { $count } reliques
        }
    .twists =
        { $count ->
            [one] { $count } aléa
           *[other] { $count } aléas
        }
    .monsters =
        { $count ->
            [one] { $count } monstre
           *[other] { $count } monstres
        }
    .raids = { $count } boss de raid
    .items =
        { $count ->
            [one] { $count } objet
           *[other] { $count } objets
        }
    .challenges =
        { $count ->
            [one] { $count } épreuve
           *[other] { $count } épreuves
        }
    .characters =
        { $count ->
            [one] { $count } personnage
           *[other] { $count } personnages
        }
    .events =
        { $count ->
            [one] { $count } événement
           *[other] { $count } événements
        }
    .dungeons =
        { $count ->
            [one] { $count } donjon
           *[other] { $count } donjons
        }
    .achievements =
        { $count ->
            [one] { $count } haut fait
           *[other] { $count } hauts faits
        }
pack-count-none = aucune entrée
pack-imported = Contenu lu : **{ $counts }**. Tout est en jeu dès maintenant, sur ce serveur seulement.
    .title = Pack { $name } importé
    .replaced = Pack { $name } remplacé
pack-matches-keep = Les parties en cours gardent ce qu’elles avaient au départ.
pack-old-attached = Le pack remplacé est joint, au cas où tu le regretterais.
pack-items-last = Ses objets se gagnent dans les épreuves à récompense, et durent le temps de la quête.
pack-notes = Remarques
pack-more-in-file = …et { $count } de plus, dans le fichier joint.
pack-difficulty = Difficulté simulée
    .monster = **{ $name }**, niveau { $level } : { $grade }. { $percent } % de victoires sur { $runs } combats, en { $moves ->
            [one] { $moves } tour
           *[other] { $moves } tours
        } environ.
    .dungeon = **{ $name }**, niveau { $level } : { $grade }. { $percent } % de victoires sur { $runs } quêtes, en { $moves ->
            [one] { $moves } action
           *[other] { $moves } actions
        } environ.
    .unrated =
        { $count ->
            [one] { $count } autre entrée n’a pas été simulée.
           *[other] { $count } autres entrées n’ont pas été simulées.
        }
    .method = Simulation : chaque classe tour à tour, en solo, avec un équipement commun, sans potions et en jouant prudemment.
pack-grade =
    .easy = facile
    .fair = abordable
    .hard = difficile
    .very-hard = très difficile
    .deadly = redoutable
pack-problems =
    { $count ->
        [one] { $file } a { $count } problème. Corrige-le et renvoie le fichier.
       *[other] { $file } a { $count } problèmes. Corrige-les et renvoie le fichier.
    }
    .title = Rien n’a été importé
pack-replace = Ce serveur a déjà un pack nommé **{ $name }**, avec { $old }. Ton fichier contient : { $new }. Rien n’a encore changé.
    .title = Remplacer { $name } ?
    .confirm = Remplacer
    .keep-both = Garder les deux
    .cancel = Annuler
    .cancelled = Rien n’a été importé, et le pack reste tel quel.
pack-shelf = Les packs de ce serveur
    .button = Packs
    .empty = Ce serveur n’a pas encore de pack. Un pack ajoute tes propres monstres, événements, épreuves, personnages, objets et donjons, et ne demande qu’un tableur ou un éditeur de texte. Pars d’un modèle, puis envoie-le avec `/pack import`.
    .entry = { $counts } · importé { $when }
    .set-aside = Hors jeu : il n’est plus compatible. Exporte-le et réimporte-le pour savoir pourquoi.
    .footer = { $count } sur { $limit }. Importer un fichier sous le nom d’un pack remplace ce pack.
    .export = Exporter un pack
    .remove = Retirer un pack
    .removed = Pack retiré. Les parties en cours gardent ce qu’elles avaient au départ. Pour le remettre, importe { $file }, ci-joint.
pack-exported = Modifie { $file } et envoie-le avec `/pack import` pour remplacer le pack, ou importe-le tel quel sur un autre serveur.
    .title = Ton pack
pack-template = Modèle : { $kind }
    .button = Modèle
    .adventure = Une aventure complète, avec un donjon, ses monstres, ses épreuves, ses événements, un objet et un personnage. Ouvre-la dans un éditeur de texte.
    .sheet = Une feuille pour tes { $kind }, à raison d’une entrée par ligne. Ouvre-la dans un tableur, et enregistre-la en CSV.
    .next = Change ce que tu veux, puis envoie le fichier avec `/pack import`. Chaque erreur est signalée avec sa ligne, et rien n’est importé tant qu’il en reste.
    .another = Un autre modèle
    .yaml = YAML, avec tous les types d’entrées
    .csv = CSV, pour un tableur
pack-template-kind =
    .adventure = aventure
    .events = événements
    .challenges = épreuves
    .monsters = monstres
    .items = objets
    .characters = personnages
pack-template-label =
    .adventure = Aventure
    .events = Événements
    .challenges = Épreuves
    .monsters = Monstres
    .items = Objets
    .characters = Personnages
pack-no-file = Joins le pack dans l’option file. /pack template en fournit un pour démarrer.
pack-too-much = Ce fichier est trop lourd à lire : rien n’a été importé. Découpe-le en packs plus petits.
pack-shelf-full = Un serveur peut avoir { $limit } packs, pour 2 Mo en tout : rien n’a été importé. Fais de la place avec /pack remove, ou donne à celui-ci le nom d’un pack à remplacer.
pack-one-at-a-time = Un autre pack est en cours de lecture pour ce serveur. Renvoie celui-ci ensuite.
pack-queue-full = Beaucoup de packs sont en cours de lecture : rien n’a été importé. Réessaie dans une minute.
pack-none-so-called = Ce serveur n’a pas de pack nommé { $typed }. Il a : { $names }.
pack-none-at-all = Ce serveur n’a pas de pack nommé { $typed }. Ajoutes-en un avec /pack import.
pack-gone = Ce pack a été retiré ou remplacé entre-temps : rien n’a été fait. /pack list montre ce qu’il y a maintenant.
pack-question-gone = Cette question est réglée ou dépassée : rien n’a été fait. /pack list montre ce qu’il y a maintenant.
pack-no-template = Le modèle { $typed } n’existe pas. Choisis parmi : { $names }.
