## Slow duels, which give a day for each pick. $match is a duel's number.

pace-option = live if left out; slow gives a day for each pick
    .live = live
    .slow = slow
slow-terms = **A slow duel**: each pick may take a day, and you are called when it is your turn. Play on as usual meanwhile.
slow-invite =
    .open = Slow duel
    .friendly = Slow friendly
    .rated = Slow rated
slow-begun = The duel has begun. Pick your move here, or any time within a day.
slow-erasure =
    { $count ->
        [one] You forfeit your slow duel, and your opponent wins any wager.
       *[other] You forfeit your { $count } slow duels, and your opponents win any wagers.
    }
call-invited =
    .live = You are invited to a duel, if you can come now.
    .slow = You are invited to a slow duel, and have a day to answer.
    .open = See the invitation
slow-enter = Duel { $match }
slow-post = Show in channel
slow-stale = That round had passed, so nothing was done. This is the duel as it stands.

# Each is followed by the names of those who are called.
slow-call =
    .begun = Slow duel { $match } has begun. You have a day for your first pick.
    .round = Your turn in slow duel { $match }: round { $round }.
    .next-game = Slow duel { $match } is waiting for you to start its next game.
    .warning = Your clock in slow duel { $match } has about { $hours } hours left.
    .over = Slow duel { $match } is over. Come and see how it ended.

# $when reads like "in 5 hours".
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
    .pace = A duel is live or slow. Choose from the list.
    .sparring = A sparring partner already waits for you, so leave out the pace.
    .no-swap = You have no round to pick in that duel, so there is nothing to swap.
    .retire = That character is in slow duel { $match }. Finish or forfeit it, and then they can retire.

rule-slow =
    `/duel pace:slow` gives a day for each pick, friendly, rated or for a wager. You can have { $most } at once, and they take up no seat: fight, quest, shop and duel live meanwhile.
    You are called when it is your turn, and warned { $hours } hours before your time is up. `/play` lists the duels that wait for you. Pick with the buttons, since `/attack` and the like go to your other play.
    A pick that you miss is made for you, and { $turns } missed in a row forfeit. `/preferences` says how you are called.
    .name = Slow duels
    .words = slow, pace, correspondence, async, turn, call, time zone
