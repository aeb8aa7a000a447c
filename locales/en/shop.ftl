### The shop.

command-shop = Buy from today's merchant, or sell
# $when is a time that Discord words, such as "in 3 hours".
stall = New stock { $when }.
    .title = { $merchant }'s stall
    .title-unmanned = The market stall
    .better = { $lead } over yours
    .bargain = was { $price }
    .held = you have { $count }
    .choice = { $item }: { $gold } gold
    .menu = Buy…
    .equip = Equip { $item }

## Buying

ware =
    .price = Price: { $gold } gold
    .bargain = Price: { $gold } gold, down from { $usual } today
    .purse =
        { $held ->
            [0] { $name } has **{ $gold } gold**.
           *[other] { $name } has **{ $gold } gold** and { $held } of these.
        }
    .buy =
        { $count ->
            [1] Buy for { $gold } gold
           *[other] Buy { $count } for { $gold } gold
        }
    .needless = A second would add nothing.
    .no-room = There is no room for it. Sell or drop something first.
    .short = That is { $gold } short. Victories and sales bring gold.
ware-gone = That is not on the shelves any more. See what is in today.
ware-repriced = { $item } now costs { $gold } gold. Nothing was bought.
ware-needless = One { $item } is all that anyone needs: a second adds nothing.
ware-stack-full = A bag holds { $max } of one item, and this one has { $held }.
ware-bag-full = The bag is full, with { $max } kinds of item. Sell or drop one first.
ware-too-dear = That costs { $gold } gold and { $name } has { $purse }.
# Begins the sentence "… must be a whole number from …".
ware-count = The number to buy

## Selling

selling = Pick something to sell. You are asked before it goes.
    .title = Selling
    .empty = There is nothing left to sell.
    .menu = Sell…
    .equipped = Equipped
    .choice =
        { $count ->
            [1] { $item }: { $gold } gold
           *[other] { $item } ×{ $count }: { $gold } gold each
        }
sale = You have { $item }. The merchant pays **{ $gold } gold** for one. A sale is final.
    .title = Sell { $item }?
    .confirm =
        { $lot ->
            [only] Sell it for { $gold } gold
            [single] Sell one for { $gold } gold
            [spares] Sell { $count } spares for { $gold } gold
           *[all] Sell all { $count } for { $gold } gold
        }
