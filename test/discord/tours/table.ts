export async function tour(explorer) {
  const [master, ann, bob] = [explorer.newcomer(), await explorer.hero('wizard'), await explorer.hero()];
  const board = await master.run('/scene open');
  for (const player of [ann, bob]) await explorer.tap(player, board, 'scene:join');
  await explorer.submit(master, await explorer.tap(master, board, 'scene:speak'));
  const aim = await explorer.tap(ann, await explorer.tap(ann, board, 'scene:moves'), 'scene:aim');
  const told = await explorer.tap(ann, aim, 'scene:act', aim.menus[0].options[1].value);
  await explorer.tap(bob, await explorer.tap(ann, told, 'scene:end-turn'), 'scene:pass');

  const offer = await master.run('/challenge trait:strong dice:5 difficulty:10', { player: bob });
  await explorer.tap(ann, offer, 'challenge:help');
  await explorer.tap(bob, await explorer.tap(bob, offer, 'challenge:roll'), 'challenge:push');
  const check = await explorer.submit(
    master,
    await explorer.tap(master, await master.run('/challenge'), 'challenge:compose'),
  );
  await explorer.tap(master, await explorer.tap(ann, check, 'challenge:take-part'), 'challenge:finish');
  await explorer.tap(ann, await bob.run('/roll dice:2+6d6'), 'roll:again');

  await explorer.tap(bob, await master.run('/scene handover', { player: bob }), 'scene:accept');
  await explorer.tap(ann, await explorer.tap(bob, await bob.run('/scene end'), 'scene:end'), 'scene:log');
}
