command-quest = Explorer un donjon, en solo ou en groupe
    .dungeon = Où aller ; par défaut, on te montre le choix
    .party = Réunir un groupe, jusqu’à quatre
quest-suggestion = { $name } ({ $note })
dungeon-levels =
    .one = niveau { $level }
    .span = niveau { $level } à { $topLevel }
dungeon-for = De { $levels }
    .recommended = De { $levels } · conseillé
dungeon-fit =
    .hard = De { $levels }. ⚠️ **Tu es de niveau { $level }, et ses monstres ne te feront pas de cadeau.**
    .easy = De { $levels }. Tu es de niveau { $level } : ce sera facile, et payé comme au niveau { $topLevel }.
    .recommended = De { $levels }. **Conseillé** à ton niveau ({ $level }).
    .suits = De { $levels }. Adapté à ton niveau ({ $level }).
quest-explained = Une quête est une suite de salles avec un boss au bout, et tu choisis le chemin. Compte 10 à 15 minutes ; `/play` la reprend si tu t’arrêtes.
quest-button =
    .start = En route
    .gather = Former un groupe
    .daily = Donjon du jour
    .another = Un autre donjon
    .map = Carte
    .retreat = Repli
    .flee = Fuir
    .play-on = Continuer
    .again = Autre quête
    .others = Autres donjons
quest-outmatched = **Ses monstres sont de niveau { $level }, au-dessus du tien.**
quest-homemade = Le contenu maison du serveur façonne cette quête : elle paie au tour et à la salle.
quest-rules = Les PV te suivent de salle en salle. Bats le boss pour garder tout l’or ; replie-toi pour en garder la moitié ; tombe, et il ne te reste que l’expérience.
quest-anyone-chooses = Tout le monde peut choisir pour le groupe.
quest-on-the-way = En chemin : { $room }
quest-ambush = Embuscade
quest-foes = En face : { $foes }.
quest-resting = Personne n’a choisi : le combat t’attend. Un choix relance le chrono.
    .down = Personne n’a choisi : le combat t’attend. Un choix, ou Continuer, relance le chrono.
quest-hurried = Ce tour sera joué même si personne ne choisit.
quest-npc-traits = *Traits : { $traits }*
quest-party =
    { $size ->
        [1] Toi
       *[other] Le groupe
    }
quest-companion = { $npc } t’accompagne
quest-purse = { $gold } PO dans la bourse
    .each = { $gold } PO par tête dans la bourse
    .shares = { $gold } PO dans la bourse, soit { $shares }
quest-share = { $gold } pour { $name }
quest-finds =
    { $finds ->
        [one] { $finds } trouvaille
       *[other] { $finds } trouvailles
    }
quest-extra-dice =
    { $dice ->
        [one] { $dice } dé
       *[other] { $dice } dés
    } en plus
quest-blessing =
    .name = Bénédiction
    .dealt = +{ $percent } % de dégâts infligés
    .taken = −{ $percent } % de dégâts subis
quest-potions = Utiliser une potion (ne prend pas le tour)
    .held = { $name } en a { $left }
quest-leaving =
    .retreat =
        { $share ->
            [0] Un repli met fin à ta quête. Tu gardes { $experience } XP et tes trouvailles.
           *[other] Un repli met fin à ta quête. Tu gardes { $experience } XP, tes trouvailles et { $gold } PO, soit { $percent } % de ta part ({ $share }).
        }
    .fled =
        { $share ->
            [0] Fuir un combat met fin à ta quête. Tu gardes { $experience } XP, et lâches ce que tu as trouvé dans les coffres.
           *[other] Fuir un combat met fin à ta quête. Tu gardes { $experience } XP et { $gold } PO, soit { $percent } % de ta part ({ $share }). Tu lâches ce que tu as trouvé dans les coffres.
        }
quest-leaving-others = Les autres continuent sans toi.
quest-leaving-break =
    Pour faire une pause, arrête-toi, tout simplement : la quête attend { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }.
quest-ending =
    .victory = Victoire !
    .retreat = Repli
    .fled = Fuite
    .defeat = Défaite
quest-last-words =
    .victory = Le donjon se tait, et le chemin du retour est tout en descente.
    .retreat = Tu as fait demi-tour ici : { $place }.
    .fled = Tu as fui le combat ici : { $place }.
    .defeat = Tout s’est arrêté ici : { $place }. Tu te réveilles dehors, plus sage et sans butin. Tu commenceras la prochaine quête avec tous tes PV.
quest-last-words-kept =
    .retreat = Tu as fait demi-tour ({ $place }), avec { $percent } % de la bourse.
    .fled = Tu as fui le combat ({ $place }), avec { $percent } % de la bourse.
quest-unpaid = Les personnages standard ne gagnent rien dans un groupe qui compte un personnage sur mesure.
story = **Le récit**
story-rounds =
    { $rounds ->
        [one] { $rounds } tour
       *[other] { $rounds } tours
    }
story-fought =
    .victory = Victoire sur { $foes } en { story-rounds }.
    .defeat = Défaite contre { $foes } après { story-rounds }.
    .fled = Fuite devant { $foes }.
story-ambushed =
    .victory = Embuscade en chemin, et victoire sur { $foes } en { story-rounds }.
    .defeat = Embuscade en chemin, et défaite contre { $foes } après { story-rounds }.
    .fled = Embuscade en chemin, et fuite devant { $foes }.
story-passed =
    .first = { $name } a trouvé le passage du premier coup.
    .pushed = { $name } a trouvé le passage en forçant.
    .later = { $name } a trouvé le passage à l’essai nº { $try }.
story-won =
    .first = { $name } a gagné { $item } du premier coup.
    .pushed = { $name } a gagné { $item } en forçant.
    .later = { $name } a gagné { $item } à l’essai nº { $try }.
story-contested =
    .won = { $name } a eu le dessus sur { $npc }.
    .lost = { $name } a dû s’incliner devant { $npc }.
story-chest = L’endroit est plus vide qu’avant.
story-left = { $name } a fait demi-tour.
story-stranger = quelqu’un
quest-refused =
    .not-in-party = Tu ne fais plus partie de cette quête.
    .not-now = Impossible pour l’instant. Le plateau montre ce qui est possible.
    .barred = La voie n’est pas encore libre. Occupe-toi d’abord de cette salle.
    .no-challenge = Il n’y a pas d’épreuve dans cette salle. Le plateau montre ce que tu peux y faire.
    .hopeless = Cette réserve a trop peu de dés pour réussir : elle n’a pas été lancée, et n’a rien coûté. Le plateau montre ce que tu peux faire d’autre.
    .member-down = À terre, on ne peut ni essayer ni aider. Une potion y remédierait.
    .own-roll = C’est toi qui lances : le dé doit venir de quelqu’un d’autre. Tu peux changer qui essaie.
    .already-lent = Un dé a déjà été prêté, et il n’y a de place que pour un. Vas-y, lance.
    .no-item = Il ne t’en reste plus. Rien n’a été utilisé.
    .fights-only = Cet objet ne sert qu’en combat : il reste dans le sac.
    .unhurt = Cet objet n’a personne à soigner : il reste dans le sac.
quest-too-dear = Il faut { $needed } PO, et la bourse de la quête en contient { $held }.
quest-not-on-one = Tu n’as pas de quête en cours.
quest-no-map = Seule une quête a une carte.
quest-dungeon-gone = Ce donjon n’existe plus. Quitte le groupe, et formes-en un nouveau.
