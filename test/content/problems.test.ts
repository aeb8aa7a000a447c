import { expect, test } from 'vitest';
import { LIMITS } from '../../src/content/limits.js';
import { writePack } from '../../src/content/parts.js';
import { packOf, problemsOf, read, TOAD } from './reading.js';

test('every problem of a file is told at once, with its line, field and what was expected', () => {
  const yaml = `monsters:
  - name: Mire Toad
    description: Damp.
    helth: 80
    strength: lots
    magic: 10
    strategy: weekest
    pattern: [lcik]
    moves:
      - name: Lick
        emoji: tongue
        effects:
          - { kind: status, status: poisond, rounds: 2 }
          - { kind: sumon }
dungeons:
  - { name: Fen, description: Wet., boss: Mire Tod }
`;
  expect(problemsOf('fen.yaml', yaml)).toEqual([
    'line 2, monsters[#1].health: Missing. Expected a whole number from 1 to 9,999.',
    'line 4, monsters[#1].helth: There is no such field. Did you mean "health"?',
    'line 5, monsters[#1].strength: Expected a whole number from 1 to 999, but found "lots".',
    'line 7, monsters[#1].strategy: Expected one of random, weakest, strongest, healer, everyone, but found "weekest". Did you mean "weakest"?',
    'line 8, monsters[#1].pattern[#1]: The monster has no move "lcik". Did you mean "lick"?',
    'line 11, monsters[#1].moves[#1].emoji: Expected one emoji, such as 🐺.',
    'line 13, monsters[#1].moves[#1].effects[#1].status: There is no status "poisond". Did you mean "poisoned"?',
    expect.stringMatching(/^line 14, .*effects\[#2\].kind: Expected one of damage, .* Did you mean "summon"\?$/),
    'line 16, dungeons[#1].boss: There is no monster "Mire Tod". Did you mean "mire-toad"?',
  ]);
});

test('a sheet’s lines are counted as an editor shows them', () => {
  const sheet = 'Our events\n\ndescription,helth\n"Two\nlines",x\n\n,4\nA, B,3\nHalf,1.5\nMany,1.000';
  expect(problemsOf('e.csv', sheet)).toEqual([
    'line 3, helth: There is no such column. Did you mean "health"?',
    'line 4, health: Expected a whole number from -999 to 999, but found "x".',
    'line 7, description: Missing. Expected text of up to 400 characters.',
    expect.stringMatching(/^line 8: Expected 2 cells, but found 3/),
    'line 9, health: Expected a whole number from -999 to 999, but found "1.5".',
    'line 10, health: "1.000" can be read two ways. Write digits only.',
  ]);
});

const dungeon = (...rooms) =>
  `dungeons:\n- name: Fen\n  description: Wet.\n  boss: dragon\n  rooms:\n${rooms.map((room) => `  - { ${room} }\n`).join('')}`;
const GATE = 'name: Gate, kind: entrance';
const LAIR = 'name: Lair, kind: boss';

test.each([
  ['e.csv', 'description,health,HP\nA,1,2', /^line 1, HP: Two columns/],
  ['e.csv', 'name,description,strength,magic\nA,B,1,2', /^line 1, health: Missing column/],
  ['e.csv', 'description,health\nA,1\n"B,2\nC,3', /^line 3: A cell opens with "/],
  ['monsters.csv', 'name,description,health\nA,B,1', /^line 1, magic: Missing column/],
  ['e.csv', 'description,health\nA,1\nA,1', /^line 3, id: The same event stands on line 2/],
  ['p.yaml', `monsters:\n- { ${TOAD} }\n- { ${TOAD} }`, /^line 3.*same monster stands on line 2/],
  ['p.yaml', `monsters:\n- { ${TOAD},\n  Health: 3 }`, /^line 3.*Given twice: also on line 2/],
  ['p.yaml', 'events:\n  - description: A\n\thealth: 1', /^line 3: Expected spaces, but found a tab/],
  ['p.yaml', 'events:\n  - description: Look: a door\n    health: 1', /^line 2.*double quotes/],
  ['p.yaml', 'events:\n  - health: 1\n    id: a\n\tdescription: A\n  - id: b', /^line 4: Expected spaces/],
  ['p.yaml', 'events: []\n---\nevents: []', /^line 3: Expected one document/],
  ['p.yaml', 'events: &loop [*loop]', /^line 1: No anchor/],
  ['p.yaml', 'monstres: []', /Did you mean "monsters"/],
  ['p.json', '{"events": [{"description": "\\ud83d", "health": 1}]}', /control character/],
  ['p.json', '{"__proto__": {"events": []}}', /no such field/],
  ['p.json', '{"events": [\n{"description": "A"\n"health": 1}]}', /^line [23]: /],
  ['c.csv', 'description,trait,difficulty,success,failure,item\nA,strong,1,B,C,health-potion', /afterwards text/],
  [
    'c.csv',
    'description,trait,difficulty,success,failure,item,afterwards\nA,strong,1,B,C,Helth Potion,D',
    /"health-potion"\?/,
  ],
  [
    'p.yaml',
    `monsters:\n- { ${TOAD}, perks: [{ name: Spawn, eachRound: [{ kind: summon, monster: gobin }] }] }`,
    /"goblin"\?/,
  ],
  ['p.yaml', dungeon(`${GATE}, exits: [liar]`, LAIR), /^line 6.*no room "liar". Did you mean "lair"/],
  ['p.yaml', dungeon(`${GATE}, exits: [pit, lair]`, 'name: Pit, kind: camp', LAIR), /^line 7.*at least one exit/],
  ['p.yaml', dungeon(`${GATE}, exits: [pit]`, 'name: Pit, kind: camp, exits: [pit]', LAIR), /^line 7.*lead back/],
  ['p.yaml', dungeon(`${GATE}, exits: [lair], monsters: [goblin]`, LAIR), /Only a room of the kind fight/],
])('%s %j is refused with its cause', (name, content, cause) => {
  expect(problemsOf(name, content)).toContainEqual(expect.stringMatching(cause));
});

const rows = (count) => Array.from({ length: count }, (_, index) => `Event ${index},1`).join('\n');
const laughs = Array.from({ length: 12 }, (_, n) => `l${n + 1}: &l${n + 1} [${`*l${n},`.repeat(9)}]`).join('\n');

test.each([
  ['size', 'e.csv', `description,health\n${' '.repeat(LIMITS.bytes)}`, /limit of 1 MB/],
  ['rows', 'e.csv', `description,health\n${rows(LIMITS.entries + 1)}`, /limit of 2,000 entries/],
  ['entries', 'p.yaml', `events: [${'{},'.repeat(LIMITS.entries + 1)}]`, /limit of 2,000 entries/],
  ['a list', 'p.json', `{"events":[${'1,'.repeat(200_000)}1]}`, /limit of 2,000 entries/],
  ['tokens', 'p.json', `[${'\n'.repeat(LIMITS.tokens)}]`, /limit of 500,000 words and signs/],
  ['lines', 'e.csv', `description,health${' \n'.repeat(LIMITS.sheetLines)}A,1`, /limit of 20,000 lines/],
  ['columns', 'e.csv', `description,health\nA,1${',x'.repeat(LIMITS.columns)}`, /limit of 100 columns/],
  ['brackets', 'p.json', '['.repeat(500_000), /limit of 20 levels/],
  ['indentation', 'p.yaml', '- '.repeat(500_000), /limit of 20 levels/],
  ['aliases', 'p.yaml', `a: &a x\nb: [${'*a,'.repeat(LIMITS.aliases + 1)}]`, /limit of 200 aliases/],
  ['aliases of aliases', 'p.yaml', `l0: &l0 ha\n${laughs}`, /aliases written out/],
])('a file past the limit on %s gets one refusal', (_, name, content, cause) => {
  expect(problemsOf(name, content)).toEqual([expect.stringMatching(cause)]);
});

test('a file at the limit of entries is read, and so is its export', () => {
  const { pack, written } = read('e.csv', `description,health\n${rows(LIMITS.entries)}`);
  expect(pack.events).toHaveLength(LIMITS.entries);
  expect(packOf('e.yaml', writePack(written))).toEqual(pack);
});
