import { eq, isNotNull } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { delvers, ledger, sceneEntries } from '../../../src/db/schema/index.js';
import { STRAGGLER_MS } from '../../../src/engine/descent/terms.js';
import { auditBooks } from '../../../src/game/books.js';
import { firstRelic, winFloor } from '../../support/descents.js';
import { useWorld } from '../../support/world.js';

const world = useWorld();

async function fourHeroes() {
  const heroes = [];
  for (let made = 0; made < 4; made++) heroes.push(await world.hero('knight'));
  return heroes;
}

test('of those who join and bank at once, each either goes on or is paid', async () => {
  const [ann, ...others] = await fourHeroes();
  const gathering = await ann.run('/descent party:true');
  for (const other of others) await other.press(gathering, 'Join');
  await ann.press(gathering, 'Start');
  await world.changeMatch(ann, (quest) => (quest.purse = 100));
  const landing = await winFloor(world, [ann, ...others]);
  const questions = await Promise.all(others.map((other) => other.press(landing, 'Bank')));
  const lobby = await ann.press(landing, firstRelic(landing));
  await world.passTime(STRAGGLER_MS);

  await Promise.all([
    ...others.flatMap((other, at) => [other.press(lobby, 'Join'), other.press(questions[at], 'Yes, bank')]),
    ann.press(lobby, 'Start'),
  ]);
  const { members } = (await world.matchOf(ann)).state;
  const paid = await world.db.$count(ledger, eq(ledger.reason, 'descent'));
  expect([members.length + paid, await world.db.$count(delvers, isNotNull(delvers.gold))]).toEqual([4, 0]);
  expect(await auditBooks(world.db)).toEqual([]);
});

test('a whole table acts at once while its game master deletes their data, and no die is used twice', async () => {
  const [master, ...players] = await fourHeroes();
  const board = await master.run('/scene open');
  await Promise.all(players.map((player) => player.press(board, 'Join')));
  await master.run('/scene add name:Vex');
  const check = await master.run('/challenge trait:strong anyone:true');
  const question = await master.run('/privacy action:delete');

  await Promise.all([
    ...players.flatMap((player) => [player.press(check, /^Roll/), player.run('/roll dice:3d6'), player.run('/rest')]),
    master.run('/scene fight monster:goblin'),
    master.run('/scene condition target:party condition:Soggy'),
    master.press(question, 'Delete everything'),
  ]);
  const entries = await world.db.select().from(sceneEntries).orderBy(sceneEntries.id);
  const numbers = entries.flatMap(({ firstRoll, rolls }) => rolls.map((_, at) => firstRoll + at));
  expect(numbers).toEqual(numbers.map((_, at) => at + 1));
  expect(entries.filter(({ happening }) => happening.kind === 'rolled')).toHaveLength(3);
  expect(JSON.stringify(entries)).not.toMatch(/Vex|Soggy/);
});
