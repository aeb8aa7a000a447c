command-setability = Placer une capacité dans l’un de tes trois emplacements
    .type = La capacité, ou none pour vider l’emplacement
    .power = Les dégâts pour fire et ice, le multiplicateur pour strike. Plus fort coûte plus de mana
    .slot = Par défaut, 1
slot-none = Aucune
    .note = vider l’emplacement
slot-unset = Aucune capacité
loadout =
    .title = { $name } : capacités
    .swap = Permuter ne prend pas le tour, et vaut pour ce combat.
    .fixed = La classe { $class } ne permute pas ses capacités en combat. Tu pourras les changer ensuite.
    .spare = Également connues
    .locked = À venir
    .opens-at = { $ability }, au niveau { $level }
    .statuses = États
    .slot = Emplacement { $slot } : { $ability }
    .empty-slot = Emplacement { $slot } : vide
    .leave-empty = Laisser vide
    .powers = Régler la puissance : plus de dégâts, plus de mana
    .damage =
        { $ability } : { $power ->
            [one] { $power } dégât
           *[other] { $power } dégâts
        } pour { $mana } mana
    .multiplier = { $ability } : attaque ×{ $power } pour { $mana } mana
status-meaning = { $status } : { $meaning }
slot-set = L’emplacement { $slot } contient maintenant **{ $ability }**.
    .power = L’emplacement { $slot } contient maintenant **{ $ability }**, puissance { $power } (jusqu’à { $max }).
    .empty = L’emplacement { $slot } est maintenant vide.
    .after-quest = Cela comptera une fois cette quête finie.
    .swapped = Permutation faite pour ce combat. Elle n’a pas pris ton tour : choisis ton action.
loadout-outdated = Un combat a commencé ou s’est terminé depuis l’affichage de ce menu : rien n’a changé. Rouvre Capacités.
slot-figure =
    .slot = L’emplacement
    .power = La puissance ({ $ability })
ability-fixed-power = { $ability } a une puissance fixe. Place cette capacité sans en indiquer.
ability-locked = { $ability } s’ouvre au niveau { $opens }, et { $name } est de niveau { $level }.
ability-of-other-class = { $ability } ({ $id }) appartient à la classe { $owner }. { $name } ({ $class }) connaît : { $known }.
ability-unknown = La capacité { $typed } n’existe pas. { $name } ({ $class }) connaît : { $known }.
ability-unclear = { $typed } peut désigner { $abilities }. Précise le nom.
command-rest = Soigner les dégâts subis en jeu sur table
table-play = Jeu sur table : ni dés, ni coûts, ni récompenses. Appuie sur Combat pour te battre pour de vrai.
    .title = { $name } en jeu sur table
    .attack =
        { $name } attaque et inflige { $damage ->
            [one] { $damage } dégât
           *[other] { $damage } dégâts
        }
    .hit = **{ $name } subit { $damage ->
            [one] { $damage } dégât
           *[other] { $damage } dégâts
        }**
    .softened-hit = **{ $name } subit { $damage ->
            [one] { $damage } dégât
           *[other] { $damage } dégâts
        }** sur un coup de { $amount }
    .down = À terre, jusqu’au repos.
    .guard = **{ $name } se met en garde.** Donne un `amount` à `/defend` pour encaisser un coup.
    .rests = { $name } se repose.
    .rest = Repos
    .empty-slot = L’emplacement { $slot } est vide. Remplis-le avec `/setability`.
    .aimed = Cible : { $target }
    .ability = Utilise { $ability }
    .harming-ability =
        Utilise { $ability } et inflige { $amount ->
            [one] { $amount } dégât
           *[other] { $amount } dégâts
        }
    .healing-ability = Utilise { $ability } et rend { $amount } PV
    .in-a-fight = En combat : { $effects }.
rest-in-match = Le repos ne soigne que les dégâts du jeu sur table. Il ne change rien à la partie en cours, qui en est là :
    .title = Pas de repos en pleine partie
