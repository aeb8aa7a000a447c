import { expect, test } from 'vitest';
import { roll } from '../../commands/roll.js';
import { players } from '../../src/db/schema/index.js';
import { useTable } from '../support/table.js';

const table = useTable();
const facesOn = ({ text }) => [...text.matchAll(/`(\d+)`/g)].map(([, face]) => Number(face));
const sum = (faces) => faces.reduce((a, b) => a + b, 0);

test.each([
  ['2D6 + 3', 2, (faces) => sum(faces) + 3],
  ['4d6kh3', 4, (faces) => sum(faces) - Math.min(...faces)],
  ['2d20kl1', 2, (faces) => Math.min(...faces)],
  ['6d6>=4', 6, (faces) => faces.filter((face) => face >= 4).length],
  ['100d1000', 100, sum],
])('%s shows every die and their total, and keeps nothing of a stranger', async (dice, count, totalOf) => {
  const rolled = await table.newcomer().run(roll, { dice });
  expect([rolled.isPrivate, facesOn(rolled).length]).toEqual([false, count]);
  expect(rolled.plain).toMatch(new RegExp(`Total: ${totalOf(facesOn(rolled))}$`));
  expect(await table.db.$count(players)).toBe(0);
});

test('anyone rolls again in their own name, with the longest label and notation', async () => {
  const [dice, label] = [`4dF${'+10'.repeat(14)}`, '@everyone: *duck*'.padEnd(40, '!')];
  const first = await table.newcomer().run(roll, { dice, label });
  const again = await table.newcomer({ name: 'Bob' }).press(first, 'Roll again');
  expect(again.embeds[0].title).toBe(first.embeds[0].title.replace(/Player\d+/, 'Bob'));
  expect(again.text).not.toContain('@everyone');
});

test('a secret roll stays secret when it is rolled again', async () => {
  const ann = table.newcomer();
  const first = await ann.run(roll, { dice: 'd6!', secret: true });
  expect([first.isPrivate, (await ann.press(first, 'Roll again')).isPrivate]).toEqual([true, true]);
});

test('points at a mistake, states a limit, and gives examples', async () => {
  const ann = table.newcomer();
  const mistaken = await ann.run(roll, { dice: '2d6 + x' });
  expect([mistaken.isPrivate, mistaken.text]).toEqual([true, expect.stringMatching(/2d6 \+ x\n {6}\^.*4d6kh3/s)]);
  expect((await ann.press(mistaken, 'Try')).plain).toContain('Total:');
  expect((await ann.run(roll, { dice: '101d6' })).plain).toContain('1 to 100 dice');
  expect((await ann.run(roll, { dice: 'd6', label: 'x'.repeat(41) })).refusal).toBe('text-too-long');
});
