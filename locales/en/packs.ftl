### /pack: a server's own content.

command-pack = Add this server's own monsters, events, challenges and dungeons
    .import = Add a pack, or replace the one of the same name
    .import-file = YAML, JSON or CSV, up to 1 MB
    .import-name = The pack's name; the file's if left out
    .export = Get a pack as a file
    .list = List this server's packs
    .remove = Remove a pack, and get it back as a file
    .which = Which pack
    .template = Get a file to start from
    .template-kind = A whole adventure (the default), or a sheet of one kind

pack-count =
    .classes = { $count ->
        [one] { $count } class
       *[other] { $count } classes
    }
    .abilities = { $count ->
        [one] { $count } ability
       *[other] { $count } abilities
    }
    .upgrades = { $count ->
        [one] { $count } upgrade
       *[other] { $count } upgrades
    }
    .perks = { $count ->
        [one] { $count } perk
       *[other] { $count } perks
    }
    .bounties = { $count ->
        [one] { $count } bounty
       *[other] { $count } bounties
    }
    .statuses = { $count ->
        [one] { $count } status
       *[other] { $count } statuses
    }
    .relics = { $count ->
        [one] { $count } relic
       *[other] { $count } relics
    }
    .twists = { $count ->
        [one] { $count } twist
       *[other] { $count } twists
    }
    .monsters = { $count ->
        [one] { $count } monster
       *[other] { $count } monsters
    }
    .raids = { $count ->
        [one] { $count } raid boss
       *[other] { $count } raid bosses
    }
    .items = { $count ->
        [one] { $count } item
       *[other] { $count } items
    }
    .challenges = { $count ->
        [one] { $count } challenge
       *[other] { $count } challenges
    }
    .characters = { $count ->
        [one] { $count } character
       *[other] { $count } characters
    }
    .events = { $count ->
        [one] { $count } event
       *[other] { $count } events
    }
    .dungeons = { $count ->
        [one] { $count } dungeon
       *[other] { $count } dungeons
    }
    .achievements = { $count ->
        [one] { $count } achievement
       *[other] { $count } achievements
    }
pack-count-none = no entries

## Importing

pack-imported = Read **{ $counts }**. They are in play now, in this server only.
    .title = Imported { $name }
    .replaced = Replaced { $name }
pack-matches-keep = Matches under way keep what they began with.
pack-old-attached = The pack that it replaced is attached, in case you want it back.
pack-items-last = Its items are won in reward challenges, and last for the run.
pack-notes = Notes
pack-more-in-file = …and { $count } more, in the attached file.
pack-difficulty = Simulated difficulty
    .monster = **{ $name }**, level { $level }: { $grade }. { $percent }% of { $runs } fights won, in about { $moves ->
        [one] { $moves } round.
       *[other] { $moves } rounds.
    }
    .dungeon = **{ $name }**, level { $level }: { $grade }. { $percent }% of { $runs } runs cleared, in about { $moves ->
        [one] { $moves } move.
       *[other] { $moves } moves.
    }
    .unrated = { $count ->
        [one] { $count } more was not simulated.
       *[other] { $count } more were not simulated.
    }
    .method = Simulated: every class in turn, alone, with common gear, no potions and careful play.
# How hard a monster or a dungeon is.
pack-grade =
    .easy = easy
    .fair = fair
    .hard = hard
    .very-hard = very hard
    .deadly = deadly
pack-problems =
    { $count ->
        [one] { $file } has { $count } problem. Put it right and send it again.
       *[other] { $file } has { $count } problems. Put them right and send it again.
    }
    .title = Nothing was imported

## When a file has the name of a pack that is there

pack-replace = This server already has a pack called **{ $name }**, with { $old }. Your file has { $new }. Nothing has changed yet.
    .title = Replace { $name }?
    .confirm = Replace it
    .keep-both = Keep both
    .cancel = Cancel
    .cancelled = Nothing was imported, and the pack is as it was.

## The shelf

pack-shelf = This server's packs
    .button = Packs
    .empty = This server has no packs yet. A pack adds your own monsters, events, challenges, characters, items and dungeons, and takes only a spreadsheet or a text editor. Start from a template, then send it with `/pack import`.
    .entry = { $counts } · imported { $when }
    .set-aside = Not in play: it no longer fits the game. Export it and import it again to see why.
    .footer = { $count } of { $limit }. Importing a file under a pack's name replaces that pack.
    .export = Export a pack
    .remove = Remove a pack
    .removed = Removed. Matches under way keep what they began with. To bring the pack back, import { $file }, attached here.
pack-exported = Edit { $file } and send it with `/pack import` to replace the pack, or import it in another server as it is.
    .title = Your pack

## Templates

pack-template = Template: { $kind }
    .button = Template
    .adventure = A complete adventure, with a dungeon, its monsters, challenges, events, an item and a character. Open it in any text editor.
    .sheet = A sheet of { $kind }, one to a row. Open it in any spreadsheet, and save it as CSV.
    .next = Change what you like, then send it with `/pack import`. Anything wrong is listed with its line, and nothing is imported until all is right.
    .another = Another template
    .yaml = YAML, with every kind of entry
    .csv = CSV, for a spreadsheet
# Inside a sentence.
pack-template-kind =
    .adventure = adventure
    .events = events
    .challenges = challenges
    .monsters = monsters
    .items = items
    .characters = characters
# In a menu.
pack-template-label =
    .adventure = Adventure
    .events = Events
    .challenges = Challenges
    .monsters = Monsters
    .items = Items
    .characters = Characters

## Refusals

pack-no-file = Attach the pack as the file option. /pack template gives one to start from.
pack-too-much = That file takes too much to read, so nothing was imported. Split it into smaller packs.
pack-shelf-full = A server can hold { $limit } packs, of 2 MB in all, so nothing was imported. Make room with /pack remove, or give this one the name of a pack that it replaces.
pack-one-at-a-time = Another pack is being read for this server. Send this one again when that is done.
pack-queue-full = Many packs are being read just now, so nothing was imported. Try again in a minute.
pack-none-so-called = This server has no pack called { $typed }. It has: { $names }.
pack-none-at-all = This server has no pack called { $typed }. Add one with /pack import.
pack-gone = That pack has been removed or replaced since, so nothing was done. /pack list shows what is here now.
pack-question-gone = That question has been answered or overtaken, so nothing was done. /pack list shows what is here now.
pack-no-template = There is no template { $typed }. Choose one of: { $names }.
