### Inside a duel: its board, the guess of each round, the games of a best of three, and the result.

## The three tactics. Attack beats feint, feint beats guard, and guard beats attack.

# The basic move of each tactic, as its button is labelled.
duel-basic =
    .attack = Attack
    .guard = Defend
    .feint = Feint
# The kind of move that an ability is in a duel, and then what it costs.
duel-cost =
    .attack = ⚔️ attack, { $cost }
    .guard = 🛡️ guard, { $cost }
    .feint = 🎭 feint, { $cost }
duel-cycle = ⚔️ Attack beats 🎭 Feint beats 🛡️ Defend beats ⚔️
duel-cycle-short = ⚔️ beats 🎭 beats 🛡️ beats ⚔️
duel-rules =
    Every move is an attack ⚔️, a feint 🎭 or a guard 🛡️. An attack interrupts a feint, a feint breaks a guard, and a guard parries an attack and hits back. Two of a kind both go through.
    A beaten move costs its mana and does nothing, unless it rolls a 20. Its maker is **shaken** for a round: one kind of move, drawn by lot, loses to everything.

## Narration. $move and $beaten are names of moves, each after its emoji.

duel-read =
    { $tactic ->
        [attack] **{ $reader }** reads **{ $outread }**: { $move } interrupts { $beaten }.
        [guard] **{ $reader }** reads **{ $outread }**: { $move } parries { $beaten }.
       *[feint] **{ $reader }** reads **{ $outread }**: { $move } breaks through { $beaten }.
    }
duel-stumble = **{ $reader }** catches **{ $outread }** off balance: { $move } beats a shaken { $beaten }.
duel-even = Neither reads the other: { $move } meets { $other }.
# Follows the d20 of a move that was beaten.
duel-foiled = Foiled.
duel-feinted =
    .low = **{ $name }** feints high and cuts low.
    .stumble = **{ $name }** pretends to trip, and does not.
    .look = **{ $name }** looks left and strikes right.
duel-riposte = **{ $name }** hits back!
duel-shaken =
    { $tactic ->
        [attack] **{ $name }** is shaken: any attack ⚔️ loses next round.
        [guard] **{ $name }** is shaken: any guard 🛡️ loses next round.
       *[feint] **{ $name }** is shaken: any feint 🎭 loses next round.
    }

## The board

duel-title =
    .friendly = Duel
    .rated = Rated duel
    .spar = Sparring ({ $strength })
duel-for-gold = { $title } for { $gold } gold
duel-round = Round { $round }
duel-game = Game { $game }
duel-opening = **{ $first }** faces **{ $second }**. Pick in secret. Whoever picks the move that beats the other's lands it, and the other's is wasted.
duel-opening-spar = Your partner picks without seeing your move. Nothing is at stake.
duel-opening-series = The first to win two games takes the duel.
duel-ready = ready
duel-choosing = choosing
duel-line-shaken = shaken: loses to everything
# $picks is a row of emoji, the latest last.
duel-habits = Last picks: { $picks }
duel-may-swap = may swap
duel-hint-figures = Figures are the damage of a move that wins. Your abilities are the buttons of your colour.
duel-hint-shaken =
    { $tactic ->
        [attack] { $name } is left with guards and feints. Against those a feint cannot lose, and an attack is a gamble.
        [guard] { $name } is left with attacks and feints. Against those an attack cannot lose, and a guard is a gamble.
       *[feint] { $name } is left with attacks and guards. Against those a guard cannot lose, and a feint is a gamble.
    }
duel-exhaustion = Exhaustion takes { $percent }% of each maximum health this round, and more each round.
duel-exhaustion-soon = Exhaustion sets in from round { $round }.
duel-missed-turn = { $name } missed a turn. Missing this one too is a forfeit.
duel-deadline = Time is up { $when }.
duel-your-pick = Pick your move.
duel-button =
    .moves = Moves
    .swap = Swap
    .forfeit = Forfeit
    .stop = Stop
    .next-game = Next game
    .change = Change class
    .next-match = Next match
    .bracket = Bracket
    .spar-again = Spar again
    .rematch = Rematch
duel-try-harder = Try { $strength }
duel-rematch-for = Rematch for { $gold } gold

## The page of moves

duel-moves-defend = Defend also gives back a little mana unless it is beaten.
duel-moves-figures = These figures are before armor and statuses. The board's are after them.
duel-moves-statuses = Statuses
duel-moves-swaps = May swap abilities at any time. A swap takes no turn, and takes back any pick.

## Between the games of a best of three

duel-game-won = { $name } takes game { $game }
duel-game-drawn = Game { $game } is drawn
duel-score = { $first } has won { $firstGames } and { $second } has won { $secondGames }.
duel-loser-chooses = **{ $loser }** may change class and loadout in private. **{ $winner }** keeps theirs. The next game starts when { $loser } is ready, or { $when }.
duel-replay-drawn = It counts for nobody. Either of you can start the next, or it starts { $when }.
duel-change-title = Your class for the next game
duel-change-text = { $rival } plays on as { $class }, and sees your choice only when the game starts.
duel-change-menu = Look at another class
duel-change-kept = Changing a slot makes this your arena pick for later duels too.
duel-change-everyday = Your own class brings your everyday slots, which /setability changes.
duel-character-gone = That character has retired, so it can only play on as it was. Press Next game on the board.
duel-change-start = Start as { $class }
duel-next-game-begun = The next game has begun. Pick your move on the board.
duel-not-between-games = No game of that duel is waiting to start. The board shows how it stands.
duel-winner-keeps = You won that game, so you keep your class and loadout. The next starts when your opponent is ready.
duel-nobody-changes = After a drawn game both keep their class and loadout.
duel-no-such-class = That class is not in the game. Choose one from the menu.

## The result

duel-wins = { $name } wins!
duel-drawn = A draw
duel-void = No contest
duel-ending =
    .knockout = { $winner } is left standing with { $health } health.
    .forfeit = { $loser } forfeits.
    .silence = { $loser } missed { $turns } turns in a row, and forfeits.
duel-ending-draw = Both fell together.
duel-ending-void = The duel was not played out, so it counts for nobody.
duel-stakes-returned = Each stake of { $gold } gold is returned.
duel-tournament-won = { $name } wins the tournament!
duel-play-again = The bracket shows what comes of this pairing.
duel-cup-cancelled = The tournament was cancelled, so this duel decides nothing.
duel-head-to-head =
    { $draws ->
        [0] Head to head: { $first } **{ $score }** { $second }.
        [one] Head to head: { $first } **{ $score }** { $second }, with { $draws } draw.
       *[other] Head to head: { $first } **{ $score }** { $second }, with { $draws } draws.
    }
# $change is a signed figure, such as +50.
duel-gold-change = { $change } gold
duel-forfeit =
    .spar = Nothing is at stake in sparring.
    .loss = A forfeit is a loss.
    .series = It gives up the whole duel, not only this game.
    .rated = Your rating falls as for any other.
    .tournament = You lose this pairing of the tournament.
duel-forfeit-stake = Your opponent takes your stake of { $gold } gold.
