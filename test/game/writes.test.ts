import { eq } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { players } from '../../src/db/schema/index.js';
import { commitIfUnchanged } from '../../src/db/writes.js';
import { auditBooks } from '../../src/game/books.js';
import { Claims } from '../../src/game/characters/claims.js';
import { lockPlayers } from '../../src/game/characters/lock.js';
import { findPlayer, updateCharacter } from '../../src/game/characters/store.js';
import { createGame } from '../../src/game/create-game.js';
import { makeMove } from '../../src/game/fights/moves.js';
import { fightAlone } from '../../src/game/fights/start.js';
import { play } from '../../src/game/matches/play.js';
import { erasePlayer } from '../../src/game/privacy/erase.js';
import { callerOf } from '../support/arena.js';
import { useWorld } from '../support/world.js';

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

test('a press for a round that another process has played is stale', async () => {
  const ann = await world.hero('warrior health:9999 offense:1');
  const first = await begin(ann);
  await ann.run('/defend');
  const late = await press(ann, first);
  expect([late.isStale, late.match.state.fight.round, (await world.matchOf(ann)).version]).toEqual([true, 2, 1]);
});

test('a kit that is changed in place is stored', async () => {
  const ann = await world.hero('warrior');
  await begin(ann);
  await play(world.game, callerOf(ann), {}, ({ match }) => {
    match.state.fight.fighters[0].kit.attack = 77;
  });
  expect((await world.matchOf(ann)).state.fight.fighters[0].kit.attack).toBe(77);
});

test('experience given in mid-fight takes the lock of its own player, and outlasts the victory', async () => {
  const [ann, bob] = [await world.hero(STRONG), await world.hero(STRONG)];
  const match = await begin(ann);
  const { id } = await world.characterOf(ann);
  const give = (lock) => world.db.transaction(async (tx) => updateCharacter(await lock(tx), id, { experience: 500 }));
  await expect(give((tx) => tx)).rejects.toThrow("without that player's lock");
  await expect(give((tx) => lockPlayers(tx, [bob.id]))).rejects.toThrow("without that player's lock");
  expect((await world.characterOf(ann)).experience).toBe(0);
  await give((tx) => lockPlayers(tx, [ann.id]));
  const [reward] = (await fightOut(ann, match)).state.rewards;
  expect((await world.characterOf(ann)).experience).toBe(500 + reward.experience);
});

test('pay that was worked out before a change is not stored', async () => {
  const ann = await world.hero(STRONG);
  const claims = new Claims(world.db, world.game.catalog);
  (await claims.accountOf((await world.characterOf(ann)).id)).character.experience += 20;
  await world.grant(ann, { level: 9 });
  expect(await commitIfUnchanged(world.db, claims.writes())).toBe(false);
  expect((await world.characterOf(ann)).level).toBe(9);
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
  await expect(begin(ann)).rejects.toThrow('already-in-match');
});

test('a claim does not hold for an erased player who has come back to the same version', async () => {
  const ann = await world.hero(`${STRONG} name:Erased`);
  const claims = new Claims(world.db, world.game.catalog);
  await claims.accountOf((await world.characterOf(ann)).id);
  const player = await findPlayer(world.db, ann.id);
  await erasePlayer(world.game, callerOf(ann), player.createdAt.getTime());
  await ann.run('/create class:mage name:Returned');
  await world.db.update(players).set({ version: player.version }).where(eq(players.id, ann.id));
  expect(await commitIfUnchanged(world.db, claims.writes())).toBe(false);
});

test('left to itself, a game gives every match a seed of its own', () => {
  const seeds = [1, 2].flatMap(() => {
    const game = createGame(world.db, world.game.catalog);
    return [game.newSeed(), game.newSeed()];
  });
  expect(new Set(seeds.filter((seed) => /^[\da-f]{64}$/.test(seed))).size).toBe(4);
});
