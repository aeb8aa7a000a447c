### Ratings, and a moderator's say over them. A player's "score" is their rating less its uncertainty.

tier =
    .iron = Iron
    .bronze = Bronze
    .silver = Silver
    .gold = Gold
    .diamond = Diamond
    .legend = Legend

ladder =
    .rating = Rating **{ $rating }**
    .change = Rating { $before } → **{ $after }** ({ $change })
    .score = score { $score }
    .provisional = Provisional ({ $duels }/{ $needed } duels)
    .held =
        { $wins ->
            [0] { $tier } takes a rated duel within the last { $days } days.
            [one] { $tier } takes a win over one more established player.
           *[other] { $tier } takes wins over { $wins } more established players.
        }
# Why a duel moved a rating less than it might have.
ladder-reduced =
    .early-forfeit = So early a forfeit earns no rating.
    .passive = Counts for { $percent }%: one side hardly fought.
    .unplaced = Counts for { $percent }%: the other player is new to this ladder.
    .repeat =
        { $percent ->
            [0] Counts for nothing: the same result as before between you, within { $days } days.
           *[other] Counts for { $percent }%: the same result as before between you, within { $days } days.
        }
    .ceiling = Above { $rating }, only a real fight with an established player raises a rating.

tally =
    { $wins ->
        [one] 1 win
       *[other] { $wins } wins
    }, { $losses ->
        [one] 1 loss
       *[other] { $losses } losses
    }{ $draws ->
        [0] {""}
        [one] , 1 draw
       *[other] , { $draws } draws
    }
    .short =
        { $draws ->
            [0] { $wins }W { $losses }L
           *[other] { $wins }W { $losses }L { $draws }D
        }

## Moderation. $player is a member's name in Discord.

ladder-removed = **{ $player }** is off this server's leaderboards, and beating them is worth little. They can still play, and their figures are kept. To undo it later, use `/moderate restore`.
    .title = Removed from the boards
    .undo = Undo
ladder-restored = That player is back on this server's leaderboards.
ladder-review = Choose the duel. You are shown what annulling it would do before anything changes.
    .title = Annul a duel's rating
    .menu = The latest rated duels
    .match = Match { $match }
    .side = { $name } { $change }
ladder-annul = This takes back what match { $match }, played { $when }, did to each rating. It cannot be undone. Later duels and any wager stand.
    .title = Annul this duel?
    .confirm = Annul it
ladder-annulled = Match { $match } no longer counts. Each rating has moved by:
    .title = Annulled
ladder-refusal =
    .stranger = That player has not played in this server, so is on none of its boards.
    .not-removed = That player has not been taken off this server's boards.
    .none-rated = No such duel has moved a rating in this server, so there is nothing to annul.
    .unrated = That match moved no rating in this server. Use /moderate void alone to choose from those that did.
    .annulled = That duel has been annulled already.
    .own-duel = You played in that duel, so another moderator has to annul it.
