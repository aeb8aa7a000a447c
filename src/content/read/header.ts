import { msg, series } from '../../language/message.js';
import { excerpt, quoted } from '../problems.js';
import { FILLERS, type FlatKind } from './assumptions.js';
import { type Column, columnHeaded, columnsOf, labelOf, nearestColumn, standInFor } from './columns.js';
import type { Reading } from './reading.js';
import type { Row } from './rows.js';

/** What each cell of a row fills. Nothing when a needed column is missing, as every row would only say so again. */
export function readHeader(kind: FlatKind, { line, cells }: Row, reading: Reading): (Column | undefined)[] | undefined {
  const exact = cells.map((heading) => columnHeaded(kind, heading));
  const needed = columnsOf(kind).filter(({ isRequired }) => isRequired);
  // A sheet with every needed column was written for this game, and its other columns are its author's own.
  const isOurs = needed.every((column) => exact.includes(column));
  const taken = new Set(exact);
  const columns = cells.map((heading, index) => {
    const place = { line, field: excerpt(heading) };
    const column = exact[index];
    if (column && exact.indexOf(column) < index) {
      reading.report({ ...place, message: msg('pack-twin-columns', { column: quoted(labelOf(column)) }) });
      return undefined;
    }
    if (column || heading === '') return column;
    const stoodFor = standInFor(kind, heading);
    if (stoodFor && !taken.has(stoodFor)) {
      const key = isOurs ? 'pack-column-may-mean' : 'pack-column-taken-as';
      reading.note({ ...place, message: msg(key, { column: labelOf(stoodFor) }) });
      taken.add(stoodFor);
      return isOurs ? undefined : stoodFor;
    }
    const meant = nearestColumn(kind, heading);
    if (meant && !taken.has(meant)) {
      reading.report({ ...place, message: msg('pack-no-such-column', { guess: labelOf(meant) }) });
      return meant;
    }
    reading.note({ ...place, message: msg('pack-column-left-out', { kind }) });
    return undefined;
  });
  const given = columns.flatMap((column) => (column ? labelOf(column) : []));
  const isSupplied = (label: string) => {
    const filler = FILLERS[kind]?.[label];
    return given.includes(label) || filler === 0 || (filler !== undefined && given.includes(filler));
  };
  const missing = needed.map(labelOf).filter((label) => !isSupplied(label));
  const asked = needed.map(labelOf).filter((label) => FILLERS[kind]?.[label] === undefined || missing.includes(label));
  for (const field of missing) {
    reading.report({
      line,
      field,
      message: msg('pack-missing-column', { kind, columns: series(asked) }),
    });
  }
  return missing.length > 0 ? undefined : columns;
}
