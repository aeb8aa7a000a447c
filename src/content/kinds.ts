import { z } from 'zod';
import type { Catalog } from '../engine/catalog.js';
import type { PackCounts, Translated } from '../engine/packs.js';
import { type Pack, pack } from './schema/pack.js';

/** A list of entries that a pack may hold. */
export type Kind = Exclude<keyof Pack, 'defend' | 'translations'>;

export const KINDS = z.keyof(pack.omit({ defend: true, translations: true })).options;

/** Characters travel between servers, so what they are made of is the same everywhere. */
export const OPERATOR_ONLY: readonly string[] = [
  'classes',
  'abilities',
  'defend',
  'relics',
  'twists',
  'raids',
  'achievements',
  'upgrades',
  'perks',
  'bounties',
];

export function countEntries(read: Pack): PackCounts {
  return KINDS.filter((kind) => read[kind].length > 0).map((kind) => [kind, read[kind].length]);
}

export function joinPacks(packs: Pack[]): Pack {
  const lists = KINDS.map((kind) => [kind, packs.flatMap<{ id: string }>((one) => one[kind])]);
  const translations = packs.flatMap((one) => one.translations ?? []);
  const { defend } = packs.findLast((one) => one.defend) ?? {};
  return { ...Object.fromEntries(lists), defend, ...(translations.length > 0 && { translations }) };
}

export function extendCatalog(catalog: Catalog, packs: Pack[], added: Translated[] = []): Catalog {
  const { translations: _translations, defend = catalog.defend, ...lists } = joinPacks([catalog, ...packs]);
  return { ...lists, defend, overlay: added.length > 0 ? [...(catalog.overlay ?? []), ...added] : catalog.overlay };
}
