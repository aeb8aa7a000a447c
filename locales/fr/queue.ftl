command-queue = Trouver un adversaire pour un duel classé
queue-name =
    .live = La file en direct
    .slow = La file lente
queues = Attends un duel classé contre quelqu’un de cote voisine, et continue à jouer d’ici là.
    .title = Trouver un adversaire
    .live = Un duel sur-le-champ, dès que les deux camps ont répondu.
    .slow = Un jour par coup : nul besoin d’être en ligne en même temps.
    .size =
        { $count ->
            [0] Personne n’attend pour l’instant.
            [one] { $count } personne attend.
           *[other] { $count } personnes attendent.
        }
    .size-with-you =
        { $count ->
            [one] Il n’y a que toi dans la file.
           *[other] Vous êtes { $count } à attendre.
        }
queue-join =
    .live = File en direct
    .slow = File lente
queue-see =
    .live = Ma place en direct
    .slow = Ma place en file lente
queue-button =
    .ready = J’y suis
    .leave = Quitter la file
queue-place = Tu es dans la file, avec une cote de **{ $rating }**. La recherche se fait à { $reach } points près, et plus loin à mesure que tu attends.
    .live =
        Dès que la file trouve quelqu’un, on te prévient, et vous avez { $minutes ->
            [one] { $minutes } minute
           *[other] { $minutes } minutes
        } pour appuyer sur **J’y suis**. Entraîne-toi d’ici là, si tu veux.
    .slow = Dès que la file trouve quelqu’un, le duel commence et on te prévient. Chaque coup peut prendre un jour.
    .blind = Choisis ta classe dans **Profil d’arène**. Ni la file ni l’entraînement ne la montrent à qui que ce soit.
    .until = Ta place expire { $when }.
queue-found = Appuie sur **J’y suis** pour commencer ; cela met fin à tout entraînement. L’offre expire { $when }, et ta place avec.
    .title = Adversaire trouvé
    .ready = C’est noté : on te prévient dès que ton adversaire répond. Son délai expire { $when } ; dans ce cas, tu gardes ta place.
    .call =
        La file t’a trouvé un adversaire. Appuie sur J’y suis d’ici { $minutes ->
            [one] { $minutes } minute
           *[other] { $minutes } minutes
        }.
queue-paired = Un adversaire attendait déjà : ton duel lent a commencé.
queue-left = Tu as quitté la file.
queue-refusal =
    .not-in = Tu n’as plus de place dans cette file : duel trouvé, départ ou délai écoulé. Tu peux y revenir.
    .still-looking = Aucun adversaire ne t’attend pour l’instant. Tu es toujours dans la file, et on te préviendra.
    .in-match = Tu es en pleine partie. Finis-la ou quitte-la, puis appuie de nouveau sur J’y suis.
    .removed = La modération a retiré ton nom du classement de ce serveur : sa file t’est fermée. Tu peux toujours te battre sur invitation.
rule-queue =
    `/queue` te trouve un duel classé sur ce serveur. La file part de ta cote, cherche plus loin à mesure que tu attends, et garde ton dernier adversaire en dernier recours.
    Un duel en direct commence quand les deux camps ont appuyé sur **J’y suis**, dans les { $minutes } minutes qui suivent l’alerte. Avec `pace:slow`, il commence tout seul, et chaque coup peut prendre un jour. Joue ou entraîne-toi d’ici là.
    .name = Trouver un adversaire
    .words = matchmaking, file, file d’attente, trouver, chercher, adversaire, prêt
