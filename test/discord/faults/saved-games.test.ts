import { readdirSync, readFileSync } from 'node:fs';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { restoreBackup } from '../../../src/db/backup/restore.js';
import { ratings, tournaments } from '../../../src/db/schema/index.js';
import { auditBooks } from '../../../src/game/books.js';
import { findMatch } from '../../../src/game/matches/store.js';
import { packagePath } from '../../../src/package-root.js';
import { openTestDatabase } from '../../support/database.js';
import { MessageView } from '../../support/reply.js';
import { World } from '../../support/world.js';
import { aimOf, movesOn, PURSE, playOut, pressOldButtons, WAGER } from './scenes.js';

const DOWN_FOR_MS = 20 * 86_400_000;
const MAX_CALLS = 20;

// A released fixture is never made again: when this fails, the fix is a migration or an upgrade in `asMatch`.
describe.each(readdirSync(packagePath('test/fixtures')))('the game that %s saved', (release) => {
  const file = (name) => packagePath('test/fixtures', release, name);
  const { savedAtMs, boards } = JSON.parse(readFileSync(file('boards.json'), 'utf8'));
  const world = new World();

  beforeAll(async () => {
    const database = await openTestDatabase();
    await restoreBackup(database.db, file('game.jsonl.gz'));
    world.nowMs = savedAtMs + DOWN_FOR_MS;
    await world.start(database);
  });
  afterAll(() => world.stop());
  afterEach(async () => {
    await world.bot.idle();
    expect([world.errors, world.discord.violations, await auditBooks(world.db)]).toEqual([[], [], []]);
  });

  /** Puts the old message back in the channel, with the very controls that it had. */
  function repost(name) {
    const { standIn } = world.discord;
    const players = boards[name].players.map((player) => world.discord.player(player));
    const body = { content: name, components: boards[name].components };
    return {
      players,
      board: new MessageView(standIn, standIn.messages.post(players[0].channel, { body, uploads: new Map() })),
    };
  }

  async function finish(name) {
    const { players, board } = repost(name);
    const { matchId, turn } = aimOf(board);
    expect(await world.matchOf(players[0])).toMatchObject({ id: matchId, turn });
    await pressOldButtons(name, players, board);
    expect((await findMatch(world.db, matchId)).turn).toBe(turn + 1);
    await playOut(players, board);
    for (const player of players) expect(await world.matchOf(player)).toBeUndefined();
    const purses = await Promise.all(players.map(async (player) => (await world.characterOf(player)).gold));
    return { purses, state: (await findMatch(world.db, matchId)).state };
  }

  test('finishes its fight', async () => {
    const { purses, state } = await finish('fight');
    expect(state.fight.outcome.kind).not.toBe('abandoned');
    expect(purses).toEqual([PURSE + (state.fight.outcome.side === 0 ? state.rewards[0].gold : 0)]);
  });

  test('finishes its quest', async () => {
    const { purses, state } = await finish('quest');
    expect(['victory', 'defeat']).toContain(state.members[0].ending);
    expect(purses).toEqual(state.members.map(({ reward }) => PURSE + reward.gold));
  });

  test('finishes its duel, pays the stakes and rates both players', async () => {
    const { purses, state } = await finish('duel');
    const { kind, side } = state.fight.outcome;
    expect(purses).toEqual([0, 1].map((own) => PURSE + (kind === 'draw' ? 0 : own === side ? WAGER : -WAGER)));
    expect(await world.db.$count(ratings)).toBe(2);
  });

  test('finishes its tournament', async () => {
    await finish('semiFinal');
    const { players, board } = repost('tournament');
    const play = board.buttons.find(({ label }) => label === 'Play my match');
    const stored = async () => (await world.db.select().from(tournaments))[0];
    for (let call = 0; call < MAX_CALLS && (await stored()).status === 'playing'; call++) {
      const reply = await players[call % players.length].press(board, play);
      const seated = await Promise.all(players.map((player) => world.matchOf(player)));
      const pair = players.filter((_, index) => seated[index]);
      if (movesOn(reply).length > 0) await playOut(pair, reply);
      await world.passTime(1000);
    }
    const { championId, bracket } = await stored();
    expect(players.map(({ id }) => id)).toContain(championId);
    expect(bracket.rounds.flat().map(({ decidedBy }) => decidedBy)).toEqual(['duel', 'duel', 'duel']);
  });
});
