### /help: its screens, and the pages made from the content. The rules are in help-rules.ftl.

command-help = How to play, and a search of the rules, classes, abilities, statuses and items
    .topic = What to look up
help = `/play` is home. It has a button for everything, and brings back any match you are in.
    .title = How to play
    .fight = **Fight** monsters who show what they intend, alone or with friends.
    .quest = **Quest** through dungeons, with the odds of every roll on the table.
    .duel = **Duel** other players, for fun, gold or a rating.
    .search = Browse below, or search: `/help topic:defend`
    .privacy = `/privacy` shows, exports or deletes what is kept about you.
    .report = To report a problem, tell whoever runs this bot.
    .menu = Read about…
    .other-matches = Other matches
help-section =
    .rules = Rules
    .commands = Commands
    .classes = Classes
    .abilities = Abilities
    .statuses = Statuses
    .items = Items
help-nothing = Nothing mentions { $typed }. Try one word of it, or browse.
    .title = No such topic

## Pages

help-command = `{ $call }` { $description }.
    .option = `{ $option }`: { $description }.
    .required = `{ $option }` (required): { $description }.
help-class =
    .range = { $stat } { $first } to { $last }
    .growth = From level 1 to { $top }: { $ranges }.
    .mana = It has { $mana } mana.
    .attack =
        { $type ->
            [magical] Its basic attack is magical: { $formula }.
           *[physical] Its basic attack is physical: { $formula }.
        } A critical hit deals { $critical }%.
    .traits = Traits: { $traits }.
    .level = level { $level }
help-ability = { $class }, from level { $level }. Cost: { $cost }.
    .dialled = { $class }, from level { $level }. Cost: { $cost } at the strength of a basic attack, and far more above that.
    .power = { $effects }. Its power can be set, up to { $max }%
help-status =
    .given-by = Given by { $abilities }.
    .combines = Combines with { $abilities }.
help-item =
    .weapon = Adds { $bonus } to the attack.
    .armor = Takes { $bonus } from each hit.
    .perk = While equipped: { $effects }.
    .use = Use: { $effects }.
    .dice = Challenge dice: { $dice }.
    .title = Its finder gains the title *{ $title }*.
