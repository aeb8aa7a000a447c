characters:
  - id: madam-sundry
    name: Madam Sundry
    emoji: 🐢
    description: A tortoise with a shop on her back. She is always there before you, and will not discuss how.
    role: trades
    traits: { charming: 5, clever: 4, perceptive: 3 }
    lines:
      greeting: Come in, come in. Well, come near.
      wins: I was haggling when your castle was a quarry, dear.
      loses: Oh, well done. I shall be cross about that in a week or so.
      farewell: See you further down. I'll have the kettle on.

  - id: sir-nearly
    name: Sir Pellam the Nearly
    emoji: 🛡️
    description: >-
      A knight who has arrived just too late for eleven famous battles. His armor is in beautiful condition.
    role: joins
    traits: { strong: 3, charming: 3, agile: 1 }
    lines:
      greeting: Has it started? Tell me it hasn't started!
      wins: I won? Is this what it's like? I must write to Mother.
      loses: Second place! My best yet.
      farewell: You go on, I'll just fix this strap. Don't begin without me.

  - id: the-understudy
    name: Fate's Understudy
    emoji: 🎲
    description: A hooded figure in a robe two sizes too long. Fate is off sick today, and has left some notes.
    role: opposes
    traits: { arcane: 4, clever: 3, perceptive: 3, agile: 2, strong: 2, charming: 2 }
    lines:
      greeting: MORTAL, YOUR HOUR HAS... sorry, is this the right corridor?
      wins: AS IT WAS WRITTEN. Oh, thank goodness.
      loses: That's not what it says here. Has anyone got a pencil?
      farewell: WE SHALL MEET AGAIN. Thursday, I think.
