### Making, naming, finding and retiring characters.

## A new character

command-create = Make a new character, who becomes your active one
    .class = Its class
    .name = Its name, in any script
    .health = Its health at every level. Setting it makes a custom character, which stays out of rankings
    .offense = Its offense at every level. Setting it makes a custom character, which stays out of rankings
    .defense = Its defense at every level, if its class has any. Makes a custom character, out of rankings
welcome = Choose who you will be. Your first fight is one press after that. The simplest to play come first. You can change the name later, and keep several characters.
    .joining = Choose who you will be, and you are in. The simplest to play come first. You can change the name later, and keep several characters.
    .title = Welcome to Dicehold
hero-of-class = { $name } the { $class }
choose-class = Choose a class
name-form = Name
    .new = Name your { $class }
    .rename = Rename your character
created =
    .title = { $name } the { $class } is ready
    .no-abilities = No ability set. Choose some with `/setability`.
    .fight = Fight!
created-custom = It plays everything, but stays out of ratings, wagers, tournaments and leaderboards, and standard characters in its party earn nothing. It earns no achievements.
    .title = A custom character
already-created = You have already made a character from that screen. Carry on from home.
too-many-characters = You keep { $max } characters, the most allowed. Retire one first.
no-such-class = There is no class { $typed }. Choose one of: { $classes }.
# Each begins the sentence "… must be a whole number from …".
custom-figure =
    .health = Health
    .offense = Offense
    .defense = Defense

## Names that are refused. $why is one of the sentences below it.

bad-name = { $why } Use letters of any script, digits, spaces and ' . , - and try again.
    .empty = A name cannot be blank.
    .too-long = A name can have at most { $max } characters.
    .no-letter = A name needs at least one letter or digit.
    .stacked-marks = That name stacks so many accents that it would spill over other lines.
    .link = That name looks like a web address.
    .symbol = A name cannot hold { $symbol }, which may not show as plain text.
    .invisible = A name cannot hold the invisible character { $code }.

## The list

command-character = Manage your characters
    .list = List your characters
    .switch = Make another of your characters active
    .switch-name = Which one
    .rename = Rename your active character
    .rename-name = The new name
    .retire = Part with a character for good, after confirming
    .retire-name = Which one; the active one if left out
    .find = Find characters among yours and this server's
    .find-name = Any part of the name
    .traits = See your traits and spend trait points
roster =
    .title = Your characters
    # Marks the character being played.
    .active = active
    .empty = You have none at the moment.
    .switch = Switch to…
    .new = New character
    .rename = Rename
    .retire = Retire
    .switched = You are now playing { $name }.
    .renamed = Your character is now called { $name }.
    .retired = { $name } has retired, with thanks for their service.
which-character = { $typed } could be any of these, so nothing has been done yet.
    .title = Which one?
    .retire = Retire…
no-such-character = { $typed } does not single out one of your characters. Pick from the list.
character-gone = That character has already retired.
other-character = That screen was for another of your characters, and you are playing { $active }, so nothing was done. Switch back, or open it again.
    .named = That screen was for { $shown }, and you are playing { $active }, so nothing was done.
    .switch = Go on as { $shown }
retire = This is for good: their levels, items and { $gold } gold go with them. Your achievements and bestiary stay.
    .title = Retire { $name }?
    .confirm = Retire for good
    .keep = Keep them

## Searching

found = Names holding { $typed }, among yours and this server's:
    .title =
        { $count ->
            [one] { $count } character
           *[other] { $count } characters
        }
    .title-many = More than { $count } characters
    .none = None. Try a shorter part of the name.
    .narrow = Type more of the name to narrow it down.
    # Marks a character of the reader's own.
    .yours = yours
    .menu = See a sheet, and whose it is…
    .player = Played by { $player }
nothing-to-find = Give some part of a name to look for.
