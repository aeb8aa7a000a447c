characters:
  - id: unit-seven
    name: Unit Seven
    emoji: 🤖
    themes: [foundry]
    description: A loading automaton that finished its work ninety years ago and has been too polite to mention it.
    role: joins
    traits: { strong: 6, clever: 3, perceptive: 2 }
    lines:
      greeting: EXCUSE ME. DO YOU HAVE ANYTHING THAT NEEDS PICKING UP. IT CAN BE PUT DOWN AGAIN AFTERWARDS.
      wins: I AM SORRY. I WAS TRYING TO GO GENTLY.
      loses: OH, WELL LIFTED.
      farewell: THIS HAS BEEN MY FAVOURITE TASK. I AM GOING TO GO AND LOOK AT A TREE.

  - id: the-auditor
    name: The Auditor
    emoji: 🧮
    themes: [foundry]
    description: >-
      A calculating engine on castors. The books have been out by one penny since the founding, and it suspects
      everyone.
    role: opposes
    traits: { clever: 6, perceptive: 5, arcane: 2 }
    lines:
      greeting: A few questions, please. Where were you on the night of the third quarter?
      wins: Your story does not add up. I have checked it in both directions.
      loses: I... did not carry the one. I have had it on me the whole time.
      farewell: Keep your receipts.

  - id: tansy-sprocket
    name: Tansy Sprocket
    emoji: 🔧
    themes: [foundry]
    description: A gnome who takes things off the end of the production line and works out afterwards what they are.
    role: trades
    traits: { clever: 5, agile: 4, charming: 3 }
    lines:
      greeting: Everything's guaranteed! I can't say to do what.
      wins: Told you. Measure once, shout twice.
      loses: Huh. It's never done that before. Nor have I.
      farewell: If it starts ticking, that's normal. If it stops, run.
