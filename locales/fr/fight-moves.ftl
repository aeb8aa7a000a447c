command-fight = Combattre des monstres, en solo ou en groupe
    .monster = Quoi combattre ; par défaut, un monstre de ton niveau
    .party = Réunir un groupe, jusqu’à quatre
command-attack = Attaquer : ton action en partie, ou du jeu sur table en dehors
    .target = Qui attaquer
command-defend = Te défendre : ton action en partie, ou encaisser un coup en jeu sur table
    .amount = En jeu sur table, le coup à encaisser
command-useability = Utiliser une capacité : ton action en partie, ou du jeu sur table en dehors
    .ability = Son nom ou son emplacement ; par défaut, le 1
    .target = Qui viser
move-the-amount = Le montant
move-picked = { $name } : { $action }. Personne d’autre ne voit ton choix avant la fin du tour.
    .resolved = { $name } : { $action }. C’était le dernier choix, et le tour a été joué.
move-left = Tu as quitté la partie.
move-not-set-out = Ton groupe n’est pas encore parti. Le plateau montre ce que tu peux faire. Pour le jeu sur table, ajoute l’option table:True à /attack, /defend ou /useability.
move-no-fight = Il n’y a rien à combattre ici. Le plateau montre ce que tu peux faire. Pour le jeu sur table, ajoute l’option table:True à /attack, /defend ou /useability.
move-down = Tu es à terre. Le combat continue sans toi, et tu auras ta part d’une victoire.
move-not-yours = Ces actions sont pour { $name }. Utilise ton propre menu.
move-no-slot = Aucun emplacement ne contient { $typed }. Tes emplacements : { $slots }.
move-slot = { $slot } : { $ability }
move-empty-slot = { $slot } : vide
move-no-target = { $action } ne peut pas viser { $typed }. Cibles possibles : { $names }.
move-which-target = { $typed } peut désigner { $names }. Précise, ou choisis dans la liste pendant la saisie.
move-slots-changed = { $name } a changé de capacités depuis cet affichage : rien n’a été lancé. Le plateau montre les nouvelles.
move-no-mana = Pas assez de mana : { $action } coûte { $needed } et { $name } en a { $held }. C’est toujours à toi.
move-cooldown =
    { $action } sera disponible dans { $rounds ->
        [one] { $rounds } tour
       *[other] { $rounds } tours
    }. C’est toujours à toi.
move-no-ability = Aucune capacité dans cet emplacement. C’est toujours à toi.
move-stunned = { $name } subit un étourdissement, et ne peut que se défendre ce tour. C’est toujours à toi.
move-silenced = { $name } est sous Silence, et ne peut pas utiliser de capacité ce tour. C’est toujours à toi.
move-no-swap = La classe { $class } ne change pas de capacités en plein combat. Attends qu’il soit fini.
move-not-now = { $name } ne peut pas faire ça maintenant. Le plateau montre ce qui est possible.
move-nobody-standing = Tu n’as plus personne debout dans ce combat.
move-not-learned = { $name } n’a pas encore appris cette capacité.
