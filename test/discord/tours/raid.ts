import { changeRaid, nearlyBack } from '../../support/raids.js';

export async function tour(explorer) {
  const { world } = explorer;
  const [ann, bob] = [await explorer.hero('knight'), await explorer.hero('wizard')];
  const board = await ann.run('/raid');
  const lobby = await explorer.tap(ann, board, 'raid:squad');
  await explorer.tap(bob, lobby, 'fight:join');
  await explorer.tap(ann, lobby, 'fight:setout');
  await nearlyBack(world, ann, { damage: 600, partDamage: 600, works: [0] });
  for (const player of [ann, bob]) await explorer.tap(player, lobby, /:all:defend$/);
  await explorer.tap(bob, lobby, 'raid:open');

  await changeRaid(world, ann.guild.id, { musterEndsAt: null, health: 1201 });
  const sortie = await explorer.tap(ann, board, 'raid:fight');
  await nearlyBack(world, ann, { damage: 600 });
  await explorer.tap(ann, sortie, /:all:defend$/);
  await world.passTime(10_000);
  await explorer.tap(ann, board, 'raid:chronicle');
}
