namesake = { $name } ({ $mark })
forgotten-name = Alguien
monster-with-epithet = { $name } { $epithet }
monster-with-numeral = { $name } { $numeral }
basic-attack = Ataque
