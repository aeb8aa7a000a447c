### Choosing a quest, its board and its ending.

command-quest = Explore a dungeon, alone or in a party
    .dungeon = Where to go; you are shown the choice if left out
    .party = Open a lobby for up to four
quest-suggestion = { $name } ({ $note })

## The choice of dungeon

dungeon-levels =
    .one = level { $level }
    .span = levels { $level } to { $topLevel }
# $levels is one of the two above.
dungeon-for = For { $levels }
    .recommended = For { $levels } · recommended
dungeon-fit =
    .hard = For { $levels }. ⚠️ **You are level { $level }, and its monsters will not go easy on you.**
    .easy = For { $levels }. You are level { $level }, so it will be easy, and pays as for level { $topLevel }.
    .recommended = For { $levels }. **Recommended** at your level, { $level }.
    .suits = For { $levels }. It suits your level, { $level }.
quest-explained = A quest is a string of rooms with a boss at the end, and you choose the way. It takes 10 to 15 minutes, and `/play` picks it up if you stop.
quest-button =
    .start = Start
    .gather = Gather a party
    .daily = Daily dungeon
    .another = Another dungeon
    .map = Map
    .retreat = Retreat
    .flee = Flee
    .play-on = Play on
    .again = Quest again
    .others = Other dungeons

## The board

quest-outmatched = **Its monsters are level { $level }, above you.**
quest-homemade = This server's own content shapes this run, so it pays by the round and the room.
quest-rules = Health carries from room to room. Beat the boss to keep all the gold; retreat to keep half; fall, and you keep only experience.
quest-anyone-chooses = Anyone may choose for the party.
quest-on-the-way = On the way to { $room }
quest-ambush = Ambush
quest-foes = Against you: { $foes }.
quest-resting = Nobody has picked, so the fight waits for you. A pick starts the clock again.
    .down = Nobody has picked, so the fight waits for you. A pick, or Play on, starts the clock again.
quest-hurried = This round will be played out even if nobody picks.
quest-npc-traits = *Traits: { $traits }*
quest-party =
    { $size ->
        [1] You
       *[other] The party
    }
quest-companion = { $npc } is with you
quest-purse = { $gold } gold in the purse
    .each = { $gold } gold each in the purse
    .shares = { $gold } gold in the purse, worth { $shares }
# An entry in the list of shares above.
quest-share = { $gold } to { $name }
quest-finds =
    { $finds ->
        [one] { $finds } find
       *[other] { $finds } finds
    }
quest-extra-dice =
    { $dice ->
        [one] { $dice } extra die
       *[other] { $dice } extra dice
    }
quest-blessing =
    .name = Blessing
    .dealt = deal { $percent }% more
    .taken = take { $percent }% less
quest-potions = Use a potion (takes no turn)
    .held = { $name } has { $left }

## Leaving

quest-leaving =
    .retreat =
        { $share ->
            [0] Retreating ends your quest. You keep { $experience } experience and your finds.
           *[other] Retreating ends your quest. You keep { $experience } experience, your finds and { $gold } gold: { $percent }% of your { $share }.
        }
    .fled =
        { $share ->
            [0] Running from a fight ends your quest. You keep { $experience } experience, and drop what you found in chests.
           *[other] Running from a fight ends your quest. You keep { $experience } experience and { $gold } gold: { $percent }% of your { $share }. You drop what you found in chests.
        }
quest-leaving-others = Anyone else goes on without you.
quest-leaving-break = To take a break, just stop: the quest waits { $days } days.

## The ending

quest-ending =
    .victory = Victory!
    .retreat = Retreat
    .fled = Flight
    .defeat = Defeat
quest-last-words =
    .victory = The dungeon falls quiet, and the way out is all downhill.
    .retreat = You turned back at { $place }.
    .fled = You ran from the fight at { $place }.
    .defeat = It ended at { $place }. You wake outside, wiser and without the loot. The next quest starts at full health.
quest-last-words-kept =
    .retreat = You turned back at { $place }, with { $percent }% of the purse.
    .fled = You ran from the fight at { $place }, with { $percent }% of the purse.
quest-unpaid = Standard characters earn nothing in a party with a custom one.
story = **The story**
story-rounds =
    { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }
story-fought =
    .victory = Beat { $foes } in { story-rounds }.
    .defeat = Fell to { $foes } after { story-rounds }.
    .fled = Ran from { $foes }.
story-ambushed =
    .victory = Ambushed on the way, and beat { $foes } in { story-rounds }.
    .defeat = Ambushed on the way, and fell to { $foes } after { story-rounds }.
    .fled = Ambushed on the way, and ran from { $foes }.
story-passed =
    .first = { $name } found a way through at the first try.
    .pushed = { $name } found a way through with a push.
    .later = { $name } found a way through on try { $try }.
story-won =
    .first = { $name } won { $item } at the first try.
    .pushed = { $name } won { $item } with a push.
    .later = { $name } won { $item } on try { $try }.
story-contested =
    .won = { $name } got the better of { $npc }.
    .lost = { $name } was outdone by { $npc }.
story-chest = Left it emptier.
story-left = { $name } turned back.
story-stranger = a stranger

## Refusals

quest-refused =
    .not-in-party = You are no longer in this quest.
    .not-now = That cannot be done just now. The board shows what can.
    .barred = The way on is not open yet. Deal with this room first.
    .no-challenge = There is no challenge in this room. The board shows what you can do here.
    .hopeless = That pool has too few dice ever to pass, so it was not rolled and cost nothing. The board shows what else you can do.
    .member-down = Someone who is down can neither try nor help. A potion would get them up.
    .own-roll = You are the one rolling, so the die has to come from someone else. You can change who tries.
    .already-lent = A die has been lent already, and one is all that fits. Go ahead and roll.
    .no-item = You have none of that left. Nothing was used.
    .fights-only = That only works in a fight, so it stays in the bag.
    .unhurt = Nobody it could heal is hurt, so it stays in the bag.
quest-too-dear = That takes { $needed } gold, and the quest's purse holds { $held }.
quest-not-on-one = You are not on a quest just now.
quest-no-map = Only a quest has a map.
quest-dungeon-gone = That dungeon is no longer here. Leave, and gather a new party.
