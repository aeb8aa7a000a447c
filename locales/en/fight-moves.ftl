### The commands of a fight, and why a move is refused.

command-fight = Fight monsters, alone or in a party
    .monster = What to fight; something of your level if left out
    .party = Open a lobby for up to four
command-attack = Attack: your move in a match, or table play outside one
    .target = Whom to attack
command-defend = Defend: your move in a match, or take a hit in table play
    .amount = In table play, the hit to take
command-useability = Use an ability: your move in a match, or table play outside one
    .ability = Its name or slot; slot 1 if left out
    .target = Whom to aim it at
# Begins "… must be a whole number".
move-the-amount = The amount
move-picked = { $name }: { $action }. Nobody else sees your pick until the round resolves.
    .resolved = { $name }: { $action }. That was the last pick, and the round has been played.
move-left = You have left the match.

## Refusals

move-not-set-out = Your party has not set out yet. The board shows what you can do. For table play, give /attack, /defend or /useability the option table:True.
move-no-fight = There is nothing to fight just here. The board shows what you can do. For table play, give /attack, /defend or /useability the option table:True.
move-down = You are down. The fight goes on without you, and you share in a victory.
move-not-yours = Those are { $name }'s moves. Use your own menu.
move-no-slot = No slot holds { $typed }. Your slots are { $slots }.
move-slot = { $slot }: { $ability }
move-empty-slot = { $slot }: empty
move-no-target = { $action } cannot be aimed at { $typed }. Aim it at: { $names }.
move-which-target = { $typed } could be { $names }. Say which, or pick from the list as you type.
move-slots-changed = { $name }'s abilities have changed since that was drawn, so nothing was cast. The board has them as they are.
move-no-mana = Not enough mana: { $action } costs { $needed } and { $name } has { $held }. It is still your turn.
move-cooldown =
    { $rounds ->
        [one] { $action } is ready again in { $rounds } round. It is still your turn.
       *[other] { $action } is ready again in { $rounds } rounds. It is still your turn.
    }
move-no-ability = No ability set in that slot. It is still your turn.
move-stunned = { $name } is stunned, and can only defend this round. It is still your turn.
move-silenced = { $name } is silenced, and cannot use abilities this round. It is still your turn.
move-no-swap = The { $class } cannot change abilities in mid-fight. Change them once it is over.
move-not-now = { $name } cannot do that now. The board shows what can be done.
move-nobody-standing = You have nobody standing in this fight.
move-not-learned = { $name } has not learned that ability yet.
