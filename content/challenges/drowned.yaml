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
