item-grade =
    { $kind ->
        [weapon] { $rarity ->
            [uncommon] Arme peu commune
            [rare] Arme rare
            [epic] Arme épique
            [legendary] Arme légendaire
           *[common] Arme commune
        }
        [armor] { $rarity ->
            [uncommon] Armure peu commune
            [rare] Armure rare
            [epic] Armure épique
            [legendary] Armure légendaire
           *[common] Armure commune
        }
        [potion] { $rarity ->
            [uncommon] Potion peu commune
            [rare] Potion rare
            [epic] Potion épique
            [legendary] Potion légendaire
           *[common] Potion commune
        }
       *[tool] { $rarity ->
            [uncommon] Outil peu commun
            [rare] Outil rare
            [epic] Outil épique
            [legendary] Outil légendaire
           *[common] Outil commun
        }
    }, niveau { $level }
item-gives =
    .attack = +{ $bonus } en attaque
    .armor = +{ $bonus } en armure
    .dice =
        +{ $dice ->
            [one] { $dice } dé
           *[other] { $dice } dés
        } en { $trait }
item-keepsake = Un souvenir
    .in-full = Rien. C’est un souvenir.
item-works =
    .equipped = Une fois équipé
    .carried = Dans le sac
    .once = Usage unique
    .on-ally = Usage unique, sur toi ou un allié
item-title = Qui trouve cet objet peut se faire appeler *{ $title }*.
    .heading = Titre
item-compared =
    .in-place-of = Remplacerait { $item }
    .no-weapon = Aucune arme équipée pour l’instant
    .no-armor = Aucune armure équipée pour l’instant
    .attack = Attaque { $before } → **{ $after }** ({ $change })
    .armor = Armure { $before } → **{ $after }** ({ $change })
    .same = identique
    .gain = Gain : { $effect }
    .lose = Perte : { $effect }
command-inventory = Voir ce que tu portes, et l’équiper, le comparer, l’utiliser ou le jeter
purse = { $name } a **{ $gold } PO**
bag =
    .title = { $name } : inventaire
    .equipped = { $item } (sur toi)
    .empty = Le sac est vide. Chaque victoire rapporte un butin, et de l’or pour la boutique.
    .menu = Examiner, équiper, utiliser ou jeter…
    .room =
        { $kinds ->
            [one] { $kinds } sorte d’objet
           *[other] { $kinds } sortes d’objets
        }, sur { $max } possibles
bag-button =
    .equip = Équiper
    .unequip = Retirer
    .use = Utiliser
    .sell = Vendre
    .drop = Jeter
    .keep = Garder
    .back = Retour
bag-stack = Tu en as { $count }. Un marchand en donne { $gold } PO pièce.
    .equipped = Tu en as { $count }, et tu portes cet objet. Un marchand en donne { $gold } PO pièce.
    .in-a-fight = En combat, utilise cet objet depuis le plateau ou avec /use. Cela prend ton tour.
    .in-match = On ne peut rien vendre ni jeter pendant une partie.
bag-drop = Tu as : { $item }. Ce qui est jeté est perdu pour de bon.
    .title = Jeter { $item } ?
    .worth = Un marchand en donnerait { $gold } PO pièce.
    .confirm =
        { $lot ->
            [only] Jeter
            [single] Jeter un exemplaire
            [spares] Jeter { $count ->
                [one] { $count } double
               *[other] { $count } doubles
            }
           *[all] Jeter les { $count }
        }
parting =
    .equipped =
        { $count ->
            [1] Tu portes cet objet.
           *[other] Tu en portes un exemplaire.
        }
    .unlisted = Aucun marchand n’en vend.
    .title = Tu gardes son titre.
item-done =
    .equipped =
        { $kind ->
            [weapon] { $name } équipe { $item }. Son attaque passe à { $amount }.
           *[armor] { $name } équipe { $item }. Son armure passe à { $amount }.
        }
    .unequipped =
        { $kind ->
            [weapon] { $name } range { $item }. Son attaque passe à { $amount }.
           *[armor] { $name } range { $item }. Son armure passe à { $amount }.
        }
    .healed = { $name } utilise { $item } et récupère { $amount } PV.
    .dropped = { $name } jette { $item }.
    .sold = Tu vends { $item } pour { $gold } PO.
    .bought = Tu achètes { $item } pour { $gold } PO.
    .now-equipped = L’objet est maintenant équipé.
    .not-equipped = L’objet n’est pas encore équipé.
    .from-next-match = Une partie en cours garde ton équipement de départ : cela comptera dès la suivante.
command-use = Utiliser un objet : boire une potion, lancer quelque chose ou s’équiper
    .item = Quoi utiliser
    .target = En combat, sur qui l’utiliser
use-completed = Action terminée.
item-unclear = { $typed } correspond à { $items }. Précise le nom.
    .many = { $typed } correspond à { $items }, entre autres. Précise le nom.
item-already-equipped = { $name } porte déjà { $item } : l’objet agit tout seul.
item-not-equipped = { $item } : cet objet n’est pas équipé.
item-works-carried = { $item } agit depuis le sac : ses dés s’ajoutent à toute épreuve qui s’y prête.
item-is-keepsake = { $item } est un souvenir, bon à garder ou à vendre, et rien d’autre.
item-for-fights = { $item } ne sert qu’en combat, et reste donc dans le sac.
item-not-needed = { $name } a tous ses PV : { $item } reste dans le sac.
item-not-in-duels = { $item } est dans le sac, mais les duels se jouent sans objets. C’est toujours à toi.
item-not-at-hand = { $item } est dans le sac, mais on n’a en combat que ce qu’on avait en y entrant. Ce sera pour le prochain. C’est toujours à toi.
item-count = La quantité ({ $item })
