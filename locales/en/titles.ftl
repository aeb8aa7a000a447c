### Achievements, and the titles that follow a character's name.

# "Thorin the Bold".
titled-name = { $name } { $title }
# The title for winning a tournament.
title-champion = the Champion

command-achievements = See your goals, and choose a title to wear
achievements = Each brings a title for any of your characters. You go by **{ $name }**.
    .title = Achievements: { $earned } of { $total }
    .custom = A custom character can wear these titles, but only standard ones earn them.
    .wear = Wear a title
    .no-title = No title
title-not-earned = { $name } has not earned the title { $title }.
