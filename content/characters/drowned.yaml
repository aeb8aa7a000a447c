characters:
  - id: captain-brine
    name: Captain Brine
    emoji: ⚓
    themes: [drowned]
    description: >-
      She has not blinked since the ship went down, and will let by anyone who can outstare her. A small fish lives in
      her hat.
    role: opposes
    traits: { perceptive: 5, strong: 4, charming: 3, agile: 2 }
    lines:
      greeting: Eyes front, sailor. First to look away swabs the seabed.
      wins: Everyone looks at the fish in the end.
      loses: Blast. So that's what blinking was like. Oh, that's lovely.
      farewell: Fair winds. And if ye see an arm, it's never just the one.

  - id: selkie-una
    name: Una
    emoji: 🦭
    themes: [drowned]
    description: A selkie who left her sealskin in a cloakroom on the night of the flood. She still has the ticket.
    role: joins
    traits: { agile: 5, charming: 4, perceptive: 4 }
    lines:
      greeting: You're going further in? Good. Shout if you see a coat. Grey, whiskers.
      wins: And that's with legs. You should see me properly dressed.
      loses: It's these knees. I don't know how you people stand them.
      farewell: That's it! Peg forty-one! Oh, and there's a sprat in the pocket.
