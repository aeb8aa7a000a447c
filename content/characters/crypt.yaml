characters:
  - id: brother-ossian
    name: Brother Ossian
    emoji: 💀
    themes: [crypt]
    description: >-
      A skull who voted against eternal life and was outnumbered. He travels well under one arm, and misses cheese.
    role: joins
    traits: { clever: 4, arcane: 4, charming: 2 }
    lines:
      greeting: Down here. No, the one that's talking. Are you going anywhere near the Abbot?
      wins: I have had a good deal of time to think, and nothing else to do it with.
      loses: Well reasoned. I'd take my hat off, if you would be so kind.
      farewell: Pop me on that shelf, facing the door. I want to hear how it goes.

  - id: lady-vesper
    name: Lady Vesper
    emoji: 🦇
    themes: [crypt]
    description: A dowager vampire who has given up blood for gossip, and finds that it leaves people paler.
    role: opposes
    traits: { charming: 4, perceptive: 3, arcane: 3, agile: 2 }
    lines:
      greeting: Sit by me. You may pass when you have had the last word, and nobody ever has.
      wins: What a sweet attempt. I shall tell absolutely everyone.
      loses: Oh, that is good. May I say that I said it?
      farewell: Do give my love to the Abbot. He loathes it.

  - id: mr-mould
    name: Mr Mould
    emoji: ⚰️
    themes: [crypt]
    description: The sexton. His customers keep getting up and leaving their things, so he has opened a stall.
    role: trades
    traits: { perceptive: 4, strong: 3, clever: 2 }
    lines:
      greeting: All one careful owner. Some of them twice.
      wins: Five foot nine, I'd say. No reason.
      loses: Well, you've more life in you than my regulars.
      farewell: I won't say goodbye. Everyone's back sooner or later.
