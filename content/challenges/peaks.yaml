challenges:
  - id: ice-chimney
    title: The Ice Chimney
    themes: [peaks]
    description: >-
      The path goes on two hundred feet higher up. In between is a crack in the mountain, glazed like a bun.
    trait: agile
    difficulty: 4
    label: Climb it
    success: Back against one wall and boots against the other, you go up like a slow sneeze.
    failure: You do the first ninety feet in an hour, and again, the other way, in three seconds.
    second:
      trait: strong
      difficulty: 3
      label: Cut steps
      success: Three hundred steps, and a landing halfway. Goats will bless your name.
      failure: The ice comes away in one piece, and you are holding the bottom of it.

  - id: giants-foot
    title: The Giant's Foot
    themes: [peaks]
    description: The pass is blocked by a hill that is not on the map. The hill has toenails.
    trait: charming
    difficulty: 3
    label: Ask him to move
    success: >-
      It is so long since anyone spoke to him, rather than of him, that he lifts it and holds it up until you are by.
    failure: He cups a hand to his ear to hear you better, and the snow off his sleeve arrives first.
    second:
      trait: clever
      difficulty: 4
      label: Find the reflex
      success: One tap, just under the kneecap. The pass is clear, and there is a new one in the ridge opposite.
      failure: You have the right spot, and are standing on the wrong side of it.

  - id: listening-snow
    title: The Listening Snow
    themes: [peaks]
    description: A whole winter hangs over the path by its fingertips. It is waiting for somebody to say something.
    trait: perceptive
    difficulty: 3
    label: Read the slope
    success: The hares have all crossed by one crooked line. So do you, thinking quiet thoughts.
    failure: '"I think that this bit is safe," you say.'
    second:
      trait: arcane
      difficulty: 4
      label: Deepen the frost
      success: You tell the snow that it is January. It settles back, with months to go.
      failure: You get the month wrong, and it is April all the way down.

  - id: order-of-the-appetiser
    title: The Order of the Appetiser
    themes: [peaks]
    description: >-
      Cultists hold the bridge, dressed in ash and a little parsley. None may go up to the Wyrm out of turn.
    trait: charming
    difficulty: 4
    label: Claim to be dessert
    success: They are full of pity that you must go last, and send you up to wait somewhere cool.
    failure: They do not find you sweet enough, and set about tenderising.
    second:
      trait: clever
      difficulty: 3
      label: Question the menu
      success: >-
        You ask whether the soup comes before the fish. The schism is immediate, and leaves the bridge empty.
      failure: They settled that at the Council of Gravy, and there is a penance for bringing it up.

  - id: north-winds-doorstep
    title: The North Wind's Doorstep
    themes: [peaks]
    description: >-
      This notch is where the north wind lives. It is just on its way out, and has been for ten thousand years.
    trait: strong
    difficulty: 4
    label: Lean into it
    success: You cross with your nose a foot from the ground. On the far side you fall over, from habit.
    failure: You revisit several places that you passed this morning.
    second:
      trait: arcane
      difficulty: 3
      label: Tie it in a knot
      success: Three loops in a bootlace, as sailors do. In the sudden hush you hear a stream, miles off.
      failure: You tie a granny knot. The wind has never been so offended.

  - id: harpies-ledge
    title: The Harpies' Ledge
    themes: [peaks]
    description: >-
      The ledge is a foot wide and lined with harpies, who comment on everyone who passes. Most jump by halfway.
    trait: charming
    difficulty: 4
    label: Give as good as you get
    success: >-
      You say something about the eldest's nest. There is a gasp, then a shriek of delight. They make room.
    failure: You think of the perfect reply on the way down to the ledge below.
    second:
      trait: agile
      difficulty: 3
      label: Keep your eyes on your feet
      success: You learn a lot about your walk, your hair and your prospects, but you get across.
      failure: The one about your ears lands just as you are changing feet.

  - id: crust
    title: The Crust
    themes: [peaks]
    description: >-
      The lava has a skin on it, like cocoa. In places it would bear a horse. In others it would not bear a remark.
    trait: perceptive
    difficulty: 4
    label: Pick a way across
    success: You toss snowballs ahead and step where they last longest. Your boots are done to a turn.
    failure: You learn to tell very dark red from black.
    second:
      trait: agile
      difficulty: 4
      label: Run very lightly
      success: You cross in eleven steps, none of which you would describe as standing.
      failure: The twelfth step is one that you had not budgeted for.

  - id: last-flag
    title: The Last Flag
    themes: [peaks]
    description: >-
      A frozen explorer stands ten paces below a summit, holding out a flag. Her ghost sits nearby, saying that it
      does not matter.
    trait: strong
    difficulty: 4
    label: Carry her to the top
    success: >-
      You set her down on the very peak. "Oh," says the ghost, "you can see my house." She leaves you her axe.
    failure: She is frozen to the mountain, and the mountain is not coming.
    second:
      trait: charming
      difficulty: 4
      label: Walk up with the ghost
      success: >-
        It was only that she did not want it to be over. You take the ten paces slowly. Afterwards there is just the
        axe.
      failure: You say that ten paces is nothing, really. The temperature drops a good deal further.
    item: summit-axe
    afterwards: The flag is flying from the top. There is nobody here, in a contented sort of way.

  - id: egg-sitter
    title: The Egg-Sitter
    themes: [peaks]
    description: >-
      A wyvern has not left her nest for eleven months. She has a hoard of one item, and would give it for an hour off.
    trait: arcane
    difficulty: 4
    label: Keep the egg warm
    success: You hold it at just the heat of a mother. She comes back with her scales done, and pays gladly.
    failure: It gets a little too warm, and the occupant breathes on you through the shell.
    second:
      trait: agile
      difficulty: 4
      label: Keep the egg in the nest
      success: It makes nine bids for the cliff edge, and you field them all. "Was he good?" she asks, and pays.
      failure: You stop it going over the edge by being underneath it.
    item: eggshell-helm
    afterwards: The wyvern is back on the nest, humming. The egg is plotting something.

  - id: hoards-edge
    title: The Hoard's Edge
    themes: [peaks]
    description: >-
      A tongue of gold has slid out of the mountain like a glacier. The Wyrm knows every coin, but there is one thing
      in it that she never counted.
    trait: clever
    difficulty: 4
    label: Think like a dragon
    success: She counts what shines. You take the plain wooden cup, and far above, the breathing does not change.
    failure: You take a very small coin. The mountain clears its throat, and you put it back, smoking.
    second:
      trait: perceptive
      difficulty: 4
      label: Look for what is dull
      success: Among ten thousand gleams there is one gap. It is a wooden cup, and it is warm.
      failure: You stare at the gold until the sun comes out, and then at nothing for some time.
    item: plain-wooden-cup
    afterwards: All that is left is several million in gold, every piece of it counted.

  - id: rope-ladder
    title: The Rope Ladder
    themes: [peaks]
    description: >-
      A rope ladder goes up into the cloud. It is frozen as stiff as a gate, and the wind has set it at an angle, out
      over everything.
    trait: agile
    difficulty: 3
    label: Climb it as it is
    success: You go up, out and somewhat upside down, and step off as if you had not been screaming.
    failure: The sun comes out, and the ladder relaxes.
    second:
      trait: strong
      difficulty: 4
      label: Bend it back
      success: It creaks round to the cliff and stays there. You have never had to straighten a rope before.
      failure: It springs back. You are briefly the highest thing in the range.

  - id: toll-of-echoes
    title: The Toll of Echoes
    themes: [peaks]
    description: >-
      The gorge repeats everything, louder each time. A cough from last week is still going round, and knocking pieces
      off the cliffs.
    trait: perceptive
    difficulty: 3
    label: Time the cough
    success: It goes by every forty seconds, like a cart. You cross behind it.
    failure: You had not known about the sneeze.
    second:
      trait: arcane
      difficulty: 4
      label: Say it backwards
      success: Your un-cough meets it in the middle. In the silence a pebble, from habit, says "pebble".
      failure: You say "oops", and now there is that as well.

  - id: dragons-post
    title: The Dragon's Post
    themes: [peaks]
    description: >-
      A wyvern with a satchel is blocking the ledge. It has a parcel for the Wyrm, and would give anything not to be
      the one who knocks.
    trait: charming
    difficulty: 3
    label: Offer to take it up
    success: It weeps, hugs you with its elbows, and drops off the mountain singing. The parcel is ticking.
    failure: You say that she surely does not bite. It shows you how she does.
    second:
      trait: clever
      difficulty: 4
      label: Check the address
      success: This is number one, The Mountain. The parcel is for number one, The Other Mountain.
      failure: You point out that there is postage to pay. It takes that badly.

  - id: ice-mirror
    title: The Ice Mirror
    themes: [peaks]
    description: The cave is all ice, and shows you forty ways on, with forty of you looking doubtfully down them.
    trait: perceptive
    difficulty: 4
    label: Find the one without you
    success: Only one passage has nobody in it. You soon put that right.
    failure: You walk briskly into somebody with your nose.
    second:
      trait: strong
      difficulty: 3
      label: Make a forty-first
      success: It is seven years' bad luck a swing, but you are through by the time that you reach the next century.
      failure: All forty of you swing at once, and the roof picks the real one.

  - id: giants-curling
    title: The Giants' Curling
    themes: [peaks]
    description: >-
      The frozen lake is the only flat ground for miles, and the giants have booked it. The stones are cottages.
    trait: agile
    difficulty: 4
    label: Dodge across
    success: You go in at a front door and out at the back, and reach the shore between ends.
    failure: You dodge the stone and meet the broom.
    second:
      trait: clever
      difficulty: 3
      label: Stand on the target
      success: >-
        You have watched them play. It is the one place where nothing ever goes, and it is a short walk from there.
      failure: One of them has the shot of his life.

  - id: sulking-storm
    title: The Sulking Storm
    themes: [peaks]
    description: A thunderstorm has wedged itself in the pass. The other storms went to the coast without it.
    trait: arcane
    difficulty: 3
    label: Draw off its lightning
    success: You run it all down an ice axe into the ground. It has a good rain, and feels better.
    failure: You make an excellent conductor.
    second:
      trait: charming
      difficulty: 4
      label: Be frightened of it
      success: You cower, and say that you have never seen such forks. It swells with pride and lifts clear of the pass.
      failure: You count the seconds aloud. It knows when it is being humoured.
