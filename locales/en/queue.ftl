## The queue, which finds an opponent for a rated duel. $when reads like "in 2 minutes".

command-queue = Find an opponent for a rated duel
queue-name =
    .live = The live queue
    .slow = The slow queue
queues = Wait for a rated duel with someone near your rating, and play on meanwhile.
    .title = Find an opponent
    .live = A duel here and now, once you have both said that you are ready.
    .slow = A day for each pick, so you need never be online together.
    .size =
        { $count ->
            [0] Nobody is waiting yet.
            [one] { $count } player is waiting.
           *[other] { $count } players are waiting.
        }
    .size-with-you =
        { $count ->
            [one] Only you are waiting.
           *[other] You are one of { $count } who are waiting.
        }
queue-join =
    .live = Join live
    .slow = Join slow
queue-see =
    .live = My live place
    .slow = My slow place
queue-button =
    .ready = Ready
    .leave = Leave the queue

queue-place = You are in the queue, rated **{ $rating }**. It is looking within { $reach } points of that, and further the longer you wait.
    .live = When someone is found you are called, and you both have { $minutes } minutes to press **Ready**. Spar meanwhile, if you like.
    .slow = When someone is found the duel begins and you are called. Each pick may take a day.
    .blind = Choose any class under **Arena loadout**. Neither the queue nor sparring shows it to anyone.
    .until = Your place runs out { $when }.
queue-found = Press **Ready** to begin; it ends any sparring bout. The offer runs out { $when }, and your place with it.
    .title = An opponent is found
    .ready = You are ready, and will be called when your opponent is. Their time runs out { $when }; if it does, you keep your place.
    .call = The queue has found you an opponent. Press Ready within { $minutes } minutes.
queue-paired = An opponent was found at once, and your slow duel has begun.
queue-left = You have left the queue.

queue-refusal =
    .not-in = You have no place in that queue: it was matched, left or ran out. You can join again.
    .still-looking = No opponent is waiting for you just now. You are still in the queue, and will be called.
    .in-match = You are in a match. Finish or leave it, and then press Ready again.
    .removed = A moderator has taken you off this server's ladder, so its queue is closed to you. You can still duel by invitation.

rule-queue =
    `/queue` finds you a rated duel in this server. It starts near your rating, looks further the longer you wait, and keeps your last opponent for last.
    A live duel begins once you have both pressed **Ready**, within { $minutes } minutes of the call. With `pace:slow` it begins by itself, and each pick may take a day. Play or spar meanwhile.
    .name = Finding an opponent
    .words = matchmaking, find, opponent, looking, ready
