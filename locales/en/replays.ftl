command-replay = Step through a finished match, get its record, or check your luck
    .match = The number under its board; your latest if left out
    .show = The match step by step if left out
    .show-record = the record as a file
    .show-dice = my own dice

replay-none-here =
    { $days ->
        [one] There is no record of that match here. Records are kept for a day; /replay lists yours.
       *[other] There is no record of that match here. Records are kept for { $days } days; /replay lists yours.
    }
replay-still-playing = That match is still being played. Its seed and record come at the end.
replay-never-set-out = That party never set out, so there is nothing to replay.
replay-not-a-number = { $typed } is not a match number. Pick from the list, or use the number under a board.

## The seed is the secret number from which a match's dice follow. Its hash shows that it was not changed.

replays = Replays
    .about = Every match shows a hash of its seed from the start, and the seed at the end, so anyone can check its dice.
    .choose = Step through one of yours, or give `/replay` the number under any board here.
    .none = You have no finished match yet.
    .menu = Choose a match
    .match = Match { $number }

# A match in one line. $title is the kind of duel.
replay-of =
    .lobby = A party gathering
    .quest = Quest: { $dungeon }
    .fight = Fight: { $monsters }
    .duel = { $title }: { $first } vs { $second }

replay-button =
    .first = First
    .back = Back
    .next = Next
    .end = End
    .record = Record
    .list = Replays
    .luck = My dice
    .open = Step through it

# The heading of one page. A push is rolling a challenge's failed dice again.
replay-page =
    .start = Setting out
    .challenge = A challenge
    .push = A push
    .between-fights = Between fights
    .between-rounds = Between rounds
    .fight = Fight { $number }
    .round = Round { $round }

replay-dice-only = The dice decide what lies ahead.
replay-pool =
    .opponent = The opponent: { $dice }
    .party = The party: { $dice }
    .verdict = { $successes } of the { $difficulty } needed

# A match's rolls are numbered from 1.
replay-rolls =
    { $count ->
        [1] Roll { $first }
       *[other] Rolls { $first } to { $last }
    }
    .cut = { $rolls } and { $more } more, in the record
replay-seed =
    Match { $number } · seed hash { $hash }
    Seed { $seed }

## The record is a file with a match's moves and dice. Its seal is a code that changes with any edit to the file.

record = The record of match { $number }
    .sound =
        { $rolls ->
            [one] Its { $rolls } roll follows from the seed, and playing its moves again gives the same outcome.
           *[other] Its { $rolls } rolls follow from the seed, and playing its moves again gives the same outcome.
        }
    .dice-only =
        { $rolls ->
            [one] It holds { $rolls } roll, which follows from the seed. The match began under an earlier release, so only its dice can be checked.
           *[other] It holds { $rolls } rolls, and all follow from the seed. The match began under an earlier release, so only its dice can be checked.
        }
    .flawed = This record does not follow from its seed and the rules. Please report it.
    .check = You need not take our word for it. `{ $command }` checks it on your own computer, and the project's page on dice gives the formula. Its hash must be the one that the board showed during play.
    .seal = Seal
    .seal-about = A copy with any other seal is not this record.

## The figures are averages to one decimal place, already written out.

luck = Your dice
    .none = You have rolled no attack in a finished match yet.
    .counted =
        { $rolls ->
            [one] **{ $rolls } attack roll**
           *[other] **{ $rolls } attack rolls**
        } in your last { $matches ->
            [one] finished match
           *[other] { $matches } finished matches
        }.
    .fair-row = A fair d20 gives each row about { $expected }.
    .extremes = Ones: **{ $ones }** · Twenties: **{ $twenties }** · expected: { $expected } each
    .average = Average: **{ $mean }** · expected: { $expected }
    .too-few = That is too few rolls to say much. Play on, and look again.
    .range =
        With this many rolls, fair dice average { $low } to { $high } nineteen times in twenty. { $side ->
            [low] That is unusually low, as it is for about one player in forty.
            [high] That is unusually high, as it is for about one player in forty.
           *[within] Yours are within that.
        }
