import { CsvError, parse } from 'csv-parse/sync';
import { msg } from '../../language/message.js';
import { LIMITS } from '../limits.js';
import { Unreadable } from '../problems.js';
import { bestFit, type Fit } from './columns.js';
import { leaf } from './tree.js';

export interface Row {
  line: number;
  cells: string[];
}

const DELIMITERS = [',', ';', '\t', '|'];
/** How many rows of title and remarks may stand above the header. */
const PREAMBLE_ROWS = 20;

export interface Table extends Fit {
  header: Row;
  rows: Row[];
}

/** Finds the header and the delimiter together: they are the pair under which the most columns are known. */
export function readTable(text: string, fileName: string): Table {
  const lines = text.split('\n');
  // A spreadsheet saves every row that has ever been formatted.
  lines.length = lines.findLastIndex((line) => /[^,;|\s]/.test(line)) + 1;
  if (lines.length > LIMITS.sheetLines) throw new Unreadable(msg('pack-too-many-lines', { limit: LIMITS.sheetLines }));
  const top = lines
    .map((content, index) => ({ content, index }))
    .filter(({ content }) => /\p{L}/u.test(content))
    .slice(0, PREAMBLE_ROWS + 1);
  const candidates = top.flatMap(({ content, index }) =>
    DELIMITERS.map((delimiter) => {
      const headings = content.split(delimiter, LIMITS.columns);
      return { index, delimiter, ...bestFit(headings, fileName) };
    }),
  );
  const [best] = candidates.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score);
  if (!best) throw new Unreadable(msg('pack-no-header'), (top[0]?.index ?? 0) + 1);
  const [header, ...rows] = splitRows(lines.slice(best.index).join('\n'), best.delimiter, best.index + 1);
  if (!header) throw new Unreadable(msg('pack-no-header'), best.index + 1);
  return { kind: best.kind, score: best.score, isGuess: best.isGuess, header, rows };
}

/** The rows that hold anything, without the empty cells at their ends. */
function splitRows(text: string, delimiter: string, firstLine: number): Row[] {
  const rows: Row[] = [];
  let linesRead = 0;
  const keep = (record: string[], { lines }: { lines: number }) => {
    const line = firstLine + lines - record.join('').split('\n').length;
    linesRead = lines;
    const width = record.findLastIndex((cell) => cell.trim() !== '') + 1;
    if (width > LIMITS.columns) throw new Unreadable(msg('pack-too-many-columns', { limit: LIMITS.columns }), line);
    const cells = record.slice(0, width).map((cell) => leaf(cell, line).text);
    if (cells.some((cell) => cell !== '')) rows.push({ line, cells });
    if (rows.length > LIMITS.entries + 1)
      throw new Unreadable(msg('pack-too-many-entries', { limit: LIMITS.entries }), line);
    return null;
  };
  try {
    parse(text, {
      delimiter,
      record_delimiter: '\n',
      relax_column_count: true,
      relax_quotes: true,
      skip_empty_lines: true,
      ltrim: delimiter !== '\t',
      on_record: keep,
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new Unreadable(msg('pack-open-cell'), firstLine + linesRead);
  }
  return rows;
}
