import type { Kind } from '../kinds.js';
import type { Path } from '../read/tree.js';
import { isWritten } from './written.js';

/** The fields that name another entry, at any depth, and the kind that each names. */
const REFERS_TO = new Map<string, Kind>([
  ['status', 'statuses'],
  ['immuneTo', 'statuses'],
  ['monster', 'monsters'],
  ['monsters', 'monsters'],
  ['boss', 'monsters'],
  ['guards', 'monsters'],
  ['class', 'classes'],
  ['starters', 'abilities'],
  ['item', 'items'],
  ['challenge', 'challenges'],
  ['npc', 'characters'],
  ['event', 'events'],
  ['themes', 'dungeons'],
]);

export interface Reference {
  kind: Kind;
  id: string;
  path: Path;
}

/** A copy of `value` in which `change` has had its say on every text. */
export function mapTexts<T>(value: T, change: (text: string, field: string, path: Path) => string): T {
  const visit = (inner: unknown, field: string, path: Path): unknown => {
    if (typeof inner === 'string') return change(inner, field, path);
    if (Array.isArray(inner)) return inner.map((item, index) => visit(item, field, [...path, index]));
    if (!isWritten(inner)) return inner;
    return Object.fromEntries(Object.entries(inner).map(([key, item]) => [key, visit(item, key, [...path, key])]));
  };
  return visit(value, '', []) as T;
}

export function mapReferences<T>(pack: T, change: (reference: Reference) => string): T {
  return mapTexts(pack, (id, field, path) => {
    const kind = path.length > 2 ? REFERS_TO.get(field) : undefined;
    return kind ? change({ kind, id, path }) : id;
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
