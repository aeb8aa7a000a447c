### Words drawn in pictures, and the descriptions that a screen reader gives of them.

## Drawn. There is little room: a few letters for the first four.

# Between the two sides of a fight.
picture-versus = VS
# In a map's key: the room that the party is in, and a room that it can go to.
picture-here = Here
picture-next = Next
# In a bracket, in place of an opponent that a player does not have to face.
picture-bye = bye
picture-champion = Champion: { $name }
picture-successes =
    { $count ->
        [one] { $count } success
       *[other] { $count } successes
    }
picture-round = Round of { $players }
    .quarter-finals = Quarter-finals
    .semi-finals = Semi-finals
    .final = Final

## Descriptions. Each part is a sentence of its own.

# Closes a part that has no full stop yet.
picture-sentence = { $text }.
# Someone shown, with a line such as "Level 3 Mage".
picture-figure = { $name } ({ $caption })
picture-card = Character card of { $figure }
    .bar = { $label } { $value } of { $max }
    .stat = { $label } { $value }
# $health reads "1200 / 4000".
picture-raid = The raid's boss, { $figure }, with health { $health }
picture-scene = { $left } against { $right }
# Who rolled, the dice, and "2 successes".
picture-roll = { $label }: { $faces } ({ $successes })
picture-map = Map of { $title }
    .here = You are here: { $rooms }
    .next = Next: { $rooms }
    .visited = Visited: { $rooms }
picture-bracket = Bracket of { $title }
    .round = { $round }: { $pairings }
    .unknown = to be decided
    .waits = { $name } waits
    .bye = { $name } has a bye
    .open = { $first } against { $second }
    .won = { $winner } beat { $loser }
