### The raid: one boss a week for a whole server. A sortie is one short fight against it.

command-raid = Fight this week's boss with the whole server

## The shared board. $when reads "in 3 days" or "2 hours ago".

raid-title = Raid: { $boss }
raid-week = Raid { $number }
raid-terms = { $sorties } sorties a day count, and more are practice. Each lasts { $rounds } rounds, at an equal level.
# How much health the boss has this week.
raid-temper =
    .weary = It is weary this week.
    .steady = It is in fair form this week.
    .fierce = It is fierce this week, and will take some extra sorties.
raid-clock = It gets away { $when }.
raid-muster = It grows as raiders gather. Its health is cut to fit the turnout { $when }.
raid-over =
    .won = **It has fallen.** The Chronicle names everyone. A sortie is practice until the next boss comes, { $when }.
    .lost = **It got away** { $when }. The Chronicle names everyone. Fight begins the next raid.
# Under the boss's name, in its picture.
raid-fate =
    .won = Defeated
    .lost = Got away
raid-parts = Parts to break
raid-part =
    .broken = ~~{ $part }~~: no more { $move }
    .exposed = **{ $part }**, { $left } health. Break it to stop { $move }.
raid-works = Left for the next to come
raid-leaders = { $count ->
    [one] { $count } raider
   *[other] { $count } raiders
}
raid-standing = Your part
raid-held = { $held ->
    [0] You have no sortie left that counts, but you can practise.
    [one] You have { $held } sortie that counts.
   *[other] You have { $held } sorties that count.
} The day's new ones come { $when }.
raid-button =
    .fight = Fight
    .squad = Gather a squad
    .chronicle = Chronicle
    .earlier = The raid before

## The chronicle

raid-chronicle = Chronicle of raid { $number }: { $boss }
    .empty = Nobody has made a sortie. The first name is yours for the taking.
    .key = ⚔️ damage and 🛡️ support count alike · 💥 broke a part · 🏆 the killing blow
raid-place = Your place is { $place } of { $count }.
# In place of a name.
raid-retired = A retired hero
raid-pay = Your pay
    .paid = You have been paid. Your share is in the Chronicle.
    .coming = This raid is over. Your pay is on its way, and you need do nothing.
    .none = This raid is over, and you had no share in it. Until the next, a sortie is practice.

## A sortie

sortie-title = Sortie
    .practice = Practice sortie
sortie-rounds-left = { $rounds ->
    [one] This is the last round.
   *[other] { $rounds } rounds left.
}
sortie-share = The health below is what one sortie can take off the shared total.
sortie-practice =
    .spent = **{ $name }** has no sortie left today, and is here for practice.
    .custom = With a custom character along, this is practice for **{ $name }**.
    .over = This week's raid is over, so this is practice for **{ $name }**.
# $works are such things as a barricade or a curse.
sortie-found = **{ $name }** takes up what an earlier sortie left: { $works }.
sortie-works = A turn spent on one of these also helps whoever comes next: { $works }.
sortie-leaving = What you have dealt so far is kept. You lose the rounds that are left, and the sortie is not given back.
sortie-ending =
    .back = Back from the sortie
    .routed = Driven off, for now
    .fallen = Carried home
    .recalled = Sortie called off
    .slain = The boss has fallen
sortie-merit = { $damage } damage and { $support } support
sortie-uncounted = practice, not counted
sortie-held = { $held ->
    [one] { $held } sortie left
   *[other] { $held } sorties left
}
sortie-left = Left for the next to come: { $works }
sortie-news =
    .slain = 🏆 **That was the killing blow!** Everyone who took part is about to be paid.
    .won = It has fallen. This sortie is in the chronicle, and is paid.
    .lost = It got away before this sortie was back. The sortie is in the chronicle, and is paid.
sortie-lobby-terms = Everyone fights at an equal level and spends one sortie, or practises if they have none. With a custom character along, it is practice for all.
sortie-replay = Sortie against { $boss }

## Refusals

raid-needs-server = A raid belongs to a server. Use /raid in one.
raid-forgotten = That chronicle is not kept here. A raid is remembered for 30 days after its week.
sortie-one-each = A squad takes one character from each player. Ask a friend to press Join.
sortie-other-server = This squad is bound for another server's raid. Use /raid to join this one's.
pack-raid-summons = A raid's boss and its works cannot summon. Give it a part instead.

## Help

rule-raids = `/raid` shows the server's boss of the week. Press Fight, or gather a squad, for a sortie of { $rounds } rounds at level { $level }, with your own class and abilities and no gear. All that you deal comes off its shared health, even if you fall or flee. { $sorties } sorties a day count, you can hold { $held }, and more are practice. Days turn at midnight UTC.
    Aim at a part from the menu: once the server has broken it, the boss loses a move for good. A turn spent on a work, such as a barricade or a curse, helps the next raider. Healing, guarding and works count in the chronicle as damage does.
    For { $days } days the boss grows as raiders gather. Then it is cut down to those who came. When it falls or gets away, everyone is paid, online or not: more for a victory, with a prize for { $prize } good sorties.
    .name = Raids
    .words = raid, raids, sortie, sorties, squad, weekly boss, world boss, chronicle, barricade, muster
