import { expect, test } from 'vitest';
import { delvers, matches } from '../../src/db/schema/index.js';
import { winFloor } from '../support/descents.js';
import { useWorld } from '../support/world.js';

const world = useWorld();
const tenTimes = (press) => Promise.all(Array.from({ length: 10 }, press));

test('a landing outlasts a restart, and ten presses go on once and bank once', async () => {
  const ann = await world.hero();
  await ann.run('/descent ascension:0');
  const landing = await winFloor(world, [ann]);
  await world.restart({ downForMs: 600_000 });

  await tenTimes(() => ann.press(landing, landing.buttons[0]));
  expect(await world.db.$count(matches)).toBe(2);

  const below = await winFloor(world, [ann]);
  const [{ gold }] = await world.db.select().from(delvers);
  const question = await ann.press(below, 'Bank');
  const yes = question.buttons[0];
  await tenTimes(() => ann.press(question, yes));
  expect([gold > 0, (await world.characterOf(ann)).gold]).toEqual([true, gold]);
});
