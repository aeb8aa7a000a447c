import { expect, test } from 'vitest';
import { queueEntries } from '../../src/db/schema/index.js';
import { QUEUE_TIMES } from '../../src/engine/arena/queue.js';
import { REDRAW_MS } from '../../src/game/raid/store.js';
import { changeRaid, nearlyBack, raidIn } from '../support/raids.js';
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

test('a raid that cannot be seen to holds up no other chore', async () => {
  const ann = await world.hero('knight');
  await ann.run('/raid');
  await ann.run('/queue');
  await changeRaid(world, ann.guild.id, { boss: {}, dueAt: new Date(0) });
  await world.passTime(QUEUE_TIMES.live.lifeMs);
  expect(world.errors.splice(0).map(({ msg }) => msg)).toEqual(['chore failed']);
  expect(await world.db.$count(queueEntries)).toBe(0);
});
