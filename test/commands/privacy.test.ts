import { expect, test } from 'vitest';
import { create } from '../../commands/create.js';
import { fight } from '../../commands/fight.js';
import { privacy } from '../../commands/privacy.js';
import { dumpDatabase } from '../support/dump.js';
import { useTable } from '../support/table.js';

const table = useTable();

test('says the essentials to someone of whom nothing is kept, whatever they ask', async () => {
  const ann = table.newcomer({ guildId: null, request: { links: { privacy: 'https://example.invalid/privacy' } } });
  for (const action of [null, 'export', 'delete']) {
    const { isPrivate, text } = await ann.run(privacy, { action });
    expect([isPrivate, text]).toEqual([true, expect.stringMatching(/Nothing is kept.*What is kept.*example.invalid/s)]);
  }
});

test('exports a file, with titles in words', async () => {
  const ann = await table.hero({ name: 'Ann' });
  await table.grant(ann, { items: ['undertow'] });
  const overview = await ann.run(privacy);
  expect(overview.plain).toContain('and have 1 character.');
  const sent = await ann.press(overview, 'Export my data');
  expect(sent.isPrivate).toBe(true);
  expect(JSON.parse(sent.files[0].data)).toMatchObject({
    userId: ann.id,
    characters: [{ name: 'Ann', title: 'the Tidecaller', titles: ['the Tidecaller'] }],
    inventory: [{ itemId: 'undertow', count: 1 }],
  });
});

test('deletes once, after asking, and an old confirmation cannot delete a new start', async () => {
  const ann = await table.hero({ name: 'First' });
  await ann.run(fight);
  const asked = await ann.press(await ann.run(privacy), 'Delete my data');
  expect(asked.plain).toMatch(/This deletes First and all your progress.*You leave the match/s);
  expect((await ann.press(asked, 'Keep it')).plain).toContain('1 character');
  const answers = await Promise.all([1, 2, 3].map(() => ann.press(asked, 'Delete everything')));
  expect(answers.filter(({ plain }) => plain.includes('Your data is deleted'))).toHaveLength(1);
  expect(await dumpDatabase(table.db)).not.toContain(ann.id);
  table.nowMs += 1000;
  await ann.run(create, { class: 'mage', name: 'Second' });
  expect((await ann.press(asked, 'Delete everything')).refusal).toBe('already-erased');
  expect((await table.characterOf(ann)).name).toBe('Second');
});
