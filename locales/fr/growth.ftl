upgrades = Choisis une forme pour cette capacité. Changer d’avis est gratuit, et les duels ignorent ce choix. Voici sa forme simple :
    .title = { $name } : amélioration du niveau { $level }
    .none = Cette classe n’a pas d’améliorations.
    .no-slot = Elle n’est dans aucun emplacement. Donne-lui-en un dans Capacités pour t’en servir.
    .neither = Forme simple
    .chosen = Va pour **{ $upgrade }**, dès ta prochaine partie.
    .undone = La capacité reprend sa forme simple, dès ta prochaine partie.
upgrade-locked = Ce choix s’ouvre au niveau { $level }.
upgrade-gone = Cette amélioration n’est pas proposée. Voici celles qui le sont.
rule-upgrades = Aux niveaux 20, 25 et 30, tu choisis entre deux formes d’une capacité, dans **Capacités** puis **Améliorations**. Changer d’avis est gratuit, et vaut dès la partie suivante. Les améliorations ne comptent pas en duel, et un héros prêté n’en a pas.
    .name = Améliorations de capacités
    .words = amélioration, améliorations, améliorer, talent, talents, respec, spécialisation, spé, fin de jeu
command-forge = Fondre l’équipement en double, et reforger le tien avec un atout
forge = L’équipement en double se fond en ferraille. Avec de la ferraille et de l’or, on ajoute un atout à ce que tu portes.
    .title = La forge
    .means = { $name } a { $gold } PO et { $scrap ->
            [one] { $scrap } ferraille
           *[other] { $scrap } ferrailles
        }.
    .spares = Tes doubles donneraient { $scrap ->
            [one] { $scrap } ferraille
           *[other] { $scrap } ferrailles
        }.
    .no-spares = Il n’y a rien à fondre. Un deuxième exemplaire d’une arme ou d’une armure est un double, et les victoires en rapportent.
    .salvage = Fondre
    .salvaged = Les doubles sont entrés, et il en est sorti { $scrap ->
            [one] { $scrap } ferraille
           *[other] { $scrap } ferrailles
        }.
    .weapon = Arme
    .armor = Armure
    .no-perk = Pas encore d’atout forgé
forged-perk = { $perk } { $rank }
salvage = Tu gardes un exemplaire de chaque. Un marchand donnerait { $gold } PO pour ces doubles.
    .title = Fondre ces doubles ?
    .scrap = { $scrap ->
            [one] { $scrap } ferraille
           *[other] { $scrap } ferrailles
        }
    .more =
        …et { $count ->
            [one] { $count } autre sorte
           *[other] { $count } autres sortes
        }, de moindre valeur.
    .confirm = Fondre pour { $scrap ->
            [one] { $scrap } ferraille
           *[other] { $scrap } ferrailles
        }
anvil = Reforger donne l’un de ces atouts, et tu gardes tous ceux que tu as :
    .chance = { $chances } sur { $outOf }
    .reforge = Reforger : { $gold } PO, { $scrap ->
            [one] { $scrap } ferraille
           *[other] { $scrap } ferrailles
        }
    .too-dear = Reforger coûtera { $gold } PO et { $scrap ->
            [one] { $scrap } ferraille
           *[other] { $scrap } ferrailles
        } : c’est plus que tu n’en as.
    .finished = Tous ces atouts sont au rang maximal. La forge n’a plus rien à tenter.
    .rolled = Tu obtiens **{ $perk }**, et tu portes cet atout.
    .rolled-spare = Tu obtiens **{ $perk }**. Choisis cet atout dans le menu quand tu veux.
    .wear = Porter un autre de tes atouts, sans frais
    .not-rolled = Tu n’as pas obtenu cet atout.
    .explain = Leurs effets
anvil-bare =
    { $gear ->
        [weapon] Aucune arme n’est équipée. Il en faut une pour porter un atout.
       *[armor] Aucune armure n’est équipée. Il en faut une pour porter un atout.
    }
rule-forge = `/forge` fond les armes et armures en double en ferraille. La ferraille et l’or reforgent ce que tu portes : à chaque fois, tu tires un nouvel atout ou un rang de plus, selon les chances affichées, et le prix monte. Tu gardes tous tes atouts, en portes un sur ton arme et un sur ton armure, et en changes sans frais. Ils passent sur tout ce que tu équipes. Ils ne comptent pas en duel, et un héros prêté n’en a pas.
    .name = La forge
    .words = reforger, fondre, recycler, ferraille, atout, atouts, craft, artisanat, enchanter, forgeron, double, doubles, doublon
command-bounties = Voir les trois contrats de la semaine, et toucher leur paie
bounties = Chacun paie { $gold } PO et { $scrap ->
        [one] { $scrap } ferraille
       *[other] { $scrap } ferrailles
    }. Les prochains arrivent { $when }.
    .title = Les contrats de la semaine
    .custom = Ce que fait un personnage sur mesure ne compte pour aucun.
    .done = Rempli.
    .owed = { $gold } PO et { $scrap ->
            [one] { $scrap } ferraille
           *[other] { $scrap } ferrailles
        } t’attendent. Touche-les, et tout ira à { $name }.
    .collect = Toucher la paie
    .paid = { $name } a touché { $gold } PO et { $scrap ->
            [one] { $scrap } ferraille
           *[other] { $scrap } ferrailles
        }.
bounty-nothing-owed = Aucune paie ne t’attend. Remplis un contrat, et ça changera.
bounty-needs-otherwise = Tous les joueurs ne peuvent pas le faire. Donne au contrat un "otherwise" à la portée de tous.
rule-bounties = Chaque lundi (UTC), { $count } contrats sont affichés, chacun dans un coin différent du jeu. Rien à accepter : tout ce que font tes personnages standard dans la semaine compte. Chacun paie en or et en ferraille, qui t’attendent dans `/bounties`.
    .name = Contrats de la semaine
    .words = contrat, contrats, prime, primes, semaine, hebdo, tâche, tâches, mission, missions
command-collection = Voir tout ce que tu as trouvé, et ce qui reste à découvrir
collection = Un objet est inscrit pour de bon dès qu’un de tes personnages standard l’a possédé.
    .title = Ta collection
    .tally = { $name } : { $count } sur { $total }
    .monsters = Monstres vaincus
shelf =
    .weapon = Armes
    .armor = Armures
    .potion = Potions
    .tool = Outils
collection-hint =
    .reward = La récompense d’une épreuve, en quête
    .found = Un butin, jamais en vente
    .sold = Certains jours en boutique, dès ce niveau
