import { msg } from '../../language/message.js';
import { mapTexts } from '../checks/references.js';
import { checkWithinEntries } from '../checks/within-entry.js';
import { isWritten, type Written } from '../checks/written.js';
import { KINDS } from '../kinds.js';
import { LIMITS } from '../limits.js';
import { quoted, Unreadable } from '../problems.js';
import { type Pack, pack } from '../schema/pack.js';
import { bestFit } from './columns.js';
import { conform } from './conform.js';
import { decode } from './decode.js';
import { Reading } from './reading.js';
import { PACK_SHAPE } from './shape.js';
import { readSheet } from './sheet.js';
import { isBlank, type List, type Mapping, type Tree } from './tree.js';
import { readJson, readYaml } from './yaml.js';

export interface PackFile {
  name: string;
  bytes: Uint8Array;
}

export interface ReadFile {
  reading: Reading;
  /** The author's own fields, tidied, without defaults. Left out when the syntax is wrong. */
  written?: Written;
  /** Left out when it does not fit the schema. */
  pack?: Pack;
}

const SAMPLE_LENGTH = 80;

export const PACK_EXTENSION = /\.(ya?ml|json|csv|tsv)$/i;

/** Reads one file by itself. What it says of other entries is for `checkAcrossEntries`. */
export function readFile({ name, bytes }: PackFile): ReadFile {
  const reading = new Reading(name);
  try {
    const { text, encoding } = decode(bytes);
    if (encoding) reading.note({ message: msg('pack-encoding', { encoding }) });
    const tree = readTree(name, text, reading);
    if (!tree) return { reading };
    const written = conform(reading, asPack(tree, name), PACK_SHAPE, []);
    if (!isWritten(written)) return { reading };
    if (encoding) showLetters(reading, written);
    checkWithinEntries(reading, written);
    const result = pack.safeParse(written);
    if (!result.success) reading.refuseIssues(result.error.issues);
    return { reading, written, pack: result.data };
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    reading.report({ line: error.line, message: error.why });
    return { reading };
  }
}

/** An encoding is only ever a good guess, so its author is shown what came of it. */
function showLetters(reading: Reading, written: Written): void {
  const texts: { text: string; field: string }[] = [];
  mapTexts(written, (text, field) => {
    texts.push({ text, field });
    return text;
  });
  const first = texts.find(({ field }) => ['name', 'title', 'description'].includes(field))?.text;
  const accented = texts.find(({ text }) => /\P{ASCII}/u.test(text))?.text;
  if (first) reading.note({ message: msg('pack-first-entry', { text: quoted(first, SAMPLE_LENGTH) }) });
  if (!accented || /\P{ASCII}/u.test(first?.slice(0, SAMPLE_LENGTH) ?? '')) return;
  const from = Math.max(0, accented.search(/\P{ASCII}/u) - SAMPLE_LENGTH / 2);
  reading.note({ message: msg('pack-first-accents', { text: quoted(accented.slice(from), SAMPLE_LENGTH) }) });
}

function readTree(name: string, text: string, reading: Reading): Tree | undefined {
  if (text.trim() === '') throw new Unreadable(msg('pack-empty'));
  const format = PACK_EXTENSION.exec(name)?.[1]?.toLowerCase() ?? guessFormat(text);
  if (format === 'csv' || format === 'tsv') return readSheet(text, reading);
  return format === 'json' ? readJson(text, reading.report) : readYaml(text, reading.report);
}

/** For a name such as `events.txt`, which is what Notepad and Excel's "Unicode Text" give. */
function guessFormat(text: string): string {
  if (/^\s*[[{]/.test(text)) return 'json';
  return new RegExp(`^(${KINDS.join('|')}) *:( *[[{#].*| *)$`, 'im').test(text) ? 'yaml' : 'csv';
}

function asPack(tree: Tree, fileName: string): Mapping {
  if (isBlank(tree)) throw new Unreadable(msg('pack-only-comments'));
  const root = tree.kind === 'list' ? underItsKind(tree, fileName) : tree;
  if (root.kind !== 'mapping') {
    throw new Unreadable(msg('pack-no-lists'), tree.line);
  }
  const entries = root.fields.reduce((sum, { value }) => sum + (value.kind === 'list' ? value.items.length : 1), 0);
  if (entries > LIMITS.entries) throw new Unreadable(msg('pack-too-many-entries', { limit: LIMITS.entries }));
  return root;
}

/** A bare list is taken as a sheet is: its fields tell its kind. */
function underItsKind(list: List, fileName: string): Tree {
  const [first] = list.items;
  const headings = first?.kind === 'mapping' ? first.fields.slice(0, LIMITS.columns).map(({ key }) => key) : [];
  const { kind, score } = bestFit(headings, fileName);
  const { line } = list;
  return score > 0 ? { kind: 'mapping', line, fields: [{ key: kind, line, value: list }] } : list;
}
