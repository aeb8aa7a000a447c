namesake = { $name } ({ $mark })
forgotten-name = Alguém
monster-with-epithet = { $name } { $epithet }
monster-with-numeral = { $name } { $numeral }
basic-attack = Ataque
