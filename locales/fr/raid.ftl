command-raid = Affronter le boss de la semaine avec tout le serveur
raid-title = Raid : { $boss }
raid-week = Raid { $number }
raid-terms = { $sorties } assauts par jour comptent ; les autres sont pour l’exercice. Chacun dure { $rounds } tours, à niveau égal.
raid-temper =
    .weary = Le boss est las, cette semaine.
    .steady = Le boss est en bonne forme, cette semaine.
    .fierce = Le boss est féroce, cette semaine : il faudra quelques assauts de plus.
raid-clock = Le boss s’échappe { $when }.
raid-muster = Il grandit à mesure que les troupes arrivent. Ses PV seront ajustés au nombre de volontaires { $when }.
raid-over =
    .won = **Le boss est tombé.** La Chronique cite tout le monde. Les assauts sont pour l’exercice jusqu’au prochain boss, { $when }.
    .lost = **Le boss s’est échappé** { $when }. La Chronique cite tout le monde. Combattre lance le raid suivant.
raid-fate =
    .won = Boss vaincu
    .lost = Boss en fuite
raid-parts = Éléments à briser
raid-part =
    .broken = ~~{ $part }~~ : { $move }, c’est fini
    .exposed = **{ $part }**, { $left } PV. À briser pour empêcher { $move }.
raid-works = Laissé pour la relève
raid-leaders =
    { $count ->
        [one] { $count } volontaire
       *[other] { $count } volontaires
    }
raid-standing = Ta contribution
raid-held =
    { $held ->
        [0] Tu n’as plus d’assaut qui compte, mais tu peux t’exercer.
        [one] Tu as { $held } assaut qui compte.
       *[other] Tu as { $held } assauts qui comptent.
    } Les prochains arrivent { $when }.
raid-button =
    .fight = Combattre
    .squad = Former une escouade
    .chronicle = Chronique
    .earlier = Raid précédent
raid-chronicle = Chronique du raid { $number } : { $boss }
    .empty = Personne n’a donné l’assaut. La première ligne t’attend.
    .key = ⚔️ dégâts et 🛡️ soutien comptent autant · 💥 élément brisé · 🏆 coup de grâce
raid-place = Ta place : { $place } sur { $count }.
raid-retired = Un héros à la retraite
raid-pay = Ta solde
    .paid = Ta solde a été versée. Ta part figure dans la Chronique.
    .coming = Ce raid est fini. Ta solde est en route, tu n’as rien à faire.
    .none = Ce raid est fini, et tu n’y as pas pris part. Jusqu’au prochain, les assauts sont pour l’exercice.
sortie-title = Assaut
    .practice = Assaut d’exercice
sortie-rounds-left =
    { $rounds ->
        [one] C’est le dernier tour.
       *[other] Encore { $rounds } tours.
    }
sortie-share = Les PV ci-dessous sont ce qu’un assaut peut retirer au total commun.
sortie-practice =
    .spent = **{ $name }** n’a plus d’assaut aujourd’hui, et vient pour l’exercice.
    .custom = Avec un personnage sur mesure dans les rangs, c’est un exercice pour **{ $name }**.
    .over = Le raid de la semaine est fini : c’est un exercice pour **{ $name }**.
sortie-found = **{ $name }** profite de ce qu’un assaut précédent a laissé : { $works }.
sortie-works = Un tour passé sur l’un de ces ouvrages aide aussi la relève : { $works }.
sortie-leaving = Les dégâts déjà infligés restent acquis. Tu perds les tours restants, et l’assaut n’est pas rendu.
sortie-ending =
    .back = Retour d’assaut
    .routed = Boss repoussé, pour l’instant
    .fallen = Retour sur une civière
    .recalled = Assaut annulé
    .slain = Le boss est tombé
sortie-merit =
    { $damage ->
        [one] { $damage } dégât
       *[other] { $damage } dégâts
    } et { $support } de soutien
sortie-uncounted = exercice, non compté
sortie-held =
    { $held ->
        [one] { $held } assaut restant
       *[other] { $held } assauts restants
    }
sortie-left = Laissé pour la relève : { $works }
sortie-news =
    .slain = 🏆 **C’était le coup de grâce !** Tous les volontaires vont toucher leur solde.
    .won = Le boss est tombé. Cet assaut figure dans la chronique, et il est payé.
    .lost = Le boss s’est échappé avant la fin de cet assaut, qui figure dans la chronique et reste payé.
sortie-lobby-terms = Tout le monde se bat à niveau égal et dépense un assaut, ou s’exerce faute d’en avoir. Avec un personnage sur mesure, c’est un exercice pour tous.
sortie-replay = Assaut contre { $boss }
raid-needs-server = Un raid est propre à un serveur. Utilise /raid là-bas.
raid-forgotten = Cette chronique n’est pas conservée ici. On se souvient d’un raid 30 jours après sa semaine.
sortie-one-each = Une escouade prend un seul personnage par joueur. Demande à quelqu’un d’appuyer sur Rejoindre.
sortie-other-server = Cette escouade part pour le raid d’un autre serveur. Utilise /raid pour rejoindre celui d’ici.
pack-raid-summons = Un boss de raid et ses ouvrages ne peuvent rien invoquer. Donne-lui plutôt un élément (parts).
rule-raids =
    `/raid` montre le boss de la semaine du serveur. Appuie sur Combattre, ou forme une escouade, pour un assaut de { $rounds } tours au niveau { $level }, avec ta classe et tes capacités, sans équipement. Tous tes dégâts entament ses PV communs, même si tu tombes ou fuis. { $sorties } assauts par jour comptent, tu peux en cumuler { $held }, et les autres sont pour l’exercice. Le jour change à minuit UTC.
    Vise un élément depuis le menu : une fois que le serveur l’a brisé, le boss perd une action pour de bon. Un tour passé sur un ouvrage, comme une barricade ou une malédiction, aide la relève. Soins, protection et ouvrages comptent autant que les dégâts dans la chronique.
    Pendant { $days } jours, le boss grandit à mesure que les troupes arrivent. Ses PV sont ensuite ajustés au nombre de volontaires. Quand il tombe ou s’échappe, tout le monde est payé, en ligne ou non : davantage en cas de victoire, avec un butin pour { $prize } bons assauts.
    .name = Raids
    .words = raid, raids, assaut, assauts, escouade, boss de la semaine, boss mondial, chronique, barricade, ouvrage
