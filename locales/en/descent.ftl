### The descent: floor after floor, with a landing between each two.

command-descent = Go down floor after floor, gathering relics, until you bank or fall
    .ascension = Set out at this level of ascension; 0 is the plain descent
descent-name = The descent
    .ascended = The descent, ascension { $ascension }
    .weekly = The weekly descent
descent-motto = There is a stair. Nobody has found the bottom, and several have come back to say so.
descent-about = Each floor is a short quest, harder than the last. After its boss, take a relic and go on, or bank your gold and go home. Between floors a run waits for as long as you like, and you can play anything else.
descent-deepest = The deepest floor that you have cleared is **{ $floor }**.
descent-next-ascension = Clear floor { $floor } to open ascension { $next }, which adds a rule and pays more.
descent-waiting =
    { $runs ->
        [one] You have { $runs } run waiting at a landing.
       *[other] You have { $runs } runs waiting at landings.
    }
descent-button =
    .resume = Back to the landing
    .runs = Your waiting runs
    .ascension = Another level of ascension
    .weekly = Weekly descent
    .codex = All relics
    .relics = Relics
    .go-on = Go on
    .bank = Bank
    .again = Descend again

## On a floor

descent-floor = Floor { $floor }
descent-rules = Health and the purse carry from floor to floor. Clear a floor and you may bank it all; retreat to keep half; fall, and the gold is lost. Your own potions stay upstairs, and you are lent some.
descent-leaving = The descent ends with it, relics and all. Clear the floor, and you can bank the whole purse.
descent-ended =
    .defeat = It ended on floor { $floor }, and the purse is still down there. The experience is yours.
    .retreat = You turned back on floor { $floor }, with { $percent }% of the purse.
    .fled = You ran from a fight on floor { $floor }, with { $percent }% of the purse.
descent-cleared =
    { $floors ->
        [0] The stair will still be there tomorrow.
        [one] You cleared **{ $floors }** floor.
       *[other] You cleared **{ $floors }** floors.
    }
descent-milestone = **Ascension { $next } is open.**
    .last = **That was the milestone of the last ascension.** The stair goes on regardless.

## A landing

landing-title = Floor { $floor } cleared
# $shares is a list such as "40 gold to Ann and 25 gold to Bob".
landing-stake = Banking pays { $shares }.
landing-share = { $gold } gold to { $name }
landing-health = { $percent }% after a rest
landing-choice = Bank to keep the gold, or take a relic and risk it on floor { $floor }. No hurry: `/descent` brings you back here.
    .title = Go on, or bank?
# $relics is a row of emoji.
landing-held = Relics: { $relics }
bank-question = The run ends for you, and its relics with it. Anyone else in it may go on.
    .title = Bank and go home?
    .yes = Yes, bank
    .no = Not yet
banked =
    { $floors ->
        [one] After { $floors } floor you climb back into the daylight. That pays { $shares }.
       *[other] After { $floors } floors you climb back into the daylight. That pays { $shares }.
    }
    .title = Banked
descent-lobby =
    .relic = The party takes **{ $relic }**.
    .onward = Press Join to go on to floor { $floor }. After { $minutes } minutes the leader may start without you, and you can then bank your share.
    .weekly = Each player is loaned a level { $level } hero, in the order of joining, and is paid at their own level.
    .closed = Nobody went on. The run is still at its landing, with all its gold.
    .stake = Whoever goes on puts their gold at stake again.
descent-call = Your descent party is gathering to go on to floor { $floor }.

## The weekly descent

weekly-terms = Everyone gets the same floors, the same two twists and a loaned level { $level } **{ $class }**. A party is loaned, in the order of joining: { $classes }. It pays your own character. A new one opens { $when }.
weekly-last = Last week
weekly-board =
    .lone = Alone
    .parties = Parties
weekly-nobody = Nobody has cleared a floor.
weekly-score =
    { $floors ->
        [one] { $floors } floor
       *[other] { $floors } floors
    } in { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }
weekly-scoring = Try as often as you like: the best run counts. The most floors wins, then the fewest rounds.

## Refusals

descent-closed =
    .left-behind = The party went on without you. Your share is safe, and you can bank it.
    .week-over = That week's descent is over. Any gold at its landings can still be banked.
descent-refused =
    .not-waiting = You are not waiting at that landing. Open the descent to see the runs that you have.
    .no-relic = That relic is not on offer. Go back to the landing to see what is.
    .no-relics = Only a descent has relics.
    .custom = Custom characters stay off the weekly boards. Switch to a standard one, or take the plain descent.
    .needs-server = The weekly boards belong to a server. Play it in one, or take the plain descent here.
    .in-lobby = You have joined the party that is going on. Leave it first, and then bank.
descent-locked = That level of ascension is not open to you. The highest that is open is { $unlocked }.
descent-too-many = You have { $runs } runs waiting at landings. Bank one, or go on with it, before you begin another.
descent-stragglers =
    { $seconds ->
        [one] Not everyone has joined. You can start without them in { $seconds } second.
       *[other] Not everyone has joined. You can start without them in { $seconds } seconds.
    }

rule-descent = `/descent` has no bottom. After each floor you take one of three relics and go on, or bank your gold. Three relics of one set bring a fourth, greater one. Clear floor { $milestone } to open the next of { $levels } levels of ascension. The weekly descent is the same for everyone, with a loaned hero.
    .name = The descent
    .words = descent, relic, relics, ascension, bank, banking, floor, floors, landing, twist, twists, weekly, endless
