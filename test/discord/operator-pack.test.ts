import { expect, test } from 'vitest';
import { arrange, fightOut, makeSturdy, makeWinnable } from '../support/fights.js';
import { useWorld } from '../support/world.js';

const world = useWorld({ packsDir: 'examples/operator' });

test('a class from an operator’s pack is created, uses its abilities and wins, in any server', async () => {
  const ann = await world.hero('bard name:Odile', { guild: 'Anywhere' });
  expect((await ann.run('/status')).plain).toMatch(/Bard.*Presence/s);
  const board = await ann.run('/fight monster:goblin');
  await arrange(world, ann, makeSturdy);
  expect((await ann.press(board, 'Heckle')).plain).toMatch(/Heckle|rhyme/);
  await arrange(world, ann, makeWinnable);
  await fightOut(ann, board.message);
  expect((await world.characterOf(ann)).experience).toBeGreaterThan(0);
  expect((await world.newcomer().run('/play')).buttons.map(({ label }) => label)).toContain('Bard');
});
