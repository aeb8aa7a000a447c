import { CALL_AFTER_MS } from '../../../src/game/descent/calls.js';
import { winFloor } from '../../support/descents.js';

export async function tour(explorer) {
  const { world } = explorer;
  const [ann, bob] = [await explorer.veteran('warrior'), await explorer.hero('wizard')];
  const weekly = await explorer.tap(ann, await ann.run('/descent'), 'descent:weekly');
  const lobby = await explorer.tap(ann, weekly, 'descent:gather');
  await explorer.tap(bob, lobby, 'fight:join');
  await explorer.tap(ann, lobby, 'fight:setout');
  const landing = await winFloor(world, [ann, bob]);
  await explorer.tap(ann, await ann.run('/descent'), 'descent:weekly');

  const onward = await explorer.tap(ann, landing, 'descent:take');
  await explorer.tap(ann, onward, 'fight:setout');
  await world.passTime(CALL_AFTER_MS);
  await world.bot.idle();
  const call = bob.messages().at(-1);
  await explorer.send(bob, call, call.buttons[0].customId);
  await explorer.tap(ann, onward, 'fight:setout');
  await explorer.tap(bob, onward, 'descent:relics');
  await winFloor(world, [ann, bob]);

  const resumed = await explorer.tap(bob, await bob.run('/descent'), 'descent:resume');
  await explorer.tap(bob, await explorer.tap(bob, resumed, 'descent:bank'), 'descent:banked');
  const codex = await explorer.tap(bob, await bob.run('/descent'), 'descent:codex');
  for (const { value } of codex.menus[0].options) await explorer.tap(bob, codex, 'descent:codex', value);
}
