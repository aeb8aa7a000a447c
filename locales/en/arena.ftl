### Everything around a duel: the menu, invitations and the arena loadout. A "shadow" is the game playing a member's build.

command-duel = Challenge a player or anyone, or spar
    .opponent = Whom to invite; anyone if left out
    .rated = Equal level and gear, for the ladder
    .wager = Gold that each side stakes
    .spar = Spar at once at this strength; with an opponent, against the game's play of their build
    .games = One game if left out; in a best of three, the loser of a game may change class
    .one = one game
    .three = best of three

# How well a sparring partner plays, inside a sentence.
strength =
    .easy = easy
    .normal = normal
    .hard = hard
strength-name =
    .easy = Easy
    .normal = Normal
    .hard = Hard
# What the game's fighter is called in a bout.
arena-partner =
    .sparring = Sparring { $class }
    .shadow = Shadow { $class }

## The menu

arena-menu =
    Both pick in secret each round, so a duel is won by reading the other player.

    {"**"}Friendly**: characters as they are, nothing at stake.
    {"**"}Rated**: both at level { $level } with no gear, as any class, chosen in secret.
    {"**"}Sparring**: against the game, at once, and unrated.
    .title = The arena
    .wagers = `/duel` also takes a wager of gold.
    .no-server = To duel other players, use `/duel` in a server.
    .standing = { $name } in this server
    .custom = A custom character stays out of ratings, wagers and tournaments.
    .season = { $tally } this season
    .invite = Invite anyone
    .invite-rated = Invite anyone, rated
    .invite-series = Rated, best of three
    .members = Invite a member, or spar with their build
    .partners = Spar now: choose a partner
    .levelled = { $strength }, as in a rated duel
    .levelled-means = Level { $level }, with your arena loadout
    .own-means = At your own level, with your gear
arena-opponent = Challenge **{ $name }**, who has five minutes to accept. Or spar at once against their shadow: the game playing the last build they showed.
    .title = Choose your duel
    .friendly = Friendly
    .rated = Rated
    .shadow = Spar with their shadow
    .record = Head to head

## The class and slots that a player picks in private

arena-loadout = Arena loadout
    .title = { $name }'s arena loadout
    .class = Fights as: **{ $class }**
    .secret = Nobody else sees this, even when you spar, until a duel begins with it. Your next duel uses it too, even one that is already offered, so change it to keep them guessing.
    .footer = For rated duels, open wagers and tournaments, at level { $level }. Your everyday class and slots stay as they are.
    .change = Change class ({ $class })
    .try = Try it out
arena-classes = In the arena **{ $name }** can fight as any class. Each keeps a loadout of its own.
    .title = Choose a class in secret
    .menu = The class to fight as

## Invitations

invitation-title =
    .friendly = An invitation to a friendly duel
    .rated = An invitation to a rated duel
    .open-friendly = An open invitation to a friendly duel
    .open-rated = An open invitation to a rated duel
invitation =
    .challenger = **{ $name }**, level { $level } { $class }
    .custom = **{ $name }**, level { $level } { $class } (custom)
    .hidden = **{ $name }**, as a class chosen in secret
    .health = { $health } health
    .attack = { $attack } attack
    .levelled = Both fight at level { $level }, with no gear or items. Each picks any class and abilities under **Arena loadout**, unseen until the duel begins.
    .as-they-are = Both fight **as they are**, with their own level and gear but no items. Ratings do not change.
    .cap = It is for a character of up to level { $level }.
    .series = **Best of three**: the first to win two games wins.
    .wager = **Wager: { $gold } gold each**, held on acceptance. The winner takes both, a draw returns them, and going silent loses yours.
    .no-stake = Nothing is at stake.
    .runs-out = It runs out { $when }.
    .anyone = Anyone may accept. It runs out { $when }.
    .spar-instead = Nobody about? Spar instead.
    .accept = Accept
    .decline = Decline
    .withdraw = Withdraw
    .spar = Spar: { $strength }
    .call = { $player }, you are invited to a duel.
    .begun = The duel has begun. Pick your move on its board, in the channel.
invitation-closed = Nothing was lost, and a sparring partner is always ready.
    .unanswered = Nobody accepted in time. Nothing was lost, and a sparring partner is always ready.
    .withdrawn = Invitation withdrawn
    .declined = Invitation declined
    .expired = Invitation expired

## Refusals

invitation-refusal =
    .too-many = You have { $count } invitations waiting. Withdraw one, or let it run out.
    .rematch-offered = A rematch is already on offer. Look for its invitation in the channel.
    .gone = That invitation has been answered, or has run out. You can post one of your own.
    .not-yours = That invitation is not yours to turn down. You can post one of your own.
    .own = This is your own invitation. Wait for someone to accept it, or spar meanwhile.
    .for-another = This invitation is for someone else. You can post one of your own.
    .retired = The character who made this offer has retired. Post one of your own.
    .unfinished = Only a finished duel has a rematch.
    .opponent-gone = That opponent is no longer in the game. Find another.
# The start of a sentence that gives its limits.
arena-wager = A wager
arena-refusal =
    .yourself = You cannot duel yourself. Invite someone else, or spar.
    .bot = Bots do not duel. Invite a person, or take on a sparring partner.
    .stranger = That member has no character that has played in this server. To bring a person in, name them as the opponent of /duel.
    .wagers-off = Wagers are turned off in this server. Duel without one.
    .too-poor = The wager is { $wager } gold, and { $name } has { $gold }. Duel for less, or win more in a fight.
    .too-senior = That wager is for characters of up to level { $cap }, and { $name } is level { $level }. Switch character, or offer a new duel.
    .series = A duel is one game, or a best of three.
    .spar-terms = Sparring takes no wager and is one game. Leave out one option or the other.
    .strength = A sparring partner is easy, normal or hard. Choose from the menu.
    .not-sparring = That was not a sparring bout. Choose a partner from the menu.
    .shadow-retired = That character has retired. Choose another partner.
    .own-retired = That screen was for a character that you no longer have. Open your arena loadout again.
    .no-class = That class is not in this game. Open your arena loadout again.
arena-needs-server =
    .duels = Duels between players belong to a server. Try again in one; here you can still spar.
    .tournaments = Tournaments belong to a server. Try again in one; here you can still spar.
    .leaderboards = Leaderboards belong to a server. Try again in one; here you can still spar.
    .records = Duel records belong to a server. Try again in one; here you can still spar.
arena-custom =
    .rated = { $name } is a custom character, and those stay out of rated duels. Switch to a standard one, or play a friendly duel with no wager.
    .wagers = { $name } is a custom character, and those stay out of wagers. Switch to a standard one, or play a friendly duel with no wager.
    .tournaments = { $name } is a custom character, and those stay out of tournaments. Switch to a standard one, or play a friendly duel with no wager.
