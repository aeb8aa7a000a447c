## Refusals that any command may meet

needs-a-server = That belongs to a server, so use it in one of its channels.
class-away = { $name }'s class is not in this game at the moment. Play another character until it returns.
character-changed = Your character has changed since that screen was drawn, so nothing was done. Open it again.
character-too-quick = Your character is changing too quickly to set out. Nothing was lost: try again.
purse-too-light = That takes { $gold } gold, which is more than is in the purse.

## A match is one fight, quest or duel.

no-open-match = You are not in a match just now.
already-in-match = You are already in a match. Go back to it to finish it or to leave.
other-in-match = The other player is in a match just now. Try again when it is over.
match-not-yours = You are not in this match. You can start one of your own.
match-left = You have left this match. It goes on without you.
match-long-gone = That match ended long ago, and its record is gone.
match-too-new = This match belongs to a newer Dicehold than the one answering. Try again in a moment.
match-too-quick = The match is changing too quickly to fit that in. Nothing was lost: try again.

# Things that have to wait until the match is over.
in-match =
    .retire = You are in a match. Finish or leave it, and then you can retire a character.
    .tournament = You are in a match. Finish or leave it, and then you can play your tournament duel.
    .invite = You are in a match. Finish or leave it, and then you can offer a duel.
    .sell = You are in a match. Finish or leave it, and then you can sell things.
    .drop = You are in a match. Finish or leave it, and then you can drop things.
    .use = You are in a match. Finish or leave it, and then you can use { $item } at the table.
