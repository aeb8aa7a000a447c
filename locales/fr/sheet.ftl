command-play = Commence ici : ton accueil, ou ta partie en cours
home-open-match =
    { $kind ->
        [lobby] Tu as un groupe en formation.
        [quest] Tu as une quête en cours.
        [duel] Tu as un duel en cours.
       *[fight] Tu as un combat en cours.
    }
home =
    .suggestions = À essayer ensuite
    .empty-slot = Un emplacement de capacité est vide.
    .waiting-run = Ta descente attend sur un palier.
    .bounty = La paie d’un contrat t’attend.
    .upgrade = Tu as une amélioration à choisir.
    .more = Plus
places =
    .adventure = Aventure
    .arena = Arène
    .hero = Héros
    .table = Table
    .you = Toi
place =
    .party = Jusqu’à quatre héros, contre des monstres à leur mesure
    .bosses = Les gros, qui changent de tactique en faiblissant
    .daily = Un donjon par jour, avec le même héros pour tous
    .descent = Étage après étage, avec des reliques et sans fond
    .raid = Un boss par semaine pour tout le serveur
    .bounties = Trois missions par semaine, payées en or et en ferraille
    .duel = Affronter un autre joueur, ou s’entraîner
    .queue = Entrer dans la file pour un duel classé
    .slow-duels = Tes duels à un jour par coup
    .tournament = S’inscrire, ou voir où il en est
    .leaderboard = Qui domine le serveur, et en quoi
    .abilities = Remplir tes trois emplacements
    .traits = Des points à changer en dés pour les épreuves
    .upgrades = Une nouvelle forme de capacité, dès le niveau 20
    .inventory = Équiper, utiliser et vendre
    .shop = Un arrivage par jour
    .forge = Fondre tes doubles, et doter ton équipement d’un atout
    .challenge = Lancer une réserve de dés sur un trait
    .scene = Mener ta propre scène entre amis
    .roll = À taper avec les dés de ton choix, comme `/roll dice:2d6+3`
    .characters = En changer, les renommer, en créer un autre
    .collection = Tout ce que tu as trouvé, et ce qui reste à découvrir
    .bestiary = Les monstres, et comment les battre
    .achievements = Des objectifs, et les titres qui vont avec
    .preferences = Alertes, langue et jeu en privé
home-trait-points =
    Tu as { $points ->
        [one] { $points } point
       *[other] { $points } points
    } de trait à dépenser.
command-status = Afficher une fiche de personnage
    .player = De qui ; par défaut, la tienne
player-has-no-character = { $player } n’a pas encore de personnage. Tout le monde peut en créer un avec /play.
hero-caption = { $class } niv. { $level }
    .custom = { $class } niv. { $level } (sur mesure)
    .titled = { $class } niv. { $level }, { $title }
hero-gold = { $gold } PO
hero-health = { $name } : { $health }/{ $max } PV
hero-in-match = C’est dans la partie en cours. La suivante commence avec tous les PV.
sheet =
    .table-damage = Ces dégâts viennent du jeu sur table : `/rest` les soigne, et les parties commencent avec tous les PV.
    .abilities = Capacités
    .gear = Équipement
    .traits = Traits
    .no-weapon = Pas d’arme
    .no-armor = Pas d’armure
    .no-traits = Aucun
sheet-defeated =
    { $count ->
        [one] { $count } ennemi vaincu
       *[other] { $count } ennemis vaincus
    }
sheet-card =
    .health = PV
    .mana = Mana
    .experience = Expérience
    .gold = Or
    .defeated = Vaincus
hero-offense =
    { $type ->
        [magical] { $stat } { $amount } : attaque magique de { $attack }
       *[physical] { $stat } { $amount } : attaque physique de { $attack }
    }
hero-defense =
    .subtract = { $stat } { $amount } : { $off } de moins par coup reçu
    .evade = { $stat } { $amount } : 1/{ $divisor } de moins par coup reçu
    .too-low = { $stat } { $amount } : sans effet jusqu’à { $above } inclus
    .none = { $stat } { $amount } : sans effet
    .unused = Défense { $amount } ne sert à rien : la classe { $class } n’a pas de défense, et prend chaque coup en entier.
hero-mana = { $mana } mana, +{ $regained } par tour
hero-custom-figures = Les valeurs fixées à la création ne montent jamais avec le niveau : { $figures }.
    .health = PV { $amount }
    .offense = attaque { $amount }
    .defense = défense { $amount }
trait-name =
    .strong = Force
    .agile = Agilité
    .clever = Astuce
    .perceptive = Perception
    .charming = Charme
    .arcane = Arcanes
trait-use =
    .strong = Soulever, briser, tenir bon
    .agile = Bondir, garder l’équilibre, se faufiler
    .clever = Énigmes, serrures et plans
    .perceptive = Remarquer ce qui se cache
    .charming = S’en tirer par la parole
    .arcane = Sceaux, runes et bizarreries
traits = Une épreuve commence à 2 dés, et chaque niveau de son trait en ajoute un.
    .title = { $name } : traits
    .final = Le choix est définitif.
    .more-to-come = Chaque niveau pair donne un point à dépenser.
    .all-spent = Tous les points sont dépensés, et il n’y a plus de niveau pour en donner.
traits-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    } à dépenser
    .sentence =
        { $points ->
            [one] { $points } point
           *[other] { $points } points
        } à dépenser.
no-trait-point = { $name } n’a pas de point de trait à dépenser. Chaque niveau pair en donne un, jusqu’au niveau { $top }.
trait-at-most = Un trait monte jusqu’à { $max }, et celui-ci ({ $trait }) y est déjà. Travailles-en un autre.
