import { singular } from '../../engine/packs.js';
import { nearest, spelling } from '../problems.js';
import { fieldSpelling, fieldsOf, itemShape, PACK_SHAPE, type Shape } from './shape.js';

/** The kinds of which one row makes a whole entry. */
const FLAT_KINDS = ['events', 'challenges', 'monsters', 'items', 'characters'] as const;
export type FlatKind = (typeof FLAT_KINDS)[number];

export interface Column {
  /** The field that it fills: `health`, or `traits` and then `strong`. */
  path: string[];
  isList: boolean;
  isRequired: boolean;
}

const isScalar = ({ type }: Shape) => type === 'string' || type === 'integer' || type === 'boolean';

function columnsUnder(shape: Shape, outer: string[], isOuterRequired: boolean): Column[] {
  return Object.entries(fieldsOf(shape)).flatMap(([name, inner]) => {
    const path = [...outer, name];
    const isRequired = isOuterRequired && name !== 'id' && shape.required?.includes(name) === true;
    if (inner.type === 'object') return columnsUnder(inner, path, isRequired);
    const isList = inner.type === 'array';
    return isScalar(isList ? itemShape(inner) : inner) ? [{ path, isList, isRequired }] : [];
  });
}

/** A column goes by its whole path ("second trait"), or by its last part ("greeting") where no other has that name. */
function columnsByHeading(kind: FlatKind): Map<string, Column> {
  const columns = columnsUnder(itemShape(fieldsOf(PACK_SHAPE)[kind] ?? {}), [], true);
  const byLastPart = columns.map((column) => [spelling(column.path.at(-1) ?? ''), column] as const);
  return new Map([...byLastPart, ...columns.map((column) => [spelling(column.path.join('')), column] as const)]);
}

const COLUMNS = new Map(FLAT_KINDS.map((kind) => [kind, columnsByHeading(kind)]));

export const columnsOf = (kind: FlatKind) => [...new Set(COLUMNS.get(kind)?.values())];

/** A remark in brackets, as in "Health (+/-)", is no part of a heading. */
const headingKey = (heading: string) => fieldSpelling(heading.slice(0, 200).replace(/[([].*/s, ''));

export function columnHeaded(kind: FlatKind, heading: string): Column | undefined {
  return COLUMNS.get(kind)?.get(headingKey(heading));
}

export function nearestColumn(kind: FlatKind, heading: string): Column | undefined {
  const key = nearest(headingKey(heading), COLUMNS.get(kind)?.keys() ?? []);
  return key === undefined ? undefined : columnHeaded(kind, key);
}

export interface Fit {
  kind: FlatKind;
  /** Above 0 when the headings could be of this kind. */
  score: number;
}

/** The kind that a row of headings describes best. Slips count for something, and the file's name settles a doubt. */
export function bestFit(headings: string[], fileName: string): Fit {
  const fits = FLAT_KINDS.map((kind) => {
    const exact = new Set(headings.flatMap((heading) => columnHeaded(kind, heading) ?? []));
    if (exact.size === 0) return { kind, score: 0 };
    const near = new Set([...exact, ...headings.flatMap((heading) => nearestColumn(kind, heading) ?? [])]);
    const missing = columnsOf(kind).filter((column) => column.isRequired && !near.has(column));
    const hint = spelling(fileName.replace(/.*[\\/]/s, '')).includes(singular(kind)) ? 3 : 0;
    return { kind, score: Math.max(1, 4 * exact.size + 2 * (near.size - exact.size) - 2.5 * missing.length + hint) };
  });
  return fits.reduce((best, fit) => (fit.score > best.score ? fit : best));
}
