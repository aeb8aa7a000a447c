### /roll, and the texts that players type at the table.

command-roll = Roll any dice, with no character needed
    .dice = Such as 2d6+3, 4d6kh3, 2d20kl1, 6d6>=4, d6! or 4dF
    .label = What the roll is for
    .secret = Show it only to you
command-table-option = True: table play, even while you are in a match

notation-total = Total: { $total }
notation-again = Roll again
notation-try = Try { $example }
roll-secret = A secret roll.
    .in-scene = A secret roll. The log shows it once the scene has ended.
notation-mistake =
    .term = Dice or a number should come here, such as `2d6` or `3`.
    .sides = The number of sides should come here, as in `d20`, or F for Fate dice.
    .target = The face to count from should come here, as in `6d6>=4`.
    .operator = That is not part of a roll. Join dice and numbers with + or -, and put words in `label`.
    .no-dice = There are no dice in that. Six sides are `d6`.
    .length = That is too long: a roll has up to { $length } characters, not counting spaces.
    .dice-limit = A roll takes from 1 to { $dice } dice in all.
    .sides-limit = A die has from 1 to { $sides } sides.
    .number-limit = A number goes up to { $number }.
    .keep = Keep at least one die and no more than are rolled, as in `4d6kh3`.
    .endless = Only a numbered die with two or more sides can explode, as in `d6!`.
    .explosion-limit = Up to { $explodingDice } dice may explode in one roll, each up to { $explosionsEach } times.
notation-examples = For example: `2d6+3`, `4d6kh3` (keep the highest 3), `2d20kl1` (the lowest), `6d6>=4` (count successes), `d6!` (exploding) or `4dF` (Fate).

# $what is one of text-name.
text-too-long = { $what } has { $length } characters. Shorten it to { $most } or fewer.
# Each begins a sentence about a limit.
text-name =
    .description = The description
    .success = The success text
    .failure = The failure text
    .reason = The reason
    .label = The label
    .title = The title
    .setting = The setting
    .speech = The text
    .dice = The change in dice
    .level = The level
    .health = Health
    .rounds = The number of rounds

rule-roll = `/roll` needs no character. Add dice and numbers (`2d6+3`), keep the highest or lowest (`4d6kh3`, `2d20kl1`), count successes (`6d6>=4`), let the top face roll again (`d6!`) or throw Fate dice (`4dF`). A roll takes up to { $dice } dice of up to { $sides } sides.
    .name = Rolling any dice
    .words = notation, d20, d6, advantage, disadvantage, exploding, fate, fudge
