import { readdirSync, readFileSync } from 'node:fs';
import { eq } from 'drizzle-orm';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { SLOW } from '../../../src/controls/duels.js';
import { restoreBackup } from '../../../src/db/backup/restore.js';
import { raiders, ratings, tournaments } from '../../../src/db/schema/index.js';
import { auditBooks } from '../../../src/game/books.js';
import { findMatch, findOpenMatch, findSlowDuels } from '../../../src/game/matches/store.js';
import { packagePath } from '../../../src/package-root.js';
import { runCli } from '../../cli/run-cli.js';
import { openTestDatabase } from '../../support/database.js';
import { MessageView } from '../../support/reply.js';
import { World } from '../../support/world.js';
import { aimOf, movesOn, PURSE, playOut, playSeries, pressOldButtons, WAGER } from './scenes.js';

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
    const { components, channel } = boards[name];
    const players = boards[name].players.map((player) => world.discord.player(player, { channel }));
    const body = { content: name, components };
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

  const tournamentNumbered = async (id) => (await world.db.select().from(tournaments).where(eq(tournaments.id, id)))[0];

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
    const stored = () => tournamentNumbered(1);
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

  if (release === '0.1.0') return;

  test('verifies the records that it gave out, and gives them again from its packed matches', async () => {
    for (const name of readdirSync(file('records'))) {
      expect(await runCli(['verify', file(`records/${name}`)])).toMatchObject({ code: 0 });
    }
    const { files } = await world.discord.player('Player1').run('/replay show:record');
    expect(JSON.parse(files[0].data)).toEqual(JSON.parse(readFileSync(file('records/fight.json'), 'utf8')));
  });

  test('finishes its floor of a descent', async () => {
    const { state } = await finish('floor');
    expect(['victory', 'defeat']).toContain(state.members[0].ending);
  });

  test('goes on from its landing with the relic that was on offer', async () => {
    const { players, board } = repost('landing');
    const [relic] = board.buttons;
    const below = await players[0].press(board, relic);
    expect((await players[0].press(below, 'Relics')).plain).toContain(relic.label);
  });

  test('finishes its sortie, whose raid has ended meanwhile', async () => {
    const { state } = await finish('sortie');
    expect(state.raiders[0].damage).toBeGreaterThan(0);
    expect(await world.db.$count(raiders)).toBe(2);
  });

  test('finishes its slow best of three, with the pick that was made, and pays the stakes', async () => {
    const { players, board } = repost('slowDuel');
    const { matchId } = aimOf(board);
    expect((await players[1].press(board, 'Defend')).plain).toContain('Round 2');
    await playSeries(players, board);
    const { state, endedAt } = await findMatch(world.db, matchId);
    const purses = await Promise.all(players.map(async (player) => (await world.characterOf(player)).gold));
    expect([endedAt !== null, state.games.length > 0]).toEqual([true, true]);
    expect(purses.toSorted((a, b) => a - b)).toEqual([PURSE - WAGER, PURSE + WAGER]);
  });

  test('goes on with its scene, whose log is whole', async () => {
    const { players, board } = repost('scene');
    await players[1].press(board, 'End turn');
    expect((await players[0].run('/scene show')).plain).toMatch(/Baron Vex.*Soaked/s);
    expect(String((await players[1].press(board, 'Log')).files[0].data)).toContain('4d6kh3');
  });

  test("finishes its scene's fight, for no pay", async () => {
    const { players, board } = repost('sceneFight');
    await playOut(players.slice(0, 1), board);
    expect([board.raw.shown.components.length > 0, await world.matchOf(players[0])]).toEqual([true, undefined]);
    expect((await world.characterOf(players[0])).gold).toBe(PURSE);
  });

  test('finishes its group check', async () => {
    const { players, board } = repost('groupCheck');
    expect((await players[1].press(board, 'Roll')).plain).toMatch(/The group/);
  });

  test('pairs whoever waited in its queue', async () => {
    const [waiting] = repost('queue').players;
    const comer = world.discord.player('Player1');
    await comer.run('/queue pace:slow');
    await world.passTime(2000);
    expect(await findSlowDuels(world.db, waiting.id)).toHaveLength(1);
  });

  test('finishes its slow Swiss', async () => {
    const { players, board } = repost('slowSwiss');
    for (let call = 0; call < MAX_CALLS && (await tournamentNumbered(2)).status === 'playing'; call++) {
      const player = players[call % players.length];
      const reply = await player.press(board, 'Play my match');
      if (movesOn(reply).length === 0) continue;
      const { matchId } = aimOf(reply);
      const seated = await Promise.all(players.map(({ id }) => findOpenMatch(world.db, id, matchId)));
      const pair = players.filter((_, index) => seated[index]);
      await playOut(pair, await player.press(reply, { customId: SLOW.post({ matchId }) }));
      await world.passTime(2000);
    }
    expect(players.map(({ id }) => id)).toContain((await tournamentNumbered(2)).championId);
  });
});
