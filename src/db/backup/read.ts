import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { errorCode } from '../errors.js';
import { BACKUP_FORMAT, BackupError, type BackupHeader, endLine, headerLine, tableLine } from './format.js';

/** In characters. The longest real row, a server's pack, is a small fraction of it. */
const MAX_LINE_LENGTH = 64_000_000;
const BATCH_LENGTH = 1_000_000;

export type BackupPart =
  | { kind: 'table'; table: string; columns: string[] }
  | { kind: 'rows'; count: number; json: string }
  | { kind: 'end'; sequences: Record<string, string> };

const notABackup = (path: string) => new BackupError(`${path} is not a Dicehold backup.`);
const damaged = (path: string) => new BackupError(`${path} is cut short or damaged: use another backup.`);

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Not readline, which reads ahead of a slow consumer and also breaks lines at U+2028, which a player may type. */
async function* linesOf(path: string): AsyncGenerator<string> {
  const text = pipeline(createReadStream(path), createGunzip(), () => {}).setEncoding('utf8');
  let unfinished = '';
  let started = false;
  try {
    for await (const chunk of text as AsyncIterable<string>) {
      started = true;
      const lines = chunk.split('\n');
      lines[0] = unfinished + lines[0];
      unfinished = lines.pop() ?? '';
      if (unfinished.length > MAX_LINE_LENGTH) throw damaged(path);
      yield* lines;
    }
  } catch (error) {
    if (error instanceof BackupError) throw error;
    const code = errorCode(error);
    if (code === 'Z_DATA_ERROR' && !started) throw new BackupError(`${path} is damaged, or is not a Dicehold backup.`);
    if (code?.startsWith('Z_')) throw damaged(path);
    throw new BackupError(code === 'ENOENT' ? `${path} does not exist.` : `${path} cannot be read (${code}).`);
  }
}

export async function readHeader(path: string): Promise<BackupHeader> {
  for await (const line of linesOf(path)) {
    const value = parseJson(line);
    const stamp = headerLine.pick({ dicehold: true, format: true }).safeParse(value).data;
    if (stamp && stamp.format > BACKUP_FORMAT) throw madeByNewer(path);
    const header = headerLine.safeParse(value).data;
    if (header) return header;
    break;
  }
  throw notABackup(path);
}

export function madeByNewer(path: string): BackupError {
  return new BackupError(`${path} was made by a newer Dicehold: upgrade, then restore it.`);
}

/** What follows the header. It throws unless the file is whole, so whoever applies the parts must be able to undo them. */
export async function* readParts(path: string): AsyncGenerator<BackupPart> {
  const lines = linesOf(path);
  await lines.next();
  let batch: string[] = [];
  let batchLength = 0;
  let rows = 0;
  let ended = false;
  for await (const line of lines) {
    if (ended) throw damaged(path);
    const isRow = line.startsWith('[');
    if (isRow) {
      batch.push(line);
      batchLength += line.length;
      rows += 1;
    }
    if (batch.length > 0 && (!isRow || batchLength >= BATCH_LENGTH)) {
      yield { kind: 'rows', count: batch.length, json: `[${batch.join(',')}]` };
      [batch, batchLength] = [[], 0];
    }
    if (isRow) continue;

    const marker = tableLine.or(endLine).safeParse(parseJson(line)).data;
    if (!marker || ('end' in marker && marker.rows !== rows)) throw damaged(path);
    ended = 'end' in marker;
    yield 'end' in marker ? { kind: 'end', sequences: marker.sequences } : { kind: 'table', ...marker };
  }
  if (!ended) throw damaged(path);
}
