### /settings, which only a server's managers see.

command-settings = See and change this server's settings, and check the bot's permissions here
    .channels = Where the game is played: #channels, or "anywhere"
    .clock = Seconds for a turn, when others are waiting
    .wagers = Whether duels may have a wager of game gold
    .season = Days in a rating season
    .pictures = Whether replies come with pictures
    .quiet = Whether everyone's lone fights and quests are shown only to their player
    .champion = A role for the latest tournament's champion
    .toptier = A role for the highest tier on the ladder
    .podium = Where a season's podium is posted

settings-open = Settings
settings-panel = Server settings
    .saved = Saved. Matches under way keep their clock and their stakes.
    .footer = The options of /settings take any figure, and several channels at once. /moderate ends a match or resets a name.
settings-field =
    .channels = Channels
    .clock = Turn clock
    .season = Season length
    .wagers = Wagers
    .pictures = Pictures
    .quiet = Lone play
    .language = Language of shared boards
    .permissions = Permissions in this channel
settings-value =
    .anywhere = Anywhere
    .on = On
    .off = Off
    .private = Private
    .public = As each player likes
    .discord-language = As the server is set in Discord
settings-seconds =
    { $count ->
        [one] { $count } second
       *[other] { $count } seconds
    }
settings-minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
settings-days =
    { $count ->
        [one] { $count } day
       *[other] { $count } days
    }
settings-clock-choice = Turn clock: { $length }
settings-season-choice = Season: { $length }
settings-language-choice = Language: { $language }
settings-button =
    .only-here = Only this channel
    .add-here = Add this channel
    .remove-here = Remove this channel
    .anywhere = Play anywhere
    .wagers-on = Turn wagers on
    .wagers-off = Turn wagers off
    .pictures-on = Turn pictures on
    .pictures-off = Turn pictures off
    .quiet-on = Make lone play private
    .quiet-off = Allow public lone play
    .check = Check permissions again

## Permissions. Give each the name that it has in Discord.

settings-permissions =
    .complete = The bot has every permission that it needs here.
    .advice = Commands and buttons work regardless, and `/play` shows a player what waits for them. Allow these for the bot's role under Edit Channel, Permissions.
    .outside = The bot is not a member of this server or thread, so it cannot call players here. Add it from its profile, or mention it in the thread.
settings-muted = Discord refused a call in these channels, so no more are sent there. Open `/settings` in one to see what it lacks.
    .heading = Where nobody is called
settings-missing =
    .view = Missing **View Channel**: nobody is called here, and a board left for 15 minutes is not updated when its clock runs out.
    .send = Missing **Send Messages**: nobody is called here when it is their turn.
    .send-in-threads = Missing **Send Messages in Threads**: nobody is called here when it is their turn.
    .embed = Missing **Embed Links**: a board left for 15 minutes comes out blank when its clock runs out.

## Refusals

# Each begins the sentence "… must be a whole number from 1 to 9".
settings-figure =
    .clock = The turn clock, in seconds,
    .season = A season, in days,
settings-too-many-channels = The game can be kept to at most { $max } channels. Name fewer, or let it be played anywhere.
settings-not-a-channel = { $typed } is not a channel. Type # and pick each one from Discord's list, or type "anywhere".
settings-foreign-channel = This server has no channel { $id }. Type # and pick each one from Discord's list, or type "anywhere".
no-such-language = The game does not have that language. Pick one from the list.
