### A party gathering for a fight or a quest.

lobby-title =
    .fight = A party gathers for a fight ({ $size }/{ $max })
    .descent = A party gathers for the descent ({ $size }/{ $max })
    .sortie = A squad gathers for a sortie ({ $size }/{ $max })
    .quest = A party gathers for a quest ({ $size }/{ $max })
lobby-bound = Bound for **{ $place }**.
lobby-bound-for-levels = Bound for **{ $place }, for levels { $from } to { $to }**.
lobby-bound-anywhere = Bound for **whatever is out there**.
lobby-member = **{ $name }**, level { $level } { $class }
lobby-custom-member = **{ $name }**, level { $level } { $class } (custom)
lobby-leader = leader
lobby-terms = Everyone is raised to the party's highest level, and is rewarded at their own. If a custom character joins, standard ones earn nothing.
lobby-has-custom = **This party holds a custom character, so its standard members earn nothing.**
# $when reads "in 10 minutes".
lobby-clock = The leader presses Start. Otherwise the party breaks up { $when }.
lobby-button =
    .join = Join
    .start = Start
    .bring = Bring another
    .leave = Leave
lobby-closed = This party broke up before it set out. Gather another whenever you like.
    .title = Party disbanded
lobby-bring = You control every character you bring, and each earns its own reward.
    .nobody = You have no other character to bring. Make one, then press Bring another again.
    .title = Bring another character
    .menu = Who comes along?
lobby-leaving = You lose nothing but your place in the party.
lobby-joined = You are in the party. Its leader presses Start.
lobby-brought = They are in the party.

## Refusals

lobby-already-in = You are already in this party. Wait for the leader to press Start.
lobby-already-brought = { $name } is already in this party. Bring someone else, or start.
lobby-not-leader = { $name } leads this party and starts it. You can wait, or leave.
lobby-not-gathering = This party is no longer gathering. Gather one of your own with /fight party:true.
lobby-full = This party is full at { $max }. Gather another with /fight party:true.
