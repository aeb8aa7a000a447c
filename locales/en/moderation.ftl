### A moderator's commands.

command-moderate = End a match, reset an offensive name, or mend the leaderboards
    .end = End a match with no winner, and return any wager
    .end-player = Anyone who is in it
    .name = Reset a character's name
    .name-player = Whose character it is
    .remove = Take a member off this server's leaderboards
    .remove-player = Whom to take off; for a banned member, paste their user ID
    .restore = Put a member back on this server's leaderboards
    .restore-player = Whom to put back
    .void = Annul what a duel did to its players' ratings
    .void-player = Choose from this player's rated duels; the server's latest if left out
    .void-match = The duel's match number, from the foot of its board

## Ending a match. $player is a member's name in Discord.

moderate-end =
    { $kind ->
        [lobby] This ends the lobby that **{ $player }** is in, for everyone in it.
        [quest] This ends the quest that **{ $player }** is in, for everyone in it.
        [duel] This ends the duel that **{ $player }** is in, for everyone in it.
       *[fight] This ends the fight that **{ $player }** is in, for everyone in it.
    } Nobody wins or is rated, and any wager is returned.
    .title =
        { $kind ->
            [lobby] End this lobby?
            [quest] End this quest?
            [duel] End this duel?
           *[fight] End this fight?
        }
    .confirm =
        { $kind ->
            [lobby] End the lobby
            [quest] End the quest
            [duel] End the duel
           *[fight] End the fight
        }
moderate-choose = **{ $player }** is in several matches here. Each button ends one at once, for everyone in it. Nobody wins or is rated, and any wager is returned.
    .title = End which match?
    .duel = **{ $match }**: { $first } against { $second }
    .other =
        { $kind ->
            [lobby] **{ $match }**: a lobby
            [quest] **{ $match }**: a quest
           *[fight] **{ $match }**: a fight
        }
    .end = End { $match }
moderate-ended = The match is over. Nobody won or was rated, and any wager was returned.
    .title = Ended
moderate-no-match = That player is not in a match in this server.
moderate-already-over = That match is already over.
moderate-own-duel = You are in that duel, so another moderator has to end it. You can play on, or forfeit.

## Resetting a name

moderate-name = Choose which of **{ $player }**'s characters gets a plain name from its class's list. Nothing else about it changes.
    .title = Reset a name
    .menu = The name to reset
moderate-renamed = The character is now called { $name }. Messages already posted keep the old name until you delete them.
    .title = Name reset
moderate-no-character = That player has no character that has played in this server.
moderate-retired = That character has retired.
