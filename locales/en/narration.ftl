### The telling of a round. Names may be heroes' or monsters', of any gender. A message with attributes is one thing
### said in several ways, and a language may have more or fewer.

told-omission = … (the replay has the whole round)
told-attacked = **{ $name }** attacked { $target }!
told-defends = **{ $name }** defends.
told-used = **{ $name }** used { $action }!
# The line is the content's, and is written to follow a name: "hurls a roaring fireball".
told-line = **{ $name }** { $line }.
told-line-of-action = **{ $name }** { $line } ({ $action }).

## The d20. Every ordinary hit does the same damage, so none may sound better than another.

told-hit =
    .a = A hit.
    .b = It lands.
    .c = That connects.
    .d = Honest work.
    .e = It gets there.
told-fumble =
    .a = A miss! Only the air is hurt.
    .b = A miss, and not a near one.
    .c = Missed! The scenery takes it well.
    .d = A miss. Nobody mentions it.
told-miss =
    .a = Missed by a hair.
    .b = A miss: nothing is there.
    .c = It misses, sliding past.
told-critical =
    .a = **Critical!** It echoes.
    .b = **Critical!** Perfectly placed.
    .c = **Critical!** Onlookers wince.
    .d = **Critical!** One for the songs.
told-terse =
    .miss = miss
    .critical = critical!
told-unharmed = { $name } is unharmed.

## What comes of it

told-damaged = { $name } took **{ $amount }** damage!
told-combo = *A combination!*
told-matchup =
    .weak = *A weak spot.*
    .resistant = *Partly resisted.*
told-absorbed = *A shield soaks up { $amount }.*
told-health = { $name } has { $left } health.
told-health-and-statuses = { $name } has { $left } health and is { $statuses }.
told-statuses = { $name } is { $statuses }.
told-healed = { $name } healed **{ $amount }** and has { $left } health.
told-unhurt = { $name } has no wound to heal.
told-mana-from-defending = +{ $mana } mana.
told-mana-gained = { $name } gains { $mana } mana.
told-mana-lost = { $name } loses { $mana } mana.
told-resisted = { $name } shrugs off { $status }.
told-cleared = { $name } is no longer { $statuses }.
told-intercepted = { $name } steps in front of { $target }!
told-exhaustion = Exhaustion
# What did it, and then what it did: "Burning: Goblin took 3 damage!"
told-by = { $cause }: { $told }
told-hindered =
    .stun = **{ $name }** is stunned and loses the turn.
    .silence = **{ $name }** is silenced and loses the turn.
    .mana = **{ $name }** has no mana left for it.
told-fell =
    .a = **{ $name }** falls!
    .b = **{ $name }** is down!
    .c = **{ $name }** crumples!
    .d = **{ $name }** hits the ground!
    .e = **{ $name }** is out of the fight!
told-revived = **{ $name }** falls… and gets back up with { $left } health!
told-phased = **{ $phase }.** { $text }
told-summoned = { $name } joins the fight!
told-turned = { $name } turns on **{ $target }** instead.
told-defaulted = **{ $name }** did not choose, and acts on instinct.
told-left =
    .chose = **{ $name }** left the fight.
    .silent = **{ $name }** went silent and forfeits.
