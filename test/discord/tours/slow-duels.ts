export async function tour(explorer) {
  const [ann, bob] = [await explorer.veteran('mage'), await explorer.veteran('knight')];
  const { world } = explorer;
  const waiting = async (player) => {
    await world.passTime(600_000);
    const shown = await player.run('/play');
    await world.bot.idle();
    return { message: shown.followUps.at(-1) };
  };

  await ann.run('/queue');
  const check = await bob.run('/queue');
  await explorer.tap(bob, await explorer.tap(bob, check, 'queue:ready'), 'queue:leave');
  await explorer.tap(ann, await ann.run('/queue'), 'queue:leave');

  await ann.run('/duel pace:slow', { opponent: bob });
  const calls = await waiting(bob);
  const invitation = await explorer.send(bob, calls.message, calls.message.buttons[0].customId);
  const board = await explorer.tap(bob, invitation, 'duel:accept');
  await explorer.tap(bob, board, 'duel:post');
  const list = await explorer.tap(bob, board, 'duel:list');
  await explorer.tap(bob, list, 'duel:enter');
  await waiting(ann);
  await ann.run('/fight');
  await explorer.newcomer({ moderator: true }).run('/moderate end', { player: ann });
  await explorer.tap(
    bob,
    await explorer.tap(bob, await explorer.tap(bob, list, 'duel:list'), 'queue:open'),
    'queue:join',
  );
}
