import { describe, expect, it } from 'vitest';
import { loadCatalog } from '../../../src/content/load.js';
import { MAX_LEVEL } from '../../../src/engine/character/levels.js';
import { isHealthPotion, shopOn } from '../../../src/engine/shop/stock.js';

const catalog = loadCatalog();
const shops = Array.from({ length: MAX_LEVEL }, (_, index) => index + 1).flatMap((level) =>
  Array.from({ length: 60 }, (_, day) => ({ level, ...shopOn(catalog, 20_800 + day, level) })),
);
const idsOf = ({ wares }) => wares.map(({ item }) => item.id);

describe("the day's stock", () => {
  it('always has the best health potion of the level, a weapon, armor and one bargain', () => {
    for (const { level, wares } of shops) {
      const best = Math.max(
        ...catalog.items.filter(isHealthPotion).flatMap((it) => (it.level <= level ? it.level : [])),
      );
      expect(wares.some(({ item }) => isHealthPotion(item) && item.level === best)).toBe(true);
      expect(wares.map(({ item }) => item.kind)).toEqual(expect.arrayContaining(['weapon', 'armor']));
      expect(wares.filter(({ item, price }) => price < item.price)).toHaveLength(1);
    }
  });

  it('holds nothing twice, above the level, unlisted or with a title', () => {
    for (const shop of shops) {
      expect(new Set(idsOf(shop)).size).toBe(shop.wares.length);
      expect(shop.wares.filter(({ item }) => item.level > shop.level || item.unlisted || item.title)).toEqual([]);
    }
  });

  it('sooner or later has everything else', () => {
    const stocked = new Set(shops.flatMap(idsOf));
    const missing = catalog.items.filter(({ id, unlisted, title }) => !unlisted && !title && !stocked.has(id));
    expect(missing.map(({ id }) => id)).toEqual([]);
  });

  it('is the same all day and another the next, under another merchant', () => {
    const [today, again, tomorrow] = [20_800, 20_800, 20_801].map((day) => shopOn(catalog, day, 10));
    expect(again).toEqual(today);
    expect(idsOf(tomorrow)).not.toEqual(idsOf(today));
    expect(tomorrow.merchant.name).not.toBe(today.merchant.name);
  });

  it('is empty, not broken, in a game with no items or merchants', () => {
    expect(shopOn({ ...catalog, items: [], characters: [] }, 1, 1)).toEqual({ day: 1, merchant: null, wares: [] });
  });
});
