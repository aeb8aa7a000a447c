### What is wrong with a pack's file, and what was assumed in reading it. The names of fields, kinds and choices
### (health, monsters, "entrance") are what authors type, and stay in English.

## Where

pack-at-line = line { $line }
pack-at-field = line { $line }, { $field }
pack-placed = { $place }: { $problem }
# $lines is a list of line numbers.
pack-also-on =
    { $count ->
        [one] { $problem } The same goes for line { $lines }.
       *[other] { $problem } The same goes for lines { $lines }.
    }
pack-also-on-many = { $problem } The same goes for { $count } more lines.
# Two whole sentences, one after the other.
pack-advised = { $problem } { $advice }
pack-did-you-mean = Did you mean "{ $guess }"?
pack-one-of = Expected one of { $names }.

## The whole file

pack-too-large = The file is over the limit of 1 MB. Split it into several packs.
pack-too-large-exported = Exported as YAML, the pack would be over the limit of 1 MB. Split it into several packs.
pack-too-many-entries = The file is over the limit of { NUMBER($limit) } entries. Split it into several packs.
pack-too-many-values = The file is over the limit of { NUMBER($limit) } words and signs of YAML or JSON. Split it into several packs.
pack-not-text = This is not a text file. Save a spreadsheet as CSV, and anything else as YAML or JSON.
pack-mixed-encodings = The file mixes two encodings. Save the file as UTF-8 and try again.
pack-encoding = The file is not Unicode, and was read as { $encoding }. If its letters look wrong here, save it as UTF-8 and send it again.
pack-first-entry = The first entry reads { $text }.
pack-first-accents = The first letters that depend on the encoding are in { $text }.
pack-empty = The file is empty.
pack-only-comments = The file holds nothing but comments.
pack-no-lists = Expected lists under names such as "monsters:" or "events:".
pack-no-entries = The file holds no entries.

## YAML and JSON

pack-too-deep = The file is nested past the limit of { $limit } levels.
pack-too-many-aliases = The file is over the limit of { $limit } aliases.
pack-aliases-too-large = With its aliases written out, the file is over the limit of 1 MB.
pack-no-anchor = No anchor { $anchor } ends above this alias. Put text that starts with * in "double quotes".
pack-bad-merge = Expected an alias of a set of fields after <<.
pack-two-documents = Expected one document, but "---" starts another. Join the two.
pack-syntax =
    .tab = Expected spaces, but found a tab. YAML is indented with spaces.
    .indent = This line does not line up with the one above. An entry's fields all start in one column, and so do a list's dashes.
    .colon = Expected one "field: value" on this line. Put text that holds a colon in "double quotes".
    .field = Expected "field: value", with a space after the colon. Check the indentation, and put text that holds a colon or a # in "double quotes".
    .quote = A quotation mark opens here and is not closed. Put the whole text in "double quotes", and write \" for one inside it.
    .escape = Inside "double quotes", write a backslash twice.
    .bracket = A comma or a closing bracket is missing on this line or the one above, or there is one too many. Put text that holds a bracket, a comma or a # in "double quotes".
    .other = This line cannot be read. Put text that starts with a sign, or holds a colon or a #, in "double quotes".
pack-hash-kept = Read as { $text }, with the # as part of the text. Put it in "double quotes" to be sure.
pack-hash-dropped = { $remark } was left out, since # starts a remark. To keep it, put the whole text in "double quotes".

## Sheets

pack-no-header = Expected a header row that names the columns, such as "description,health" for events, but found none.
pack-too-many-lines = The sheet is over the limit of { NUMBER($limit) } lines.
pack-too-many-columns = The row is over the limit of { $limit } columns.
pack-open-cell = A cell opens with " and is not closed. Inside a quoted cell, write a quotation mark twice.
pack-extra-cells = Expected { $expected } cells, but found { $found }. Put text that holds the separator in "double quotes".
pack-twin-columns = Two columns are headed { $column }. Keep one.
pack-no-such-column = There is no such column. Did you mean "{ $guess }"?
pack-missing-column = Missing column. A sheet of { $kind } needs { $columns }.
pack-column-left-out = Left out, since { $kind } have no such column.
pack-column-may-mean = Left out. If it means "{ $column }", head it so.
pack-column-taken-as = Taken to mean "{ $column }".
pack-totals-left-out = Left out, as a row of totals.
pack-taken-as-events = Taken as a table of events, since no column says otherwise.
pack-assumed-zero = Not given, so taken as 0: no change.
pack-assumed-same = Not given, so taken to be the same as "{ $column }".

## One value

pack-expected = Expected { $expected }.
pack-missing = Missing. Expected { $expected }.
pack-found = Expected { $expected }, but found { $found }.
pack-found-list = Expected { $expected }, but found a list of { $count }.
pack-found-fields = Expected { $expected }, but found a set of fields.
pack-quote-colons = Put text that holds a colon in "double quotes".
# What follows "Expected" in the messages above.
pack-shape =
    .choice = one of { $names }
    .id = an id, such as giant-rat
    .icon = the name of an icon from game-icons.net, such as wolf-head
    .number = a whole number from { NUMBER($min) } to { NUMBER($max) }
    .flag = true or false
    .text = text of up to { NUMBER($max) } characters
    .emoji = one emoji, such as 🐺
    .fields = a set of fields, such as { $names }
    .texts = a set of texts, each under the name of its field
    .list = a list
    .list-of = a list of { $max }
    .list-between = a list of { $min } to { $max }
    .list-up-to = a list of up to { $max }
pack-control-character = Expected plain text, but found a control character.
pack-two-ways = { $number } can be read two ways. Write digits only.
pack-given-twice = Given twice: also on line { $line }.
pack-no-such-field = There is no such field.

## One entry

pack-second-trait = Incomplete: a second approach needs another trait.
pack-needs-afterwards = Incomplete: a challenge with an item needs an afterwards text, shown once the item is taken.
pack-needs-item = Incomplete: a challenge with an afterwards text needs the id of the item that it gives.
pack-top-level = Expected a level no lower than "level".
pack-twin-move = The monster already has a move { $id }.
pack-no-move = The monster has no move { $id }.
pack-no-room = The dungeon has no room { $id }.
pack-room-field = Only a room of the kind { $kinds } can have this.
pack-either = { $one } or { $other }
pack-layout =
    .twin = Expected an id that no other room of this dungeon has.
    .no-entrance = Expected "entrance" for the first room, and for no other.
    .unknown-exit = Expected ids of rooms in this dungeon.
    .dead-end = Expected at least one exit, since only a boss room ends the way.
    .exit-from-boss = Expected no exits, since the quest ends with the boss.
    .loop = Expected exits that lead onward, but these lead back to this room.
    .unreachable = Expected a room that can be reached from the entrance.
    .too-deep = Expected a room at most { $depth } steps from the entrance.
    .too-wide = Expected at most { $lanes } rooms at the same distance from the entrance.

## Between entries

# $place is "line 4", or "line 4 of inn.yaml".
pack-twin-entry =
    { $kind ->
        [monsters] The same monster stands on { $place }.
        [events] The same event stands on { $place }.
        [challenges] The same challenge stands on { $place }.
        [characters] The same character stands on { $place }.
        [items] The same item stands on { $place }.
        [dungeons] The same dungeon stands on { $place }.
       *[other] The same entry stands on { $place }.
    }
pack-in-file = line { $line } of { $file }
pack-change-id = Give one of them another id.
pack-reword = Remove or reword one of them.
pack-id-in-game =
    { $kind ->
        [monsters] The game already has the monster { $id }.
        [items] The game already has the item { $id }.
        [classes] The game already has the class { $id }.
        [abilities] The game already has the ability { $id }.
       *[other] The game already has an entry { $id } of this kind.
    } Give yours another id.
pack-no-entry =
    { $kind ->
        [monsters] There is no monster { $id }.
        [events] There is no event { $id }.
        [challenges] There is no challenge { $id }.
        [characters] There is no character { $id }.
        [items] There is no item { $id }.
        [dungeons] There is no dungeon { $id }.
        [statuses] There is no status { $id }.
        [classes] There is no class { $id }.
        [abilities] There is no ability { $id }.
       *[other] There is no entry { $id }.
    }
pack-any-known = Expected the id of one in this pack or in the game.
pack-own-ids = If it was renamed, use its new id: this pack has { $ids }.
pack-not-a-set = The relic { $id } is not a set. Give it a number of pieces, or name a relic that has one.
pack-not-starter = Expected a level 1 ability of this class, which { $id } is not.

## Translations

pack-language-tag = Expected a language's tag, such as fr or pt-BR.
pack-not-own = This pack has no entry { $id }, and translates only its own.
pack-which-kind = Several entries are called { $id }. Add a "kind": one of { $kinds }.
pack-no-text = The entry has no such text.

## What a server's pack may not do

pack-operator-only = Characters travel between servers, so only whoever runs the bot can add these.
pack-too-many-statuses = A server's pack may have up to { $limit } statuses.
pack-no-titles = Has no effect, since a server's items last only for the run.
