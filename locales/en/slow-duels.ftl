## Slow duels, which give a day for each pick. $match is a duel's number.

slow-enter = Duel { $match }
slow-post = Show in channel
slow-stale = That round had passed, so nothing was done. This is the duel as it stands.

# Each is followed by the names of those who are called. $when reads like "in 5 hours".
slow-call =
    .begun = Slow duel { $match } has begun. You have a day for your first pick.
    .round = Your turn in slow duel { $match }: round { $round }.
    .next-game = Slow duel { $match } is waiting for you to start its next game.
    .warning = Your clock in slow duel { $match } has about { $hours } hours left.
    .over = Slow duel { $match } is over. Come and see how it ended.

slow-list =
    .title = Your slow duels
    .none = You have none. A slow duel gives a day for each pick, and you play on as usual meanwhile. Begin one with `/duel pace:slow` or `/queue pace:slow`.
    .limit = Places taken: { $count } of { $most }. A tournament's duels take none.
    .against = **Duel { $match }** against **{ $rival }**
    .yours = Your turn. The clock runs out { $when }.
    .theirs = Waiting for your opponent, whose clock runs out { $when }.

slow-refusal =
    .full = You have { $count } slow duels open, which is the most. Finish one first, or duel live.
    .other-full = The other player has { $count } slow duels open, which is the most. Try again when one of them is over.
    .elsewhere = That duel belongs to another server, so do this in one of its channels.
