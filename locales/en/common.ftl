### Words that every part of the game uses.

## Buttons that lead on from any screen

step =
    .home = Home
    .board = Back to the match
    .fight = Fight
    .party = Party fight
    .bosses = Bosses
    .queue = Find an opponent
    .slow-duels = My slow duels
    .quest = Quest
    .descent = Descent
    .raid = Raid
    .duel = Duel
    .challenge = Challenge
    .sheet = Sheet
    .scene = Scene
    .abilities = Abilities
    .traits = Traits
    .characters = Characters
    .inventory = Inventory
    .shop = Shop
    .upgrades = Upgrades
    .forge = Forge
    .bounties = Bounties
    .collection = Collection
    .daily = Daily
    .preferences = Preferences
    .bestiary = Bestiary
    .achievements = Achievements
    .leaderboard = Leaderboard
    .tournament = Tournament
    .help = Help
page-previous = Previous
page-next = Next ({ $page }/{ $total })

## Punctuation

quoted = “{ $text }”
# Joins a list of options, one at a time.
series = { $before }, { $next }

## Traits, as they stand inside a sentence

trait =
    .strong = strong
    .agile = agile
    .clever = clever
    .perceptive = perceptive
    .charming = charming
    .arcane = arcane

## Refusals

no-character = You have no character yet.
missing-item = { $holder } has no { $item }. Nothing was used.
out-of-range = { $what } must be a whole number from { $min } to { $max }, not { $value }.
none-so-called =
    { $kind ->
        [monster] No one monster is called { $typed }. { $hint }
        [dungeon] No one dungeon is called { $typed }. { $hint }
       *[character] No one character is called { $typed }. { $hint }
    }
could-be = It could be { $names }.
pick-as-you-type = Pick from the list as you type.
for-managers = That is for server managers: it takes the Manage Server permission. Ask someone who has it.
for-moderators = That is for moderators: it takes Manage Messages, Timeout Members or Manage Server. Ask one.
form-too-late = The game was too slow to open that form. Try it again.
attachment-not-fetched = The file could not be fetched from Discord, so nothing was done. Attach it again.
attachment-elsewhere = That file is not on Discord. Attach it to the command itself.
attachment-too-large = The file is over the limit of 1 MB. Split it into several packs.
unknown-command = That command is not part of the game. /help lists the ones that are.
unknown-control = That control is not one the game knows. Start again from home.
not-your-buttons = Those buttons belong to someone else. Here is the way to your own.

## Notices

notice-error = That went wrong on our side. Your game is saved: /play picks it up. If it happens again, report it with the reference { $reference }.
    .title = Something broke
notice-database-away = The game cannot reach its database, so that may not have gone through. Everything before it is saved, and turn clocks are stopped. Try again in a minute.
    .title = Back shortly
notice-overloaded = The game has more to do than it can keep up with, so nothing was done. Try again in a moment.
    .title = Very busy
notice-too-fast = That is quicker than anyone plays, so nothing was done. Wait a second and go on.
    .title = Slow down
notice-wrong-channel = In this server the game is played in { $channels }. Use `/play` there.
    .title = Not in this channel
    .way-out = If nobody can play there, a server manager can change that with `/settings`.
notice-not-shown = That went through, but Discord would not show the result.
    .title = Done, but not shown
# Stands in place of a board, an offer or a sign-up that has been posted again. Keep the brackets.
notice-moved = This has moved. [Go to the newer message]({ $link }).
# Shown for a moment, before a slow answer.
here-it-comes = Here it comes.
move-made = The board shows how things stand.
move-stale = That was for an earlier turn, so nothing was done. The board is up to date now.
    .title = Already played
    .over = That match is over, so nothing was done.
