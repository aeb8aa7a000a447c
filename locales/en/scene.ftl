### Scenes: a game master and some players telling a story in one channel.

command-scene = Run a story in this channel, with one board for the whole table
    .open = Open a scene here, with you as its game master
    .show = Bring the scene's board down to here
    .join = Join with your active character
    .leave = Take your character out of the scene
    .say = Speak as your character, or narrate as the game master
    .turn = End the present turn
    .add = Game master: bring in a made-up character or a monster
    .remove = Game master: take someone out of the scene
    .damage = Game master: deal a hit
    .heal = Game master: give back health
    .condition = Game master: lay a condition, or lift one that is there
    .fight = Game master: start a real fight, with nothing at stake
    .handover = Game master: offer the scene to someone else
    .log = Get the scene's log as a Markdown file
    .end = Game master: end the scene, and reveal its dice
command-scene-option =
    .title = What the scene is called
    .setting = Where it begins, shown on the board
    .text = What is said. Left out: a form opens
    .as = Whom the game master speaks as
    .turn = Game master: give the turn to this character
    .name = Pick one, or make up a name
    .health = Left out: a monster's at the party's level, or else 50
    .who = Whom to take out
    .target = A character, or the whole party
    .hit = The hit, before defense and armor
    .exact = True: defense and armor do not soften it
    .healing = Left out: all of it
    .condition = Pick one, or make one up
    .rounds = How long it lasts. Left out: until it is lifted
    .monster = Left out: the monsters that are in the scene
    .another = Another monster
    .player = The new game master, who needs no character

## The board

scene-untitled = A scene
scene-round = Round { $round }
scene-run-by = Game master: { $master }
    .nobody = The game master has gone, so every player may run this scene.
scene-turn = It is **{ $name }**'s turn.
scene-empty = No players yet. Joining lets the table hurt and heal your character's table health, and call you into a fight. Nothing real is won or lost.
scene-is-over = The scene has ended. Its log is kept for { $days } days.
scene-footer = Scene { $scene } · hash { $hash }
scene-dice = Scene { $scene } · dice no. { $numbers }
scene-condition-lasting = { $condition } ({ $rounds })
scene-button =
    .act = Act
    .speak = Speak
    .narrate = Narrate
    .pass = End turn
    .join = Join
    .log = Log
    .back = Back
    .accept = Accept
    .end = End the scene
    .return = Back to the scene

## What happens

# Each stands where a name would.
scene-who =
    .master = The game master
    .onlooker = An onlooker
    .stranger = A stranger
scene-entry =
    .handed-over = The scene has a new game master.
    .ended = The scene ends.
    .erased = (These words were deleted with their author's data.)
scene-deed =
    .entered = **{ $name }** enters the scene.
    .left = **{ $name }** leaves the scene.
    .attacked = **{ $name }** attacks.
    .defended = **{ $name }** stands ready.
    .rested = **{ $name }** rests.
scene-used = **{ $name }** uses { $ability }.
scene-change =
    .hurt = { $name } takes { $amount } damage ({ $health }/{ $max } HP)
    .healed = { $name } regains { $amount } health ({ $health }/{ $max } HP)
scene-condition =
    .marked = { $name } gains a condition: { $condition }
    .cleared = { $name } loses a condition: { $condition }
scene-check = { $name } rolls a check: { $trait }
    .pushed = { $name } pushes the check: { $trait }
scene-fight = A fight: { $party } against { $foes } (match { $match })
scene-to-arms = To arms, { $players }! Nothing is won or spent in this fight.
scene-sitting-out = Sitting it out: { $names }. A fight takes the first four who are standing and in no other match.
scene-fight-over = That was a scene's fight: it gave nothing, and every item is still in its bag.
scene-fight-fleeing = You cannot come back to this fight. You stay in the scene, and lose nothing.
scene-reached-nobody = Nobody's health or conditions changed. Name a `target` to reach someone.
scene-would-reach = Nobody is touched. In a `/scene`, a move reaches its target.
call-scene-turn = The scene waits for you: it is your turn.

## Private screens

scene-moves = No dice and no costs: whatever is left to chance does not happen.
scene-aim = **{ $move }**: at whom?
    .placeholder = Choose a target
scene-suggestion = { $health }/{ $max } in the scene
scene-whole-party = Party
scene-speech = What is said or done
scene-master =
    `/scene say`: narrate, or be someone
    `/scene add`: bring someone in
    `/scene damage`, `heal`, `condition`
    `/challenge`, `/roll`: call for dice
    `/scene fight`: a real fight
    `/scene handover`, `end`: step away
    .title = You run this scene
scene-handover = Will you run **{ $title }**? You need no character.
scene-confirm-end = End **{ $title }** for everyone? It cannot be opened again. Its seed and its secret rolls are revealed.
scene-elsewhere = That scene is played in { $channel }.
scene-log = The story so far, as Markdown. Secret rolls, and the record of the dice, are added when the scene ends.
    .ended = The whole story as Markdown, and the record of its dice. Both are kept for { $days } days from the end. To check the dice against the hash that the board showed:
    .hash = Hash of the dice's seed: `{ $hash }`
    .seed = Seed: `{ $seed }`
    .rolls = dice no. { $numbers }
    .secret = in secret

## Refusals

scene-none = There is no scene in this channel. Start one with /scene open.
scene-over = That scene has ended. /scene log gives the story of this channel's latest.
scene-long-gone = That scene ended long ago, and its log has been deleted.
scene-already-open = This channel already has a scene. End that one, or open yours in a thread.
scene-too-many = You already run { $most } scenes. End one, or hand it over.
scene-log-full = This scene's log has reached { $most } entries. End it, and open the next chapter.
scene-not-joined = You are not in this scene. Press Join on its board.
scene-master-has-no-figure = You run this scene, and have no character in it. Use /scene damage, heal or condition, or hand it over to step away.
scene-not-master = That is for the scene's game master.
scene-already-master = That player already runs this scene.
scene-offered-to-another = The scene was offered to someone else.
scene-offer-gone = That offer no longer stands. Ask the game master for another.
scene-bot = A bot cannot run a scene. Choose a person.
scene-already-in = { $name } is already in this scene. To step out, use /scene leave.
scene-full = The scene has its { $most } players. Wait for a place, or open another in a thread.
scene-crowded = The scene holds { $most } of your characters already. Take one out with /scene remove.
scene-nobody-here = Nobody has entered the scene yet. Players press Join, and the game master uses /scene add.
scene-no-such-figure = No one character in the scene is called { $typed }. Choose from: { $names }.
scene-too-many-conditions = { $name } has { $most } conditions already. Lift one by naming it again.
scene-not-your-voice = You cannot speak as { $name }. Players speak as their own characters, and the game master as the rest.
scene-nothing-said = There was nothing to say. Write something first.
scene-not-your-turn = It is { $name }'s turn. Only their player or the game master can end it.
scene-down = { $name } is down, until someone heals them or they /rest.
scene-no-foes = There is nothing to fight. Name a monster, or bring one in with /scene add.
scene-no-party = Nobody can fight: every player is down or in another match, or none has joined.

rule-scenes = `/scene open` makes you the game master of a channel or thread, with no character needed. Players join, and one board shows table health, conditions and whose turn it is. There `/attack` and `/useability` reach their targets, and `/roll` and `/challenge` use dice that can be checked at the end. A scene gives no gold, items or experience, holds up no other play, and ends by itself after { $days } idle days. In a match, add `table:True` for table play.
    .name = Scenes
    .words = scenes, story, campaign, dungeon master, dm, npc, group check, narrate, log
