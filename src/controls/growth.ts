import { ITEM_KINDS } from '../engine/character/items.js';
import { GEAR_KINDS } from '../engine/forge/perks.js';
import { controlsOf, oneOf, optional, whole } from './declare.js';

/** The character as it was when the screen was drawn, so that what spends or grants works once. */
const seen = { id: whole, version: whole };
const anvil = { characterId: whole, gear: oneOf(GEAR_KINDS) };

export const FORGE = controlsOf('forge', {
  open: {},
  spares: { characterId: whole },
  salvage: seen,
  anvil,
  perks: anvil,
  reforge: { ...seen, gear: oneOf(GEAR_KINDS) },
  wear: anvil,
});

export const BOUNTIES = controlsOf('bounties', { open: {}, collect: { characterId: whole } });

export const COLLECTION = controlsOf('collection', {
  open: {},
  shelf: { kind: oneOf(ITEM_KINDS), page: optional(whole) },
});
