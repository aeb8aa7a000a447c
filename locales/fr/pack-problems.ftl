pack-at-line = ligne { $line }
pack-at-field = ligne { $line }, { $field }
pack-placed = { $place } : { $problem }
pack-also-on =
    { $problem } { $count ->
        [one] De même à la ligne { $lines }.
       *[other] De même aux lignes { $lines }.
    }
pack-also-on-many = { $problem } De même sur { $count } autres lignes.
pack-advised = { $problem } { $advice }
pack-did-you-mean = Voulais-tu dire "{ $guess }" ?
pack-one-of = Valeurs possibles : { $names }.
pack-too-large = Le fichier dépasse la limite de 1 Mo. Découpe-le en plusieurs packs.
pack-too-large-exported = Exporté en YAML, le pack dépasserait la limite de 1 Mo. Découpe-le en plusieurs packs.
pack-too-many-entries = Le fichier dépasse la limite de { NUMBER($limit) } entrées. Découpe-le en plusieurs packs.
pack-too-many-values = Le fichier dépasse la limite de { NUMBER($limit) } mots et signes de YAML ou de JSON. Découpe-le en plusieurs packs.
pack-not-text = Ce n’est pas un fichier texte. Enregistre un tableur en CSV, et tout le reste en YAML ou en JSON.
pack-mixed-encodings = Le fichier mélange deux encodages. Enregistre-le en UTF-8 et réessaie.
pack-encoding = Le fichier n’est pas en Unicode, et a été lu en { $encoding }. Si ses lettres s’affichent mal ici, enregistre-le en UTF-8 et renvoie-le.
pack-first-entry = La première entrée se lit { $text }.
pack-first-accents = Les premières lettres qui dépendent de l’encodage sont dans { $text }.
pack-empty = Le fichier est vide.
pack-only-comments = Le fichier ne contient que des commentaires.
pack-no-lists = Il faut des listes, sous des noms comme "monsters:" ou "events:".
pack-no-entries = Le fichier ne contient aucune entrée.
pack-too-deep = Le fichier dépasse la limite de { $limit } niveaux d’imbrication.
pack-too-many-aliases = Le fichier dépasse la limite de { $limit } alias.
pack-aliases-too-large = Une fois ses alias développés, le fichier dépasse la limite de 1 Mo.
pack-no-anchor = Aucune ancre { $anchor } ne se termine au-dessus de cet alias. Mets un texte qui commence par * entre "guillemets droits".
pack-bad-merge = Après <<, il faut l’alias d’un ensemble de champs.
pack-two-documents = Il faut un seul document, mais "---" en ouvre un autre. Réunis les deux.
pack-syntax =
    .tab = Il faut des espaces, pas une tabulation. Le YAML s’indente avec des espaces.
    .indent = Cette ligne n’est pas alignée sur la précédente. Les champs d’une entrée commencent tous à la même colonne, comme les tirets d’une liste.
    .colon = Il faut un seul "champ: valeur" sur cette ligne. Mets un texte qui contient un deux-points entre "guillemets droits".
    .field = Il faut "champ: valeur", avec une espace après le deux-points. Vérifie l’indentation, et mets un texte qui contient un deux-points ou un # entre "guillemets droits".
    .quote = Un guillemet s’ouvre ici sans se refermer. Mets tout le texte entre "guillemets droits", et écris \" pour en placer un dedans.
    .escape = Entre "guillemets droits", écris la barre oblique inverse deux fois.
    .bracket = Il manque une virgule, un crochet ou une accolade sur cette ligne ou la précédente, ou il y en a trop. Mets un texte qui contient un crochet, une virgule ou un # entre "guillemets droits".
    .other = Cette ligne est illisible. Mets un texte qui commence par un signe, ou contient un deux-points ou un #, entre "guillemets droits".
pack-hash-kept = Lu comme { $text }, le # faisant partie du texte. Mets-le entre "guillemets droits" pour lever le doute.
pack-hash-dropped = Le passage { $remark } a été ignoré, car # ouvre un commentaire. Pour le garder, mets tout le texte entre "guillemets droits".
pack-no-header = Il manque une ligne d’en-tête qui nomme les colonnes, comme "description,health" pour des événements.
pack-too-many-lines = La feuille dépasse la limite de { NUMBER($limit) } lignes.
pack-too-many-columns = La ligne dépasse la limite de { $limit } colonnes.
pack-open-cell = Une cellule s’ouvre par " sans se refermer. Dans une cellule entre guillemets, écris le guillemet deux fois.
pack-extra-cells =
    Il faut { $expected ->
        [one] { $expected } cellule
       *[other] { $expected } cellules
    }, mais il y en a { $found }. Mets un texte qui contient le séparateur entre "guillemets droits".
pack-twin-columns = Deux colonnes s’intitulent { $column }. Gardes-en une.
pack-no-such-column = Cette colonne n’existe pas. Voulais-tu dire "{ $guess }" ?
pack-missing-column = Colonne manquante. Une feuille de type { $kind } demande { $columns }.
pack-column-left-out = Colonne ignorée : le type { $kind } n’en a pas de telle.
pack-column-may-mean = Colonne ignorée. Si elle signifie "{ $column }", intitule-la ainsi.
pack-column-taken-as = Colonne comprise comme "{ $column }".
pack-totals-left-out = Ligne ignorée, car c’est une ligne de totaux.
pack-taken-as-events = Lu comme une table d’événements, aucune colonne n’indiquant autre chose.
pack-assumed-zero = Valeur absente, comptée comme 0 : aucun changement.
pack-assumed-same = Valeur absente, supposée identique à "{ $column }".
pack-expected = Il faut { $expected }.
pack-missing = Valeur manquante. Il faut { $expected }.
pack-found = Il faut { $expected }, et non { $found }.
pack-found-list = Il faut { $expected }, et non une liste de { $count }.
pack-found-fields = Il faut { $expected }, et non un ensemble de champs.
pack-quote-colons = Mets un texte qui contient un deux-points entre "guillemets droits".
pack-shape =
    .choice = une valeur parmi { $names }
    .id = un identifiant, comme giant-rat
    .icon = le nom d’une icône de game-icons.net, comme wolf-head
    .number = un nombre entier de { NUMBER($min) } à { NUMBER($max) }
    .flag = true ou false
    .text = un texte de { NUMBER($max) } caractères au plus
    .emoji = un seul emoji, comme 🐺
    .fields = un ensemble de champs, comme { $names }
    .texts = un ensemble de textes, chacun sous le nom de son champ
    .list = une liste
    .list-of = une liste de { $max }
    .list-between = une liste de { $min } à { $max }
    .list-up-to = une liste de { $max } au plus
pack-control-character = Il faut du texte simple, sans caractère de contrôle.
pack-two-ways = { $number } peut se lire de deux façons. N’écris que des chiffres.
pack-given-twice = Valeur en double : elle figure aussi à la ligne { $line }.
pack-no-such-field = Ce champ n’existe pas.
pack-second-trait = Entrée incomplète : une seconde approche demande un autre trait.
pack-needs-afterwards = Entrée incomplète : une épreuve avec un objet demande un texte afterwards, affiché une fois l’objet pris.
pack-needs-item = Entrée incomplète : une épreuve avec un texte afterwards demande l’identifiant de l’objet qu’elle donne.
pack-top-level = Il faut un niveau au moins égal à "level".
pack-twin-move = Le monstre a déjà une action { $id }.
pack-no-move = Le monstre n’a pas d’action { $id }.
pack-no-room = Le donjon n’a pas de salle { $id }.
pack-room-field = Seule une salle de type { $kinds } peut avoir ce champ.
pack-either = { $one } ou { $other }
pack-layout =
    .twin = Il faut un identifiant qu’aucune autre salle de ce donjon ne porte.
    .no-entrance = Il faut "entrance" pour la première salle, et pour aucune autre.
    .unknown-exit = Il faut des identifiants de salles de ce donjon.
    .dead-end = Il faut au moins une sortie : seule une salle de boss termine le chemin.
    .exit-from-boss = Il ne faut aucune sortie : la quête se termine avec le boss.
    .loop = Les sorties doivent mener plus loin, or celles-ci ramènent à cette salle.
    .unreachable = La salle doit être accessible depuis l’entrée.
    .too-deep = La salle doit être à { $depth } pas de l’entrée au plus.
    .too-wide = Il faut au plus { $lanes } salles à la même distance de l’entrée.
pack-twin-entry =
    { $kind ->
        [monsters] Le même monstre
        [events] Le même événement
        [challenges] La même épreuve
        [characters] Le même personnage
        [items] Le même objet
        [dungeons] Le même donjon
       *[other] La même entrée
    } figure à la { $place }.
pack-in-file = ligne { $line } du fichier { $file }
pack-change-id = Change l’identifiant de l’une des deux entrées.
pack-reword = Supprime ou reformule l’une des deux entrées.
pack-id-in-game =
    Le jeu a déjà { $kind ->
        [monsters] le monstre { $id }.
        [items] l’objet { $id }.
        [classes] la classe { $id }.
        [abilities] la capacité { $id }.
       *[other] une entrée { $id } de ce type.
    } Choisis un autre identifiant.
pack-no-entry =
    { $kind ->
        [monsters] Le monstre
        [events] L’événement
        [challenges] L’épreuve
        [characters] Le personnage
        [items] L’objet
        [dungeons] Le donjon
        [statuses] L’état
        [classes] La classe
        [abilities] La capacité
       *[other] L’entrée
    } { $id } n’existe pas.
pack-any-known = Il faut un identifiant de ce pack ou du jeu.
pack-own-ids = Si l’entrée a été renommée, utilise son nouvel identifiant : ce pack contient { $ids }.
pack-not-a-set = La relique { $id } n’est pas une panoplie. Donne-lui un nombre de pièces (pieces), ou nomme une relique qui en a un.
pack-not-starter = Il faut une capacité de niveau 1 de cette classe, ce qui n’est pas le cas pour { $id }.
pack-language-tag = Il faut un code de langue, comme fr ou pt-BR.
pack-not-own = Ce pack n’a pas d’entrée { $id }, et ne traduit que les siennes.
pack-which-kind = Plusieurs entrées s’appellent { $id }. Ajoute un "kind", parmi { $kinds }.
pack-no-text = L’entrée n’a pas ce texte.
pack-operator-only = Les personnages voyagent d’un serveur à l’autre : seule la personne qui gère le bot peut ajouter ceci.
pack-too-many-statuses = Le pack d’un serveur peut avoir jusqu’à { $limit } états.
pack-no-titles = Sans effet, car les objets d’un serveur ne durent que le temps d’une quête.
