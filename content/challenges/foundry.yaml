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
