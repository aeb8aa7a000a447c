import { describe, expect, test } from 'vitest';
import { readNumber } from '../../src/content/read/scalars.js';
import { packOf, problemsOf, read, TOAD } from './reading.js';

const CLEAN = 'description,health\n"A café’s sign falls, hard.",-8\nSoup.,5\n';
const EVENTS = [
  { description: 'A café’s sign falls, hard.', health: -8 },
  { description: 'Soup.', health: 5 },
];
const utf16 = (text) => Buffer.from(text, 'utf16le');
const windows1252 = (text) => Buffer.from(text.replaceAll('’', '\x92').replaceAll('–', '\x96'), 'latin1');
const ENCODINGS = {
  'a byte-order mark': (text) => `\ufeff${text}`,
  'UTF-16 LE': (text) => utf16(`\ufeff${text}`),
  'UTF-16 BE': (text) => utf16(`\ufeff${text}`).swap16(),
  'UTF-16 without a mark': utf16,
  'Windows-1252': windows1252,
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  CR: (text) => text.replaceAll('\n', '\r'),
  'no-break spaces': (text) => text.replaceAll(' ', '\u00a0'),
  'decomposed accents': (text) => text.normalize('NFD'),
  'a code fence': (text) => `\`\`\`text\n${text}\n\`\`\`\n`,
};
const FORMATS = {
  'events.csv': CLEAN,
  'events.yaml': `events:\n${EVENTS.map((one) => `  - description: ${one.description}\n    health: ${one.health}\n`).join('')}`,
  'events.json': JSON.stringify({ events: EVENTS }, null, '\t'),
};

test('a sheet of description and health is a pack of events', () => {
  expect(packOf('events.csv', CLEAN).events).toMatchObject(EVENTS);
});

describe.each(Object.entries(FORMATS))('%s', (name, text) => {
  test.each(Object.entries(ENCODINGS))('reads the same with %s', (_, save) => {
    expect(packOf(name, save(text))).toEqual(packOf('events.csv', CLEAN));
  });

  test('is recognised under the name of a text file', () => {
    expect(packOf('pack.txt', text)).toEqual(packOf('events.csv', CLEAN));
  });
});

test.each([
  ['semicolons', 'description;health\nA café’s sign falls, hard.;-8\nSoup.;5'],
  ['tabs', 'description\thealth\nA café’s sign falls, hard.\t-8\nSoup.\t5'],
  ['Excel’s sep line', 'sep=;\ndescription;health\nA café’s sign falls, hard.;-8,00\nSoup.;5,0'],
  ['headings in any case and spacing', CLEAN.replace('description,health', ' DESCRIPTION , Health (+/-) ')],
  ['columns in another order', 'Health,Description\n-8,"A café’s sign falls, hard."\n5,Soup.'],
  ['a title above the header', `Events: "health, mostly\nDescription of our events;\n\n${CLEAN}`],
  ['empty rows and columns', ',,,\n,description,health,\n,,,\n\n,"A café’s sign falls, hard.",-8,\n \n,Soup.,5,\n,,,'],
  ['a plus and a typographic minus', CLEAN.replace('-8', '−8').replace(',5', ',+5')],
  ['a dash for a minus, in Windows-1252', windows1252(CLEAN.replace('-8', '–8'))],
  ['spaces around cells', 'description, health\n "A café’s sign falls, hard.", -8\nSoup. , 5 '],
  ['a remark and a repeated header', CLEAN.replace('Soup', '# page 2\ndescription,health\nSoup')],
])('a sheet reads the same with %s', (_, content) => {
  expect(packOf('events.csv', content)).toEqual(packOf('events.csv', CLEAN));
});

test('a column of notes and a row of totals are left out, and that is said', () => {
  const { pack, notes } = read('e.csv', 'description,health,author\nSoup.,5,Ann\nTotal,5,');
  expect(pack.events).toMatchObject([{ description: 'Soup.', health: 5 }]);
  expect(notes).toMatchObject([
    { line: 1, field: 'author' },
    { line: 3, message: { key: 'pack-totals-left-out' } },
  ]);
});

test('a sheet tells its kind by its columns, and fills nested fields', () => {
  const sheet = 'name,description,greeting,strong,Traits: Agile\nWick,Small.,Hello.,3,2\nMoss,Still.,Hm.,,';
  expect(packOf('a.csv', sheet).characters).toMatchObject([
    { id: 'wick', traits: { strong: 3, agile: 2 }, lines: { greeting: 'Hello.' } },
    { id: 'moss', traits: {} },
  ]);
  expect(packOf('a.csv', 'name,description,kind,bonus\nPan,Flat.,WEAPON,+2').items).toMatchObject([
    { id: 'pan', kind: 'weapon', bonus: 2 },
  ]);
  const challenges = 'description,trait,difficulty,success,failure,second trait\nA door.,Strong,2,Open.,Shut.,clever';
  expect(packOf('a.csv', challenges).challenges).toMatchObject([{ trait: 'strong', second: { trait: 'clever' } }]);
});

test.each([
  ['1,200', 1200],
  ['1 200', 1200],
  ['(5)', -5],
  ["'-5", -5],
  ['５', 5],
  ['-0', 0],
  ['1,5', 1.5],
  ['1.200', undefined],
  ['1,000', undefined],
  ['0x10', undefined],
  ['-', undefined],
])('the number %s reads as %s', (text, value) => {
  expect(readNumber(text)).toBe(value);
});

test('the schema decides what is text, and names stand for ids', () => {
  const { monsters, dungeons } = packOf(
    'p.yaml',
    `Monsters:
  - &toad { ${TOAD}, epithets: [007, No, 1.10], emoji: ⚔ }
  - { <<: *toad, name: 竜, Rank: Boss }
dungeons:
  - { name: Fen, description: Wet., monsters: "Mire Toad, Goblin", boss: 竜, top_level: "9" }`,
  );
  expect(monsters[0]).toMatchObject({ id: 'mire-toad', epithets: ['007', 'No', '1.10'], emoji: '⚔️' });
  expect(monsters[1]).toMatchObject({ name: '竜', rank: 'boss', health: 80 });
  expect(dungeons[0]).toMatchObject({ monsters: ['mire-toad', 'goblin'], boss: monsters[1].id, topLevel: 9 });
});

test('JSON may have comments, trailing commas, or be a bare list', () => {
  const json = '// ours\n[ /* one */ {"description": "See a//b /* c */", "health": 1,},]';
  expect(packOf('e.json', json).events).toMatchObject([{ description: 'See a//b /* c */', health: 1 }]);
});

test.each([
  ['a workbook', Buffer.from('504b030414000600', 'hex'), /Save a spreadsheet as CSV/],
  ['two encodings', Buffer.concat([Buffer.from(CLEAN), windows1252('Café.,1')]), /mixes two encodings/],
  ['nothing', '', /empty/],
  ['only a header', 'description,health\n', /no entries/],
  ['no header', 'Soup.,5\n', /Expected a header row/],
])('%s is refused with its cause', (_, content, cause) => {
  expect(problemsOf('events.csv', content)).toEqual([expect.stringMatching(cause)]);
});
