challenges:
  - id: stamping-line
    title: The Stamping Line
    themes: [foundry]
    description: >-
      The only way on is a conveyor belt, which passes under five steam hammers. Whatever goes in comes out as a tea
      tray.
    trait: agile
    difficulty: 3
    label: Ride the belt
    success: Step, wait, step, step, dive. You arrive with all three of your dimensions.
    failure: You clear the hammers, and are caught by the machine that paints on the roses.
    second:
      trait: perceptive
      difficulty: 3
      label: Listen to the hammers
      success: They are playing a polka, and there is a rest in the fourth bar. You stroll through it.
      failure: You had not allowed for the repeat.

  - id: quality-control
    title: Quality Control
    themes: [foundry]
    description: A brass eye on a stalk examines everything that passes. There are two chutes, marked PASS and MELT.
    trait: charming
    difficulty: 3
    label: Pose as a new model
    success: You present your elbows as a feature. It gives you a small gold sticker, and you are absurdly proud.
    failure: It finds you damp, uneven and nearly all seams. You climb out of the second chute just in time.
    second:
      trait: clever
      difficulty: 3
      label: Ask who inspects it
      success: The eye turns slowly to look at its own stalk. With a small sigh, it posts itself down MELT.
      failure: It has a certificate, in a heavy frame, and lets you have it.

  - id: gauge-in-the-red
    title: The Gauge in the Red
    themes: [foundry]
    description: >-
      Steam screams across the gangway from a split main. The needle has gone past DANGER and is pointing at the
      maker's address.
    trait: strong
    difficulty: 3
    label: Close the stopcock
    success: A quarter turn at a time, the scream drops to a whistle and then to a kettle in another room.
    failure: The wheel is as hot as it looks, and turns the other way.
    second:
      trait: clever
      difficulty: 3
      label: Reroute the steam
      success: >-
        You send it all to the works hooter. The gangway clears, and every machine in the hall stops for lunch.
      failure: You send it to the pipe that you are sitting on.

  - id: golems-orders
    title: The Golem's Orders
    themes: [foundry]
    description: >-
      An iron golem fills the doorway. The slip of paper in its mouth says LET NOBODY THROUGH, and it has had no
      complaints.
    trait: arcane
    difficulty: 3
    label: Amend the slip
    success: You add UNLESS THEY WIPE THEIR FEET in the old script. It even points out the mat.
    failure: Your handwriting lets you down. It now believes that it must throw anybody.
    second:
      trait: clever
      difficulty: 4
      label: Introduce yourself as Nobody
      success: The golem has been expecting you for ninety years. It is quite overcome.
      failure: It asks whether you have anything with your name on.

  - id: great-magnet
    title: The Great Magnet
    themes: [foundry]
    description: >-
      A magnet the size of a pond hangs over the scrapyard. Stuck to it are nine helmets, a stove, and a knight who
      says that he is fine.
    trait: strong
    difficulty: 3
    label: Walk it, holding on
    success: You cross with every buckle pointing at the sky, and haul the knight down as you go.
    failure: You meet the knight. He says that you get used to it, and then the power dips.
    second:
      trait: arcane
      difficulty: 3
      label: Confuse its north
      success: You persuade it that north is a matter of opinion. It lets go of everything to have a think.
      failure: It lets go of only the stove.

  - id: picket-line
    title: The Picket Line
    themes: [foundry]
    description: >-
      The cog spiders are on strike, and have webbed the stairs with wire. Their placards are too small to read.
    trait: perceptive
    difficulty: 3
    label: Read the placards
    success: >-
      They want one drop of oil each. You have a lamp. It is the shortest dispute in the history of the works.
    failure: You bend close enough to make out the words NO LOOMING.
    second:
      trait: charming
      difficulty: 3
      label: Come out in sympathy
      success: You down tools and join the chant. They elect you to take their demands upstairs.
      failure: You are holding the map in a way that looks like management.

  - id: inside-the-works-clock
    title: Inside the Works Clock
    themes: [foundry]
    description: The passage runs through the clock, between gears as tall as houses. It is two minutes to twelve.
    trait: agile
    difficulty: 4
    label: Ride the gears
    success: Up on one tooth, across on the next, and out of the little door just ahead of the cuckoo.
    failure: The cuckoo weighs half a ton and is never late.
    second:
      trait: strong
      difficulty: 3
      label: Stop the pendulum
      success: You catch it, skid, and hold. For the first time in living memory, it is not getting any later.
      failure: You take a firm grip, and visit both sides of the room.

  - id: apprentices-test-piece
    title: The Apprentice's Test Piece
    themes: [foundry]
    description: >-
      A puzzle box sits on a bench, with a note. "Whoever opens this may have my job and my hammer. I am going
      outside."
    trait: clever
    difficulty: 4
    label: Solve the box
    success: Forty-one moves, and the last is to stop fiddling. It opens like a flower.
    failure: At move forty it pinches your finger and plays a little tune.
    second:
      trait: perceptive
      difficulty: 3
      label: Look underneath
      success: The bottom is held on by one ordinary screw. Inside, a second note says "You'll go far."
      failure: Underneath is a small spring-loaded boxing glove. She had thought of that.
    item: masters-hammer
    afterwards: The box lies open. The job, you are relieved to find, has lapsed.

  - id: employee-of-the-month
    title: Employee of the Month
    themes: [foundry]
    description: >-
      The prize has sat in its case since the last worker left. The judging engine is still running, and would love to
      have an entry.
    trait: charming
    difficulty: 3
    label: Interview well
    success: You say that your greatest weakness is fire. It admires your honesty, and the case swings open.
    failure: It asks where you see yourself in five hundred years, and you hesitate.
    second:
      trait: strong
      difficulty: 4
      label: Do a shift
      success: You shovel one ton of coal, beating the rest of the staff combined by one ton.
      failure: You lift with your back. There is a poster about that, and it falls on you.
    item: golden-hard-hat
    afterwards: Your portrait is on the wall. The next award is in a month, and the engine's calendar is stuck.

  - id: clockwork-nightingale
    title: The Clockwork Nightingale
    themes: [foundry]
    description: >-
      Someone built one beautiful thing here, in their lunch breaks. It sits high in the girders with its spring run
      down.
    trait: agile
    difficulty: 3
    label: Climb up and wind it
    success: Three turns of the key. It sings, looks you over, and hops onto your shoulder for good.
    failure: The girder has been oiled. Everything here has been oiled.
    second:
      trait: arcane
      difficulty: 4
      label: Sing to its mainspring
      success: You give it one note, and it remembers all the others. It flutters down to see who asked.
      failure: You wake the mainspring of something else, which drops on you and scuttles off.
    item: clockwork-nightingale
    afterwards: There is a small clean patch on the girder, in the shape of two feet.

  - id: safety-briefing
    title: The Safety Briefing
    themes: [foundry]
    description: >-
      The door will not open until you have passed the safety test. The examining engine has set fire to the room, for
      realism.
    trait: clever
    difficulty: 3
    label: Answer the questions
    success: The answer to all twenty is "Tell a supervisor". You pass with distinction, smouldering.
    failure: You say that you would run. It asks you to demonstrate why that is wrong.
    second:
      trait: perceptive
      difficulty: 3
      label: Find the real exit
      success: It is behind the stack of leaflets about keeping it clear.
      failure: You find the extinguisher. It is full of lamp oil, to teach you to check.

  - id: slag-run
    title: The Slag Run
    themes: [foundry]
    description: A river of slag crosses the floor. Empty ladles swing over it on a chain, turn by turn with full ones.
    trait: agile
    difficulty: 3
    label: Ride an empty ladle
    success: You hop in, cross in state, and are poured out gently on the other side.
    failure: You board nicely, and it stops under the tap.
    second:
      trait: arcane
      difficulty: 3
      label: Chill a path
      success: A strip of black glass ticks and sets. It is rather handsome, and you are sorry to leave it.
      failure: You cool the top eighth of an inch.

  - id: difference-engine
    title: The Difference Engine
    themes: [foundry]
    description: >-
      A calculating engine has grown across the corridor. It was asked to divide by nothing, ninety years ago, and
      keeps sending out for more parts.
    trait: clever
    difficulty: 3
    label: Withdraw the question
    success: You feed in a card that says NEVER MIND. It sinks into a heap with a noise like a long bath.
    failure: You ask it to show its working. It all comes out at once.
    second:
      trait: strong
      difficulty: 3
      label: Pull out a cog
      success: The answer, it announces, is seven. It folds itself away, at peace.
      failure: It carries the one, and you are the one.

  - id: stores
    title: The Stores
    themes: [foundry]
    description: >-
      The way on is through the stores. The storekeeper engine cannot let you in without a chit, and the chits are
      kept in the stores.
    trait: charming
    difficulty: 3
    label: Ask as a favour
    success: It looks both ways and drops a chit on the floor. Nobody has ever called it "old friend".
    failure: It issues you with one (1) thick ear, and has you sign for it.
    second:
      trait: clever
      difficulty: 3
      label: Return yourself
      success: >-
        You say that you were borrowed and are overdue. It hurries you in and shows you to a shelf by the back door.
      failure: You are booked in as scrap, and stacked.

  - id: big-fan
    title: The Big Fan
    themes: [foundry]
    description: >-
      The air shaft is closed by a fan forty feet across. A ribbon on the grille shows that it is on. So does
      everything else.
    trait: strong
    difficulty: 4
    label: Jam it with a girder
    success: It stops with a clang that they will hear in the next valley. You step between the blades.
    failure: The girder goes round, and you have been taught never to let go of your tools.
    second:
      trait: perceptive
      difficulty: 3
      label: Watch for the gap
      success: One blade fell off years ago. You count it round twice and walk through where it isn't.
      failure: You watch it go round until you fall over.

  - id: bottled-shift
    title: The Bottled Shift
    themes: [foundry]
    description: >-
      The furnace door is held by a fire spirit on a hundred-year contract. It has ten years to go, and is working
      strictly to rule.
    trait: arcane
    difficulty: 3
    label: Loosen the binding
    success: The seal was only ever initialled. It goes up the chimney like a cheer, leaving the door ajar.
    failure: You renew it by mistake. It has something to say about that.
    second:
      trait: agile
      difficulty: 4
      label: Nip through on its break
      success: It gets four seconds every hour. You need three.
      failure: It takes its break at its post.
