command-roll = Lancer les dés de ton choix, sans personnage
    .dice = Par exemple 2d6+3, 4d6kh3, 2d20kl1, 6d6>=4, d6! ou 4dF
    .label = À quoi sert le jet
    .secret = Ne le montrer qu’à toi
command-table-option = True : jeu sur table, même en pleine partie
notation-total = Total : { $total }
notation-again = Relancer
notation-try = Essayer { $example }
roll-secret = Un jet secret.
    .in-scene = Un jet secret. Le journal le révèle à la fin de la scène.
notation-mistake =
    .term = Il faut ici des dés ou un nombre, comme `2d6` ou `3`.
    .sides = Il faut ici le nombre de faces, comme dans `d20`, ou F pour les dés Fate.
    .target = Il faut ici la face à partir de laquelle compter, comme dans `6d6>=4`.
    .operator = Cela ne fait pas partie d’un jet. Relie dés et nombres par + ou -, et mets les mots dans `label`.
    .no-dice = Il n’y a pas de dés là-dedans. Six faces, c’est `d6`.
    .length = C’est trop long : un jet a { $length } caractères au plus, sans les espaces.
    .dice-limit = Un jet compte de 1 à { $dice } dés en tout.
    .sides-limit = Un dé a de 1 à { $sides } faces.
    .number-limit = Un nombre va jusqu’à { $number }.
    .keep = Garde au moins un dé, et pas plus que tu n’en lances, comme dans `4d6kh3`.
    .endless = Seul un dé numéroté d’au moins deux faces peut exploser, comme dans `d6!`.
    .explosion-limit = Jusqu’à { $explodingDice } dés peuvent exploser dans un jet, { $explosionsEach } fois chacun au plus.
notation-examples = Par exemple : `2d6+3`, `4d6kh3` (garder les 3 meilleurs), `2d20kl1` (le plus bas), `6d6>=4` (compter les succès), `d6!` (explosif) ou `4dF` (Fate).
text-too-long = { $what } fait { $length } caractères. Ne dépasse pas { $most }.
text-name =
    .description = La description
    .success = Le texte de réussite
    .failure = Le texte d’échec
    .reason = La raison
    .label = Le libellé
    .title = Le titre
    .setting = Le décor
    .speech = Le texte
    .dice = L’ajustement de dés
    .level = Le niveau
    .health = Le total de PV
    .rounds = Le nombre de tours
rule-roll = `/roll` ne demande aucun personnage. Additionne dés et nombres (`2d6+3`), garde les plus hauts ou les plus bas (`4d6kh3`, `2d20kl1`), compte les succès (`6d6>=4`), relance la meilleure face (`d6!`) ou lance des dés Fate (`4dF`). Un jet compte jusqu’à { $dice } dés de { $sides } faces au plus.
    .name = Lancer des dés
    .words = notation, lancer, jet, d20, d6, avantage, désavantage, explosif, fate, fudge
