room-kind =
    .entrance = entrée
    .fight = combat
    .challenge = épreuve
    .treasure = trésor
    .shrine = autel
    .camp = camp
    .merchant = marchand
    .character = rencontre
    .boss = boss
room-caption =
    .entrance = Entrée
    .fight = Combat
    .challenge = Épreuve
    .treasure = Trésor
    .shrine = Autel
    .camp = Camp
    .merchant = Marchand
    .character = Rencontre
    .boss = Boss
room-name =
    .entrance = L’Entrée
    .fight = Un repaire
    .challenge = Un passage barré
    .treasure = Une cachette
    .shrine = Un autel
    .camp = Un coin tranquille
    .merchant = Un étal de colporteur
    .character = Un lieu de rencontre
    .boss = La Dernière Salle
glimpse =
    .entrance = une entrée
    .fight = un combat
    .challenge = une épreuve
    .treasure = un trésor sans gardien
    .shrine = un autel
    .camp = un camp
    .merchant = un marchand
    .character = une rencontre
    .boss = un boss
    .opposes = quelqu’un qui barre la route
    .trades = quelqu’un qui a de quoi vendre
    .joins = un visage amical
glimpse-foes = un combat contre { $foes }
    .boss = le boss, { $foes }
    .others = d’autres
glimpse-challenge = une épreuve ({ $traits })
    .treasure = un trésor à mériter ({ $traits })
glimpse-beyond = au-delà : { $kinds }
map-rooms-to-go =
    encore { $rooms ->
        [one] { $rooms } salle
       *[other] { $rooms } salles
    }
map-here = **{ $room }** (tu es ici)
room-exits =
    { $exits ->
        [1] La suite du chemin
       *[other] Par où ?
    }
choice-line = **{ $label }** : { $outcome }
choice-heading =
    .event = Que fais-tu ?
    .trade = À vendre, sur la bourse de la quête
    .several = Au choix
    .single = Ou bien
choice-risk = { $usualChance } % : { $usual } ; { $riskChance } % : { $risk }
choice-gives =
    .health = { $amount } PV
    .health-percent = { $amount } % de PV
    .gold = { $amount } PO
    .luck = { quest-extra-dice } à la prochaine épreuve
    .dealt = +{ $percent } % de dégâts infligés jusqu’à la fin de la quête
    .taken = −{ $percent } % de dégâts subis jusqu’à la fin de la quête
    .each = un exemplaire par tête
    .company = pendant { $rooms } salles au plus, repère les embuscades, et tente les épreuves pour toi ou prête un dé
    .nothing = aucun effet
choice-too-dear = coûte { $gold } PO, plus que n’en contient la bourse
bargain-rest = Dormir
    .told = Tu dors, et pour une fois il ne se passe rien.
    .story = Un somme.
bargain-sharpen = Se préparer
    .told = Tu veilles, à affûter les lames et à repasser le plan.
    .story = Une veillée d’armes.
bargain-mending = Prier
    .told = Quelque chose d’ancien et de bon s’occupe de tes bleus.
    .story = Une prière.
bargain-fury = Offrir du sang
    .told = La pierre boit, et tes mains cessent de trembler.
    .story = Du sang troqué contre de la fureur.
bargain-warding = Offrir de l’or
    .told = Les pièces disparaissent. Autour de toi, l’air s’épaissit obligeamment.
    .story = Une protection achetée.
bargain-fortune = Faire un vœu
    .told = Tu demandes fortune et chance. C’est un petit autel, il fait ce qu’il peut.
    .story = Un vœu.
bargain-supper = Souper chaud
    .told = C’est brun, c’est chaud, et tu ne poses pas de questions.
    .story = Un souper.
bargain-charm = Porte-bonheur
    .told = Garanti pour une utilisation.
    .story = Un porte-bonheur acheté chez { $name }.
bargain-ware = Acheter
    .told = **{ $name }** rejoint le sac.
    .story = Un achat : { $name }.
bargain-toll = Payer le passage
    .told = L’argent change de mains, et l’avis change avec.
    .story = Un pot-de-vin pour { $name }.
bargain-welcome = Faire route ensemble
    .told = Tu as de la compagnie.
    .story = Un bout de chemin avec { $name }.
bargain-directions = Partager un repas
    .told = Vous mangez ensemble, puis chacun reprend sa route.
    .story = Un repas avec { $name }.
try-label =
    .strong = Tenter la force
    .agile = Tenter l’agilité
    .clever = Tenter l’astuce
    .perceptive = Tenter la perception
    .charming = Tenter le charme
    .arcane = Tenter les arcanes
    .contest = Relever le défi
try-approach =
    { $label } ({ $trait }) : { $name }, { $dice ->
        [one] { $dice } dé
       *[other] { $dice } dés
    }
    .again = { $label } ({ $trait }) : { $name }, réserve de { $dice ->
            [one] { $dice } dé
           *[other] { $dice } dés
        }
try-stakes =
    .title = L’enjeu
    .contest = Égale son score pour gagner de l’or. Perdre coûte { $costs }. Dans les deux cas, tu passes.
    .barred = L’épreuve barre la route. Un échec coûte { $costs } ; tu réessaies ensuite, avec un dé de pratique en plus.
    .prize = L’épreuve garde un trésor. Un échec coûte { $costs }. Tu peux réessayer, ou passer ton chemin.
    .lending = Un allié qui prête un dé perd { $percent } % de ses propres PV en cas d’échec.
try-cost = **{ $health }** PV
    .named = **{ $health }** PV à { $name }
    .last = { $cost } (⚠️ tout ce qui reste)
    .either = { $before }, ou { $next }
try-button =
    .lend = Prêter un dé
    .look-again = Revoir l’épreuve
    .push = Forcer ({ $chance })
    .accept = En rester là
try-who = Qui essaie ?
    .one = { $name } essaie
    .best = Laisser essayer qui s’y entend le mieux
    .pool = { $trait } : réserve de { $dice ->
            [one] { $dice } dé
           *[other] { $dice } dés
        }
try-push = **Forcer** relance les échecs, une fois, et coûte { $cost } : **{ $chance }** de chances de tout renverser.
    .title = ❌ Pas assez. Tu forces ?
    .title-after-text = À moins de forcer
    .stands = Un échec définitif, forcé ou non, coûte { $costs }.
news =
    .spoken = **{ $name }** : « { $line } »
    .health = PV : { $changes }
    .gold = **{ $amount }** PO
    .ambushed = **Embuscade !** Quelque chose guettait.
    .ambush-avoided = { $name } repère une embuscade, et te la fait contourner.
    .fight-won = **Le combat est gagné**, et tu reprends ton souffle.
    .chest = Rien ne monte la garde. Tu te sers.
    .pushed = Encore un effort.
    .afterwards = **Échec.** { $text }
    .won-for-keeps = { $name } gagne **{ $item }**. *{ $description }* L’objet est dans l’inventaire, quoi qu’il arrive.
    .won-for-now = { $name } gagne **{ $item }**. *{ $description }* L’objet dure jusqu’à la fin de cette quête.
    .spare = Encore **{ $item }** : un deuxième exemplaire n’apporterait rien. Tu trouves un acheteur, ou un fossé.
    .wielded = { $name } n’avait pas mieux, et s’en sert pour cette quête.
    .found = { $name } trouve **{ $item }**, à garder une fois dehors.
    .used = { $name } utilise **{ $item }**.
    .parted = { $name } ne va pas plus loin.
    .left = **{ $name }** fait demi-tour.
    .left-paid = **{ $name }** fait demi-tour avec { $gold } PO et { $experience } XP.
    .way-open = La voie est libre.
    .and-so = Et donc
