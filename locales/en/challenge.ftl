### Dice-pool challenges.

command-challenge = Roll a dice-pool challenge: draw one, or set your own for anyone
    .trait = The trait tested. Left out: the roller's best, or the npc's
    .difficulty = The successes needed. Left out: { $usual }
    .description = What stands in the way
    .success = What happens on a success
    .failure = What happens on a failure
    .player = Offer it to this player, who presses to roll
    .npc = A contest against this character: pick one, or make up a name
    .level = The npc's level in the trait. Left out: its own, or { $usual }
    .dice = Extra dice for the situation, or fewer with a minus
    .reason = Why the dice are given or taken, shown in the pool
    .anyone = A group check that anyone may roll
    .secret = Roll at once, for your eyes only: for the players named, or the npc
    .form = Write the texts in a form, at greater length
    .push = False forbids pushing a failed roll
    .versus = A contest of this player against you, or against the player named
    .helper = This player helps, for one more die
    .another = Another player, for a group check
challenge-npc-suggestion = { $npc } ({ $trait } { $level })

## The pool

chance = { $percent }%
    .under = under { $percent }%
    .over = over { $percent }%
# Each begins a line of the pool, such as "Base +2 → 2".
pool-source =
    .base = Base
    .luck = Luck
    .situation = The situation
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
    .any = A test
trial-contest-title = A contest with { $npc }
trial-trait = Trait: **{ $trait }**
    .any = Trait: **each one's best**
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
    .title = Waiting for the roll
offer-no-character = With no character yet, you pick a class first. Its traits may add dice.
offer-roll = Roll
offer-call-off = Call it off
offer-help = Help (+1 die)
offer-push = Push ({ $chance })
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
challenge-for-one-only = Help and pushes are for a challenge with one roller. For a group, give extra dice instead.
challenge-rival-is-enough = In a contest between players, the higher score wins. Leave out npc and difficulty.
challenge-anyone-alone = A check for anyone names no players and cannot be secret. Leave out either those or anyone.
challenge-takes-two = A contest takes two different people: name one in player, and the other in versus.
challenge-reason-without-dice = A reason needs dice to go with it, such as dice:2 or dice:-1.
challenge-level-without-npc = A level is for an opponent. Give npc a name too.
challenge-self-help = The help has to come from someone other than the roller.
challenge-already-helping = You are already helping, and your die is in the pool.
challenge-enough-help = { $most } are already helping. Any more would be in the way.
challenge-helper-has-no-character = That helper has no character yet. Offer the challenge to its player, and they can press Help.
challenge-master-cannot-help = Help comes from another player's character. To ease a challenge, set it with extra dice.
challenge-not-its-author = Only whoever set this challenge can finish it. Press Roll to take part.
challenge-nobody-rolled = Nobody has rolled yet. Wait for a roll, or call it off.
challenge-too-late-to-push = That roll is too old to push, so it stands.

## Writing one

challenge-form = Write a challenge
    .description = What stands in the way
    .success = What happens on a success
    .failure = What happens on a failure
challenge-no-character =
    You need no character to set challenges for others. Give `/challenge` a `trait`, and a `player` to offer it to, or write one here for anyone to roll. `/scene open` starts a whole scene.
    .title = Running the table?
    .compose = Write one for anyone
    .play = Pick a class and roll

## Group checks, and contests between two players

group-difficulty = Difficulty **{ $difficulty }**
group-pool =
    { $dice ->
        [one] { $dice } die
       *[other] { $dice } dice
    }
group-chance = { $chance } chance
group-score =
    { $successes ->
        [one] **{ $successes } success**
       *[other] **{ $successes } successes**
    }
group-rules = The group passes if at least half of it does.
    .contest = The higher score wins.
group-odds = As it stands
    .named = { $needed } of { $size } must pass: **{ $chance }** chance
    .open = Anyone may roll, until whoever set it asks for the verdict.
    .wins = { $name } wins: **{ $chance }**
    .draw = A draw: **{ $chance }**
    .expiry = It expires { $when }.
group-tally = { $passed } of { $size } passed, with { $needed } needed.
group-finish = Verdict
    .rest = Roll for the rest
group-verdict =
    .success = The group succeeds
    .failure = The group fails
    .wins = { $name } wins
    .higher = The higher score has it.
    .draw = A draw
    .level = Neither gives an inch.
