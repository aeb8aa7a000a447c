import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { careerTable } from '../../bench/balance/career.js';
import { loopTable, resaleTable } from '../../bench/balance/economy.js';
import { bestLap, LOOPS } from '../../bench/balance/loops.js';
import { missesOf, toMarkdown } from '../../bench/balance/section.js';
import { loadCatalog } from '../../src/content/load.js';
import { createGame } from '../../src/game/create-game.js';
import { makeMove } from '../../src/game/fights/moves.js';
import { fightAlone } from '../../src/game/fights/start.js';
import { openMatchOf } from '../../src/game/matches/look.js';
import { openTestDatabase, type TestDatabase } from '../support/database.js';
import { seedsNamed } from '../support/seeds.js';

const catalog = loadCatalog();
const sampling = { share: 0.08, seed: 1 };
let database: TestDatabase;
beforeAll(async () => {
  database = await openTestDatabase();
});
afterAll(() => database.close());
const gameWith = (content) => createGame(database.db, { ...catalog, ...content }, Date.now, seedsNamed('economy'));

it('no ware sells for as much as it cost', () => {
  const table = resaleTable(catalog, sampling);
  expect(missesOf(table), toMarkdown(table)).toBe(0);
});

it('no loop of trading, fleeing, forging, bounties or new characters gains gold, experience or scrap', async () => {
  const table = await loopTable(database.db, catalog, sampling);
  expect(table.rows).toHaveLength(Object.keys(LOOPS).length);
  expect(missesOf(table), toMarkdown(table)).toBe(0);
});

it('gold still has a use at ten times a career’s earnings', () => {
  const table = careerTable(catalog);
  expect(missesOf(table), toMarkdown(table)).toBe(0);
});

it('gold from an event on the way to the first fight cannot be carried off without winning one', async () => {
  const events = catalog.events.filter(({ choices }) => choices?.some(({ gold, risk }) => gold > 0 && !risk));
  const [, scouting] = Object.entries(LOOPS).find(([name]) => name.startsWith('Walk to the first fight'));
  const best = await bestLap(gameWith({ events }), () => {}, scouting, 20);
  expect(best).toEqual({ gold: 0, experience: 0, scrap: 0 });
});

it('the same measure sees the gain from winning a fight', async () => {
  const harmless = catalog.monsters.map((monster) => ({ ...monster, health: 1, moves: [], pattern: [], revives: 0 }));
  const winning = async ({ game, userId }) => {
    const caller = () => ({ userId, guildId: null, interactionId: randomUUID(), board: null });
    await fightAlone(game, caller(), 'goblin');
    while (await openMatchOf(game, userId)) await makeMove(game, caller(), {}, { kind: 'attack' });
  };
  const best = await bestLap(gameWith({ monsters: harmless }), () => {}, winning, 1);
  expect(Math.min(best.gold, best.experience)).toBeGreaterThan(0);
});
