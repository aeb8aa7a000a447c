import { describe, expect, test } from 'vitest';
import { attack } from '../../commands/attack.js';
import { defend } from '../../commands/defend.js';
import { duel } from '../../commands/duel.js';
import { play } from '../../commands/play.js';
import { useability } from '../../commands/useability.js';
import { arrange } from '../support/fights.js';
import { useTable } from '../support/table.js';

const table = useTable();

async function begin(classes = ['warrior', 'knight'], options = {}) {
  const ann = await table.hero({ class: classes[0], name: 'Ann' });
  const bob = await table.hero({ class: classes[1], name: 'Bob' });
  return { ann, bob, board: await bob.press(await ann.run(duel, { opponent: bob, ...options }), 'Accept') };
}

describe('a round', () => {
  test('shows the guess and its stakes, and then who read whom', async () => {
    const { ann, bob, board } = await begin();
    expect(board.plain).toContain('Attack beats 🎭 Feint beats 🛡️ Defend');
    expect(board.plain).toMatch(/⚔️ Attack 12 · Rend \d+ 🩸/);
    expect((await ann.press(board, /Thunderclap/)).plain).toMatch(/Ann · Warrior · ✅ ready/);
    const after = await bob.press(board, 'Defend');
    expect(after.plain).toContain('Ann reads Bob: 🎭 Thunderclap breaks through 🛡️ Defend.');
    expect(after.plain).toMatch(/Bob is shaken: any/);
    expect(after.plain).toContain('shaken: loses to everything');
    expect(after.plain).toContain('Last picks: 🎭');
  });

  test('can be played by commands, in private', async () => {
    const { ann, bob } = await begin();
    expect((await ann.run(attack)).isPrivate).toBe(true);
    expect((await bob.run(defend)).board.plain).toMatch(/Bob reads Ann: 🛡️ Defend parries ⚔️ Attack.*Bob hits back/s);
    await ann.run(useability, { ability: 'Rend' });
    expect((await bob.run(useability, { ability: 'Smite' })).board.plain).toContain('Round 3');
  });

  test("refuses the other player's abilities, and an outsider's press", async () => {
    const { bob, board } = await begin();
    expect((await bob.press(board, /Rend/)).refusal).toBe('move-not-yours');
    expect((await (await table.hero()).press(board, 'Moves')).refusal).toBe('match-not-yours');
  });

  test("gives every rule whole under Moves, the reader's own first", async () => {
    const { bob, board } = await begin();
    const moves = await bob.press(board, 'Moves');
    expect(moves.isPrivate).toBe(true);
    expect(moves.plain).toMatch(/Block · 🛡️ guard, \d+ mana.*Rend · ⚔️ attack.*Bleeding/s);
    expect(moves.text).not.toContain('…');
  });

  test("lets a Mage swap in an ability with the arena's figures, and pick again", async () => {
    const { ann, bob, board } = await begin(['mage', 'knight'], { rated: true });
    await ann.press(board, 'Attack');
    const swapped = (await ann.pick(await ann.press(board, 'Swap'), 'meteor')).board;
    expect(swapped.plain).toMatch(/Ann · Mage · ⏳ choosing/);
    await ann.press(swapped, /Meteor/);
    expect((await bob.press(swapped, 'Attack')).plain).toContain('Attack interrupts 🎭 Meteor');
  });
});

describe('a best of three', () => {
  /** Reads the loser until they fall. */
  async function winGame(board, winner, loser) {
    const { id } = await table.characterOf(loser);
    await arrange(table, loser, ({ fighters }) => {
      fighters.find(({ kit }) => kit.characterId === id).health = 1;
    });
    await winner.press(board, 'Defend');
    return loser.press(board, 'Attack');
  }

  test('lets the loser change class in private, and is paid once', async () => {
    const { ann, bob, board } = await begin(undefined, { rated: true, games: 3 });
    const between = await winGame(board, ann, bob);
    expect(between.plain).toMatch(/Ann takes game 1.*Ann has won 1 and Bob has won 0/s);
    for (const label of ['Next game', 'Change class'])
      expect((await ann.press(between, label)).refusal).toBe('duel-winner-keeps');
    expect((await bob.run(attack)).refusal).toBe('move-no-fight');

    const choice = await bob.pick(await bob.press(between, 'Change class'), 'mage');
    expect([choice.isPrivate, choice.board]).toEqual([true, undefined]);
    expect(choice.plain).toMatch(/Ann plays on as Warrior.*Fireball/s);
    const second = (await bob.press(await bob.pick(choice, 'siphon'), 'Start as Mage')).board;
    expect(second.plain).toContain('Siphon');
    expect(second.plain).toMatch(/Game 2 · Round 1.*Ann · ⭐ · Warrior.*Bob · Mage/s);
    expect((await bob.press(between, 'Change class')).refusal).toBe('duel-not-between-games');
    expect((await bob.press(second, 'Swap')).plain).toContain('Meteor · 🎭 feint');

    const result = await winGame(second, ann, bob);
    expect(result.plain).toMatch(/Ann wins!.*Ann has won 2 and Bob has won 0.*Head to head: Ann 1–0 Bob/s);
    const first = await ann.press(result, 'Replay');
    expect([first.plain, (await ann.press(first, 'Next')).plain].map((page) => /Game \d/.exec(page)[0])).toEqual([
      'Game 1',
      'Game 2',
    ]);
  });

  test('goes on unchanged when the loser takes too long, and a forfeit ends it all', async () => {
    const { ann, bob, board } = await begin(undefined, { games: 3 });
    const between = await winGame(board, ann, bob);
    await table.passTime(61_000);
    expect((await bob.press(between, 'Change class')).plain).toContain('Knight');
    await table.passTime(61_000);
    const second = await bob.run(play);
    expect(second.plain).toMatch(/Game 2 · Round 1.*Bob · Knight/s);
    const asked = await ann.press(second, 'Forfeit');
    expect(asked.plain).toContain('the whole duel');
    expect((await ann.press(asked, 'Yes, leave')).board.plain).toContain('Bob wins!');
  });
});
