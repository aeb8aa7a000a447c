import { eq } from 'drizzle-orm';
import { expect, test, vi } from 'vitest';
import { players } from '../../src/db/schema/index.js';
import { auditBooks } from '../../src/game/books.js';
import { activeAccount } from '../../src/game/characters/account.js';
import { findPlayer } from '../../src/game/characters/store.js';
import { swapInFight } from '../../src/game/fights/loadout.js';
import { makeMove } from '../../src/game/fights/moves.js';
import { fightAlone } from '../../src/game/fights/start.js';
import { createGame } from '../../src/game/game.js';
import { erasePlayer } from '../../src/game/privacy/erase.js';
import { callerOf } from '../support/arena.js';
import { arrange, makeSturdy } from '../support/fights.js';
import { useWorld } from '../support/world.js';

// `world.game` and the bot each keep copies of their own, as two processes do.
const world = useWorld();
const STRONG = 'warrior health:9999 offense:9999';

const pressOf = (player) => ({
  ...callerOf(player),
  board: { channelId: '1', messageId: '2', token: '', tokenAtMs: 0 },
});
const press = (player, { id, turn }, order = { kind: 'attack' }) =>
  makeMove(world.game, pressOf(player), { matchId: id, turn }, order);
const begin = async (player) => (await fightAlone(world.game, pressOf(player), 'goblin')).match;

async function fightOut(player, begun) {
  let match = begun;
  while (!match.isOver) ({ match } = await press(player, match));
  return match;
}

test('fight after fight reads nothing, and what is kept is what was stored', async () => {
  const ann = await world.hero(STRONG);
  await fightOut(ann, await begin(ann));
  const queries = vi.spyOn(world.db._.session, 'prepareQuery');
  for (let fights = 0; fights < 12; fights++) await fightOut(ann, await begin(ann));
  const reads = queries.mock.calls.filter(([{ sql }]) => sql.startsWith('select'));
  queries.mockRestore();
  const { isInMatch, ...stored } = await activeAccount(world.game, ann.id);
  expect([reads, isInMatch, stored.character.level > 1, stored.stacks.length > 1]).toEqual([[], false, true, true]);
  expect(world.game.recentMatches.takeAccount(ann.id)).toEqual(stored);
});

test('a press for a round that another process has played is stale', async () => {
  const ann = await world.hero('warrior health:9999 offense:1');
  const first = await begin(ann);
  await ann.run('/defend');
  const late = await press(ann, first);
  expect([late.isStale, late.match.state.fight.round, (await world.matchOf(ann)).version]).toEqual([true, 2, 1]);
});

test('a move that only the kept copy would refuse is made', async () => {
  const ann = await world.hero('mage');
  await begin(ann);
  await arrange(world, ann, (fight) => {
    makeSturdy(fight);
    fight.fighters[0].kit.slots[0] = null;
  });
  const { match } = await press(ann, await world.matchOf(ann), { kind: 'defend' });
  const elsewhere = createGame(world.db, world.game.catalog, world.now);
  await swapInFight(elsewhere, callerOf(ann), { slot: 1, type: 'ice', power: null });
  expect((await press(ann, match, { kind: 'ability', ability: '1' })).picked).toContain('Ice Shard');
});

test('what changes elsewhere during a fight is not overwritten by its pay', async () => {
  const ann = await world.hero(STRONG);
  const match = await begin(ann);
  await world.grant(ann, { level: 9, gold: 70 });
  const granted = await world.characterOf(ann);
  const [reward] = (await fightOut(ann, match)).state.rewards;
  expect(await world.characterOf(ann)).toMatchObject({
    level: 9,
    experience: granted.experience + reward.experience,
    gold: 70 + reward.gold,
  });
  expect(await auditBooks(world.db)).toEqual([]);
});

test('the next fight is of the character who is active now, and is refused beside one begun elsewhere', async () => {
  const ann = await world.hero(STRONG);
  await fightOut(ann, await begin(ann));
  await ann.run(`/create class:${STRONG} name:Second`);
  const second = await fightOut(ann, await begin(ann));
  expect(second.state.fight.fighters[0].kit.name).toBe('Second');
  await ann.run('/fight');
  await expect(begin(ann)).rejects.toThrow('already in a match');
});

test('an erased player who comes back to the same version does not get their old character', async () => {
  const ann = await world.hero(`${STRONG} name:Erased`);
  await fightOut(ann, await begin(ann));
  const player = await findPlayer(world.db, ann.id);
  await erasePlayer(createGame(world.db, world.game.catalog, world.now), callerOf(ann), player.createdAt.getTime());
  await ann.run('/create class:mage name:Returned');
  await world.db.update(players).set({ version: player.version }).where(eq(players.id, ann.id));
  expect((await begin(ann)).state.fight.fighters[0].kit.name).toBe('Returned');
});

test('left to itself, a game gives every match a seed of its own', () => {
  const seeds = [1, 2].flatMap(() => {
    const game = createGame(world.db, world.game.catalog);
    return [game.newSeed(), game.newSeed()];
  });
  expect(new Set(seeds.filter((seed) => /^[\da-f]{64}$/.test(seed))).size).toBe(4);
});
