### Tournaments. A "seed" is a player's rank in the draw, and a "pairing" is two players who are to meet.

command-tournament = This server's tournament: see it, join it, or open one
    .action = Shows the bracket if left out
    .open = open sign-up
    .play = play my match
    .cancel = cancel (host or moderator)
    .size = Open one for at most this many players; usually { $usual }
    .signup = Open one with this many minutes to sign up; usually { $usual }
    .wait = Open one with this many minutes to turn up for each duel; usually { $usual }

# One duel's place in the bracket.
stage =
    .final = Final
    .semi-final = Semi-final
    .quarter-final = Quarter-final
    .round-of-16 = Round of 16
    .round-of-32 = Round of 32
    .round-of-64 = Round of 64
# The heading of a whole round.
tournament-round =
    .final = Final
    .semi-final = Semi-finals
    .quarter-final = Quarter-finals
    .round-of-16 = Round of 16
    .round-of-32 = Round of 32
    .round-of-64 = Round of 64

tournament-rules = Single elimination, seeded by rating. Everyone fights at one level with no gear, as any class, chosen in secret. With at least { $entrants } players and { $duels } duels fought, the winner earns the title *{ title-champion }*.
tournament-none = None is under way here. Anyone can open one, and it runs by itself.
    .title = Tournaments
    .usual = Sign-up lasts { $minutes } minutes, for 2 to { $size } players. The options of `/tournament` change that.
tournament-signup =
    { $minutes ->
        [one] It starts { $when }, or when it is full. You then have 1 minute to turn up for each duel.
       *[other] It starts { $when }, or when it is full. You then have { $minutes } minutes to turn up for each duel.
    }
    .title = Tournament sign-up ({ $joined }/{ $size })
    .entered = **Entered:** { $names }
    .nobody = **Entered:** nobody yet
    .host = { $name } (host)
tournament-playing = When your pairing is open, press **Play my match**. It starts once you both have. If only one has by the time it closes, they go on.
    .title = Tournament · { $players } players
    .picture = Tournament
tournament-over =
    .title = Tournament over · { $players } players
    .champion = **{ $name }** is the champion, and earns the title *{ title-champion }*!
    .uncounted = **{ $name }** wins. It gives no title and is not on the leaderboard: that takes { $entrants } players and { $duels } duels fought, one of them by the winner.
    .unclaimed = Nobody stayed to claim it, so there is no champion.
tournament-cancelled = Anyone can open another.
    .title = Tournament cancelled
    .too-few = It takes two, and too few joined. Anyone can open another.

tournament-pairing =
    .seed = Seed { $seed }
    .versus = { $first } vs { $second }
    .playing = playing
    .closes = closes { $when }
    .again = again, closes { $when }
tournament-decided =
    .duel = **{ $winner }** beat { $loser }
    .bye = **{ $winner }** has a bye
    .no-show = **{ $winner }** goes on: { $loser } did not show
    .withdrawal = **{ $winner }** goes on: { $loser } withdrew
    .seed = **{ $winner }** goes on as the higher seed: { $loser } is out

tournament-button =
    .open = Open sign-up
    .new = New tournament
    .last = Last bracket
    .champions = Champions
    .join = Join
    .leave = Leave
    .start = Start
    .refresh = Refresh
    .cancel = Cancel
    .play = Play my match
    .withdraw = Withdraw
    .rounds = Look at a whole round

tournament-call = **{ $name }** is ready, and goes on without a duel { $when } unless it has begun by then. Stay out of other matches meanwhile.
    .waiting = { $player }, your tournament opponent is waiting.
    .begun = { $player }, your tournament duel has begun.
tournament-waiting = You are ready, and your opponent has been called. You will be told when the duel begins.
    .title = Waiting
tournament-withdraw = Your next opponent goes on, and you cannot come back in.
    .title = Withdraw from the tournament?
    .drawn = The bracket has been drawn, and you are still in it.
    .confirm = Yes, withdraw
tournament-scrap =
    { $players ->
        [0] Nobody has entered. It cannot be brought back.
        [one] It ends for the one player in it, and cannot be brought back.
       *[other] It ends for all { $players } players in it, and cannot be brought back.
    }
    .title = Cancel the tournament?
    .confirm = Yes, cancel it
tournament-done =
    .joined = You are in. When the bracket is drawn, press Play my match on it.
    .left = You have withdrawn.
    .drawn = The bracket is drawn.
    .cancelled = The tournament is cancelled.
    .refreshed = The bracket is up to date.

## Refusals

tournament-through =
    { $stage ->
        [final] You are through to the final.
        [semi-final] You are through to the semi-final.
        [quarter-final] You are through to the quarter-final.
       *[other] You are through to the next round.
    } Your opponent is not known yet: they will call you here when they are ready.
# Each starts a sentence that gives its limits.
tournament-figure =
    .size = The size
    .signup = The minutes for sign-up
    .wait = The minutes to turn up
tournament-refusal =
    .none = There is no such tournament in this server. You can open one.
    .under-way = This server already has a tournament under way. Have a look.
    .not-host = Only its host or a moderator can start it early. It starts by itself when sign-up ends.
    .too-few = A tournament needs two players. Wait for someone to join, or spar meanwhile.
    .already-in = { $name } is already in. To enter another character, switch to it and join again.
    .closed = Sign-up for that tournament has closed. Watch the bracket, or open the next one.
    .not-in = You are not in this tournament. You can join the next one.
    .duelling = Your duel is under way. Finish or forfeit it on its board.
    .not-yours = Its host can cancel a tournament during sign-up, and a moderator at any time.
    .not-drawn = The bracket is not drawn yet. Join, and play when sign-up has ended.
    .over = That tournament is over. See how it ended, or open the next.
    .out = You are out of this tournament. Watch the rest, or find a duel.
