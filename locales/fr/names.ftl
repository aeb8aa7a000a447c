namesake = { $name } ({ $mark })
forgotten-name = Quelqu’un
monster-with-epithet = { $name } { $epithet }
monster-with-numeral = { $name } { $numeral }
basic-attack = Attaque
