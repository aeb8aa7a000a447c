import { createServer } from 'node:http';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { fight } from '../../commands/fight.js';
import { pack } from '../../commands/pack.js';
import { packs } from '../../src/db/schema/index.js';
import { SERVER_PACKS, TEMPLATE_KINDS } from '../../src/engine/packs.js';
import { storePack } from '../../src/game/packs/store.js';
import { replaceScreen } from '../../src/views/packs/import.js';
import { read } from '../content/reading.js';
import { Answer } from '../support/answer.js';
import { useTable } from '../support/table.js';

const table = useTable();

// Attachments are fetched, so something has to serve them.
let attached: Buffer | string;
const files = createServer((_, response) => response.end(attached));
beforeAll(() => new Promise((resolve) => files.listen(0, '127.0.0.1', resolve)));
afterAll(() => void files.close());
const origin = () => `http://127.0.0.1:${files.address().port}`;

const manager = () => table.newcomer({ manager: true, request: { apiUrl: origin() } });
const soups = (count) => ({
  events: Array.from({ length: count }, (_, n) => ({ description: `Soup ${n}`, health: 1 })),
});
const draftOf = (count) => ({
  guildId: table.guildId,
  content: soups(count),
  counts: [['events', count]],
  sizeBytes: 10,
  difficulties: [],
});
const list = (member) => member.run(pack, { subcommand: 'list' });

function send(member, name, data, options = {}) {
  attached = data;
  return member.run(pack, { subcommand: 'import', file: { name, url: origin(), sizeBytes: data.length }, ...options });
}

/** Stores packs of one event without the thread that an import starts. */
function shelve(...names) {
  return table.db
    .insert(packs)
    .values(names.map((name) => ({ ...draftOf(1), name, importedAt: new Date(table.nowMs) })));
}

describe('import', () => {
  test('asks before it replaces a pack of the same file name, and names an older encoding', async () => {
    const ann = manager();
    await shelve('inn');
    const question = await send(ann, 'Inn.csv', Buffer.from('description,health\nCafé.,1\nTea.,2', 'latin1'));
    expect(question.plain).toMatch(/Replace inn\?.*with 1 event. Your file has 2 events.*Windows-1252.*"Café."/s);
    expect((await list(ann)).plain).toContain('1 event ·');

    const replaced = await ann.press(question, 'Replace it');
    expect([replaced.isUpdate, replaced.isPrivate]).toEqual([true, true]);
    expect(replaced.plain).toMatch(/Replaced inn\nRead 2 events/);
    expect(replaced.files[0].data.toString()).toContain('Soup 0');
    expect((await ann.press(question, 'Replace it')).refusal).toBe('pack-question-gone');
  });

  test('lists every problem, with a file when they are many, and keeps the pack that was there', async () => {
    const ann = manager();
    await shelve('e');
    const rows = Array.from({ length: 200 }, (_, n) => `Event ${n},@everyone`);
    const reply = await send(ann, 'e.csv', `description,health\n${rows.join('\n')}\nFine,1`);
    expect(reply.plain).toMatch(/Nothing was imported.*200 problems.*line 2, health: Expected a whole number/s);
    expect(reply.text).not.toContain('@everyone');
    expect(reply.files[0].data.toString().trim().split('\n')).toHaveLength(200);
    expect((await list(ann)).plain).toContain('1 event ·');
  });

  test('refuses no file, one over 1 MB, and one that is not on Discord', async () => {
    const ann = manager();
    expect((await ann.run(pack, { subcommand: 'import' })).refusal).toBe('pack-no-file');
    expect((await send(ann, 'e.csv', 'x'.repeat(1024 * 1024 + 1))).plain).toContain('limit of 1 MB');
    const file = { name: 'e.csv', url: 'not an address', sizeBytes: 1 };
    expect((await send(ann, 'e.csv', 'x', { file })).refusal).toBe('attachment-elsewhere');
  });
});

describe('the question of replacing', () => {
  const store = (member, count, name = 'inn', asksFirst = true) =>
    storePack(table.game, member.request().caller, draftOf(count), { name, asksFirst });
  const ask = async (member, count) =>
    new Answer({ kind: 'whisper', screen: replaceScreen(await store(member, count)) }, '1');

  test('can keep both, or be cancelled', async () => {
    const ann = manager();
    await shelve('inn');
    expect((await ann.press(await ask(ann, 2), 'Keep both')).plain).toContain('Imported inn-2');
    expect((await ann.press(await ask(ann, 3), 'Cancel')).plain).toMatch(
      /Nothing was imported.*inn\n1 event.*inn-2\n2 events/s,
    );
  });

  test('lapses with a newer question or the pack, and is no business of another server', async () => {
    const ann = manager();
    await shelve('inn');
    const [first, second] = [await ask(ann, 2), await ask(ann, 3)];
    expect((await ann.press(first, 'Replace it')).refusal).toBe('pack-question-gone');
    expect((await ann.as({ guildId: table.newId() }).press(second, 'Replace it')).refusal).toBe('pack-question-gone');
    await ann.run(pack, { subcommand: 'remove' });
    expect((await ann.press(second, 'Replace it')).refusal).toBe('pack-question-gone');
  });

  test('is not asked of the same content or a typed name, and a full shelf takes no eleventh pack', async () => {
    const ann = manager();
    await shelve(...Array.from({ length: SERVER_PACKS.count }, (_, n) => `p${n}`));
    expect(await store(ann, 1, 'p1')).toMatchObject({ kind: 'stored' });
    expect(await store(ann, 2, 'p2', false)).toMatchObject({ kind: 'stored', replaced: { name: 'p2.yaml' } });
    await expect(store(ann, 1, 'more')).rejects.toThrow('pack-shelf-full');
  });
});

test('lists, suggests, exports and removes packs', async () => {
  const ann = manager();
  expect((await list(ann)).plain).toContain('no packs yet');
  expect((await ann.run(pack, { subcommand: 'export', name: 'inn' })).refusal).toBe('pack-none-at-all');
  await shelve('inn', 'moor');
  const shelf = await list(ann);
  expect(shelf.plain).toMatch(/inn\n1 event ·.*2 of 10/s);
  expect(await ann.suggest(pack, 'name', 'mo')).toEqual([{ name: 'moor · 1 event', value: 'moor' }]);
  expect((await ann.run(pack, { subcommand: 'export', name: 'fen' })).plain).toContain('It has: inn, moor.');
  expect((await ann.pick(shelf, 'inn')).files[0].name).toBe('inn.yaml');

  const removed = await ann.run(pack, { subcommand: 'remove', name: 'Inn.yaml' });
  expect(removed.plain).toMatch(/Removed.*import inn.yaml.*1 of 10/s);
  expect(removed.files[0].data.toString()).toContain('Soup 0');
  expect((await ann.pick(shelf, 'inn')).refusal).toBe('pack-gone');
});

test('every template is given as a file that a server can import', async () => {
  const ann = manager();
  for (const kind of TEMPLATE_KINDS) {
    const [{ name, data }] = (await ann.run(pack, { subcommand: 'template', kind })).files;
    expect(read(name, data)).toMatchObject({ isValid: true, notes: [] });
  }
  const offered = await ann.press(await list(ann), 'Template');
  expect((await ann.pick(offered, 'Items')).plain).toContain('A sheet of items');
  expect((await ann.run(pack, { subcommand: 'template', kind: 'spells' })).refusal).toBe('pack-no-template');
});

test('is for managers', async () => {
  expect((await list(table.newcomer({ moderator: true }))).plain).toContain('Manage Server');
});

test('other work goes on while large packs are made ready, and sixteen full servers stay ready', async () => {
  const guildIds = Array.from({ length: 16 }, table.newId);
  const row = { name: 'big', sizeBytes: SERVER_PACKS.bytes, importedAt: new Date(table.nowMs) };
  await table.db.insert(packs).values(guildIds.map((guildId) => ({ ...draftOf(100), ...row, guildId })));
  let turns = 0;
  let counting = setImmediate(function count() {
    turns++;
    counting = setImmediate(count);
  });
  const catalogs = await Promise.all(guildIds.map(table.game.catalogFor));
  clearImmediate(counting);
  expect(turns).toBeGreaterThan(16 * 8);
  for (const [index, guildId] of guildIds.entries()) expect(await table.game.catalogFor(guildId)).toBe(catalogs[index]);
});

test("a board that the sweep redraws keeps its pack's translation", async () => {
  const ann = await table.hero('warrior', { manager: true, request: { apiUrl: origin() } });
  const bob = await table.hero();
  const monsters = 'monsters: [{ id: skull, name: Caveira, description: Seca., health: 900, strength: 1, magic: 1 }]';
  await send(ann, 'p.yaml', `${monsters}\ntranslations: [{ language: en, id: skull, texts: { name: Skull } }]`);
  const lobby = await ann.run(fight, { monster: 'Caveira', party: true });
  await ann.press(await bob.press(lobby, 'Join'), 'Start');
  const [board] = await table.passTime(61_000);
  expect([board.plain.includes('Skull'), board.plain.includes('Caveira')]).toEqual([true, false]);
});
