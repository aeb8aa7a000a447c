import { inventory } from '../../src/db/schema/index.js';
import { bagOf } from '../../src/game/items/bag.js';

/** A player's gold and items, by id, as the database has them. */
export async function holdings(world, player) {
  const { character, stacks } = await bagOf(world.game, player.id);
  return { gold: character.gold, ...Object.fromEntries(stacks.map(({ item, count }) => [item.id, count])) };
}

export async function heroWith(world, grant, creation = 'warrior') {
  const player = await world.hero(creation);
  await world.grant(player, grant);
  return player;
}

/** A handler test's hero, with the longest name and these `[itemId, count]` stacks. */
export async function heroHolding(table, stacks, gold = 0) {
  const player = await heroWith(table, { gold }, { name: '勇'.repeat(32) });
  const { id: characterId } = await table.characterOf(player);
  const rows = stacks.map(([itemId, count]) => ({ characterId, itemId, count }));
  if (rows.length > 0) await table.db.insert(inventory).values(rows);
  return player;
}

/** Presses one button ten times at once, as it was drawn. */
export function pressTenTimes(player, screen, label) {
  const button = screen.buttons.find((one) => one.label.startsWith(label));
  return Promise.all(Array.from({ length: 10 }, () => player.press(screen, button)));
}

/** Every value of a screen's menu, page after page. */
export async function everyChoice(player, first) {
  const values = [];
  for (let screen = first; screen; ) {
    values.push(...screen.menus.flatMap(({ options }) => options.map(({ value }) => value)));
    const next = screen.buttons.find(({ label, disabled }) => label.startsWith('Next') && !disabled);
    screen = next && (await player.press(screen, next));
  }
  return values;
}
