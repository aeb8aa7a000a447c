import { beforeAll, expect, test } from 'vitest';
import { commands } from '../../commands/index.js';
import { languageTags } from '../../src/content/languages/installed.js';
import { definitionsOf } from '../../src/discord/register.js';
import { auditBooks } from '../../src/game/books.js';
import { textsOf } from '../../src/playground/stand-in/rules/message.js';
import { languageName } from '../../src/views/settings/languages.js';
import { Explorer, exploreEverything } from '../support/explorer.js';
import { addPseudoLanguage, PSEUDO, strayEnglish } from '../support/pseudo.js';
import { useWorld } from '../support/world.js';

// The whole game is played in a language 40% longer than English. After each test the world checks Discord's limits.
const world = useWorld();
const explorer = new Explorer(world, addPseudoLanguage());
const shownTexts = new Set<string>();

/** What is the same in every language: hashes, the names of files, a pack's fields and time zones. */
const UNIVERSAL = /, health:|\bUTC\b|\b[0-9a-f]{8,}\b|\S+\.(?:json|ya?ml|csv|md)\b/g;

function noteTexts({ shown: { content, embeds, components, attachments } }) {
  const controls = components.flatMap((row) => row.components).flatMap((one) => [one, ...(one.options ?? [])]);
  const labels = [...controls, ...attachments].flatMap((one) => [one.label, one.placeholder, one.description]);
  for (const text of [content, ...embeds.flatMap(textsOf), ...labels]) {
    for (const line of text?.split('\n') ?? []) shownTexts.add(line);
  }
}

beforeAll(async () => {
  world.discord.standIn.messages.watch(noteTexts);
  await exploreEverything(explorer);
});

test('every declared control is pressed, and leads somewhere', async () => {
  const declared = commands.flatMap(({ data, controls = {} }) =>
    Object.keys(controls).map((name) => `${data.name}:${name}`),
  );
  expect(
    declared.filter((name) => !explorer.pressed.has(name)),
    'Add a tour that reaches these',
  ).toEqual([]);
  expect(await auditBooks(world.db)).toEqual([]);
});

test('no screen holds English that did not come from the catalogue', () => {
  const heroNames = world.game.catalog.classes.flatMap(({ names }) => names);
  const ownNames = [...heroNames, ...languageTags().map(languageName).flatMap(strayEnglish)];
  const strayIn = (line) => strayEnglish(line.replace(UNIVERSAL, '')).filter((word) => !ownNames.includes(word));
  const stray = [...shownTexts].map((line) => [strayIn(line).join(' '), line]);
  expect(shownTexts.size).toBeGreaterThan(1000);
  expect(Object.fromEntries(stray.filter(([words]) => words))).toEqual({});
});

test('every description and choice is registered in that language, under the same names', () => {
  const partsOf = (part) => [part, ...[...(part.options ?? []), ...(part.choices ?? [])].flatMap(partsOf)];
  const parts = definitionsOf(commands).flatMap(partsOf);
  const translationOf = (part) =>
    (part.description ? part.description_localizations : part.name_localizations)?.[PSEUDO];
  const untranslated = parts.filter((part) => !translationOf(part)).map(({ name }) => name);
  expect(untranslated.filter((name) => strayEnglish(name.replace(UNIVERSAL, '')).length > 0)).toEqual([]);
  expect(parts.filter(({ description, name_localizations: names }) => description && names)).toEqual([]);
});
