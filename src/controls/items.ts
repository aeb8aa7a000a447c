import { shown } from './characters.js';
import { controlsOf, optional, text, whole } from './declare.js';

/** An item, in the bag as it was when the screen was drawn. */
const held = { characterId: whole, version: whole, itemId: text };
const lot = { ...held, count: whole };
/** A menu leaves the item out, and gives it as its choice. */
const picked = { itemId: optional(text), ...shown };

export const INVENTORY = controlsOf('inventory', {
  open: { page: optional(whole), ...shown },
  item: picked,
  use: held,
  unequip: held,
  'ask-drop': picked,
  drop: lot,
});

export const SHOP = controlsOf('shop', {
  open: {},
  ware: shown,
  buy: { ...lot, priceEach: whole },
  selling: { page: whole, ...shown },
  quote: picked,
  sell: lot,
});
