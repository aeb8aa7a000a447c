import { excerpt, quoted } from '../problems.js';
import { type Column, columnHeaded, columnsOf, type FlatKind, nearestColumn } from './columns.js';
import type { Reading } from './reading.js';
import { type Row, readTable } from './rows.js';
import { leaf, type Mapping, type Tree } from './tree.js';

const labelOf = ({ path }: Column) => path.join('.');

/** A sheet holds one kind of entry, which its columns tell. */
export function readSheet(text: string, reading: Reading): Tree | undefined {
  reading.isSheet = true;
  const { kind, header, rows } = readTable(text, reading.file);
  const columns = readHeader(kind, header, reading);
  if (!columns) return undefined;
  const last = rows.at(-1);
  if (last?.cells.some((cell) => /^(grand )?(totals?|sum):?$/i.test(cell))) {
    reading.note({ line: last.line, message: 'Left out, as a row of totals.' });
    rows.pop();
  }
  const isRemark = ({ cells }: Row) => cells.length === 1 && /^(#|\/\/)/.test(cells[0] ?? '');
  const isHeaderAgain = ({ cells }: Row) => cells.join() === header.cells.join();
  const items = rows
    .filter((row) => !isRemark(row) && !isHeaderAgain(row))
    .flatMap((row) => {
      if (row.cells.length <= header.cells.length) return entryOf(row, columns, kind);
      const message = `Expected ${header.cells.length} cells, but found ${row.cells.length}. Put text that holds the separator in "double quotes".`;
      reading.report({ line: row.line, message });
      return [];
    });
  const { line } = header;
  return { kind: 'mapping', line, fields: [{ key: kind, line, value: { kind: 'list', line, items } }] };
}

/** What each cell of a row fills. Nothing when a needed column is missing, as every row would only say so again. */
function readHeader(kind: FlatKind, { line, cells }: Row, reading: Reading): (Column | undefined)[] | undefined {
  const exact = cells.map((heading) => columnHeaded(kind, heading));
  const columns = cells.map((heading, index) => {
    const field = excerpt(heading);
    const column = exact[index];
    if (column && exact.indexOf(column) < index) {
      reading.report({ line, field, message: `Two columns are headed ${quoted(labelOf(column))}. Keep one.` });
      return undefined;
    }
    if (column || heading === '') return column;
    const meant = nearestColumn(kind, heading);
    if (meant && !exact.includes(meant)) {
      reading.report({ line, field, message: `There is no such column. Did you mean "${labelOf(meant)}"?` });
      return meant;
    }
    reading.note({ line, field, message: `Left out, since ${kind} have no such column.` });
    return undefined;
  });
  const needed = columnsOf(kind).filter(({ isRequired }) => isRequired);
  const missing = needed.filter((column) => !columns.includes(column));
  for (const column of missing) {
    const message = `Missing column. A sheet of ${kind} needs ${needed.map(labelOf).join(', ')}.`;
    reading.report({ line, field: labelOf(column), message });
  }
  return missing.length > 0 ? undefined : columns;
}

function entryOf({ line, cells }: Row, columns: (Column | undefined)[], kind: FlatKind): Mapping {
  const entry: Mapping = { kind: 'mapping', line, fields: [] };
  const within = (outer: Mapping, key: string): Mapping => {
    const found = outer.fields.find((field) => field.key === key)?.value;
    if (found?.kind === 'mapping') return found;
    const value: Mapping = { kind: 'mapping', line, fields: [] };
    outer.fields.push({ key, line, value });
    return value;
  };
  // A character whose trait cells are all empty has every trait at 0.
  if (kind === 'characters') within(entry, 'traits');
  for (const [index, column] of columns.entries()) {
    const cell = cells[index] ?? '';
    if (!column || (cell === '' && !column.isRequired)) continue;
    const value: Tree = column.isList
      ? { kind: 'list', line, items: cell.split(/[,;|\n]/).map((text) => leaf(text, line)) }
      : leaf(cell, line);
    column.path
      .slice(0, -1)
      .reduce(within, entry)
      .fields.push({ key: column.path.at(-1) ?? '', line, value });
  }
  return entry;
}
