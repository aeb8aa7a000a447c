import { closeSync, openSync, readSync } from 'node:fs';
import { createRequire } from 'node:module';

const BODY_KEY = '"body"';
const CHUNK_BYTES = 64 * 1024;
/** More than the distance from the start of an icon's name to the end of its body key. */
const OVERLAP_BYTES = 256;
const QUOTE = 0x22;

interface Span {
  start: number;
  end: number;
}

let index: Map<string, Span> | undefined;

/** Whether the game-icons set has an icon of this name. Does not load the canvas. */
export function hasIcon(name: string): boolean {
  return spanOf(name) !== undefined;
}

/** The icon's SVG path on a 512-unit square, read from disk. */
export function iconOutline(name: string): string | undefined {
  const span = spanOf(name);
  if (!span) return undefined;
  const entry = Buffer.alloc(span.end - span.start);
  withIconFile((file) => readSync(file, entry, 0, entry.length, span.start));
  return / d=\\"([^\\]+)/.exec(entry.toString('latin1'))?.[1];
}

function spanOf(name: string): Span | undefined {
  index ??= withIconFile(indexIcons);
  return index.get(name);
}

/** The set is 6 MB of JSON, of which a game shows a few dozen icons: keep only where each one lies. */
function indexIcons(file: number): Map<string, Span> {
  const spans = new Map<string, Span>();
  const buffer = Buffer.alloc(CHUNK_BYTES);
  let previous: Span = { start: -1, end: 0 };
  for (let offset = 0; ; offset += CHUNK_BYTES - OVERLAP_BYTES) {
    const chunk = buffer.subarray(0, readSync(file, buffer, 0, CHUNK_BYTES, offset));
    for (let at = chunk.indexOf(BODY_KEY); at >= 0; at = chunk.indexOf(BODY_KEY, at + 1)) {
      if (offset + at <= previous.start) continue;
      const nameEnd = chunk.lastIndexOf(QUOTE, at - 1);
      previous.end = offset + at;
      previous = { start: offset + at, end: 0 };
      spans.set(chunk.toString('latin1', chunk.lastIndexOf(QUOTE, nameEnd - 1) + 1, nameEnd), previous);
    }
    previous.end = offset + chunk.length;
    if (chunk.length < CHUNK_BYTES) return spans;
  }
}

function withIconFile<Result>(read: (file: number) => Result): Result {
  const file = openSync(createRequire(import.meta.url).resolve('@iconify-json/game-icons/icons.json'), 'r');
  try {
    return read(file);
  } finally {
    closeSync(file);
  }
}
