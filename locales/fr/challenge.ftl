command-challenge = Tenter une épreuve aux dés : en tirer une, ou créer la tienne pour qui tu veux
    .trait = Le trait testé. Par défaut : le meilleur de qui lance, ou celui du PNJ
    .difficulty = Les succès requis. Par défaut : { $usual }
    .description = Ce qui fait obstacle
    .success = Ce qui arrive en cas de réussite
    .failure = Ce qui arrive en cas d’échec
    .player = La proposer à ce joueur, qui appuiera pour lancer
    .npc = Une opposition contre ce PNJ : choisis-en un, ou invente un nom
    .level = Le niveau du PNJ dans ce trait. Par défaut : le sien, ou { $usual }
    .dice = Des dés en plus selon la situation, ou en moins avec un signe moins
    .reason = Pourquoi ces dés en plus ou en moins ; affiché dans la réserve
    .anyone = Un test de groupe ouvert à tout le monde
    .secret = Lancer tout de suite, pour tes yeux seuls : pour les joueurs nommés, ou le PNJ
    .form = Écrire des textes plus longs dans un formulaire
    .push = False interdit de forcer un jet raté
    .versus = Oppose ce joueur à toi, ou au joueur nommé
    .helper = Ce joueur aide, pour un dé de plus
    .another = Un autre joueur, pour un test de groupe
challenge-npc-suggestion = { $npc } ({ $trait } { $level })
chance = { $percent } %
    .under = moins de { $percent } %
    .over = plus de { $percent } %
pool-source =
    .base = Base
    .luck = Chance
    .situation = Situation
    .practice = Pratique
pool-trait =
    .strong = Force
    .agile = Agilité
    .clever = Astuce
    .perceptive = Perception
    .charming = Charme
    .arcane = Arcanes
pool-help = Aide ({ $name })
pool-of =
    { $name } : réserve de { $dice ->
        [one] { $dice } dé
       *[other] { $dice } dés
    }
pool-chance = Difficulté { $difficulty } : **{ $chance }** de chances
    .contest = Contre { $dice ->
            [one] { $dice } dé
           *[other] { $dice } dés
        } : **{ $chance }** de chances
pool-chance-pushing = { $odds }, ou { $chance } en forçant
roll-opposing = { $name } obtient { $successes }
roll-own = { $name } lance
roll-pushes = et force, en relançant les échecs :
roll-tally = **{ $successes } succès** pour { $needed } requis
roll-outcome =
    .success = Réussite
    .failure = Échec
roll-picture-verdict =
    .success = Réussite : { $needed } requis
    .failure = Échec : { $needed } requis
roll-picture-pushing = { $name }, en forçant
roll-rules = Un 4, un 5 ou un 6 est un succès.
    .contest = Un 4, un 5 ou un 6 est un succès. Pour gagner, égale le score adverse, avec au moins un succès.
trial-title =
    .strong = Une épreuve de force
    .agile = Une épreuve d’agilité
    .clever = Une épreuve d’astuce
    .perceptive = Une épreuve de perception
    .charming = Une épreuve de charme
    .arcane = Une épreuve d’arcanes
    .any = Une épreuve
trial-contest-title = Opposition contre { $npc }
trial-trait = Trait : **{ $trait }**
    .any = Trait : **le meilleur de chacun**
trial-success =
    .strong = { $name } pousse, et ça cède.
    .agile = Avec { $name }, ça a l’air facile.
    .clever = { $name } comprend le truc.
    .perceptive = { $name } ne laisse rien passer.
    .charming = { $name } trouve le mot juste.
    .arcane = { $name } parle, et le monde s’exécute.
trial-failure =
    .strong = { $name } pousse, et ça ne s’en aperçoit pas.
    .agile = Avec { $name }, ça a l’air exactement aussi dur que ça l’est.
    .clever = { $name } trouvera la réponse ce soir, au lit.
    .perceptive = { $name } jurerait qu’il n’y a rien.
    .charming = { $name } aurait dû s’arrêter une phrase plus tôt.
    .arcane = { $name } fait apparaître une odeur de pain brûlé.
trial-spoken = { $name } : « { $line } »
trial-new-title = Nouveau titre : *{ $title }*
trial-draw-another = En tirer une autre
offer-call = { $player }, { $author } a une épreuve pour toi.
offer-newcomer = Une nouvelle tête
offer-terms = { $player } peut la tenter. L’épreuve expire { $when }.
    .title = En attente du jet
offer-no-character = Sans personnage, tu choisis d’abord une classe. Ses traits peuvent ajouter des dés.
offer-roll = Lancer
offer-call-off = Annuler
offer-help = Aider (+1 dé)
offer-push = Forcer ({ $chance })
offer-closed =
    .title = Pas de jet
    .expired = Cette épreuve a expiré ou a été annulée.
    .called-off = Cette épreuve a été annulée avant le jet.
challenge-bot = Un bot ne lance pas les dés. Choisis une personne, ou un PNJ (npc) pour une opposition.
challenge-too-many-offers = Tu as { $most } épreuves qui attendent leur jet. Annules-en une, ou laisse-la expirer.
challenge-not-yours = Cette épreuve est pour quelqu’un d’autre. Tu peux tirer la tienne.
challenge-between-others = Cette épreuve oppose deux autres joueurs. Tu peux tirer la tienne.
challenge-contest-difficulty = Dans une opposition, c’est { $npc } qui fixe la difficulté par son jet. Retire difficulty ou npc.
challenge-unknown-trait = Le trait { $typed } n’existe pas. Choisis parmi : { $traits }.
challenge-difficulty = La difficulté
challenge-none-to-draw = Ce jeu n’a aucune épreuve à tirer. Crée la tienne : donne un trait à /challenge.
challenge-for-one-only = On ne peut aider ou forcer que dans une épreuve individuelle. Pour un groupe, donne plutôt des dés en plus.
challenge-rival-is-enough = Dans une opposition entre joueurs, le meilleur score gagne. Retire npc et difficulty.
challenge-anyone-alone = Un test ouvert à tous ne nomme aucun joueur et ne peut pas être secret. Retire ces options, ou anyone.
challenge-takes-two = Il faut deux personnes différentes pour une opposition : l’une dans player, l’autre dans versus.
challenge-reason-without-dice = Une raison doit accompagner des dés, comme dice:2 ou dice:-1.
challenge-level-without-npc = Le niveau est celui d’un adversaire. Donne aussi un nom dans npc.
challenge-self-help = L’aide ne peut pas venir de la personne qui lance.
challenge-already-helping = Tu aides déjà, et ton dé est dans la réserve.
challenge-enough-help = { $most } personnes aident déjà. Une de plus ne ferait que gêner.
challenge-helper-has-no-character = Cette personne n’a pas encore de personnage pour aider. Propose l’épreuve avec player, et elle pourra appuyer sur Aider.
challenge-master-cannot-help = L’aide vient du personnage d’un autre joueur. Pour faciliter une épreuve, crée-la avec des dés en plus.
challenge-not-its-author = Seule la personne qui a créé cette épreuve peut la conclure. Appuie sur Lancer pour participer.
challenge-nobody-rolled = Personne n’a encore lancé. Attends un jet, ou annule.
challenge-too-late-to-push = Il est trop tard pour forcer ce jet : il reste tel quel.
challenge-form = Écrire une épreuve
    .description = Ce qui fait obstacle
    .success = Ce qui arrive en cas de réussite
    .failure = Ce qui arrive en cas d’échec
challenge-no-character = Pas besoin de personnage pour mettre les autres à l’épreuve. Donne à `/challenge` un `trait`, et un `player` à qui la proposer, ou écris-en une ici pour tout le monde. `/scene open` ouvre toute une scène.
    .title = Tu mènes la partie ?
    .compose = En écrire une pour tous
    .play = Choisir une classe et lancer
group-difficulty = Difficulté **{ $difficulty }**
group-pool =
    { $dice ->
        [one] { $dice } dé
       *[other] { $dice } dés
    }
group-chance = { $chance } de chances
group-score = **{ $successes } succès**
group-rules = Le groupe réussit si au moins la moitié réussit.
    .contest = Le meilleur score gagne.
group-odds = Pour l’instant
    .named =
        Il faut { $needed ->
            [one] { $needed } réussite
           *[other] { $needed } réussites
        } sur { $size } : **{ $chance }** de chances
    .open = Tout le monde peut lancer, jusqu’à ce que la personne qui l’a créée demande le verdict.
    .wins = { $name } gagne : **{ $chance }**
    .draw = Égalité : **{ $chance }**
    .expiry = L’épreuve expire { $when }.
group-tally =
    { $passed ->
        [one] { $passed } réussite
       *[other] { $passed } réussites
    } sur { $size } ; il en fallait { $needed }.
group-finish = Verdict
    .rest = Lancer pour les autres
group-verdict =
    .success = Le groupe réussit
    .failure = Le groupe échoue
    .wins = { $name } gagne
    .higher = Le meilleur score l’emporte.
    .draw = Égalité
    .level = Personne ne cède d’un pouce.
