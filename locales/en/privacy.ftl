### A player's data.

command-privacy = See what is kept about you, get it as a file, or delete it
    .action = What to do; deleting asks first
    .export = export
    .delete = delete
privacy =
    { $characters ->
        [one] You have played since { $date }, and have { $characters } character.
       *[other] You have played since { $date }, and have { $characters } characters.
    }
    .title = Your data
    .nothing = Nothing is kept about you. That changes when you create a character.
    .more = More
privacy-what = Your Discord user id, the servers you have played in, your preferences and language, the calls that wait for you, and your game: characters, items, gold, achievements, matches, ratings, scores, challenges that you wrote, and what you said and rolled in scenes. The bot cannot read your messages, and does not store your Discord name or picture.
    .heading = What is kept
privacy-why = Only to run the game. Other players see your characters and results. Whoever runs this bot can see its database. Nothing is sold or used for advertising.
    .heading = Why, and who sees it
privacy-how-long = Until you delete it. The record of a match goes after { $recordDays } days, and a server's data { $serverDays } days after the bot is removed from it.
    .heading = For how long
privacy-link =
    .policy = Privacy policy
    .support = Report a problem
privacy-button =
    .export = Export my data
    .delete = Delete my data
    .erase = Delete everything
    .keep = Keep it
    .back = Privacy
privacy-exported = The attached file holds everything that is kept about you. It lists your matches; `/replay` gives the full record of each.
    .title = Your data, as a file

## Deleting

# $things lists the player's characters, and ends with .progress.
erasure = This deletes { $things }, in every server: gold, items, achievements, ratings and scores. **It cannot be undone.**
    .title = Delete all your data?
    .progress = all your progress
    .in-match = You leave the match that you are in. In a duel that is a forfeit, and your opponent wins any wager.
    .what-stays = Other players keep their own results, without your name, and scenes lose your words. Messages already posted in Discord stay there.
erased = Your data is deleted. Thank you for playing. `/play` starts afresh, whenever you like.
    .title = Deleted
already-erased = That data has already been deleted. /privacy shows what is kept now.
erasure-overtaken = A match of yours began just now, so nothing was deleted. Use /privacy again.
