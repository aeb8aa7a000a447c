duel-basic =
    .attack = Attaque
    .guard = Défense
    .feint = Feinte
duel-cost =
    .attack = ⚔️ attaque, { $cost }
    .guard = 🛡️ garde, { $cost }
    .feint = 🎭 feinte, { $cost }
duel-cycle = ⚔️ Attaque bat 🎭 Feinte bat 🛡️ Défense bat ⚔️
duel-cycle-short = ⚔️ bat 🎭 bat 🛡️ bat ⚔️
duel-rules =
    Chaque coup est une attaque ⚔️, une feinte 🎭 ou une garde 🛡️. L’attaque interrompt la feinte, la feinte perce la garde, la garde pare l’attaque et riposte. Deux coups du même type passent tous les deux.
    Un coup battu coûte son mana et ne fait rien, sauf sur un 20. Qui l’a joué reste un tour **en déséquilibre** : un type de coup, tiré au sort, perd contre tout.
duel-read =
    { $tactic ->
        [attack] **{ $reader }** voit venir **{ $outread }** : { $move } interrompt { $beaten }.
        [guard] **{ $reader }** voit venir **{ $outread }** : { $move } pare { $beaten }.
       *[feint] **{ $reader }** voit venir **{ $outread }** : { $move } perce { $beaten }.
    }
duel-stumble = **{ $reader }** surprend **{ $outread }** en déséquilibre : { $move } bat { $beaten }.
duel-even = Personne ne voit venir l’autre : { $move } croise { $other }.
duel-foiled = Coup déjoué.
duel-feinted =
    .low = **{ $name }** feinte en haut et frappe en bas.
    .stumble = **{ $name }** fait mine de trébucher, mais non.
    .look = **{ $name }** regarde à gauche et frappe à droite.
duel-riposte = **{ $name }** riposte !
duel-shaken =
    { $tactic ->
        [attack] **{ $name }** est en déséquilibre : toute attaque ⚔️ perd au prochain tour.
        [guard] **{ $name }** est en déséquilibre : toute garde 🛡️ perd au prochain tour.
       *[feint] **{ $name }** est en déséquilibre : toute feinte 🎭 perd au prochain tour.
    }
duel-title =
    .friendly = Duel
    .rated = Duel classé
    .spar = Entraînement ({ $strength })
duel-for-gold = { $title } pour { $gold } PO
duel-round = Tour { $round }
duel-game = Manche { $game }
duel-opening = **{ $first }** affronte **{ $second }**. Choisis en secret. Seul le coup gagnant porte : l’autre est perdu.
duel-opening-spar = Ton partenaire choisit sans voir ton coup. Il n’y a aucun enjeu.
duel-opening-series = Il faut deux manches pour remporter le duel.
duel-ready = a choisi
duel-choosing = réfléchit
duel-line-shaken = déséquilibre : perd contre tout
duel-habits = Derniers coups : { $picks }
duel-may-swap = peut permuter
duel-hint-figures = Les chiffres sont les dégâts d’un coup gagnant. Tes capacités sont les boutons de ta couleur.
duel-hint-shaken =
    { $tactic ->
        [attack] { $name } n’a plus que gardes et feintes. En face, une feinte ne peut pas perdre, et une attaque est un pari.
        [guard] { $name } n’a plus qu’attaques et feintes. En face, une attaque ne peut pas perdre, et une garde est un pari.
       *[feint] { $name } n’a plus qu’attaques et gardes. En face, une garde ne peut pas perdre, et une feinte est un pari.
    }
duel-exhaustion = L’épuisement ôte à chacun { $percent } % de ses PV max ce tour, et plus à chaque tour.
duel-exhaustion-soon = L’épuisement commence au tour { $round }.
duel-missed-turn = { $name } a manqué un tour. Manquer celui-ci vaut abandon.
duel-deadline = Fin du chrono { $when }.
duel-your-pick = Choisis ton coup.
duel-button =
    .moves = Coups
    .swap = Permuter
    .forfeit = Abandon
    .stop = Arrêter
    .next-game = Manche suivante
    .change = Changer de classe
    .next-match = Match suivant
    .bracket = Tableau
    .spar-again = Rejouer
    .rematch = Revanche
duel-try-harder = Essayer en { $strength }
duel-rematch-for = Revanche pour { $gold } PO
duel-moves-defend = Défense rend aussi un peu de mana, sauf si elle est battue.
duel-moves-figures = Ces chiffres ne comptent ni l’armure ni les états. Ceux du plateau, si.
duel-moves-statuses = États
duel-moves-swaps = Peut permuter ses capacités à tout moment. Cela ne prend pas le tour, et annule le coup choisi.
duel-game-won = { $name } remporte la manche { $game }
duel-game-drawn = La manche { $game } est nulle
duel-score = Manches gagnées : { $firstGames } pour { $first }, { $secondGames } pour { $second }.
duel-loser-chooses = **{ $loser }** peut changer de classe et de profil en privé. **{ $winner }** garde les siens. La manche suivante commence quand { $loser } le décide, ou { $when }.
duel-replay-drawn = Elle ne compte pour personne. Chaque camp peut lancer la suivante ; sinon, elle commence { $when }.
duel-change-title = Ta classe pour la manche suivante
duel-change-text = { $rival } garde sa classe ({ $class }), et ne verra ton choix qu’au début de la manche.
duel-change-menu = Voir une autre classe
duel-change-kept = Modifier un emplacement en fait aussi ton choix d’arène pour les prochains duels.
duel-change-everyday = Ta propre classe vient avec tes emplacements habituels, que /setability modifie.
duel-character-gone = Ce personnage a pris sa retraite : il ne peut que continuer tel quel. Appuie sur Manche suivante, sur le plateau.
duel-change-start = Jouer { $class }
duel-next-game-begun = La manche suivante a commencé. Choisis ton coup sur le plateau.
duel-not-between-games = Aucune manche de ce duel n’attend de commencer. Le plateau montre où il en est.
duel-winner-keeps = Tu as gagné cette manche : tu gardes ta classe et ton profil. La suivante commence quand ton adversaire le décide.
duel-nobody-changes = Après une manche nulle, chacun garde sa classe et son profil.
duel-no-such-class = Cette classe n’existe pas dans le jeu. Choisis dans le menu.
duel-wins = { $name } l’emporte !
duel-drawn = Match nul
duel-void = Duel sans résultat
duel-ending =
    .knockout = { $winner } reste debout avec { $health } PV.
    .forfeit = { $loser } abandonne.
    .silence = { $loser } a manqué { $turns } tours de suite, et perd par forfait.
duel-ending-draw = Les deux camps tombent ensemble.
duel-ending-void = Le duel n’est pas allé à son terme : il ne compte pour personne.
duel-stakes-returned = Chaque mise de { $gold } PO est rendue.
duel-tournament-won = { $name } remporte le tournoi !
duel-play-again = Le tableau montre ce que devient cette rencontre.
duel-cup-cancelled = Le tournoi a été annulé : ce duel ne décide de rien.
duel-head-to-head =
    Face-à-face : { $first } **{ $score }** { $second }{ $draws ->
        [0] .
        [one] , et { $draws } nul.
       *[other] , et { $draws } nuls.
    }
duel-gold-change = { $change } PO
duel-forfeit =
    .spar = Il n’y a aucun enjeu à l’entraînement.
    .loss = Un abandon est une défaite.
    .series = Tu abandonnes tout le duel, pas seulement cette manche.
    .rated = Ta cote baisse comme pour toute autre défaite.
    .tournament = Tu perds cette rencontre du tournoi.
duel-forfeit-stake = Ton adversaire empoche ta mise de { $gold } PO.
