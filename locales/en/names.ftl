### What fighters are called.

# Two characters share a name. The mark is a class or a number: Sam (Mage), Sam (2).
namesake = { $name } ({ $mark })
# In others' records, a character whose player has deleted their data.
forgotten-name = A stranger
# The epithet is translated with its monster, so it can agree with it: Sneaky Goblin.
monster-with-epithet = { $epithet } { $name }
monster-with-numeral = { $name } { $numeral }
basic-attack = Attack
