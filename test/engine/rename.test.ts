import { expect, test } from 'vitest';
import { renameInState } from '../../src/engine/matches/rename.js';

const hero = (seat, characterId, name) => ({
  seat,
  kit: { name, characterId, slots: [{ id: 'block', name: 'Block' }], perks: [{ name: 'Keen' }] },
  roller: { name },
});

test('a name changes in kits, rewards and the story, with or without its title', () => {
  const state = {
    members: [{ ...hero(0, 7, 'Ann the Bold'), reward: { name: 'Ann' } }, hero(1, 8, 'Bob')],
    story: [{ name: 'Ann the Bold' }, { name: 'Bob' }],
    rewards: [{ name: 'Ann' }],
  };
  expect(renameInState(state, { seats: [], characterIds: [7] }, 'X')).toBe(true);
  expect(JSON.stringify(state)).not.toContain('Ann');
  expect(state.members[1]).toEqual(hero(1, 8, 'Bob'));
  expect(state.story).toEqual([{ name: 'X' }, { name: 'Bob' }]);
});

test.each(['Block', 'Goblin', 'Bob'])('a character called %s takes no namesake with it', (name) => {
  const goblin = () => ({ seat: null, kit: { kind: 'monster', name: 'Goblin' } });
  const state = { fighters: [hero(0, 7, name), hero(1, 8, 'Bob'), goblin()] };
  renameInState(state, { seats: [0], characterIds: [] }, 'X');
  expect(state.fighters).toEqual([hero(0, 7, 'X'), hero(1, 8, 'Bob'), goblin()]);
});

test('a state without the character is left alone', () => {
  const state = { fighters: [hero(1, 8, 'Bob')] };
  expect(renameInState(state, { seats: [0], characterIds: [7] }, 'X')).toBe(false);
  expect(state).toEqual({ fighters: [hero(1, 8, 'Bob')] });
});
