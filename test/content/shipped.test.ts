import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { parse } from 'yaml';
import { run as check } from '../../src/cli/check.js';
import { editorSchema } from '../../src/content/editor-schema.js';
import { loadCatalog, packFilesAt } from '../../src/content/load.js';
import { readPacks } from '../../src/content/read-packs.js';

afterEach(() => vi.restoreAllMocks());

function folderOf(files) {
  const folder = mkdtempSync(join(tmpdir(), 'dicehold-packs-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

async function runCheck(...args) {
  const printed = [];
  for (const stream of ['log', 'error']) vi.spyOn(console, stream).mockImplementation((line) => printed.push(line));
  return { code: await check(args), text: printed.join('\n') };
}

test('the base game passes every check that a pack must', () => {
  expect(readPacks(packFilesAt('content'))).toMatchObject({ problems: [], notes: [] });
});

test('the schema for editors is current (renew it with `npx vitest run test/content/shipped -u`)', async () => {
  await expect(editorSchema()).toMatchFileSnapshot('../../content/pack.schema.json');
});

test('the schema for editors accepts the examples and refuses a slip', () => {
  const validate = new Ajv({ strict: false }).compile(JSON.parse(editorSchema()));
  for (const name of ['last-orders.yaml', 'operator/bard.yaml']) {
    validate(parse(readFileSync(join('examples', name), 'utf8')));
    expect(validate.errors).toBeNull();
  }
  expect(validate({ events: [{ description: 'Soup.', helth: 5 }] })).toBe(false);
});

test('an operator’s files may refer to each other, and what editors leave beside them is passed over', () => {
  const folder = folderOf({
    'a.yml': 'dungeons: [{ name: Test Fen, description: Wet., boss: test-toad }]',
    'b.CSV': 'name;description;health;strength;magic\nTest Toad;Damp.;80;20;10',
    '.~lock.b.csv': 'junk',
    'README.md': 'junk',
  });
  const catalog = loadCatalog(folder);
  expect([catalog.dungeons.at(-1).id, catalog.monsters.at(-1).id]).toEqual(['test-fen', 'test-toad']);
  expect(loadCatalog().monsters).toHaveLength(catalog.monsters.length - 1);
});

test('a faulty operator’s pack stops the start, with every problem', () => {
  const bard = readFileSync('examples/operator/bard.yaml', 'utf8').replace('[heckle, anthem]', '[hekle, block]');
  const goblin = 'name,description,health,strength,magic\nGoblin,Again.,1,1,1';
  expect(() => loadCatalog(folderOf({ 'bard.yaml': bard, 'goblin.csv': goblin }))).toThrow(
    /bard.yaml: line 18.*"heckle"\?\n.*level 1 ability of this class.*\n.*goblin.csv: line 2.*already has the monster/,
  );
});

test('dicehold check counts a sound pack, and lists the problems of another', async () => {
  expect(await runCheck('examples/sheets/events.csv')).toEqual({ code: 0, text: 'No problems: 3 events.' });
  expect((await runCheck('examples')).code).toBe(0);
  expect((await runCheck('--print', 'examples/sheets/monsters.csv')).text).toContain('id: guard-goose');
  const file = join(folderOf({ 'e.csv': 'description,health\nSoup.,hot' }), 'e.csv');
  expect(await runCheck(file)).toEqual({
    code: 1,
    text: `${file}: line 2, health: Expected a whole number from -999 to 999, but found "hot".\n1 problem.`,
  });
  expect(await runCheck('--server', 'examples/operator')).toMatchObject({
    code: 1,
    text: expect.stringMatching(/whoever runs the bot/),
  });
});
