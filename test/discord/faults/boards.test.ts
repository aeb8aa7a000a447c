import { describe, expect, test } from 'vitest';
import { useWorld } from '../../support/world.js';
import { aimOf, makeHeroes, movesOn, openDuel, openFight, openQuest, pressOldButtons } from './scenes.js';

const world = useWorld();
/** discord.js tries a failed call this often. */
const TRIES = 4;

describe.each([
  ['fight', 1, openFight],
  ['quest', 2, openQuest],
  ['duel', 2, openDuel],
])('a %s', (kind, size, open) => {
  async function begin() {
    const players = await makeHeroes(world, size);
    const board = await open(players);
    return { players, board, last: players.at(-1), turn: aimOf(board).turn };
  }

  test('comes back for its last player when its board is deleted, and goes on there', async () => {
    const { players, board, last, turn } = await begin();
    world.discord.standIn.faults.deleteMessage(board);
    const again = await last.run('/play');
    expect([again.isPrivate, aimOf(again).turn]).toEqual([false, turn]);
    await pressOldButtons(kind, players, again);
    expect((await world.matchOf(last)).turn).toBe(turn + 1);
  });

  test('goes on by its old buttons after a restart that outlasts their tokens', async () => {
    const { players, board, last, turn } = await begin();
    await world.restart({ downForMs: 16 * 60_000 });
    await pressOldButtons(kind, players, board);
    expect((await world.matchOf(last)).turn).toBe(turn + 1);
  });

  test('refuses an outsider in private at every button, and does not change', async () => {
    const { board, last } = await begin();
    const [outsider, before] = [await world.hero(), await world.matchOf(last)];
    for (const button of board.buttons.filter(({ disabled }) => !disabled)) {
      expect((await outsider.press(board, button)).isPrivate, button.label).toBe(true);
    }
    expect(await world.matchOf(last)).toEqual(before);
  });
});

test.each(['500', 'dropBefore', 'dropAfter'])(
  'a pick in a duel whose answer meets a %s on every try counts once, and the board shows it',
  async (fault) => {
    const players = await makeHeroes(world, 2);
    const board = await openDuel(players);
    const { turn } = aimOf(board);
    const { faults } = world.discord.standIn;
    faults.next(fault, { route: 'callback', times: TRIES });
    players[1].actor.press(board.raw, movesOn(board).find(({ label }) => label === 'Defend').customId);
    await world.discord.until(() => aimOf(board.message).turn > turn);
    await world.bot.idle();
    faults.stop();
    expect([aimOf(board.message).turn, (await world.matchOf(players[0])).turn]).toEqual([turn + 1, turn + 1]);
  },
);
