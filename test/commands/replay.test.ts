import { expect, test } from 'vitest';
import { duel } from '../../commands/duel.js';
import { fight } from '../../commands/fight.js';
import { quest } from '../../commands/quest.js';
import { replay } from '../../commands/replay.js';
import { matches, steps } from '../../src/db/schema/index.js';
import { prune } from '../../src/game/clock/prune.js';
import { leaveMatch } from '../../src/game/matches/play.js';
import { arrange, makeWinnable } from '../support/fights.js';
import { callerAt, playOut } from '../support/played.js';
import { useTable } from '../support/table.js';

const table = useTable();
const leave = (player) => leaveMatch(table.game, callerAt(table, player), {});

test('an open match gives nothing away; a finished one can be stepped through by anyone in its server', async () => {
  const [ann, bob] = [
    await table.hero({ name: 'Ann', health: 900, offense: 200 }),
    await table.hero({ name: 'Bob', health: 500 }),
  ];
  await bob.press(await ann.run(duel, { opponent: bob }), 'Accept');
  const { id, seed } = await table.matchOf(ann);
  for (const show of [null, 'record']) {
    const early = await ann.run(replay, { match: String(id), show });
    expect([early.refusal, early.text.includes(seed), early.files]).toEqual(['replay-still-playing', false, []]);
  }
  await playOut(table, [ann, bob]);

  const eve = table.newcomer();
  const first = await eve.run(replay, { match: `Match ${id}` });
  expect(first.plain).toMatch(/Round 1.*Ann vs Bob.*Ann attacked Bob!.*Rolls 1 to/s);
  const second = await eve.press(first, 'Next');
  expect([first.isPrivate, second.isUpdate, second.plain.includes('Round 2')]).toEqual([true, true, true]);
  expect((await eve.press(second, 'Back')).plain).toBe(first.plain);
  expect((await eve.press(first, 'End')).plain).toContain('Ann wins!');
  expect(await ann.suggest(replay, 'match', 'bob')).toMatchObject([{ value: String(id) }]);
  expect((await ann.pick(await ann.press(first, 'Replays'), String(id))).plain).toBe(first.plain);
  expect((await table.newcomer({ guildId: table.newId() }).run(replay, { match: String(id) })).refusal).toBe(
    'replay-none-here',
  );
});

test('says when there is nothing to replay', async () => {
  const ann = await table.hero();
  expect((await ann.run(replay)).plain).toContain('no finished match');
  expect((await ann.run(replay, { show: 'dice' })).plain).toContain('rolled no attack');
  for (const match of ['-1', 'x', '9'.repeat(40)])
    expect((await ann.run(replay, { match })).refusal).toBe('replay-not-a-number');
  await ann.run(fight, { party: true });
  const { match } = await leave(ann);
  expect((await ann.run(replay, { match: String(match.id) })).refusal).toBe('replay-never-set-out');
});

test("gives a fight's record with its seal and no Discord id, and counts its dice; packing changes neither", async () => {
  const ann = await table.hero();
  await ann.run(fight);
  await playOut(table, [ann]);
  const page = await ann.run(replay);
  const shown = await ann.press(page, 'Record');
  const file = String(shown.files[0].data);
  const record = JSON.parse(file);
  expect(shown.plain).toMatch(new RegExp(`playing its moves again gives the same outcome.*${record.seal}`, 's'));
  expect(file).not.toContain(ann.id);

  const own = record.steps
    .flatMap(({ events }) => events)
    .filter(({ kind, actor }) => kind === 'rolled' && actor === 0);
  const mean = own.reduce((sum, { d20 }) => sum + d20, 0) / own.length;
  const luck = await ann.press(page, 'My dice');
  expect(luck.plain).toMatch(new RegExp(`${own.length} attack roll.*Average: ${mean.toFixed(1)}`, 's'));

  const end = await ann.press(page, 'End');
  await prune(table.game);
  const stored = (await table.db.select().from(matches)).find(({ id }) => id === record.match);
  expect([await table.db.$count(steps), stored.state]).toEqual([0, {}]);
  expect(stored.packed.length).toBeLessThan(3000);
  expect(String((await ann.run(replay, { show: 'record' })).files[0].data)).toBe(file);
  expect([(await ann.press(page, 'End')).plain, (await ann.press(page, 'My dice')).plain]).toEqual([
    end.plain,
    luck.plain,
  ]);
});

test('owns up to a match that was not played by the rules', async () => {
  const ann = await table.hero();
  await ann.run(fight);
  await arrange(table, ann, makeWinnable);
  await playOut(table, [ann]);
  expect((await ann.run(replay, { show: 'record' })).plain).toContain('does not follow from its seed and the rules');
});

test("a quest's replay begins with setting out", async () => {
  const ann = await table.hero();
  await ann.run(quest, { dungeon: table.game.catalog.dungeons[0].id });
  await leave(ann);
  expect((await ann.run(replay)).plain).toContain('Setting out');
});
