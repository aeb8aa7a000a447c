import { eq } from 'drizzle-orm';
import { players } from '../../../src/db/schema/index.js';

export async function tour(explorer) {
  const { world } = explorer;
  const ann = await explorer.hero();
  await world.grant(ann, { level: 20, gold: 5000, items: Array(12).fill('the-last-word') });

  const asked = await explorer.tap(ann, await ann.run('/forge'), 'forge:spares');
  let anvil = await explorer.tap(ann, await explorer.tap(ann, asked, 'forge:salvage'), 'forge:anvil');
  while (anvil.message.menus.length === 0) anvil = await explorer.tap(ann, anvil, 'forge:reforge');
  await explorer.tap(ann, await explorer.tap(ann, anvil, 'forge:wear'), 'forge:perks');

  const choice = await explorer.tap(ann, await ann.run('/play'), 'setability:upgrades');
  await explorer.tap(ann, choice, 'setability:upgrade');

  const bounties = { owed: { gold: 72, scrap: 8 } };
  await world.db.update(players).set({ bounties }).where(eq(players.id, ann.id));
  await explorer.tap(ann, await explorer.tap(ann, await ann.run('/play'), 'bounties:open'), 'bounties:collect');
}
