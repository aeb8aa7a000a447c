import { describe, expect, test } from 'vitest';
import { attack } from '../../commands/attack.js';
import { defend } from '../../commands/defend.js';
import { duel } from '../../commands/duel.js';
import { useability } from '../../commands/useability.js';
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
