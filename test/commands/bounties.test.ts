import { expect, test } from 'vitest';
import { bounties } from '../../commands/bounties.js';
import { create } from '../../commands/create.js';
import { DAY_MS, weekNumberOf } from '../../src/engine/days.js';
import { bountiesOf } from '../../src/engine/goals/bounties.js';
import { lockPlayers } from '../../src/game/characters/lock.js';
import { recordDeeds } from '../../src/game/deeds.js';
import { pressTenTimes } from '../support/bag.js';
import { useTable } from '../support/table.js';

const table = useTable();
const thisWeek = () => bountiesOf(table.game.catalog.bounties, weekNumberOf(table.nowMs));

async function achieve(player, deed, count) {
  const character = await table.characterOf(player);
  await table.db.transaction(async (tx) =>
    recordDeeds(await lockPlayers(tx, [player.id]), table.game, character, { [deed]: count }),
  );
}

test('lists three, each with its progress and a way in', async () => {
  const ann = await table.hero();
  const [first] = thisWeek();
  await achieve(ann, first.deed, 1);
  const list = await ann.run(bounties);
  expect(list.isPrivate).toBe(true);
  expect(list.plain).toContain('Each pays 72 gold and 8 scrap');
  expect(list.plain).toContain(`${first.description} (1/${first.count})`);
  expect(list.buttons).toHaveLength(3 + 2);
});

test('pays once, whatever is done afterwards and by whichever character', async () => {
  const ann = await table.hero();
  const [{ deed, count }] = thisWeek();
  await achieve(ann, deed, count);
  const answers = await pressTenTimes(ann, await ann.run(bounties), 'Collect');
  expect(answers.filter(({ refusal }) => refusal === 'bounty-nothing-owed')).toHaveLength(9);
  expect(await table.characterOf(ann)).toMatchObject({ gold: 72, scrap: 8 });

  await ann.run(create, { class: 'mage', name: 'Other' });
  await achieve(ann, deed, count);
  expect((await ann.run(bounties)).plain).not.toContain('wait for you');
});

test('a new week starts from nothing, and pay that was left still waits', async () => {
  const ann = await table.hero();
  const [{ deed, count }] = thisWeek();
  await achieve(ann, deed, count);
  table.nowMs += 7 * DAY_MS;
  await achieve(ann, 'criticals', 1);
  const list = await ann.run(bounties);
  expect(list.plain).not.toMatch(/Done\.|\([1-9]\d*\//);
  expect((await ann.press(list, 'Collect')).plain).toContain('collected 72 gold and 8 scrap');
});

test('a custom character finishes none, and is told so', async () => {
  const ann = await table.hero({ health: 9999 });
  for (const { deed, count } of thisWeek()) await achieve(ann, deed, count);
  const list = await ann.run(bounties);
  expect(list.plain).toContain('counts for none of them');
  expect(list.plain).not.toContain('Done.');
});
