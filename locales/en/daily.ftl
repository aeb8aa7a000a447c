### The daily dungeon.

daily-name = The daily dungeon
    .note = one scored try a day
daily-title = Daily dungeon: { $dungeon }
daily-terms = Everyone in this server gets the same rooms and the same loaned hero: today a level { $level } **{ $class }** with { $potions } potions. Only you see your run, and it pays your own character. A new one opens { $when }.
daily-try =
    .open = **Your first run is scored**, however it ends. Custom characters can only practise, in other rooms.
    .unfinished = Your scored run is under way.
    .taken = You have had your scored run. Any more are practice with your own character, and still pay.
daily-streak =
    { $days ->
        [one] A streak of { $days } day.
       *[other] A streak of { $days } days.
    }
    .rule = You can miss { $days } days in a row and keep it.
daily-today =
    { $runs ->
        [one] Today: { $runs } run
       *[other] Today: { $runs } runs
    }
daily-nobody = Nobody has finished yet. First place is there for the taking.
daily-yesterday = Yesterday's podium
daily-podium-prize = A place on the podium, ahead of at least one other, pays gold when you next set out on a scored run, within 30 days.
daily-prize = The podium of an earlier day pays you **{ $gold }** gold.
daily-retired = A retired character
daily-scoring = Points: { $room } a room, { $victory } for the boss and { $health } for each 1% of health left after it, { $purse } for each fight's worth of gold kept, less { $round } a round.
daily-run =
    .scored = The daily dungeon: **this run is your scored try**, with a loaned hero and bag.
    .practice = The daily dungeon: a practice run, which is not scored.
daily-leaving = It is your scored run, and today's score is what you have so far.
daily-points = { $points } points
daily-rank = That is number { $rank } in this server so far.
    .practice = A practice run, so it is not on the board.
daily-shared = **{ $name }** scored **{ $points }** in the daily dungeon of { $day }.
daily-button =
    .start = Start
    .practise = Practise
    .board = Today's board
    .share = Share my score
    .try = Try it yourself
daily-needs-server = The daily dungeon belongs to a server. Play it in one, or choose another dungeon here.
daily-alone = The daily dungeon is played alone, so that scores compare. Choose another for a party.
daily-spoiler = That would give away the daily dungeon's rooms. Only its player sees a run until the day is over, and they can share its score.
daily-nothing-to-share = Only a finished scored run has a score to share.
