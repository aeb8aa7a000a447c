import { controlsOf, optional, text, whole } from './declare.js';

/** So many of an item, in the bag as it was when the screen was drawn. */
const lot = { characterId: whole, version: whole, itemId: text, count: optional(whole) };

export const INVENTORY = controlsOf('inventory', {
  open: { page: optional(whole) },
  item: { itemId: optional(text) },
  use: lot,
  unequip: lot,
  'ask-drop': { itemId: text },
  drop: lot,
});

export const SHOP = controlsOf('shop', {
  open: {},
  ware: {},
  buy: { ...lot, priceEach: whole },
  selling: { page: whole },
  quote: { itemId: optional(text) },
  sell: lot,
});
