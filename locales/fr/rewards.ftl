reward-experience = +{ $experience } XP
reward-gold = +{ $gold } PO
reward-level = **Niveau { $level } !**
reward-progress = { $gained }/{ $needed } vers le niveau { $level }
reward-highest-level = Niveau { $level }, le plus haut
reward-trait-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    } de trait à dépenser
reward-learned = Apprend **{ $abilities }** : choisis un emplacement dans Capacités
reward-upgrade = Une capacité peut être améliorée : choisis comment dans Capacités
reward-bounty = Un contrat est rempli : touche ta paie avec `/bounties`
reward-achievement = **{ $name }** · nouveau titre : *{ $title }*
reward-found =
    { $fate ->
        [equipped] Trouve et équipe { $item }
        [sold] Trouve { $item } et, faute de place dans le sac, en tire { $gold } PO
       *[kept] Trouve { $item }
    }
reward-item-title = Cet objet donne le titre *{ $title }*
reward-graded =
    { $name } ({ $kind ->
        [weapon] arme
       *[armor] armure
    } { $rarity ->
        [uncommon] peu commune
        [rare] rare
        [epic] épique
        [legendary] légendaire
       *[common] commune
    } +{ $bonus })
easy-prey = Un monstre demandé par son nom paie moins quand il tombe aussi vite. Ce que `/fight` tire au sort paie plein tarif.
    .title = Proie facile
