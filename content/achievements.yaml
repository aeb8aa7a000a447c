# In the order in which the home screen suggests them.
achievements:
  - { id: first-blood, name: First Blood, deed: fights-won, title: the Blooded, description: Win a fight. }
  - {
      id: braced,
      name: Saw It Coming,
      deed: blows-defended,
      count: 3,
      title: the Wary,
      description: Defend against three blows.,
    }
  - {
      id: trained,
      name: Night School,
      deed: traits-trained,
      title: the Diligent,
      description: Spend a trait point. Every even level brings one.,
    }
  - { id: good-odds, name: Good Odds, deed: challenges-won, title: the Lucky, description: Pass a dice-pool challenge. }
  - {
      id: customer,
      name: Valued Customer,
      deed: items-bought,
      title: the Well-Supplied,
      description: Buy something in the shop.,
    }
  - { id: delver, name: There and Down Again, deed: quests-won, title: the Delver, description: Clear a dungeon. }
  - { id: tinkerer, name: New Tricks, deed: abilities-set, title: the Adaptable, description: Change an ability slot. }
  - { id: sparring, name: Straw and Sawdust, deed: spars-won, title: the Practised, description: Win a sparring duel. }
  - { id: gauntlet, name: Gauntlet Thrown, deed: duels-played, title: the Bold, description: Duel another player. }
  - {
      id: fellowship,
      name: Better Together,
      deed: party-wins,
      title: the Loyal,
      description: Win a fight beside another player.,
    }
  - {
      id: giant-killer,
      name: The Harder They Fall,
      deed: bosses-defeated,
      title: Giantsbane,
      description: Defeat a boss.,
    }
  - { id: level-5, name: Finding Your Feet, deed: level, count: 5, title: the Promising, description: Reach level 5. }
  - {
      id: daily,
      name: Same Time Tomorrow,
      deed: dailies-played,
      title: the Punctual,
      description: Play the daily dungeon.,
    }
  - { id: one-two, name: "One, Two", deed: combos, count: 5, title: the Cunning, description: Land five combinations. }
  - { id: ranked, name: On the Ladder, deed: rated-duels-won, title: the Contender, description: Win a rated duel. }
  - { id: by-post, name: By Return of Post, deed: slow-duels-won, title: the Unhurried, description: Win a slow duel. }
  - {
      id: close-call,
      name: Barely a Scratch,
      deed: close-calls,
      title: the Stubborn,
      description: Win a fight with a tenth of your health or less.,
    }
  - {
      id: entrant,
      name: Name in the Hat,
      deed: tournaments-played,
      title: the Hopeful,
      description: Play in a tournament.,
    }
  - {
      id: naturalist,
      name: Field Notes,
      deed: monsters-met,
      count: 15,
      title: the Naturalist,
      description: Meet 15 kinds of monster.,
    }
  - {
      id: sharp,
      name: Right Where It Hurts,
      deed: criticals,
      count: 25,
      title: the Keen,
      description: Land 25 critical hits.,
    }
  - {
      id: many-hats,
      name: Many Hats,
      deed: classes-played,
      count: 6,
      title: the Many-Faced,
      description: Keep a character of each of six classes.,
    }
  - {
      id: hundred,
      name: Pest Control,
      deed: enemies-defeated,
      count: 100,
      title: the Relentless,
      description: Defeat 100 enemies.,
    }
  - { id: level-15, name: Old Hand, deed: level, count: 15, title: the Seasoned, description: Reach level 15. }
  - {
      id: duellist,
      name: Ten Paces,
      deed: duels-won,
      count: 10,
      title: the Duellist,
      description: Win ten duels against other players.,
    }
  - {
      id: deep-delver,
      name: No Stone Unturned,
      deed: quests-won,
      count: 10,
      title: of the Deep Roads,
      description: Clear ten dungeons.,
    }
  - {
      id: champion,
      name: Last One Standing,
      deed: tournaments-won,
      title: the Unbeaten,
      description: Win a tournament.,
    }
  - {
      id: level-30,
      name: The Stuff of Songs,
      deed: level,
      count: 30,
      title: the Legendary,
      description: Reach level 30.,
    }
  - {
      id: daily-streak,
      name: Creature of Habit,
      deed: daily-streak,
      count: 7,
      title: the Regular,
      description: Reach a streak of seven in the daily dungeon.,
    }
  - {
      id: daily-podium,
      name: Talk of the Tavern,
      deed: daily-podiums,
      title: of the Morning Papers,
      description: Finish a day on the podium of the daily dungeon.,
    }
  - {
      id: sixth-floor,
      name: Mind the Step,
      deed: deepest-floor,
      count: 6,
      title: of the Lower Floors,
      description: Clear the sixth floor of a descent.,
    }
  - {
      id: last-ascension,
      name: The Only Way Is Down,
      deed: ascension,
      count: 11,
      title: the Bottomless,
      description: Clear the sixth floor of a descent at ascension 10.,
    }
  - {
      id: first-sortie,
      name: Over the Top,
      deed: sorties,
      title: the Volunteer,
      description: See a sortie of a raid through.,
    }
  - {
      id: part-broken,
      name: Wear and Tear,
      deed: parts-broken,
      title: the Wrecker,
      description: Break a part of a raid's boss.,
    }
  - {
      id: raids-won,
      name: All Hands,
      deed: raids-won,
      count: 4,
      title: of the Chronicles,
      description: Share in winning four raids.,
    }
