import { expect, test } from 'vitest';
import { duel } from '../../commands/duel.js';
import { replay } from '../../commands/replay.js';
import { matches, steps } from '../../src/db/schema/index.js';
import { startDuel } from '../../src/engine/arena/duel.js';
import { lockPlayers } from '../../src/game/characters/lock.js';
import { retireCharacter } from '../../src/game/characters/roster.js';
import { findPlayer } from '../../src/game/characters/store.js';
import { prune } from '../../src/game/clock/prune.js';
import { openMatch } from '../../src/game/matches/open.js';
import { unpack } from '../../src/game/matches/packed.js';
import { erasePlayer } from '../../src/game/privacy/erase.js';
import { resetName } from '../../src/game/settings/moderate.js';
import { callerAt, playOut } from '../support/played.js';
import { useTable } from '../support/table.js';

const table = useTable();

async function everythingStored() {
  const rows = (await table.db.select().from(matches)).map((row) => (row.packed ? unpack(row.packed) : row));
  return JSON.stringify([rows, await table.db.select().from(steps)]);
}

const WAYS = {
  reset: async (player) =>
    resetName(table.game, callerAt(table, player), player.id, (await table.characterOf(player)).id),
  erased: async (player) =>
    erasePlayer(table.game, callerAt(table, player), (await findPlayer(table.db, player.id)).createdAt.getTime()),
};

test.each(Object.keys(WAYS))(
  'a name that is %s leaves every record, packed or not, and each still holds',
  async (way) => {
    const [rude, bob] = [await table.hero({ name: 'Rudeword', offense: 999 }), await table.hero()];
    const playDuel = async () => {
      await bob.press(await rude.run(duel, { opponent: bob }), 'Accept');
      return playOut(table, [rude, bob]);
    };
    const packed = await playDuel();
    await prune(table.game);
    const loose = await playDuel();
    expect(await everythingStored()).toContain('Rudeword');
    await WAYS[way](rude);
    expect(await everythingStored()).not.toContain('Rudeword');
    for (const id of [packed, loose]) {
      expect((await bob.run(replay, { match: String(id), show: 'record' })).plain).toContain('gives the same outcome');
    }
  },
);

test('a best of three plays again, and erasure reaches the kit that a retired character changed to', async () => {
  const [rude, bob] = [await table.hero({ name: 'Rudeword', health: 1 }), await table.hero({ offense: 999 })];
  const builds = [await table.characterOf(rude), await table.characterOf(bob)];
  const { game, guildId } = table;
  const createState = (dice) => startDuel(game.catalog, builds, { kind: 'friendly' }, 0, dice, 3);
  const opening = { kind: 'duel', guildId, turnSeconds: 60, playerIds: [rude.id, bob.id], createState };
  await table.db.transaction(async (tx) => openMatch(await lockPlayers(tx, opening.playerIds), game, opening));
  await playOut(table, [rude, bob]);
  await retireCharacter(game, callerAt(table, rude), builds[0].id);
  await WAYS.erased(rude);
  expect(await everythingStored()).not.toContain('Rudeword');
  const shown = await bob.run(replay, { show: 'record' });
  expect(shown.plain).toContain('gives the same outcome');
  expect(String(shown.files[0].data)).toContain('"kind":"next-game","change":{');
});
