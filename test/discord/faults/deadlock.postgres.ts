import { sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { queryRows } from '../../../src/db/database.js';
import { players } from '../../../src/db/schema/index.js';
import { activeAccount } from '../../../src/game/characters/account.js';
import { lockPlayers } from '../../../src/game/characters/lock.js';
import { createFightMatch } from '../../../src/game/fights/start.js';
import { openMatch } from '../../../src/game/matches/open.js';
import { lockMatch } from '../../../src/game/matches/store.js';
import { resetName } from '../../../src/game/settings/moderate.js';
import { beginDuel, callerOf, forfeit, rivals } from '../../support/arena.js';
import { setOut } from '../../support/fights.js';
import { useWorld } from '../../support/world.js';

const world = useWorld();
const WAITING = sql`select 1 from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`;

test('two deletions that lock shared matches in opposite orders both go through', async () => {
  const [ann, bob, cal] = await rivals(world, ['warrior', 'knight', 'mage']);
  const duel = await beginDuel(ann, bob);
  const earlier = await world.matchOf(ann);
  await forfeit(ann, duel);
  const board = await setOut([ann, bob, cal]);
  await bob.press(board, 'Flee');
  const asked = await Promise.all([bob, ann].map((player) => player.run('/privacy action:delete')));

  // Bob queues for the duel and will want the fight next; Ann takes the fight, and queues behind him.
  const replies = [];
  await world.db.transaction(async (tx) => {
    await lockMatch(tx, earlier.id);
    for (const [index, player] of [bob, ann].entries()) {
      replies.push(player.press(asked[index], 'Delete everything'));
      await world.discord.until(async () => (await queryRows(world.db, WAITING)).length > index);
    }
  });
  for (const { plain } of await Promise.all(replies)) expect(plain).toContain('Your data is deleted');
  expect(await world.db.select({ id: players.id }).from(players)).toEqual([{ id: cal.id }]);
});

test('a name that is reset just as a match begins is reset in that match too', async () => {
  const [ann, moderator] = await rivals(world, ['warrior name:Rude', 'knight']);
  const { character, stacks } = await activeAccount(world.game, ann.id);
  const { game } = world;
  const resets = [];
  await world.db.transaction(async (tx) => {
    const locked = await lockPlayers(tx, [ann.id]);
    resets.push(resetName(game, callerOf(moderator), ann.id, character.id));
    await world.discord.until(async () => (await queryRows(world.db, WAITING)).length > 0);
    const createState = (dice) =>
      createFightMatch(game, game.catalog, [{ seat: 0, character, stacks }], { monsterId: null }, dice);
    await openMatch(locked, game, { kind: 'fight', guildId: null, turnSeconds: 60, playerIds: [ann.id], createState });
  });
  const { name } = await resets[0];
  expect([name === 'Rude', (await world.matchOf(ann)).state.fight.fighters[0].kit.name]).toEqual([false, name]);
});
