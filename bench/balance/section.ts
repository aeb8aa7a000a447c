import type { Catalog } from '../../src/engine/catalog.js';

/** A figure that has a target says whether it met it. */
export type Cell = string | { text: string; isMet: boolean };

export interface Table {
  title: string;
  /** The sample size and the target, in a sentence or two. */
  note: string;
  columns: string[];
  rows: Cell[][];
}

export interface Sampling {
  /** Scales every sample size; the published tables use 1. */
  share: number;
  seed: number;
}

export type Section = (catalog: Catalog, sampling: Sampling) => Table[] | Promise<Table[]>;

export function sampleSize(full: number, { share }: Sampling): number {
  return Math.max(1, Math.round(full * share));
}

export function percent(value: number): string {
  return `${value.toFixed(1)}%`;
}

export function within(value: number, low: number, high: number, text = percent(value)): Cell {
  return { text, isMet: value >= low && value <= high };
}

export function count(value: number): string {
  return value.toLocaleString('en-US');
}

export function missesOf({ rows }: Table): number {
  return rows.flat().filter((cell) => typeof cell !== 'string' && !cell.isMet).length;
}

export function toMarkdown({ title, note, columns, rows }: Table): string {
  const show = (cell: Cell) => (typeof cell === 'string' ? cell : cell.isMet ? cell.text : `**${cell.text} (miss)**`);
  const line = (cells: Cell[]) => `| ${cells.map(show).join(' | ')} |`;
  return [`### ${title}`, '', note, '', line(columns), `|${'---|'.repeat(columns.length)}`, ...rows.map(line)].join(
    '\n',
  );
}
