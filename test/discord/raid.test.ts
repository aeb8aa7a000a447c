import { expect, test } from 'vitest';
import { REDRAW_MS } from '../../src/game/raid/store.js';
import { nearlyBack, raidIn } from '../support/raids.js';
import { useWorld } from '../support/world.js';

const world = useWorld({ pictures: true });

test('ten presses spend one sortie, it outlives a restart, and the one board is redrawn with its picture', async () => {
  const ann = await world.hero('knight name:Annika');
  const [old, board] = [await ann.run('/raid'), await ann.run('/raid')];
  await world.bot.idle();
  expect(old.message.buttons).toEqual([]);

  const presses = await Promise.all(Array.from({ length: 10 }, () => ann.press(board, 'Fight')));
  const [sortie, ...others] = presses.filter(({ isRefusal }) => !isRefusal);
  expect([others, (await raidIn(world, ann.guild.id)).raiders[0].held]).toEqual([[], 2]);

  await world.restart();
  await nearlyBack(world, ann, { damage: 123 });
  await ann.press(sortie, 'Defend');
  await world.passTime(0);
  expect(board.message.plain).not.toContain('Annika');
  await world.passTime(REDRAW_MS);
  await world.bot.idle();
  expect(board.message.plain).toMatch(/Annika · ⚔️ 123/);
  expect(board.message.files).toHaveLength(1);
});
