import { nearest, spelling } from '../problems.js';
import { FLAT_KINDS, type FlatKind, STAND_INS } from './assumptions.js';
import { fieldSpelling, fieldsOf, itemShape, PACK_SHAPE, type Shape } from './shape.js';

export interface Column {
  /** The field that it fills: `health`, or `traits` and then `strong`. */
  path: string[];
  isList: boolean;
  isRequired: boolean;
}

export const labelOf = ({ path }: Column) => path.join('.');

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

export function standInFor(kind: FlatKind, heading: string): Column | undefined {
  const key = headingKey(heading);
  const [label] = Object.entries(STAND_INS[kind] ?? {}).find(([, headings]) => headings.includes(key)) ?? [];
  return label === undefined ? undefined : columnHeaded(kind, label);
}

export interface Fit {
  kind: FlatKind;
  /** Above 0 when the headings could be of this kind. */
  score: number;
  /** Nothing but a name and a description was there to go by. */
  isGuess?: boolean;
}

/** The kind that a row of headings describes best. Slips count for something, and the file's name settles a doubt. */
export function bestFit(headings: string[], fileName: string): Fit {
  const file = spelling(fileName.replace(/.*[\\/]/s, ''));
  const fits = FLAT_KINDS.map((kind) => {
    const exact = new Set(headings.flatMap((heading) => columnHeaded(kind, heading) ?? []));
    const standing = headings.flatMap((heading) => standInFor(kind, heading) ?? []);
    if (exact.size + standing.length === 0) return { kind, score: 0, isTelling: false };
    const near = new Set([...exact, ...standing, ...headings.flatMap((heading) => nearestColumn(kind, heading) ?? [])]);
    const missing = columnsOf(kind).filter((column) => column.isRequired && !near.has(column));
    const hint = file.includes(kind.slice(0, -1)) ? 3 : 0;
    const score = Math.max(1, 4 * exact.size + 2 * (near.size - exact.size) - 2.5 * missing.length + hint);
    return {
      kind,
      score,
      isTelling: hint > 0 || [...near].some((column) => !/^(id|name|description)$/.test(labelOf(column))),
    };
  });
  const { kind, score } = fits.reduce((best, fit) => (fit.score > best.score ? fit : best));
  const isGuess =
    fits.every(({ isTelling }) => !isTelling) && fits.some((fit) => fit.kind === 'events' && fit.score > 0);
  return { kind: isGuess ? 'events' : kind, score, isGuess };
}
