import type { Kind } from '../kinds.js';
import type { Path } from '../read/tree.js';
import { isWritten, type Written } from './written.js';

/** The fields that name another entry, at any depth, and the kind that each names. */
const REFERS_TO = new Map<string, Kind>([
  ['status', 'statuses'],
  ['immuneTo', 'statuses'],
  ['monster', 'monsters'],
  ['monsters', 'monsters'],
  ['boss', 'monsters'],
  ['guards', 'monsters'],
  ['class', 'classes'],
  ['ability', 'abilities'],
  ['starters', 'abilities'],
  ['item', 'items'],
  ['challenge', 'challenges'],
  ['npc', 'characters'],
  ['event', 'events'],
  ['set', 'relics'],
  ['themes', 'dungeons'],
]);

export interface Reference {
  kind: Kind;
  id: string;
  path: Path;
}

/** A copy of `value` in which `change` has had its say on every text. `path` holds only during the call. */
export function mapTexts<T>(value: T, change: (text: string, field: string, path: Path) => string): T {
  const path: PropertyKey[] = [];
  const enter = (inner: unknown, step: PropertyKey, field: string): unknown => {
    path.push(step);
    const changed = visit(inner, field);
    path.pop();
    return changed;
  };
  const visit = (inner: unknown, field: string): unknown => {
    if (typeof inner === 'string') return change(inner, field, path);
    if (Array.isArray(inner)) return inner.map((item, index) => enter(item, index, field));
    if (!isWritten(inner)) return inner;
    const copy: Written = {};
    for (const key of Object.keys(inner)) copy[key] = enter(inner[key], key, key);
    return copy;
  };
  return visit(value, '') as T;
}

export function mapReferences<T>(pack: T, change: (reference: Reference) => string): T {
  return mapTexts(pack, (id, field, path) => {
    const kind = path.length > 2 ? REFERS_TO.get(field) : undefined;
    return kind ? change({ kind, id, path: [...path] }) : id;
  });
}

export function referencesOf(pack: unknown): Reference[] {
  const found: Reference[] = [];
  mapReferences(pack, (reference) => {
    found.push(reference);
    return reference.id;
  });
  return found;
}
