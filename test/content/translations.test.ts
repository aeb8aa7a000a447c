import { expect, test } from 'vitest';
import { addServerPack } from '../../src/content/add-server-pack.js';
import { KINDS } from '../../src/content/kinds.js';
import { languageFor } from '../../src/content/languages/installed.js';
import { loadCatalog } from '../../src/content/load.js';
import { writePack } from '../../src/content/parts.js';
import { packCounts } from '../../src/language/pack-counts.js';
import { inLanguage, nameOf, say, textOf } from '../../src/language/say.js';
import { game, packOf, problemsOf, read } from './reading.js';

const PACK = `
monsters:
  - { id: skeleton, name: Caveira, description: Seca., health: 9, strength: 1, magic: 1, epithets: [Velha],
      moves: [{ name: Bone Club, emoji: 🦴, effects: [{ kind: cleanse }] }] }
translations:
  - language: en
    id: skeleton
    texts: { name: "@Skull", epithets-1: Old, moves-bone-club-name: Feather Duster }
  - { language: fr, id: skeleton, texts: { description: Sèche. } }`;

test("a server's pack is read in its translation there, as plain text, and changes nothing else", () => {
  const { written, pack } = read('p.yaml', PACK);
  const catalog = addServerPack(game, written);
  const [ours, theirs] = [catalog.monsters.at(-1), game.monsters.find(({ id }) => id === 'skeleton')];
  inLanguage(languageFor('en-GB', catalog), () => {
    expect([nameOf(ours), textOf(ours, 'Velha'), textOf(ours, 'Seca.')]).toEqual(['＠Skull', 'Old', 'Seca.']);
    expect(textOf(ours, 'Bone Club')).toBe('Feather Duster');
    expect([nameOf(theirs), nameOf(theirs.moves[0])]).toEqual(['Skeleton', 'Bone Club']);
  });
  expect(inLanguage(languageFor('en-GB', game), () => nameOf(ours))).toBe('Caveira');
  expect(packOf('export.yaml', writePack(written))).toEqual(pack);
});

test("an operator's pack may carry translations", () => {
  expect(loadCatalog('examples/operator').overlay).toContainEqual({
    language: 'fr',
    id: 'bard',
    original: 'Bard',
    text: 'Barde',
  });
});

test.each([
  ['language: fr, id: skeleton', 'language: fr, id: goblin', /has no entry "goblin", and translates only its own/],
  ['language: fr', 'language: French', /a language's tag/],
  ['epithets-1', 'epithet-1', /no such text. Did you mean "epithets-1"/],
  ['Old', 'Unimaginably Ancient', /up to 16 characters, but found 20/],
  ['translations:', 'items: [{ name: Skeleton, description: A key., kind: tool }]\ntranslations:', /Add a "kind"/],
])('%s as %s is refused', (sound, faulty, cause) => {
  expect(problemsOf('p.yaml', PACK.replace(sound, faulty))[0]).toMatch(cause);
});

test.each(KINDS)('the catalogue can count %s', (kind) => {
  expect(say(packCounts([[kind, 2]]))).toMatch(/^2 \w/);
});
