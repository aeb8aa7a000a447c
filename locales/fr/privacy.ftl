command-privacy = Voir ce qui est conservé sur toi, l’obtenir en fichier ou le supprimer
    .action = Que faire ; la suppression demande confirmation
    .export = exporter
    .delete = supprimer
privacy =
    Tu joues depuis le { $date }, et tu as { $characters ->
        [one] { $characters } personnage
       *[other] { $characters } personnages
    }.
    .title = Tes données
    .nothing = Rien n’est conservé sur toi. Cela changera quand tu créeras un personnage.
    .more = En savoir plus
privacy-what = Ton identifiant Discord, les serveurs où tu as joué, tes préférences et ta langue, les alertes qui t’attendent, et ton jeu : personnages, objets, or, hauts faits, parties, cotes, scores, épreuves que tu as écrites, paroles et jets dans les scènes. Le bot ne peut pas lire tes messages, et ne conserve ni ton nom ni ton avatar Discord.
    .heading = Ce qui est conservé
privacy-why = Uniquement pour faire tourner le jeu. Les autres joueurs voient tes personnages et tes résultats. La personne qui gère ce bot peut consulter sa base de données. Rien n’est vendu ni utilisé pour de la publicité.
    .heading = Pourquoi, et qui le voit
privacy-how-long =
    Jusqu’à ce que tu le supprimes. Le relevé d’une partie disparaît après { $recordDays ->
        [one] { $recordDays } jour
       *[other] { $recordDays } jours
    }, et les données d’un serveur { $serverDays ->
        [one] { $serverDays } jour
       *[other] { $serverDays } jours
    } après le retrait du bot.
    .heading = Combien de temps
privacy-link =
    .policy = Politique de confidentialité
    .support = Signaler un problème
privacy-button =
    .export = Exporter mes données
    .delete = Supprimer mes données
    .erase = Tout supprimer
    .keep = Les garder
    .back = Confidentialité
privacy-exported = Le fichier joint contient tout ce qui est conservé sur toi. Il liste tes parties ; `/replay` donne le relevé complet de chacune.
    .title = Tes données, en fichier
erasure = Cela supprime { $things }, sur tous les serveurs : or, objets, hauts faits, cotes et scores. **C’est irréversible.**
    .title = Supprimer toutes tes données ?
    .progress = toute ta progression
    .in-match = Tu quittes ta partie en cours. En duel, c’est un abandon, et ton adversaire gagne la mise.
    .what-stays = Les autres joueurs gardent leurs résultats, sans ton nom, et tes paroles disparaissent des scènes. Les messages déjà publiés sur Discord y restent.
erased = Tes données sont supprimées. Merci d’avoir joué. `/play` repart de zéro, quand tu veux.
    .title = Données supprimées
already-erased = Ces données ont déjà été supprimées. /privacy montre ce qui est conservé maintenant.
erasure-overtaken = Une de tes parties vient de commencer : rien n’a été supprimé. Relance /privacy.
