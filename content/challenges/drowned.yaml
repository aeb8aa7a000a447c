challenges:
  - id: sea-gate
    title: The Sea Gate
    themes: [drowned]
    description: >-
      The lock gate holds back a green wall of harbour. Its wheel has rusted solid, and a limpet has put up a little
      fence.
    trait: strong
    difficulty: 3
    label: Turn the wheel
    success: >-
      The rust lets go with a scream. The street drains, leaving one mackerel outside the fishmonger's, in an awkward
      position.
    failure: A spoke snaps off, and the harbour sends a narrow, accurate reply.
    second:
      trait: clever
      difficulty: 3
      label: Let the tide do it
      success: You chain the wheel to a floating hull and sit down. The moon does the rest.
      failure: You have read the tide table for the right day of the wrong century.

  - id: anything-to-declare
    title: Anything to Declare
    themes: [drowned]
    description: An octopus has taken over the customs house. It has eight rubber stamps and has never been happier.
    trait: clever
    difficulty: 2
    label: Fill in the forms
    success: Under "Purpose of visit" you put "Leaving". Eight stamps come down like a drum roll.
    failure: You use blue ink. It supplies the correct colour, at pressure.
    second:
      trait: agile
      difficulty: 3
      label: Duck under the counter
      success: You keep count of seven arms, and the eighth is holding its tea.
      failure: You are caught, weighed, and stamped PERISHABLE.

  - id: song-in-the-fish-market
    title: The Song in the Fish Market
    themes: [drowned]
    description: A siren sits on the weighing scales, singing. Your feet have already set off towards the deep end.
    trait: arcane
    difficulty: 3
    label: Unpick the spell
    success: With the magic taken out, it is a song about a herring. You walk past unmoved.
    failure: You pull the wrong thread, and now it is stuck in your head as well as your legs.
    second:
      trait: charming
      difficulty: 3
      label: Join in
      success: Nobody has ever offered her a harmony. She gets to the end at last, and has no idea what to do next.
      failure: You come in confidently on the wrong verse. She throws the two-pound weight.

  - id: street-of-masts
    title: The Street of Masts
    themes: [drowned]
    description: >-
      The high street is forty feet under, and something long is patrolling it. The wrecks' masts stick up in a row.
    trait: agile
    difficulty: 3
    label: Swing from mast to mast
    success: Rope, spar, rope, crow's nest. It is a crime that nobody is painting this.
    failure: One rope is attached at only your end.
    second:
      trait: perceptive
      difficulty: 2
      label: Time the patrol
      success: It takes ninety seconds to turn round at the chandler's. You swim across in eighty.
      failure: You wait for the tail to go by. That was the neck.

  - id: press-gang
    title: The Press Gang
    themes: [drowned]
    description: >-
      Six drowned sailors need one more hand for a ship that sank before your grandmother was born. They have brought
      a sack.
    trait: charming
    difficulty: 3
    label: Outrank them
    success: You ask who is responsible for the state of those buttons. They are still polishing when you leave.
    failure: You call the front of the ship "the front".
    second:
      trait: strong
      difficulty: 3
      label: Press back
      success: It is a roomy sack, and takes all six.
      failure: You see a good deal of the inside of the sack before the bottom rots out.

  - id: lamplit-arcade
    title: The Lamplit Arcade
    themes: [drowned]
    description: >-
      Moon jellies fill the arcade from floor to roof, pulsing softly. It is the prettiest thing that has ever wanted
      to sting you.
    trait: perceptive
    difficulty: 3
    label: Learn their rhythm
    success: On every seventh beat they all lift their skirts. You cross in waltz time.
    failure: It is every sixth beat.
    second:
      trait: arcane
      difficulty: 2
      label: Make a brighter moon
      success: You hang a light in the rafters and they rise to adore it, leaving the floor to you.
      failure: The light sticks to your hand. You have never been so loved, or so swollen.

  - id: crab-exchange
    title: The Crab Exchange
    themes: [drowned]
    description: >-
      Two hundred hermit crabs are queuing by size to swap shells. The biggest has moved into the gatehouse and is
      holding up the chain.
    trait: clever
    difficulty: 3
    label: Find it a better home
    success: You show it the bandstand, with sea views. Two hundred crabs move up one, and the gate is free.
    failure: You show it a rowing boat and call it cosy. It knows what that word means.
    second:
      trait: strong
      difficulty: 3
      label: Evict it
      success: It comes out with a pop, pink and furious, and hurries off holding a door over itself.
      failure: It has a long lease and a longer claw.

  - id: clams-opinion
    title: The Clam's Opinion
    themes: [drowned]
    description: >-
      A clam the size of a cart has spent a century getting over one piece of grit. You glimpse the result whenever it
      sighs.
    trait: strong
    difficulty: 3
    label: Hold it open
    success: You brace, reach and roll clear. The clam feels better than it has in years, and resents that too.
    failure: It closes the discussion.
    second:
      trait: charming
      difficulty: 3
      label: Ask what is wrong
      success: It takes an hour, and goes back to its childhood. At the end, it is ready to let go.
      failure: You suggest that it was only a bit of grit. You should not have been leaning in.
    item: pearl-of-grievance
    afterwards: The clam has found a new piece of grit, and does not wish to be disturbed.

  - id: dark-lighthouse
    title: The Dark Lighthouse
    themes: [drowned]
    description: >-
      The lamp went out on the night of the flood. The keeper's ghost still climbs the stairs each dusk with a box of
      wet matches.
    trait: arcane
    difficulty: 3
    label: Kindle the lamp
    success: >-
      The beam swings out, and far below, all the lost ships turn for home. The keeper leaves you his coat.
    failure: A century of lamp oil catches all at once, and then goes out again, along with your eyebrows.
    second:
      trait: clever
      difficulty: 3
      label: Rig the lenses
      success: >-
        One glowing jellyfish, in a jar, at the focus. The bay lights up. The keeper hangs his coat on you and goes
        off watch.
      failure: You get every lens lined up perfectly while standing at the focus.
    item: keepers-coat
    afterwards: The light is turning. The stairs are empty, and someone has thrown away the matches.

  - id: x-marks-several-spots
    title: X Marks Several Spots
    themes: [drowned]
    description: >-
      A cautious pirate has painted an X on every flagstone in the square. His parrot, now a skeleton, is trying not
      to look at one of them.
    trait: perceptive
    difficulty: 3
    label: Watch the parrot
    success: You stroll about until it starts to whistle. Under that stone is the captain's own cutlass.
    failure: The parrot is bluffing. The stone that it was not looking at has an eel under it.
    item: cautious-cutlass
    afterwards: There is one hole in the square. The parrot is standing in front of it, acting naturally.

  - id: swing-bridge
    title: The Swing Bridge
    themes: [drowned]
    description: >-
      The swing bridge is stuck open for a ship that is never coming. The keeper's bones still have one hand up,
      asking you to wait.
    trait: strong
    difficulty: 3
    label: Crank it round
    success: It comes about with a groan and a rain of mussels. The keeper's hand drops, with relief.
    failure: The handle kicks back, and you go round instead.
    second:
      trait: arcane
      difficulty: 3
      label: Summon the ship
      success: A ghost of a collier slides through, a century late, and toots. The bridge closes behind it.
      failure: You get only the wake.

  - id: walrus-on-the-steps
    title: The Walrus on the Steps
    themes: [drowned]
    description: A walrus is lying on the harbour steps. All of them.
    trait: charming
    difficulty: 3
    label: Praise the moustache
    success: He rears up to give you the profile, and you go underneath.
    failure: You ask if he could move up a bit. He moves down a bit.
    second:
      trait: agile
      difficulty: 2
      label: Climb the north face
      success: It is like crossing a warm, wet mattress that is breathing. You plant no flag.
      failure: He has an itch, and you are on it.

  - id: net-loft
    title: The Net Loft
    themes: [drowned]
    description: >-
      Every net in the port has washed into one alley. It has gone on catching things: barrels, a pulpit, and lately
      its first adventurer.
    trait: agile
    difficulty: 3
    label: Wriggle through
    success: You think thin, fishy thoughts, and are thrown back as undersized.
    failure: You are landed.
    second:
      trait: clever
      difficulty: 3
      label: Find the drawstring
      success: One tug, and the whole catch goes up to the rooftops like washing.
      failure: One tug, and you go with it.

  - id: pilots-fog
    title: The Pilot's Fog
    themes: [drowned]
    description: >-
      A bank of fog has moored across the quay. Somewhere in it is the edge, and something that is doing an impression
      of a helpful bell.
    trait: perceptive
    difficulty: 3
    label: Listen to the water
    success: Waves slap on stone and not on nothing. You keep the slap on your left, and the bell says a rude word.
    failure: The impression is really very good.
    second:
      trait: arcane
      difficulty: 3
      label: Whistle up a breeze
      success: The fog casts off and stands out to sea. A large fish hides a bell behind its back.
      failure: You whistle up more fog, with things in it.

  - id: diving-bell
    title: The Diving Bell
    themes: [drowned]
    description: >-
      The street goes under here, and the only way along it is a diving bell. The pump is worked by a treadmill, and
      the treadmill by a very old crab.
    trait: strong
    difficulty: 3
    label: Carry the bell
    success: You walk it along the bottom like a snail with an appointment.
    failure: You put it down to rest, on your foot, under nine feet of water.
    second:
      trait: charming
      difficulty: 3
      label: Encourage the crab
      success: You tell it that you can see it was an athlete. You get air enough for six.
      failure: It gives everything that it has, sideways, off the treadmill.

  - id: admirals-bath
    title: The Admiral's Bath
    themes: [drowned]
    description: >-
      The ghost of an admiral has blockaded the public baths with a fleet of ducks. Nothing passes without the right
      signal.
    trait: clever
    difficulty: 3
    label: Make the signal
    success: 'Two towels and a flannel: "I am friendly and require soap." The fleet dips its beaks.'
    failure: You have signalled "Your mother is aground."
    second:
      trait: perceptive
      difficulty: 2
      label: Look for the plug
      success: It is under the flagship. The blockade goes round three times and is lifted.
      failure: What you pull is the tail of something that lives there.
