import { readFileSync, statSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { runInNewContext } from 'node:vm';
import { RULES_EDITION } from '../engine/matches/input.js';
import { diceFlawsIn } from '../engine/records/dice-flaws.js';
import { type FullRecord, type MatchRecord, RECORD_FORMAT, recordSchema, sealOf } from '../engine/records/record.js';
import { type SceneRecord, sceneRecordSchema } from '../engine/scene/record.js';
import { type RulesFlaw, rulesFlawIn } from '../game/records/play-again.js';
import { UsageError } from './explain.js';
import { describeFlaw, type Given, isReplayable, verdictOn } from './verdict.js';
import { verifyScene } from './verify-scene.js';

/** A long quest's record is under 1 MB. */
const MAX_MEGABYTES = 32;
const LISTED_FLAWS = 20;
/** A board shows this much of the hash. */
const SHORTEST_HASH = 24;
const REPLAY_LIMIT_MS = 30_000;

export async function run(args: string[]): Promise<number> {
  const options = { hash: { type: 'string' }, seal: { type: 'string' } } as const;
  const { positionals, values } = parseArgs({ args, allowPositionals: true, options });
  const [file, ...others] = positionals;
  if (file === undefined || others.length > 0) throw new UsageError('Name the one record file to check');
  const record = readRecord(file);
  if (typeof record === 'string') {
    console.error(`${file} ${record}`);
    return 1;
  }
  const given = { hash: values.hash?.trim().toLowerCase(), seal: values.seal?.trim().toLowerCase() };
  if (given.hash !== undefined && given.hash.length < SHORTEST_HASH) {
    throw new UsageError(`Give --hash at least the ${SHORTEST_HASH} digits that a board shows`);
  }
  if ('scene' in record) return verifyScene(record, given);
  const problems = problemsIn(record, given);
  if (problems.length === 0) {
    console.log(verdictOn(record, given));
    return 0;
  }
  const total = `${problems.length} ${problems.length === 1 ? 'problem' : 'problems'}`;
  console.error([...problems.slice(0, LISTED_FLAWS), `Match ${record.match} FAILS: ${total}.`].join('\n'));
  return 1;
}

function problemsIn(record: MatchRecord, { hash, seal }: Given): string[] {
  const problems = diceFlawsIn(record).map(describeFlaw);
  if (hash !== undefined && !record.seedHash.startsWith(hash)) {
    problems.unshift(`The record's seed hash is ${record.seedHash}, not the one given.`);
  }
  if (record.format === 1) {
    if (record.rollCount === 0) problems.push('The record holds no rolls and no moves, so there is nothing to verify.');
    if (seal !== undefined) problems.push('A seal was given, but a record of format 1 has none.');
    return problems;
  }
  if (isReplayable(record)) problems.push(...replayProblems(record));
  if (sealOf(record) !== record.seal) problems.push('The record has been changed since it was sealed.');
  if (seal !== undefined && seal !== record.seal)
    problems.push(`The record's seal is ${record.seal}, not the one given.`);
  return problems;
}

/** A forged beginning could keep the rules busy for ever, and only `vm` can stop code that never yields. */
function replayProblems(record: FullRecord): string[] {
  try {
    const flaw: RulesFlaw | null = runInNewContext(
      'play()',
      { play: () => rulesFlawIn(record) },
      { timeout: REPLAY_LIMIT_MS },
    );
    return flaw ? [describeFlaw(flaw)] : [];
  } catch {
    return [`Its moves were not played out in ${REPLAY_LIMIT_MS / 1000} s, which those of any real match are.`];
  }
}

/** The record, or what is wrong with the file. */
function readRecord(file: string): MatchRecord | SceneRecord | string {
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
    return `has format ${data.format}, and this release reads up to format ${RECORD_FORMAT}. Update Dicehold.`;
  }
  const ofScene = sceneRecordSchema.safeParse(data);
  if (ofScene.success) return ofScene.data;
  const parsed = recordSchema.safeParse(data);
  if (parsed.success) {
    const isNewer = parsed.data.format === 2 && parsed.data.rules > RULES_EDITION;
    return isNewer ? 'was played under newer rules than this release has. Update Dicehold.' : parsed.data;
  }
  const [issue] = parsed.error.issues;
  return `is not a match record. At ${issue?.path.join('.') || 'the top'}: ${issue?.message}.`;
}
