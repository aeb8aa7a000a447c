### The home screen, the character sheet and traits.

## Home

command-play = Start here: your home screen, or the match you are in
home-open-match =
    { $kind ->
        [lobby] You have a party gathering.
        [quest] You have a quest under way.
        [duel] You have a duel under way.
       *[fight] You have a fight under way.
    }
home =
    .suggestions = What to try next
    .empty-slot = An ability slot is empty.
    .waiting-run = Your descent waits at a landing.
    .bounty = A bounty's pay is ready to collect.
    .upgrade = You have an ability upgrade to choose.
    .more = More
# The sections of More, as headings and as buttons.
places =
    .adventure = Adventure
    .arena = Arena
    .hero = Hero
    .table = Table
    .you = You
place =
    .party = Up to four heroes, against monsters to match
    .bosses = The big ones, who change tactics as they weaken
    .daily = One dungeon a day, with the same hero for everyone
    .descent = Floor after floor, with relics and no bottom
    .raid = One boss a week for the whole server
    .bounties = Three jobs a week, paid in gold and scrap
    .duel = Fight another player, or spar
    .queue = Join the queue for a rated duel
    .slow-duels = Your duels with a day for each move
    .tournament = Sign up, or see how it stands
    .leaderboard = Who leads the server, and at what
    .abilities = Fill your three slots
    .traits = Spend points on dice for challenges
    .upgrades = A new form for an ability, from level 20
    .inventory = Equip, use and sell
    .shop = New stock every day
    .forge = Melt down spare gear, and put a perk on yours
    .challenge = Roll a pool of dice against a trait
    .scene = Run a scene of your own for friends
    .roll = Type it with any dice, such as `/roll dice:2d6+3`
    .characters = Switch, rename, or make another
    .collection = All that you have found, and what is still out there
    .bestiary = The monsters, and how to beat them
    .achievements = Goals, and the titles that they bring
    .preferences = Calls, language and playing in private
home-trait-points =
    { $points ->
        [one] You have { $points } trait point to spend.
       *[other] You have { $points } trait points to spend.
    }

## The sheet

command-status = Show a character sheet
    .player = Whose; yours if left out
player-has-no-character = { $player } has no character yet. Anyone can make one with /play.
hero-caption = Level { $level } { $class }
    .custom = Level { $level } { $class } (custom)
    .titled = Level { $level } { $class }, { $title }
hero-gold = { $gold } gold
hero-health = { $name }: { $health }/{ $max } HP
hero-in-match = That is in the match under way. The next one starts at full health.
sheet =
    .table-damage = That damage is from table play: `/rest` heals it, and matches start at full health.
    .abilities = Abilities
    .gear = Gear
    .traits = Traits
    .no-weapon = No weapon
    .no-armor = No armor
    .no-traits = None
sheet-defeated =
    { $count ->
        [one] { $count } enemy defeated
       *[other] { $count } enemies defeated
    }
# Labels on the sheet's picture.
sheet-card =
    .health = Health
    .mana = Mana
    .experience = Experience
    .gold = Gold
    .defeated = Defeated

## A class's figures. $stat is its own word for the figure, such as Strength or Evasion.

hero-offense =
    { $type ->
        [magical] { $stat } { $amount }: a magical attack of { $attack }
       *[physical] { $stat } { $amount }: a physical attack of { $attack }
    }
hero-defense =
    .subtract = { $stat } { $amount }: { $off } off each hit
    .evade = { $stat } { $amount }: 1/{ $divisor } off each hit
    .too-low = { $stat } { $amount }: no effect until it is over { $above }
    .none = { $stat } { $amount }: no effect
    .unused = Defense { $amount } does nothing: the { $class } has no defense, and takes every hit in full.
hero-mana = { $mana } mana, +{ $regained } a round
hero-custom-figures = Figures given at creation never grow with level: { $figures }.
    .health = health { $amount }
    .offense = offense { $amount }
    .defense = defense { $amount }

## Traits

# As a heading or a label.
trait-name =
    .strong = Strong
    .agile = Agile
    .clever = Clever
    .perceptive = Perceptive
    .charming = Charming
    .arcane = Arcane
trait-use =
    .strong = Lifting, breaking and holding on
    .agile = Leaping, balancing and slipping past
    .clever = Riddles, locks and plans
    .perceptive = Noticing what is hidden
    .charming = Talking your way through
    .arcane = Wards, runes and strange things
traits = A challenge starts with 2 dice, and each level of its trait adds one.
    .title = { $name }'s traits
    .final = The choice cannot be undone.
    .more-to-come = Every even level brings a point to spend.
    .all-spent = Every point is spent, and there is no higher level to bring another.
traits-points =
    { $points ->
        [one] { $points } point to spend
       *[other] { $points } points to spend
    }
    .sentence =
        { $points ->
            [one] { $points } point to spend.
           *[other] { $points } points to spend.
        }
no-trait-point = { $name } has no trait point to spend. Every even level up to { $top } brings one.
trait-at-most = A trait goes up to { $max }, and { $trait } is there. Train another.
