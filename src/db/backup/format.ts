import { z } from 'zod';
import { DatabaseSetupError } from '../errors.js';

/**
 * A backup is gzipped JSON lines: the header; for each table a line that names it, then one array a row, each value
 * in PostgreSQL's own text form; last, the sequences and the count of rows, which shows that nothing is missing.
 */
export const BACKUP_FORMAT = 1;

export const headerLine = z.object({
  dicehold: z.literal('backup'),
  format: z.int(),
  /** The last migration that the database had had. */
  migration: z.int(),
  createdAt: z.string(),
  rows: z.int(),
});

export const tableLine = z.object({ table: z.string(), columns: z.array(z.string()) });

export const endLine = z.object({ end: z.literal(true), rows: z.int(), sequences: z.record(z.string(), z.string()) });

export type BackupHeader = z.infer<typeof headerLine>;

export type OnProgress = (rowsDone: number, rowsInAll: number) => void;

export class BackupError extends DatabaseSetupError {}
