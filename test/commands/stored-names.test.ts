// Matches keep no words of their own for those who have no name, so each reader gets theirs.
import { expect, test } from 'vitest';
import { duel } from '../../commands/duel.js';
import { play } from '../../commands/play.js';
import { privacy } from '../../commands/privacy.js';
import { replay } from '../../commands/replay.js';
import { languageFor } from '../../src/content/languages/installed.js';
import { addressing } from '../../src/discord/audience.js';
import { heroesNamed } from '../support/arena.js';
import { addPseudoLanguage, pseudo } from '../support/pseudo.js';
import { useTable } from '../support/table.js';

const table = useTable();
const locale = addPseudoLanguage();
const translated = (work) => addressing({ player: languageFor(locale), server: languageFor(locale) }, work);

test('a sparring partner is named in the language of whoever reads', async () => {
  const ann = await table.hero();
  expect((await ann.press(await ann.run(duel), 'Spar: easy')).plain).toMatch(/faces Sparring [A-Z]/);
  expect((await translated(() => ann.run(play))).plain).not.toContain('Sparring');
});

test('so is the character of a player who has deleted their data', async () => {
  const [ann, bob] = await heroesNamed(table, 'Ann', 'Bob');
  await bob.press(await ann.run(duel, { opponent: bob }), 'Accept');
  await bob.press(await bob.run(privacy, { action: 'delete' }), 'Delete everything');
  expect((await ann.run(replay)).plain).toContain('A stranger');
  const { plain } = await translated(() => ann.run(replay));
  expect([plain.includes('stranger'), plain.includes(pseudo('A stranger'))]).toEqual([false, true]);
});
