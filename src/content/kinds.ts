import { z } from 'zod';
import type { Catalog } from '../engine/catalog.js';
import type { PackCounts } from '../engine/packs.js';
import { type Pack, pack } from './schema/pack.js';

/** A list of entries that a pack may hold. */
export type Kind = Exclude<keyof Pack, 'defend'>;

export const KINDS = z.keyof(pack.omit({ defend: true })).options;

/** Characters travel between servers, so what they are made of is the same everywhere. */
export const OPERATOR_ONLY: readonly string[] = ['classes', 'abilities', 'defend', 'achievements'];

export function countEntries(read: Pack): PackCounts {
  return KINDS.filter((kind) => read[kind].length > 0).map((kind) => [kind, read[kind].length]);
}

export function joinPacks(packs: Pack[]): Pack {
  const lists = KINDS.map((kind) => [kind, packs.flatMap<{ id: string }>((one) => one[kind])]);
  return { ...Object.fromEntries(lists), defend: packs.findLast(({ defend }) => defend)?.defend };
}

export function extendCatalog(catalog: Catalog, packs: Pack[]): Catalog {
  const joined = joinPacks([catalog, ...packs]);
  return { ...joined, defend: joined.defend ?? catalog.defend };
}
