### Dice-pool challenges.

command-challenge = Roll a dice-pool challenge: draw one, make your own, or set one for a friend
    .trait = The trait tested. Left out: the roller's best, or the npc's
    .difficulty = The successes needed. Left out: { $usual }
    .description = What stands in the way
    .success = What happens on a success
    .failure = What happens on a failure
    .player = Offer it to this player, who presses to roll
    .npc = Make it a contest against this character
challenge-npc-suggestion = { $npc } ({ $trait } { $level })

## The pool

chance = { $percent }%
    .under = under { $percent }%
    .over = over { $percent }%
# Each begins a line of the pool, such as "Base +2 → 2".
pool-source =
    .base = Base
    .luck = Luck
    .practice = Practice
pool-trait =
    .strong = Strong
    .agile = Agile
    .clever = Clever
    .perceptive = Perceptive
    .charming = Charming
    .arcane = Arcane
pool-help = Help from { $name }
pool-of = { $name }'s pool: { $dice } dice
pool-chance = Difficulty { $difficulty }: **{ $chance }** chance
    .contest = Against a pool of { $dice }: **{ $chance }** chance
# $odds is one of the two above.
pool-chance-pushing = { $odds }, or { $chance } with a push

## The roll

roll-opposing = { $name } scores { $successes }
roll-own = { $name } rolls
roll-pushes = and pushes, rerolling the failures:
# The English keeps "successes" even for 1, as its public form. Other languages should use their own plurals.
roll-tally =
    { $successes ->
        [1]
            { $needed ->
                [1] **1 of 1 successes** needed
               *[other] **1 successes**, { $needed } needed
            }
       *[other] **{ $successes } successes**, { $needed } needed
    }
roll-outcome =
    .success = Success
    .failure = Failure
roll-picture-verdict =
    .success = Success: { $needed } needed
    .failure = Failure: { $needed } needed
roll-picture-pushing = { $name }, pushing
roll-rules = A 4, 5 or 6 is a success.
    .contest = A 4, 5 or 6 is a success. Match the opponent’s score, with at least one, to win.

## A challenge outside a quest. The stock texts serve one whose author wrote none.

trial-title =
    .strong = A test of strength
    .agile = A test of agility
    .clever = A test of wits
    .perceptive = A test of the senses
    .charming = A test of charm
    .arcane = A test of magic
trial-contest-title = A contest with { $npc }
trial-trait = Trait: **{ $trait }**
trial-success =
    .strong = { $name } heaves, and it gives.
    .agile = { $name } makes it look easy.
    .clever = { $name } sees how it is done.
    .perceptive = { $name } misses nothing.
    .charming = { $name } says just the right thing.
    .arcane = { $name } speaks, and the world obliges.
trial-failure =
    .strong = { $name } heaves, and it does not notice.
    .agile = { $name } makes it look exactly as hard as it is.
    .clever = { $name } will think of the answer at bedtime.
    .perceptive = { $name } is sure that there is nothing there.
    .charming = { $name } should have stopped a sentence sooner.
    .arcane = { $name } produces a smell of burnt toast.
trial-spoken = { $name }: “{ $line }”
trial-new-title = New title: *{ $title }*
trial-draw-another = Draw another

## A challenge offered to a player

offer-call = { $player }, { $author } has a challenge for you.
offer-newcomer = A newcomer
offer-terms = { $player } may roll it. It expires { $when }.
    .title = One roll
offer-no-character = With no character yet, you pick a class first. Its traits may add dice.
offer-roll = Roll
offer-call-off = Call it off
offer-closed =
    .title = No roll
    .expired = This challenge has expired or been called off.
    .called-off = This challenge was called off unrolled.

## Refusals

challenge-bot = A bot cannot roll. Choose a person, or an npc for a contest.
challenge-too-many-offers = You have { $most } challenges waiting to be rolled. Call one off, or let it expire.
challenge-not-yours = That challenge is for someone else to roll. You can draw one of your own.
challenge-between-others = That challenge is between two other players. You can draw one of your own.
challenge-contest-difficulty = In a contest, { $npc }'s roll sets the difficulty. Leave out either difficulty or npc.
challenge-unknown-trait = There is no trait { $typed }. Choose one of: { $traits }.
challenge-difficulty = The difficulty
challenge-none-to-draw = This game has no challenges to draw. Make your own: give /challenge a trait.
challenge-too-long =
    .description = The description has { $length } characters. Shorten it to { $most } or fewer.
    .success = The success text has { $length } characters. Shorten it to { $most } or fewer.
    .failure = The failure text has { $length } characters. Shorten it to { $most } or fewer.
