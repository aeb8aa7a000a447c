characters:
  - id: old-gale
    name: Old Gale
    emoji: 🌬️
    themes: [peaks]
    description: >-
      A retired hurricane, who sank two navies and now keeps a small pass. He likes to show that he still has it.
    role: opposes
    traits: { arcane: 7, strong: 5, agile: 5, charming: 2 }
    lines:
      greeting: Call this weather? Stand there. No, hold on to something first.
      wins: Ha! And that was with my bad lung.
      loses: Well, blow me down. It's about time somebody did.
      farewell: Mind how you go. I'll be at your back, as far as the corner.

  - id: ember
    name: Ember
    emoji: 🐉
    themes: [peaks]
    description: >-
      The Wyrm's youngest, who does not want to go into hoarding. She has four interesting pebbles and feels that it
      is enough.
    role: joins
    traits: { arcane: 5, perceptive: 5, strong: 4, charming: 3 }
    lines:
      greeting: Are you going to see Mother? Can I walk behind you? There's something I have to tell her.
      wins: Sorry! Was that too much? I never know.
      loses: That was brilliant. Would you like to hold a pebble?
      farewell: You go in first. I'll tell her when she's tired.
