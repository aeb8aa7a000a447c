### What a server gives its winners: roles, and a season's podium.

honours = Prizes
    .saved = Saved. Roles move within a few seconds, and a role that the bot gave is taken back once it is no longer a prize.
    .check = Check again
honours-name =
    .champion = Champion's role
    .tier = Top tier's role
    .podium = Season's podium
honours-about =
    .champion = Held by the winner of the latest tournament that counted.
    .tier = Held by those in the highest tier that anyone has on the ladder.
    .podium = Posted when a season ends.
honours-unset =
    .champion = None. `/settings champion:` names one.
    .tier = None. `/settings toptier:` names one.
    .podium = Nowhere. `/settings podium:` names a channel.
honours-clear =
    .champion = No champion's role
    .tier = No top tier's role
    .podium = No podium

podium = The next season begins with the next rated duel.
    .title = Season { $season } is over
podium-trouble =
    .deleted = Its channel was deleted. Name another with `/settings podium:`, or clear it below.
    .closed = The bot cannot post in { $channel }. It needs **View Channel**, **Send Messages** and **Embed Links** there. Allow them, and open `/settings` in that channel.

## Why a role cannot be given. Give each permission and screen the name that it has in Discord.

role-trouble =
    .absent = The bot is not a member of this server, so it cannot give roles. Add it from its profile.
    .deleted = That role was deleted. Name another with /settings, or clear it under Prizes.
    .everyone = Everyone has that role already. Make a plain role for the prize, and name that.
    .managed = “{ $role }” belongs to an app or to Discord, and nobody can give it. Make a plain role for the prize, and name that.
    .powers = “{ $role }” carries powers, in the server or in a channel: { $powers }. The bot gives no such role. Take those off it, or name a plain role.
role-no-permission =
    .bot = The bot lacks Manage Roles. Turn that on for the bot's own role under Server Settings, Roles.
    .manager = You lack Manage Roles, so you cannot have the bot give a role. Ask someone who has it.
role-too-high =
    .bot = “{ $role }” is not below the bot's highest role, “{ $highest }”. Drag it below that under Server Settings, Roles.
    .manager = “{ $role }” is not below your highest role, “{ $highest }”, so you could not give it yourself. Name a lower one, or ask someone above it.
power =
    .Administrator = Administrator
    .ManageGuild = Manage Server
    .ManageRoles = Manage Roles
    .ManageChannels = Manage Channels
    .ManageMessages = Manage Messages
    .ManageThreads = Manage Threads
    .ManageWebhooks = Manage Webhooks
    .ManageNicknames = Manage Nicknames
    .ManageEvents = Manage Events
    .ManageGuildExpressions = Manage Expressions
    .ViewAuditLog = View Audit Log
    .KickMembers = Kick Members
    .BanMembers = Ban Members
    .ModerateMembers = Timeout Members
    .MentionEveryone = Mention Everyone
    .MuteMembers = Mute Members
    .DeafenMembers = Deafen Members
    .MoveMembers = Move Members
    .other = permissions that other members lack

## For /help; see help-rules.ftl.

rule-tournaments =
    `/tournament` shows this server's, or opens one. In a knockout a loss puts you out. In a Swiss everyone plays every round against someone with about as many points, and you can join late or drop out.
    You are called when you are needed. A live duel begins once both have pressed **Play my match** within { $minutes } minutes of each other, and whoever does not turn up loses. In a slow tournament each duel begins by itself, with a day for each pick.
    With a start time, check in when you are called. Managers can repeat one weekly, and give its champion a role. A slow, planned or weekly one leaves room for another: `/tournament action:open`.
    .name = Tournaments and prizes
    .words = tournaments, cup, bracket, knockout, swiss, bye, check in, check-in, weekly, champion, prize, role, podium, tie-break
