import { msg } from '../../language/message.js';
import { FILLERS, type FlatKind } from './assumptions.js';
import type { Column } from './columns.js';
import { readHeader } from './header.js';
import type { Reading } from './reading.js';
import { type Row, readTable } from './rows.js';
import { isBlank, leaf, type Mapping, type Tree } from './tree.js';

/** A sheet holds one kind of entry, which its columns tell. */
export function readSheet(text: string, reading: Reading): Tree | undefined {
  reading.isSheet = true;
  const { kind, isGuess, header, rows } = readTable(text, reading.file);
  if (isGuess) reading.note({ message: msg('pack-taken-as-events') });
  const columns = readHeader(kind, header, reading);
  if (!columns) return undefined;
  const last = rows.at(-1);
  if (last?.cells.some((cell) => /^(grand )?(totals?|sum):?$/i.test(cell))) {
    reading.note({ line: last.line, message: msg('pack-totals-left-out') });
    rows.pop();
  }
  const isRemark = ({ cells }: Row) => cells.length === 1 && /^(#|\/\/)/.test(cells[0] ?? '');
  const isHeaderAgain = ({ cells }: Row) => cells.join() === header.cells.join();
  const items = rows
    .filter((row) => !isRemark(row) && !isHeaderAgain(row))
    .flatMap((row) => {
      if (row.cells.length <= header.cells.length)
        return filled(entryOf(row, columns, kind), kind, header.line, reading);
      const message = msg('pack-extra-cells', { expected: header.cells.length, found: row.cells.length });
      reading.report({ line: row.line, message });
      return [];
    });
  const { line } = header;
  return { kind: 'mapping', line, fields: [{ key: kind, line, value: { kind: 'list', line, items } }] };
}

/** Gives the needed cells that are empty what can be assumed for them. A missing column is told at the header. */
function filled(entry: Mapping, kind: FlatKind, headerLine: number, reading: Reading): Mapping {
  for (const [key, filler] of Object.entries(FILLERS[kind] ?? {})) {
    const cellOf = (name: string) => entry.fields.find((field) => field.key === name)?.value;
    const [own, value] = [cellOf(key), filler === 0 ? leaf('0', entry.line) : cellOf(filler)];
    if ((own && !isBlank(own)) || !value || isBlank(value)) continue;
    entry.fields = [...entry.fields.filter((field) => field.key !== key), { key, line: entry.line, value }];
    const message = filler === 0 ? msg('pack-assumed-zero') : msg('pack-assumed-same', { column: filler });
    reading.noteOnce({ line: own ? entry.line : headerLine, field: key, message });
  }
  return entry;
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
