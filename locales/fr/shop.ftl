command-shop = Acheter au marchand du jour, ou vendre
stall = Prochain arrivage { $when }.
    .title = Chez { $merchant }
    .title-unmanned = L’étal du marché
    .better = { $lead } de mieux que ton équipement
    .bargain = au lieu de { $price }
    .held = tu en as { $count }
    .choice = { $item } : { $gold } PO
    .menu = Acheter…
    .equip = Équiper { $item }
ware =
    .price = Prix : { $gold } PO
    .bargain = Prix : { $gold } PO aujourd’hui, au lieu de { $usual }
    .purse =
        { $held ->
            [0] { $name } a **{ $gold } PO**.
           *[other] { $name } a **{ $gold } PO**, et en possède déjà { $held }.
        }
    .buy =
        { $count ->
            [1] Acheter pour { $gold } PO
           *[other] En acheter { $count } pour { $gold } PO
        }
    .needless = Un deuxième exemplaire n’apporterait rien.
    .no-room = Il n’y a plus de place. Vends ou jette d’abord quelque chose.
    .short = Il manque { $gold } PO. Les victoires et les ventes rapportent de l’or.
ware-gone = Ce n’est plus en rayon. Regarde l’arrivage du jour.
ware-repriced = { $item } coûte maintenant { $gold } PO. Rien n’a été acheté.
ware-needless = { $item } : un exemplaire suffit, un deuxième n’apporte rien.
ware-stack-full = Un sac contient { $max } exemplaires d’un objet au plus, et celui-ci en a { $held }.
ware-bag-full = Le sac est plein, avec { $max } sortes d’objets. Vends-en ou jettes-en une d’abord.
ware-too-dear = Cela coûte { $gold } PO, et { $name } en a { $purse }.
ware-count = La quantité à acheter
selling = Choisis quelque chose à vendre. On te demandera confirmation.
    .title = Vente
    .empty = Il ne reste rien à vendre.
    .menu = Vendre…
    .equipped = Sur toi
    .choice =
        { $count ->
            [1] { $item } : { $gold } PO
           *[other] { $item } ×{ $count } : { $gold } PO pièce
        }
sale = Tu as : { $item }. Le marchand en donne **{ $gold } PO** pièce. Toute vente est définitive.
    .title = Vendre { $item } ?
    .confirm =
        { $lot ->
            [only] Vendre pour { $gold } PO
            [single] En vendre 1 pour { $gold } PO
            [spares] Vendre { $count ->
                [one] { $count } double
               *[other] { $count } doubles
            } pour { $gold } PO
           *[all] Vendre les { $count } pour { $gold } PO
        }
