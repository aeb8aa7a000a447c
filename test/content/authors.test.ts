// Files as people who are not programmers write them.
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { plainText } from '../../src/content/plain-text.js';
import { describeProblem } from '../../src/content/problems.js';
import { packOf, problemsOf, read, TOAD } from './reading.js';

const notesOf = (name, content) => read(name, content).notes.map(describeProblem);
const eventsSaying = (...texts) =>
  `events:\n${texts.map((text) => `  - description: ${text}\n    health: 1\n`).join('')}`;

describe('an older encoding', () => {
  test.each([
    ['Głaz spada ze ściany', 'Windows-1250'],
    ['Příliš žluťoučký kůň', 'Windows-1250'],
    ['Тропа кончается', 'Windows-1251'],
    ['竜の巣がある', 'CP932'],
    ["C'è già più caffè lì", 'Windows-1252'],
    ['Très bête, à côté', 'Windows-1252'],
    ['mañana', 'Windows-1252'],
  ])('%s is read from %s, which is named, with the first entry', (text, encoding) => {
    const bytes = iconv.encode(`description;health\n${text};-5\n`, encoding);
    expect(packOf('e.csv', bytes).events).toMatchObject([{ description: text, health: -5 }]);
    expect(notesOf('e.csv', bytes)).toEqual([expect.stringContaining(encoding), `The first entry reads "${text}".`]);
  });

  test('is found far into a file, and the letters in question are shown', () => {
    const rows = Array.from({ length: 1000 }, (_, row) => `${'Plain words. '.repeat(25)}${row};1\n`).join('');
    const bytes = iconv.encode(`description;health\n${rows}A café’s sign.;1`, 'Windows-1252');
    expect(notesOf('e.csv', bytes).at(-1)).toContain('"A café’s sign."');
  });

  test.each(['utf16le', 'utf16be'])('is not suspected in %s with no mark and few Latin letters', (encoding) => {
    const texts = Array.from({ length: 20 }, (_, row) => '龙在山洞里睡觉'.repeat(20 + row));
    const bytes = iconv.encode(`description;health\n${texts.map((text) => `${text};1\n`).join('')}`, encoding);
    expect(packOf('e.csv', bytes).events.map(({ description }) => description)).toEqual(texts);
  });

  test('is not mentioned of Unicode', () => {
    for (const encoding of ['utf8', 'utf16']) {
      expect(notesOf('e.csv', iconv.encode('description;health\nGłaz;1', encoding))).toEqual([]);
    }
  });
});

describe('YAML', () => {
  test.each([
    'The #2 bell is cracked.',
    '#1 on the list.',
    '"Stop!" cries the door.',
    `'Hm' is all it says.`,
    '!Danger ahead',
  ])('%s is read whole', (text) => {
    expect(packOf('p.yaml', eventsSaying(text, 'Soup.')).events[0].description).toBe(text);
  });

  test('says what became of a #, unless the text is quoted or is no prose', () => {
    const yaml = `${eventsSaying('Room #4', 'Soup. # too hot?', '"Bread." # fine')}    id: bread #5`;
    expect(packOf('p.yaml', yaml).events).toMatchObject([
      { description: 'Room #4' },
      { description: 'Soup.' },
      { id: 'bread' },
    ]);
    expect(notesOf('p.yaml', yaml)).toEqual([
      expect.stringMatching(/^line 2, .*Read as "Room #4"/),
      expect.stringMatching(/^line 4, .*"# too hot\?" was left out/),
    ]);
  });

  const LINES = [
    'monsters:',
    '  - name: Toad',
    '    description: Damp.',
    '    health: 8',
    '    strength: 2',
    '    magic: 1',
    '  - name: Newt',
    '    health: 3',
  ];
  const shifts = [3, 4, 5, 6, 7].flatMap((line) => [-2, -1, 1, 2].map((by) => [line, by]));
  test.each(shifts.filter(([line, by]) => line !== 7 || by !== -2))(
    'line %i, shifted by %i, is one problem',
    (line, by) => {
      const shifted = (text) => (by < 0 ? text.slice(-by) : ' '.repeat(by) + text);
      const yaml = LINES.map((text, index) => (index + 1 === line ? shifted(text) : text)).join('\n');
      expect(problemsOf('p.yaml', yaml)).toEqual([expect.stringMatching(`^line ${line}: This line does not line up`)]);
    },
  );

  test.each([
    [eventsSaying('Soup.', '"Never closed', 'Bread.'), /^line 4: A quotation mark opens here/],
    [eventsSaying('"C:\\dungeon"'), /^line 2: .*backslash twice/],
    ['events:\n  - { description: A, health: 1\n  - { description: B, health: 1 }', /^line [23]: A comma or a closing/],
    [eventsSaying('@home'), /^line 2: .*starts with a sign/],
  ])('%j gets one plain note', (yaml, note) => {
    expect(problemsOf('p.yaml', yaml)).toEqual([expect.stringMatching(note)]);
  });

  test('renaming an entry is one problem, which names the new id', () => {
    const dungeons = ['Fen', 'Bog', 'Moor'].map((name) => `- { name: ${name}, description: Wet., boss: old-croaker }`);
    expect(problemsOf('p.yaml', `monsters:\n- { ${TOAD} }\ndungeons:\n${dungeons.join('\n')}`)).toEqual([
      'line 4, dungeons[#1].boss: There is no monster "old-croaker". If it was renamed, use its new id: this pack has "mire-toad". The same goes for lines 5 and 6.',
    ]);
  });
});

describe('a table from another game', () => {
  test.each([
    'name,description\nfog,Mist rolls in.\nowl,Something hoots.',
    'd6,Encounter\n1,Mist rolls in.\n2,Something hoots.',
  ])('%j is events that change no health, and that is said', (sheet) => {
    expect(packOf('table.csv', sheet).events).toMatchObject([
      { description: 'Mist rolls in.', health: 0 },
      { description: 'Something hoots.', health: 0 },
    ]);
    expect(notesOf('table.csv', sheet)).toContain('line 1, health: Not given, so taken as 0: no change.');
  });

  test('a file name or a telling column still decides the kind', () => {
    expect(problemsOf('items.csv', 'name,description\nPan,Flat.')).toEqual([
      expect.stringMatching(/kind: Missing column/),
    ]);
    expect(packOf('t.csv', 'name,description,kind\nPan,Flat.,tool').items).toHaveLength(1);
  });

  test('empty cells are one note, or one problem where nothing can be assumed', () => {
    expect(notesOf('e.csv', 'description,health\nA,\nB,2\nC,')).toEqual([
      'line 2, health: Not given, so taken as 0: no change. The same goes for line 4.',
    ]);
    expect(problemsOf('m.csv', 'name,description,health,strength,magic\nA,a,,1,1\nB,b,,1,1')).toEqual([
      expect.stringMatching(/^line 2, health: Missing.*The same goes for line 3.$/),
    ]);
  });

  test('HP, Attack and Defence make monsters, and each assumption is told', () => {
    const sheet = 'Name,HP,Attack,Defence\nFen Hag,44,9,2';
    expect(packOf('table.csv', sheet).monsters).toMatchObject([
      { name: 'Fen Hag', description: 'Fen Hag', health: 44, strength: 9, magic: 9, armor: 2 },
    ]);
    expect(notesOf('table.csv', sheet)).toEqual([
      'line 1, Attack: Taken to mean "strength".',
      'line 1, Defence: Taken to mean "armor".',
      'line 1, description: Not given, so taken to be the same as "name".',
      'line 1, magic: Not given, so taken to be the same as "strength".',
    ]);
  });

  test('a sheet that has every needed column is not reinterpreted', () => {
    const sheet = 'name,description,health,strength,magic,Defence\nA,a,1,1,1,high';
    expect(packOf('m.csv', sheet).monsters[0].armor).toBe(0);
    expect(notesOf('m.csv', sheet)).toEqual(['line 1, Defence: Left out. If it means "armor", head it so.']);
  });
});

test('a Burmese name keeps every mark, and a pile of accents does not', () => {
  expect(plainText('ကျော် မြှော်')).toBe('ကျော် မြှော်');
  expect(plainText(`Z${'\u0301\u0302'.repeat(9)}`)).toBe('Z\u0301\u0302\u0301');
});
