characters:
  - id: tizzy
    name: Tizzy
    emoji: 🧦
    themes: [warrens]
    description: >-
      A goblin who was thrown out of the warren for reading the instructions. She knows where all the traps are,
      having labelled them.
    role: joins
    traits: { agile: 3, perceptive: 3, clever: 2 }
    lines:
      greeting: You're going the wrong way. I'm not being rude, there's a pit.
      wins: It's all in the manual. I can lend it to you.
      loses: Ooh. Do that again, slower, I want to take notes.
      farewell: This is as far as I've mapped. Wipe your feet, he hates that.

  - id: big-maud
    name: Big Maud
    emoji: 💪
    themes: [warrens]
    description: >-
      Arm-wrestling champion of the warrens, at three foot two. She brings her own table, and a box to stand on.
    role: opposes
    traits: { strong: 3, charming: 1, perceptive: 1 }
    lines:
      greeting: Elbow on the table, stretch. Let's see what they feed you up there.
      wins: Don't feel bad. You've got all that extra arm to keep track of.
      loses: The box wobbled. No, fair's fair. The box did not wobble.
      farewell: Eat more beetles. It's all in the beetles.
