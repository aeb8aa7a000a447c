tier =
    .iron = Fer
    .bronze = Bronze
    .silver = Argent
    .gold = Or
    .diamond = Diamant
    .legend = Légende
ladder =
    .rating = Cote **{ $rating }**
    .change = Cote { $before } → **{ $after }** ({ $change })
    .score = score { $score }
    .provisional = Provisoire ({ $duels }/{ $needed } duels)
    .held =
        { $wins ->
            [0] Le rang { $tier } demande un duel classé dans les { $days } derniers jours.
            [one] Le rang { $tier } demande de battre encore un joueur confirmé.
           *[other] Le rang { $tier } demande de battre encore { $wins } joueurs confirmés.
        }
ladder-reduced =
    .early-forfeit = Un abandon si précoce ne rapporte aucun point.
    .passive = Compte pour { $percent } % : un camp s’est à peine battu.
    .unplaced = Compte pour { $percent } % : l’autre joueur débute dans ce classement.
    .repeat =
        { $percent ->
            [0] Ne compte pas : même résultat entre vous en moins de { $days } jours.
           *[other] Compte pour { $percent } % : même résultat entre vous en moins de { $days } jours.
        }
    .ceiling = Au-delà de { $rating }, seul un vrai combat contre un joueur confirmé fait monter la cote.
tally =
    { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    }, { $losses ->
        [one] { $losses } défaite
       *[other] { $losses } défaites
    }{ $draws ->
        [0] {""}
        [one] , 1 nul
       *[other] , { $draws } nuls
    }
    .short =
        { $draws ->
            [0] { $wins }V { $losses }D
           *[other] { $wins }V { $losses }D { $draws }N
        }
ladder-removed = **{ $player }** ne figure plus aux palmarès de ce serveur, et battre ce membre rapporte peu. Le jeu lui reste ouvert, et ses chiffres sont conservés. Pour revenir là-dessus, utilise `/moderate restore`.
    .title = Retrait des palmarès
    .undo = Rétablir
ladder-restored = Ce joueur figure de nouveau aux palmarès du serveur.
ladder-review = Choisis le duel. Tu verras l’effet de l’annulation avant tout changement.
    .title = Annuler l’effet d’un duel sur les cotes
    .menu = Les derniers duels classés
    .match = Partie { $match }
    .side = { $name } { $change }
ladder-annul = Cela retire l’effet sur chaque cote de la partie { $match }, jouée { $when }. C’est irréversible. Les duels suivants et la mise éventuelle restent acquis.
    .title = Annuler ce duel ?
    .confirm = Annuler le duel
ladder-annulled = La partie { $match } ne compte plus. Variation de chaque cote :
    .title = Duel annulé
ladder-refusal =
    .stranger = Ce joueur n’a pas joué sur ce serveur, et ne figure donc à aucun de ses palmarès.
    .not-removed = Ce joueur n’a pas été retiré des palmarès du serveur.
    .none-rated = Aucun duel de ce genre n’a fait bouger de cote sur ce serveur : il n’y a rien à annuler.
    .unrated = Cette partie n’a fait bouger aucune cote sur ce serveur. Utilise /moderate void sans option pour choisir parmi celles qui l’ont fait.
    .annulled = Ce duel a déjà été annulé.
    .own-duel = Tu as joué ce duel : c’est à un autre membre de la modération de l’annuler.
