### Tournaments. A "seed" is a player's rank in the draw, and a "pairing" is two players who are to meet.

command-tournament = This server's tournaments: see one, join one, or open one
    .action = Shows the bracket if left out
    .open = open sign-up
    .play = play my match
    .cancel = cancel (host or moderator)
    .size = Open one for at most this many players; 64, or 128 in a Swiss
    .signup = Minutes to sign up, or to check in before a start time
    .wait = Minutes to turn up for each live duel; usually 10
    .format = Knockout if left out
    .knockout = knockout: lose and you are out
    .swiss = Swiss: everyone plays every round
    .games = Games in each duel: 3 is a best of three
    .start = When it starts, in your time zone: 20:00, or Saturday 20:00
    .repeat = Managers: hold it every week at that start. False alone stops that

# One duel's place in the bracket.
stage =
    .final = Final
    .semi-final = Semi-final
    .quarter-final = Quarter-final
    .round-of-16 = Round of 16
    .round-of-32 = Round of 32
    .round-of-64 = Round of 64
    .swiss = Swiss tournament
# The heading of a whole round.
tournament-round =
    .final = Final
    .semi-final = Semi-finals
    .quarter-final = Quarter-finals
    .round-of-16 = Round of 16
    .round-of-32 = Round of 32
    .round-of-64 = Round of 64

tournament-plan =
    .knockout = Knockout
    .swiss = Swiss
    .live = live
    .slow = slow
    .series = best of three
tournament-format =
    .knockout = Single elimination, seeded by rating.
    .swiss = Nobody is knocked out or meets anyone twice, and latecomers can join.
tournament-rules = Everyone fights at one level with no gear, as any class, chosen in secret. With at least { $entrants } players and { $duels } duels fought, the winner earns the title *{ title-champion }*.
tournament-none = None is under way here. Anyone can open one, and it runs by itself.
    .title = Tournaments
    .usual = The button opens a live knockout for 2 to { $size } players, with { $minutes } minutes to sign up. The options of `/tournament` give a slow one, a Swiss, a best of three or a start time.
# A server can hold one tournament of each of these kinds at once.
tournament-lane =
    .quick = Quick
    .planned = Planned
    .slow = Slow
    .weekly = Weekly
tournament-choice =
    .show = Several are under way. Choose the one to show.
    .play = You are in several. Choose the one to play.
    .cancel = Several are under way. Choose the one to cancel.
    .signup = Sign-up closes { $when }.
    .playing = It is being played.
    .entered = You have entered.
tournament-signup = It starts { $when }, or when it is full.
    .live =
        { $minutes ->
            [one] You are called for each duel, and have 1 minute to turn up.
           *[other] You are called for each duel, and have { $minutes } minutes to turn up.
        }
    .slow = You are called for each pick, and have a day to make it. Choose your arena loadout before a round begins.
    .title = Tournament sign-up ({ $joined }/{ $size })
    .entered =
        { $more ->
            [0] **Entered:** { $names }
           *[other] **Entered:** { $names } and { $more } more
        }
    .nobody = **Entered:** nobody yet
    .host = { $name } (host)
tournament-check-in =
    .later = It starts { $start }. You are called to check in { $opens }, and only those who do will play.
    .open = It starts { $start }. Check-in is open, and only those who have checked in will play. Joining now counts.
tournament-weekly = The next starts { $start }. Its sign-up is posted in { $channel } from { $opens }.
    .title = Every week
    .set = It will be held every week at this time in { $zone }. `/preferences` sets your time zone; set the tournament again after changing it.
    .muted = The bot cannot post in that channel, or it is gone. Open `/settings` there, or set the weekly tournament again in another.
    .stopped = There is no weekly tournament here. One that has already opened goes on.
tournament-playing =
    .live = You are called when your pairing opens. It starts once you have both just pressed **Play my match**. Whoever does not turn up loses it.
    .slow = Each duel begins by itself, with a day for each pick. **Play my match** opens yours.
    .title = Tournament · { $players } players
    .picture = Tournament
    .more = The menu has { $more } more.
swiss-round = Round { $round } of { $rounds }
swiss-table = Standings
    .figures = **{ $points }** ({ $buchholz } / { $berger })
    .left = left
    .key = Points, then the tie-breaks: opponents' points (Buchholz) / those of opponents beaten (Sonneborn-Berger).
tournament-over =
    .title = Tournament over · { $players } players
    .champion = **{ $name }** is the champion, and earns the title *{ title-champion }*!
    .uncounted = **{ $name }** wins. It gives no title and is not on the leaderboard: that takes { $entrants } players and { $duels } duels fought, one of them by the winner.
    .unclaimed = Nobody stayed to claim it, so there is no champion.
tournament-cancelled = Anyone can open another.
    .title = Tournament cancelled
    .too-few = It takes { $least } players, and too few joined or checked in. Anyone can open another.

tournament-pairing =
    .seed = Seed { $seed }
    .versus = { $first } vs { $second }
    .playing = playing
    .closes = closes { $when }
    .again = again, closes { $when }
# For a draw or an absence, the two names are in no order.
tournament-decided =
    .duel = **{ $winner }** beat { $loser }
    .bye = **{ $winner }** has a bye
    .no-show = **{ $winner }** goes on: { $loser } did not show
    .withdrawal = **{ $winner }** goes on: { $loser } withdrew
    .seed = **{ $winner }** goes on as the higher seed: { $loser } is out
    .draw = { $winner } drew with { $loser }
    .absence = Neither { $winner } nor { $loser } played
    .nobody = Nobody was left to play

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
    .table = Look at the standings or a whole round
    .here = Check in
    .stop = Stop the weekly one

tournament-call =
    .check-in = The tournament starts { $when }. Check in by then to keep your place.
    .bye = The tournament has begun, and you have a bye. You will be called for your first duel.
    .open = Your tournament pairing is open. It closes { $when }.
    .opponent-ready = Your tournament opponent has turned up. The pairing closes { $when }.
tournament-ready = You are ready, and your opponent has been called. Stay out of other matches: you are called if the duel begins. Your ready lapses { $when }, and you can press again to renew it.
    .walkover = If they have not answered when the pairing closes { $when }, you win it.
    .slow = If you have not met when the pairing closes { $when }, it becomes a slow duel.
tournament-idle =
    { $stage ->
        [final] You are through to the final. Your opponent is not known yet, and you will be called.
        [semi-final] You are through to the semi-final. Your opponent is not known yet, and you will be called.
        [quarter-final] You are through to the quarter-final. Your opponent is not known yet, and you will be called.
        [swiss] The next round is paired when this one is over, and you will be called.
        [done] You have played all your rounds. The standings are final when the last duel ends.
       *[other] You are through to the next round. Your opponent is not known yet, and you will be called.
    }
tournament-withdraw = An opponent who is waiting for you wins. You cannot come back into a knockout. In a Swiss you keep your points, and can join again until the last round.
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
    .joined = You are in, and will be called when you are needed.
    .late = You are in. You will be paired and called when the next round begins.
    .here = You are checked in, and will be called when you are needed.
    .left = You have withdrawn.
    .drawn = The bracket is drawn.
    .cancelled = The tournament is cancelled.
    .refreshed = The bracket is up to date.

## Refusals

# Each starts a sentence that gives its limits.
tournament-figure =
    .knockout = The size of a knockout
    .swiss = The size of a Swiss
    .signup = The minutes for sign-up
    .wait = The minutes to turn up
tournament-start =
    .title = Read as UTC
    .no-zone = You have set no time zone, so the start was read as UTC. The sign-up shows it in your own time. If that is wrong, cancel it, set your time zone in /preferences and open it again.
    .unread = { $typed } is not a time. Type one like 20:00, Saturday 20:00 or 2030-01-31 20:00.
    .too-far = { $typed } is not within the next { $days } days. Pick a time that is.
    .needed = A weekly tournament needs a start, such as Saturday 20:00.
tournament-refusal =
    .none = There is no such tournament in this server. You can open one.
    .under-way =
        { $lane ->
            [slow] This server already has a slow tournament under way. Have a look, or open a live one beside it.
            [planned] This server already has a tournament with a start time or a long wait. Have a look, or open a quick or a slow one beside it.
           *[quick] This server already has a quick tournament under way. Have a look, or open a slow one or one with a start time beside it.
        }
    .not-host = Only its host or a moderator can start it early. It starts by itself when sign-up ends.
    .too-few = This tournament needs { $least } players. Wait for someone to join, or spar meanwhile.
    .already-in = { $name } is already in. To enter another character, switch to it and join again.
    .closed = Sign-up for that tournament has closed. Watch the bracket, or open the next one.
    .not-in = You are not in this tournament. You can join the next one.
    .duelling = Your duel is under way. Finish or forfeit it on its board, which Play my match opens.
    .not-yours = Its host can cancel a tournament during sign-up, and a moderator at any time.
    .not-drawn = The bracket is not drawn yet. Join, and play when sign-up has ended.
    .over = That tournament is over. See how it ended, or open the next.
    .out = You are out of this tournament. Watch the rest, or find a duel.
    .not-yet-in = You are not in this tournament. Press Join on its board to play from the next round.
    .full = This tournament is full, with { $size } players. Watch it, or find a duel.
    .timed = This tournament has a start time, and starts then.
    .no-character = The character that you entered is gone. Switch to a standard character, and it takes that place.
    .no-such-choice = That is not one of the choices for { $name }. Pick one from Discord's list.
