### Ability slots, and table play.

## Slots

# "none", "fire", "ice" and "strike" are typed as they are in every language.
command-setability = Put an ability in one of your three slots
    .type = The ability, or none to empty the slot
    .power = For fire and ice the damage, for strike the multiplier. More costs more mana
    .slot = 1 if left out
slot-none = None
    .note = empty the slot
slot-unset = No ability set
loadout =
    .title = { $name }'s abilities
    .swap = A swap takes no turn, and lasts for this fight.
    .fixed = The { $class } cannot swap abilities during a fight. These can be changed once it is over.
    .spare = Also known
    .locked = To come
    .opens-at = { $ability }, at level { $level }
    .statuses = Statuses
    .slot = Slot { $slot }: { $ability }
    .empty-slot = Slot { $slot }: empty
    .leave-empty = Leave it empty
    .powers = Set a power: more damage for more mana
    .damage = { $ability }: { $power } damage for { $mana } mana
    .multiplier = { $ability }: { $power }× attack for { $mana } mana
status-meaning = { $status }: { $meaning }
slot-set = Slot { $slot } now holds **{ $ability }**.
    .power = Slot { $slot } now holds **{ $ability }** at power { $power } (up to { $max }).
    .empty = Slot { $slot } is now empty.
    .after-quest = That counts once this quest is over.
    .swapped = Swapped for this fight. It took no turn, so pick your move.
loadout-outdated = A fight has begun or ended since that menu was drawn, so nothing was changed. Open Abilities again.
# Each begins the sentence "… must be a whole number from …".
slot-figure =
    .slot = The slot
    .power = { $ability }'s power
ability-fixed-power = { $ability } has a fixed power. Set it without one.
ability-locked = { $ability } opens at level { $opens }, and { $name } is level { $level }.
ability-of-other-class = { $ability } ({ $id }) is the { $owner }'s. { $name } the { $class } knows: { $known }.
ability-unknown = There is no ability { $typed }. { $name } the { $class } knows: { $known }.
ability-unclear = { $typed } could be { $abilities }. Give more of the name.

## Table play: what the combat commands do outside a match

command-rest = Heal the damage taken in table play
table-play = Table play: no dice, costs or rewards. Press Fight for the real thing.
    .title = { $name } at the table
    .attack = { $name } attacks for { $damage } damage
    .hit = **{ $name } takes { $damage } damage**
    .softened-hit = **{ $name } takes { $damage } damage** from a hit of { $amount }
    .down = Down, until a rest.
    .guard = **{ $name } stands ready.** Give `/defend` an `amount` to take a hit.
    .rests = { $name } rests.
    .rest = Rest
    .empty-slot = Slot { $slot } is empty. Fill it with `/setability`.
    .aimed = Aimed at { $target }
    .ability = Uses { $ability }
    .harming-ability = Uses { $ability } for { $amount } damage
    .healing-ability = Uses { $ability } to heal { $amount }
    .in-a-fight = In a fight: { $effects }.
rest-in-match = A rest heals only the damage of table play. It does nothing for the match under way, where things stand like this:
    .title = No rest in a match
