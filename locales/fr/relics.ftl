relic-dice =
    Ajoute { $dice ->
        [one] { $dice } dé
       *[other] { $dice } dés
    } à toutes les réserves
    .some =
        Ajoute { $dice ->
            [one] { $dice } dé
           *[other] { $dice } dés
        } en { $traits }
relic-more =
    .healthPercent = Les héros ont { $amount } % de PV en plus
    .monsterHealthPercent = Les monstres ont { $amount } % de PV en plus
    .goldPercent = Les combats rapportent { $amount } % d’or en plus
    .campPercent = Camps, autels et repas soignent { $amount } % de plus
    .failurePercent = Une épreuve ratée coûte { $amount } % de plus
    .pushPercent = Forcer un jet coûte { $amount } % de plus
relic-less =
    .healthPercent = Les héros ont { $amount } % de PV en moins
    .monsterHealthPercent = Les monstres ont { $amount } % de PV en moins
    .goldPercent = Les combats rapportent { $amount } % d’or en moins
    .campPercent =
        { $amount ->
            [100] Camps, autels et repas ne soignent pas
           *[other] Camps, autels et repas soignent { $amount } % de moins
        }
    .failurePercent = Une épreuve ratée coûte { $amount } % de moins
    .pushPercent =
        { $amount ->
            [100] Forcer un jet est gratuit
           *[other] Forcer un jet coûte { $amount } % de moins
        }
relic-shift =
    .criticalBonus = Un critique ajoute encore { $amount } % du coup
    .haste =
        Les recharges durent { $amount ->
            [one] { $amount } tour
           *[other] { $amount } tours
        } de moins
    .breather =
        { $way ->
            [down] Le répit après un combat rend { $amount } % des PV max en moins
           *[up] Le répit après un combat rend { $amount } % des PV max en plus
        }
    .rest =
        { $way ->
            [down] Un palier rend { $amount } % des PV max en moins
           *[up] Un palier rend { $amount } % des PV max en plus
        }
    .potions =
        Chacun reçoit { $amount ->
            [one] { $amount } potion
           *[other] { $amount } potions
        } à chaque étage
    .guards =
        Le boss a { $amount ->
            [one] { $amount } garde
           *[other] { $amount } gardes
        } de plus
    .ambush =
        { $way ->
            [down] Évite { $amount } % des embuscades
           *[up] Un couloir calme a { $amount } % de chances de cacher une embuscade
        }
    .difficulty =
        { $way ->
            [down] La difficulté des épreuves baisse de { $amount }, sans passer sous 1
           *[up] La difficulté des épreuves monte de { $amount } au plus
        }
    .luckPerFight =
        Gagner un combat donne { $amount ->
            [one] { $amount } dé
           *[other] { $amount } dés
        } en plus à la prochaine épreuve
    .healOnPass = Réussir une épreuve rend à chacun { $amount } % de ses PV max
    .choices =
        { $way ->
            [down] Les paliers offrent { $amount } choix de moins
           *[up] Les paliers offrent { $amount } choix de plus
        }
relic-grows =
    .dealt = +{ $percent } % de dégâts infligés { $each }, jusqu’à { $most } %
    .taken = −{ $percent } % de dégâts subis { $each }, jusqu’à { $most } %
relic-per =
    .fights = par combat gagné dans cette descente
    .challenges = par épreuve réussie dans cette descente
    .sixes = par 6 obtenu dans les jets réussis de cette descente
    .pushes = par jet sauvé en forçant dans cette descente
    .gold = par tranche d’or en bourse (le gain d’un combat)
    .relics = par relique possédée
relic-grown = actuellement { $percent } %
relic-use =
    { $charges ->
        [one] Objet, une fois par étage : { $rules }
       *[other] Objet, { $charges } fois par étage : { $rules }
    }
relic-heroes = Chaque héros : { $rules }
relic-monsters = Chaque monstre : { $rules }
relic-bosses = Le boss : { $rules }
relic-set =
    { $set } : { $held ->
        [one] { $held } pièce
       *[other] { $held } pièces
    } sur { $pieces }
relic-completes = **Complète { $set } :** { $rules }
relics-bonus = **Avec { $pieces } de ces reliques :** { $rules }
relics-none = Pas encore de relique. Chaque étage terminé en offre une.
relics-heading =
    .twists = **Aléas**
    .sets = **Panoplies entamées**
relics-loose = Reliques hors panoplie
relics-another = Une autre panoplie
