import { stringify } from 'yaml';
import type { Written } from './checks/written.js';

const ENTRIES_A_PART = 25;

/** A pack as several small ones, each a few milliseconds' work, for a caller that has others to serve in between. */
export function* partsOf(written: Written): Generator<{ part: Written; isContinued: boolean }> {
  for (const [field, value] of Object.entries(written)) {
    const entries: unknown[] = Array.isArray(value) ? value : [];
    if (entries.length === 0 && value !== undefined) yield { part: { [field]: value }, isContinued: false };
    for (let start = 0; start < entries.length; start += ENTRIES_A_PART) {
      yield { part: { [field]: entries.slice(start, start + ENTRIES_A_PART) }, isContinued: start > 0 };
    }
  }
}

/** The pack as its author wrote it, tidied. Reading this gives the same pack. */
export function writePack(written: Written): string {
  return [...writePackInParts(written)].join('');
}

export function* writePackInParts(written: Written): Generator<string> {
  for (const { part, isContinued } of partsOf(written)) {
    const text = stringify(part, { aliasDuplicateObjects: false, lineWidth: 0 });
    yield isContinued ? text.slice(text.indexOf('\n') + 1) : text;
  }
}
