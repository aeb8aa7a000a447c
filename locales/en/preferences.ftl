### /preferences, calls and private play. A call is the message that tells a player that they are needed.

command-preferences = Choose how you are called, your language and time zone, and whether you play in private
    .calls = How you are told that it is your turn
    .quiet = Whether your lone fights and quests are shown only to you
    .timezone = Your time zone or nearest large city, for the start times that you type

preferences-panel = Your preferences
    .about = These are yours in every server.
    .saved = Saved, for every server.
preferences-field =
    .calls = Calls
    .language = Language
    .time-zone = Time zone
preferences-calls-choice =
    .channel = Call me in the channel
    .direct = Call me by direct message
    .off = Never call me
preferences-calls-meaning =
    .channel = When you are needed, you are mentioned in the match's channel.
    .direct = When you are needed, you get a direct message.
    .off = You are never called. Clocks still run, and `/play` shows what waits for you.
preferences-direct-refused = Discord would not deliver the last one, so you are called in the channel instead. Allow direct messages from the server in its Privacy Settings, then choose this again.
preferences-lone-play =
    .public = Your lone fights and quests are shown in the channel.
    .private = Only you see your lone fights and quests. Each result has a Share button.
    .private-here = This server keeps everyone's lone fights and quests private. Each result has a Share button.
preferences-discord-language = As your Discord is set
preferences-no-time-zone = Not set, so a start time that you type is read as UTC. Set it with `/preferences timezone:`.
preferences-button =
    .quiet-on = Play alone in private
    .quiet-off = Play alone in the channel
    .forget-time-zone = Forget my time zone
no-such-time-zone = No one time zone is called { $typed }. Type your nearest large city, and pick from the list.

## Calls. The mention of the player follows the sentence.

call-duel-begun = Your duel has begun. Pick your move!
call-direct-note = You asked for these messages. `/preferences` stops them.
calls-waiting = Waiting for you
    .more = And { $count } more after these.

## Private play

share = Share
    .by = { $player } shares a result.
share-too-soon = That match is not over yet. Its result can be shared when it is.
