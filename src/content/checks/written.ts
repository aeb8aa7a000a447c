import type { Path } from '../read/tree.js';

/** A pack or a part of one, in the schema's spelling but perhaps invalid: checks run on it so that all show at once. */
export type Written = Record<string, unknown>;

export function isWritten(value: unknown): value is Written {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export interface Located<T> {
  value: T;
  path: Path;
}

function itemsAt({ value, path }: Located<Written>, field: string): Located<unknown>[] {
  const list = value[field];
  return Array.isArray(list) ? list.map((item, index) => ({ value: item, path: [...path, field, index] })) : [];
}

export function entriesAt(outer: Located<Written>, field: string): Located<Written>[] {
  return itemsAt(outer, field).filter((item): item is Located<Written> => isWritten(item.value));
}

export function textsAt(outer: Located<Written>, field: string): Located<string>[] {
  return itemsAt(outer, field).filter((item): item is Located<string> => typeof item.value === 'string');
}

export const idsOf = (entries: Located<Written>[]) =>
  entries.flatMap(({ value }) => (typeof value.id === 'string' ? value.id : []));
