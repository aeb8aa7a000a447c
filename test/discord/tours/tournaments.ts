export async function tour(explorer) {
  const { world } = explorer;
  const ann = await explorer.veteran();
  const others = [await explorer.hero(), await explorer.hero(), await explorer.hero()];
  await explorer.tap(ann, await ann.run('/tournament', { repeat: true, start: '20:00' }), 'tournament:unrepeat');

  const board = await ann.run('/tournament', { format: 'swiss', start: '20:00', signup: 1440 });
  for (const player of others) await explorer.tap(player, board, 'tournament:here');
  const id = board.buttons[0].customId.split(':')[2];
  await world.passTime(86_400_000);
  await explorer.tap(ann, board, 'tournament:refresh');
  await explorer.tap(ann, board, 'tournament:play');
  await explorer.send(ann, await explorer.tap(ann, board, 'tournament:round'), `tournament:page:${id}:0:1`);
  await explorer.tap(ann, await explorer.tap(ann, board, 'tournament:quit'), 'tournament:leave');
  await explorer.send(ann, board, `tournament:show:${id}`);

  await explorer.tap(ann, await ann.run('/settings', { podium: ann.channel }), 'settings:unset');
}
