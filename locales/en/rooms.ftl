### What is met in a quest's rooms, and on the way to them.

## The map

# As a word in a list.
room-kind =
    .entrance = entrance
    .fight = fight
    .challenge = challenge
    .treasure = treasure
    .shrine = shrine
    .camp = camp
    .merchant = merchant
    .character = stranger
    .boss = boss
# Under a room in the map's picture.
room-caption =
    .entrance = Entrance
    .fight = Fight
    .challenge = Challenge
    .treasure = Treasure
    .shrine = Shrine
    .camp = Camp
    .merchant = Merchant
    .character = Stranger
    .boss = Boss
# For a room that its dungeon has no name for.
room-name =
    .entrance = The Way In
    .fight = A Lair
    .challenge = A Barred Way
    .treasure = A Hiding Place
    .shrine = A Shrine
    .camp = A Quiet Corner
    .merchant = A Pedlar's Pitch
    .character = A Meeting Place
    .boss = The Last Room
# What can be told of a room from outside. It follows the room's name and a colon.
glimpse =
    .entrance = an entrance
    .fight = a fight
    .challenge = a challenge
    .treasure = treasure, unguarded
    .shrine = a shrine
    .camp = a camp
    .merchant = a merchant
    .character = a stranger
    .boss = a boss
    .opposes = someone in the way
    .trades = someone with wares
    .joins = someone friendly
glimpse-foes = a fight with { $foes }
    .boss = the boss, { $foes }
    .others = others
glimpse-challenge = a challenge: { $traits }
    .treasure = treasure, for the { $traits }
glimpse-beyond = beyond it: { $kinds }
map-rooms-to-go =
    { $rooms ->
        [one] { $rooms } room to go
       *[other] { $rooms } rooms to go
    }
map-here = **{ $room }** (you are here)
room-exits =
    { $exits ->
        [1] The way on
       *[other] Which way?
    }

## Choices. What one gives and costs is a list of these, after its label and a colon.

choice-line = **{ $label }**: { $outcome }
choice-heading =
    .event = What do you do?
    .trade = For sale, from the quest's purse
    .several = Choose one
    .single = Or
choice-risk = { $usualChance }% { $usual }; { $riskChance }% { $risk }
choice-gives =
    .health = { $amount } health
    .health-percent = { $amount }% health
    .gold = { $amount } gold
    .luck = { quest-extra-dice } for the next challenge
    .dealt = deal { $percent }% more damage for the rest of the quest
    .taken = take { $percent }% less damage for the rest of the quest
    .each = one each
    .company = for up to { $rooms } rooms they spot ambushes, and roll challenges for you or lend a die
    .nothing = no change
choice-too-dear = costs { $gold } gold, which is more than the purse holds

## Bargains: the button, what is said when it is taken, and its line in the story

bargain-rest = Sleep
    .told = You sleep, and for once nothing happens.
    .story = Slept.
bargain-sharpen = Prepare
    .told = You sit up honing edges and going over the plan.
    .story = Sat up preparing.
bargain-mending = Pray
    .told = Something old and kind sees to your bruises.
    .story = Prayed.
bargain-fury = Offer blood
    .told = The stone drinks, and your hands stop shaking.
    .story = Traded blood for fury.
bargain-warding = Offer gold
    .told = The coins vanish. The air around you thickens, helpfully.
    .story = Bought a ward.
bargain-fortune = Make a wish
    .told = You wish for money and luck. It is a small shrine, and does what it can.
    .story = Made a wish.
bargain-supper = Hot supper
    .told = It is brown, it is hot, and you do not ask.
    .story = Had supper.
bargain-charm = Lucky charm
    .told = It is guaranteed to work once.
    .story = Bought a charm from { $name }.
bargain-ware = Buy
    .told = **{ $name }** goes in the bag.
    .story = Bought { $name }.
bargain-toll = Pay to pass
    .told = Money changes hands, and minds.
    .story = Paid off { $name }.
bargain-welcome = Travel together
    .told = You have company.
    .story = Fell in with { $name }.
bargain-directions = Just share a meal
    .told = You eat together and go your separate ways.
    .story = Shared a meal with { $name }.

## A room's challenge

try-label =
    .strong = Try being strong
    .agile = Try being agile
    .clever = Try being clever
    .perceptive = Try being perceptive
    .charming = Try being charming
    .arcane = Try being arcane
    .contest = Take them on
try-approach = { $label } ({ $trait }): { $name }, { $dice } dice
    .again = { $label } ({ $trait }): { $name }, a pool of { $dice }
try-stakes =
    .title = At stake
    .contest = Match their score to win gold. Losing costs { $costs }. Either way you pass.
    .barred = It bars the way. Failing costs { $costs }; then you try again, with a die for practice.
    .prize = It guards a prize. Failing costs { $costs }. You may try again, or walk on.
    .lending = An ally who lends a die loses { $percent }% of their own health on a failure.
# Each completes "costs …" or "for …".
try-cost = **{ $health }** health
    .named = { $name } **{ $health }** health
    .last = { $cost } (⚠️ all that is left)
    .either = { $before }, or { $next }
try-button =
    .lend = Lend a die
    .look-again = Look again
    .push = Push ({ $chance })
    .accept = Let it stand
try-who = Who tries?
    .one = { $name } tries
    .best = Whoever is best at it tries
    .pool = { $trait } pool { $dice }
try-push = **Push** rerolls the failures, once, for { $cost }: **{ $chance }** to turn it round.
    .title = ❌ Not enough. Push it?
    .title-after-text = Unless you push it
    .stands = A failure that stands, pushed or not, costs { $costs }.

## What a move brought about

news =
    .spoken = **{ $name }**: “{ $line }”
    .health = { $changes } health
    .gold = **{ $amount }** gold
    .ambushed = **Ambush!** Something was lying in wait.
    .ambush-avoided = { $name } spots an ambush, and leads you round it.
    .fight-won = **The fight is won**, and you catch your breath.
    .chest = Nothing guards it. You help yourself.
    .pushed = One more effort.
    .afterwards = **Failure.** { $text }
    .won-for-keeps = { $name } wins **{ $item }**. *{ $description }* It is in the inventory, whatever happens next.
    .won-for-now = { $name } wins **{ $item }**. *{ $description }* It lasts until this quest ends.
    .spare = It is another **{ $item }**, and a second would add nothing. You find a buyer, or a ditch.
    .wielded = It beats what { $name } had, and is put to use for this quest.
    .found = { $name } finds **{ $item }**, to keep once safely out.
    .used = { $name } uses **{ $item }**.
    .parted = { $name } goes no further.
    .left = **{ $name }** turns back.
    .left-paid = **{ $name }** turns back with { $gold } gold and { $experience } experience.
    .way-open = The way is open.
    .and-so = And so
