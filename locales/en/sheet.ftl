### The character sheet.

command-status = Show a character sheet
    .player = Whose; yours if left out
player-has-no-character = { $player } has no character yet. Anyone can make one with /play.
