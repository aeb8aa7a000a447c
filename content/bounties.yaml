# Three a week, each from another part of the game. Parts, and a part's bounties, come round in turn.
bounties:
  - id: pest-control
    name: Pest Control
    part: fight
    description: Defeat 15 enemies, anywhere.
    deed: enemies-defeated
    count: 15
  - id: heads-on-the-wall
    name: Heads on the Wall
    part: fight
    description: Defeat 3 bosses, in fights or at the end of quests.
    deed: bosses-defeated
    count: 3
  - id: many-hands
    name: Many Hands
    part: fight
    description: Win 3 fights or quests with another player.
    deed: party-wins
    count: 3
    otherwise: { description: Or win 20 fights., deed: fights-won, count: 20 }
  - id: there-and-back
    name: There and Back
    part: quest
    description: Win 2 quests.
    deed: quests-won
    count: 2
  - id: the-surveyor
    name: The Surveyor Is Indisposed
    part: quest
    description: Win 3 quests.
    deed: quests-won
    count: 3
  - id: morning-rounds
    name: Morning Rounds
    part: daily
    description: Win 4 fights in your scored tries at the daily dungeon.
    deed: daily-fights-won
    count: 4
    otherwise: { description: Or win 4 quests., deed: quests-won, count: 4 }
  - id: mind-the-stairs
    name: Mind the Stairs
    part: descent
    description: Clear 4 floors of the descent, in any number of runs.
    deed: floors-cleared
    count: 4
  - id: all-hands
    name: All Hands
    part: raid
    description: Make 3 sorties count in the server's raid.
    deed: sorties
    count: 3
    otherwise: { description: Or defeat 5 bosses., deed: bosses-defeated, count: 5 }
  - id: keeping-a-hand-in
    name: Keeping a Hand In
    part: duel
    description: Beat a sparring partner 3 times.
    deed: spars-won
    count: 3
  - id: odd-jobs
    name: Odd Jobs
    part: challenge
    description: Pass 12 challenges, drawn or met in a quest.
    deed: challenges-won
    count: 12

achievements:
  - id: first-reforging
    name: Hammer and Tongs
    description: Reforge a weapon or armor.
    deed: reforgings
    title: the Sooty
  - id: twelve-bounties
    name: Paid by the Head
    description: Finish 12 weekly bounties.
    deed: bounties-done
    count: 12
    title: the Hired Hand
