### Leaderboards, and players' records of their duels.

command-leaderboard = This server's rankings, and players' duel records
    .board = Rating if left out
    .season = An earlier season's ratings
    .player = Show this player's duels instead
    .versus = Show the head-to-head record against this player

leaderboard-name =
    .rating = Rating
    .level = Level
    .enemies = Enemies defeated
    .tournaments = Tournament wins
leaderboard-figure =
    .level = level { $figure }
    .enemies = { $figure } defeated
    .tournaments =
        { $figure ->
            [one] 1 win
           *[other] { $figure } wins
        }
# Under "Your place", for someone who has none.
leaderboard-way-in =
    .rating = None yet. Play a rated duel to get one.
    .level = None yet. Play here with a standard character to get one.
    .enemies = None yet. Win a fight with a standard character to get one.
    .tournaments = None yet. Win a tournament to get one.
    .over = None.
    .removed = None: a moderator has taken you off this server's boards.
leaderboard =
    .title = Leaderboard · { $board }
    .season-ends = **Season { $season }** ends { $when }.
    .season-ended = **Season { $season }** ended { $when }.
    .next-season = The next begins with the next rated duel.
    .totals = **{ $server }** defeated in this server, and **{ $game }** in the whole game.
    .empty = Nobody is here yet, so first place is free.
    .you = **{ $name }** (you)
    .your-place = Your place
    .place = **{ $place }** of { $size }
    .classes = Classes this season
    .class =
        { $picks ->
            [one] { $class } · 1 pick ({ $share }%) · wins { $won }%
           *[other] { $class } · { $picks } picks ({ $share }%) · wins { $won }%
        }
    .by-score = Ranked by score: the rating, less how unsure it still is. Playing more makes it surer.
    .cached = A board this large is ranked every two minutes.
    .boards = Another board
    .seasons = Another season
    .season = Season { $season }
    .my-page = My page
retired-hero = A retired hero

leaderboard-no-season =
    { $latest ->
        [0] This server has no season { $season }. Its first begins with its first rated duel.
       *[other] This server has no season { $season }. Its latest is season { $latest }.
    }
leaderboard-refusal =
    .seasonless = Only ratings have seasons. Leave out the season, or the board.
    .board = There is no such board. Pick one from the list.

## A player's duels

history =
    .mine = My duels
    .all = All duels
    .title = { $name }'s duels
    .title-unnamed = Duels of a player who has no character
    .title-versus = { $name } against { $rival }
    .none = No duels in this server yet. Sparring is not counted.
    .tally = **{ $tally }** in this server
    .rivals = Head to head with…
    .replays = Replay a duel
    .match = Match { $match }
    .won = Beat { $opponent }
    .lost = Lost to { $opponent }
    .drawn = Drew with { $opponent }
    .retired = a retired { $class }
    .retired-hero = a retired hero
    .friendly = friendly
    .tournament = tournament
    .rated = rated { $change }
    .annulled = rating annulled
    .forfeit = by forfeit
