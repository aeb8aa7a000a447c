import { isWritten } from './checks/written.js';
import { fieldsOf, itemShape, PACK_SHAPE, type Shape } from './read/shape.js';
import type { Pack } from './schema/pack.js';

export interface Text {
  /** The way to it within its entry: `name`, `epithets-2`, `moves-bone-club-lines-1`. */
  field: string;
  /** Its entry's id, and those of the parts that it stands in. */
  ids: string[];
  original: string;
  maxLength: number;
}

export interface EntryTexts {
  kind: string;
  id: string;
  texts: Text[];
}

/** Everything in the content that a player may read. The schema says which fields those are. */
export function textsOf(content: Partial<Pack>): EntryTexts[] {
  const shapes = fieldsOf(PACK_SHAPE);
  return Object.entries(content).flatMap(([kind, held]) => {
    const shape = shapes[kind];
    if (!shape || kind === 'translations') return [];
    const entryShape = shape.type === 'array' ? itemShape(shape) : shape;
    return [held].flat().flatMap((entry) => {
      const id = idOf(entry);
      return id ? { kind, id, texts: textsUnder(entry, entryShape, [], []) } : [];
    });
  });
}

export function groupedById<T extends { id: string }>(all: T[]): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const one of all) groups.set(one.id, [...(groups.get(one.id) ?? []), one]);
  return groups;
}

const idOf = (part: unknown) => (isWritten(part) && typeof part.id === 'string' ? part.id : undefined);

function textsUnder(value: unknown, shape: Shape, path: string[], outerIds: string[]): Text[] {
  // Ids, icons, emoji and choices have a pattern or a list, and only prose has a length.
  if (typeof value === 'string')
    return shape.maxLength
      ? [{ field: path.join('-'), ids: outerIds, original: value, maxLength: shape.maxLength }]
      : [];
  if (Array.isArray(value)) {
    return value.flatMap((item, index) =>
      textsUnder(item, itemShape(shape, index), [...path, idOf(item) ?? String(index + 1)], outerIds),
    );
  }
  if (!isWritten(value)) return [];
  const ids = outerIds.concat(idOf(value) ?? []);
  const variant = shape.oneOf?.find(({ properties }) => properties?.kind?.const === value.kind) ?? shape;
  return Object.entries(fieldsOf(variant)).flatMap(([name, inner]) =>
    textsUnder(value[name], inner, [...path, name], ids),
  );
}
