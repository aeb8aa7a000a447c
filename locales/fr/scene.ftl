command-scene = Mener une histoire dans ce salon, avec un seul plateau pour toute la table
    .open = Ouvrir une scène ici, avec toi comme MJ
    .show = Ramener ici le plateau de la scène
    .join = Rejoindre avec ton personnage actif
    .leave = Sortir ton personnage de la scène
    .say = Parler pour ton personnage, ou raconter en tant que MJ
    .turn = Finir le tour en cours
    .add = MJ : faire entrer un personnage inventé ou un monstre
    .remove = MJ : sortir quelqu’un de la scène
    .damage = MJ : porter un coup
    .heal = MJ : rendre des PV
    .condition = MJ : poser un état, ou lever un état présent
    .fight = MJ : lancer un vrai combat, sans enjeu
    .handover = MJ : proposer la scène à quelqu’un d’autre
    .log = Obtenir le journal de la scène en fichier Markdown
    .end = MJ : clore la scène, et révéler ses dés
command-scene-option =
    .title = Le nom de la scène
    .setting = Où elle commence ; affiché sur le plateau
    .text = Ce qui est dit. Par défaut, un formulaire s’ouvre
    .as = Qui le MJ fait parler
    .turn = MJ : donner le tour à ce personnage
    .name = Choisis, ou invente un nom
    .health = Par défaut : ceux d’un monstre au niveau du groupe, sinon 50
    .who = Qui faire sortir
    .target = Un personnage, ou tout le groupe
    .hit = Le coup, avant défense et armure
    .exact = True : ni la défense ni l’armure ne l’amortissent
    .healing = Par défaut : tous les PV
    .condition = Choisis-en un, ou invente-le
    .rounds = Sa durée. Par défaut : jusqu’à ce qu’il soit levé
    .monster = Par défaut : les monstres présents dans la scène
    .another = Un autre monstre
    .player = Qui devient MJ ; pas besoin de personnage
scene-untitled = Une scène
scene-round = Tour { $round }
scene-run-by = MJ : { $master }
    .nobody = Il n’y a plus de MJ : chaque joueur peut mener cette scène.
scene-turn = À **{ $name }** de jouer.
scene-empty = Pas encore de joueurs. Rejoindre permet à la table de blesser et de soigner ton personnage en jeu sur table, et de l’appeler au combat. Rien ne se gagne ni ne se perd pour de vrai.
scene-is-over =
    La scène est close. Son journal est conservé { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }.
scene-footer = Scène { $scene } · empreinte { $hash }
scene-dice = Scène { $scene } · dés nº { $numbers }
scene-condition-lasting = { $condition } ({ $rounds })
scene-button =
    .act = Agir
    .speak = Parler
    .narrate = Raconter
    .pass = Fin du tour
    .join = Rejoindre
    .log = Journal
    .back = Retour
    .accept = Accepter
    .end = Clore la scène
    .return = Retour à la scène
scene-who =
    .master = MJ
    .onlooker = Quelqu’un dans le public
    .stranger = Quelqu’un
scene-entry =
    .handed-over = La scène change de MJ.
    .ended = La scène se termine.
    .erased = (Ces mots ont été supprimés avec les données de qui les a écrits.)
scene-deed =
    .entered = **{ $name }** entre en scène.
    .left = **{ $name }** quitte la scène.
    .attacked = **{ $name }** attaque.
    .defended = **{ $name }** se met en garde.
    .rested = **{ $name }** se repose.
scene-used = **{ $name }** utilise { $ability }.
scene-change =
    .hurt =
        { $name } subit { $amount ->
            [one] { $amount } dégât
           *[other] { $amount } dégâts
        } ({ $health }/{ $max } PV)
    .healed = { $name } récupère { $amount } PV ({ $health }/{ $max } PV)
scene-condition =
    .marked = { $name } reçoit un état : { $condition }
    .cleared = { $name } perd un état : { $condition }
scene-check = { $name } fait un test : { $trait }
    .pushed = { $name } force le test : { $trait }
scene-fight = Un combat : { $party } contre { $foes } (partie { $match })
scene-to-arms = Aux armes, { $players } ! Rien ne se gagne ni ne se dépense dans ce combat.
scene-sitting-out = Sur la touche : { $names }. Un combat prend les quatre premiers personnages debout et sans autre partie en cours.
scene-fight-over = C’était un combat de scène : il n’a rien rapporté, et chaque objet est encore dans son sac.
scene-fight-fleeing = Tu ne pourras pas revenir dans ce combat. Tu restes dans la scène, et tu ne perds rien.
scene-reached-nobody = Personne n’a vu changer ses PV ou ses états. Indique une cible dans `target` pour atteindre quelqu’un.
scene-would-reach = Personne n’est touché. Dans une `/scene`, une action atteint sa cible.
call-scene-turn = La scène t’attend : c’est ton tour.
scene-moves = Ni dés ni coûts : ce qui dépend du hasard n’arrive pas.
scene-aim = **{ $move }** : sur qui ?
    .placeholder = Choisis une cible
scene-suggestion = { $health }/{ $max } dans la scène
scene-whole-party = Groupe
scene-speech = Ce qui est dit ou fait
scene-master =
    `/scene say` : raconter, ou incarner
    `/scene add` : faire entrer quelqu’un
    `/scene damage`, `heal`, `condition`
    `/challenge`, `/roll` : demander un jet
    `/scene fight` : un vrai combat
    `/scene handover`, `end` : passer la main
    .title = Tu mènes cette scène
scene-handover = Veux-tu mener **{ $title }** ? Pas besoin de personnage.
scene-confirm-end = Clore **{ $title }** pour tout le monde ? La scène ne pourra pas être rouverte. Sa graine et ses jets secrets seront révélés.
scene-elsewhere = Cette scène se joue dans { $channel }.
scene-log = L’histoire jusqu’ici, en Markdown. Les jets secrets et le relevé des dés s’y ajoutent à la fin de la scène.
    .ended =
        Toute l’histoire en Markdown, et le relevé de ses dés. Les deux sont conservés { $days ->
            [one] { $days } jour
           *[other] { $days } jours
        } après la fin. Pour comparer les dés à l’empreinte qu’affichait le plateau :
    .hash = Empreinte de la graine des dés : `{ $hash }`
    .seed = Graine : `{ $seed }`
    .rolls = dés nº { $numbers }
    .secret = en secret
scene-none = Il n’y a pas de scène dans ce salon. Ouvres-en une avec /scene open.
scene-over = Cette scène est close. /scene log donne l’histoire de la dernière de ce salon.
scene-long-gone = Cette scène est close depuis longtemps, et son journal a été supprimé.
scene-already-open = Ce salon a déjà une scène. Clos-la, ou ouvre la tienne dans un fil.
scene-too-many = Tu mènes déjà { $most } scènes. Clos-en une, ou passe la main.
scene-log-full = Le journal de cette scène a atteint { $most } entrées. Clos-la, et ouvre le chapitre suivant.
scene-not-joined = Tu n’es pas dans cette scène. Appuie sur Rejoindre, sur son plateau.
scene-master-has-no-figure = Tu mènes cette scène, et n’y as pas de personnage. Utilise /scene damage, heal ou condition, ou passe la main pour te retirer.
scene-not-master = C’est réservé au MJ de la scène.
scene-already-master = Ce joueur mène déjà cette scène.
scene-offered-to-another = La scène a été proposée à quelqu’un d’autre.
scene-offer-gone = Cette offre ne tient plus. Demandes-en une autre au MJ.
scene-bot = Un bot ne peut pas mener de scène. Choisis une personne.
scene-already-in = { $name } est déjà dans cette scène. Pour en sortir, utilise /scene leave.
scene-full = La scène a ses { $most } joueurs. Attends une place, ou ouvres-en une autre dans un fil.
scene-crowded = La scène compte déjà { $most } de tes personnages. Sors-en un avec /scene remove.
scene-nobody-here = Personne n’est encore entré en scène. Les joueurs appuient sur Rejoindre, et le MJ utilise /scene add.
scene-no-such-figure = { $typed } ne désigne aucun personnage précis de la scène. Choisis parmi : { $names }.
scene-too-many-conditions = { $name } a déjà { $most } états. Lèves-en un en le nommant de nouveau.
scene-not-your-voice = Tu ne peux pas faire parler { $name }. Les joueurs font parler leurs personnages, et le MJ tous les autres.
scene-nothing-said = Il n’y avait rien à dire. Écris d’abord quelque chose.
scene-not-your-turn = C’est à { $name } de jouer. Pour finir son tour, il faut jouer ce personnage ou être MJ.
scene-down = { $name } est à terre, jusqu’à des soins ou un /rest.
scene-no-foes = Il n’y a rien à combattre. Nomme un monstre, ou fais-en entrer un avec /scene add.
scene-no-party = Personne ne peut se battre : tous les joueurs sont à terre ou dans une autre partie, ou aucun n’a rejoint la scène.
rule-scenes = `/scene open` te fait MJ d’un salon ou d’un fil, sans personnage. Les joueurs rejoignent la scène, et un seul plateau montre les PV, les états et à qui c’est le tour. `/attack` et `/useability` y atteignent leur cible, et `/roll` et `/challenge` utilisent des dés vérifiables à la fin. Une scène ne donne ni or, ni objets, ni expérience, ne bloque aucune autre partie, et se clôt d’elle-même après { $days } jours d’inactivité. En partie, ajoute `table:True` pour le jeu sur table.
    .name = Scènes
    .words = scène, scènes, histoire, campagne, maître du donjon, md, pnj, test de groupe, raconter, narration, journal
