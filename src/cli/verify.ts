import { readFileSync, statSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { type Flaw, flawsIn, type MatchRecord, RECORD_FORMAT, recordSchema } from '../engine/records/record.js';
import { UsageError } from './explain.js';

/** A long quest's record is under 1 MB. */
const MAX_MEGABYTES = 32;
const LISTED_FLAWS = 20;

export async function run(args: string[]): Promise<number> {
  const { positionals, values } = parseArgs({ args, allowPositionals: true, options: { hash: { type: 'string' } } });
  const [file, ...others] = positionals;
  if (file === undefined || others.length > 0) throw new UsageError('Name the one record file to check');
  const record = readRecord(file);
  if (typeof record === 'string') {
    console.error(`${file} ${record}`);
    return 1;
  }
  const problems = flawsIn(record).map(describe);
  if (values.hash !== undefined && values.hash.trim().toLowerCase() !== record.seedHash) {
    problems.unshift(`The record's seed hash is ${record.seedHash}, not the one given.`);
  }
  if (problems.length > 0) {
    const total = `${problems.length} ${problems.length === 1 ? 'problem' : 'problems'}`;
    console.error([...problems.slice(0, LISTED_FLAWS), `Match ${record.match} FAILS: ${total}.`].join('\n'));
    return 1;
  }
  console.log(
    `Match ${record.match} (${record.kind}) is verified: all ${record.rollCount} rolls follow from its seed.`,
  );
  if (values.hash === undefined)
    console.log(`Compare its seed hash with the one shown during play: ${record.seedHash}`);
  return 0;
}

/** The record, or what is wrong with the file. */
function readRecord(file: string): MatchRecord | string {
  const stats = statSync(file);
  if (!stats.isFile()) return 'is not a file.';
  if (stats.size > MAX_MEGABYTES * 2 ** 20) return `is over ${MAX_MEGABYTES} MB, which no match record is.`;
  const bytes = readFileSync(file);
  let data: { format?: unknown } | null;
  try {
    // Either decoder drops a byte-order mark, which editors and PowerShell add.
    data = JSON.parse(new TextDecoder(bytes[0] === 0xff ? 'utf-16le' : 'utf-8').decode(bytes));
  } catch {
    return 'is not JSON. Use the file that the Record button of /replay gives.';
  }
  if (typeof data?.format === 'number' && data.format > RECORD_FORMAT) {
    return `has format ${data.format}, and this release reads format ${RECORD_FORMAT}. Update Dicehold.`;
  }
  const parsed = recordSchema.safeParse(data);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  return `is not a match record. At ${issue?.path.join('.') || 'the top'}: ${issue?.message}.`;
}

function describe(flaw: Flaw): string {
  switch (flaw.kind) {
    case 'hash':
      return `The seed's hash is ${flaw.actual}, not the one in the record.`;
    case 'gap':
      return `A step begins at roll ${flaw.found}, where roll ${flaw.expected} is next.`;
    case 'roll':
      return `Roll ${flaw.number} (d${flaw.sides}) is recorded as ${flaw.recorded}, but the seed gives ${flaw.actual}.`;
    case 'shown':
      return `Step ${flaw.step} shows a d20 of ${flaw.d20 ?? 'nothing'}, which is not its own roll ${flaw.rollNumber ?? '(no number)'}.`;
    case 'pool':
      return `Step ${flaw.step} shows challenge dice that are not its own rolls.`;
    case 'count':
      return `The match made ${flaw.expected} rolls, but the record ends at roll ${flaw.found}.`;
  }
}
