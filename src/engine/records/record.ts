import { z } from 'zod';
import { nthRoll, seedHash } from '../dice.js';
import { followsFrom, type ShownPool, thrownFor } from './quest-notes.js';
import { framesOf, type Replay } from './replay.js';

/** The shape of the record files that this release writes and reads. */
export const RECORD_FORMAT = 1;

const count = z.int().min(0);
const faces = z.array(z.int());
// The formula draws 32 bits, so it has no larger die.
const sides = z
  .int()
  .min(1)
  .max(2 ** 32);

export const recordSchema = z.object({
  format: z.literal(RECORD_FORMAT),
  match: count,
  kind: z.string().regex(/^[a-z]{1,20}$/),
  seedHash: z.string().regex(/^[0-9a-f]{64}$/),
  seed: z.string().regex(/^[0-9a-f]{64}$/),
  rollCount: count,
  steps: z.array(
    z.object({
      firstRoll: count,
      rolls: z.array(z.tuple([sides, z.int()])),
      /** The names of the fighters that the events refer to by index. */
      fighters: z.array(z.string()).optional(),
      pool: z.object({ difficulty: count, faces, beforePush: faces.optional(), opposing: faces.optional() }).optional(),
      events: z.array(z.looseObject({ kind: z.string(), d20: z.int().optional(), rollNumber: z.int().optional() })),
    }),
  ),
});

export type MatchRecord = z.infer<typeof recordSchema>;

export function recordOf(replay: Replay): MatchRecord {
  const { id, kind, seed } = replay.match;
  const steps = framesOf(replay).map(({ firstRoll, rolls, events, pool, cast }) => ({
    firstRoll,
    rolls,
    fighters: cast?.fighters.map(({ kit }) => kit.name),
    pool,
    events,
  }));
  return {
    format: RECORD_FORMAT,
    match: id,
    kind,
    seedHash: replay.match.seedHash,
    seed,
    rollCount: replay.rollCount,
    steps,
  };
}

export type Flaw =
  | { kind: 'hash'; actual: string }
  | { kind: 'gap'; expected: number; found: number }
  | { kind: 'roll'; number: number; sides: number; recorded: number; actual: number }
  | { kind: 'shown'; step: number; d20?: number; rollNumber?: number }
  | { kind: 'pool'; step: number }
  | { kind: 'count'; expected: number; found: number };

/** Everything in a record that does not follow from its seed. */
export function flawsIn({ seed, steps, rollCount, ...record }: MatchRecord): Flaw[] {
  const flaws: Flaw[] = seedHash(seed) === record.seedHash ? [] : [{ kind: 'hash', actual: seedHash(seed) }];
  let next = 1;
  let lastPool: ShownPool | undefined;
  for (const [index, { firstRoll, rolls, events, pool }] of steps.entries()) {
    if (firstRoll !== next) flaws.push({ kind: 'gap', expected: next, found: firstRoll });
    for (const [offset, [sides, recorded]] of rolls.entries()) {
      const actual = nthRoll(seed, firstRoll + offset, sides);
      if (actual !== recorded) flaws.push({ kind: 'roll', number: firstRoll + offset, sides, recorded, actual });
    }
    // Each die shown is a roll of its own, later than the one before.
    let latest = firstRoll - 1;
    for (const { d20, rollNumber } of events.filter((event) => event.kind === 'rolled' || 'd20' in event)) {
      const roll = rollNumber !== undefined && rollNumber > latest ? rolls[rollNumber - firstRoll] : undefined;
      if (roll?.[0] === 20 && roll[1] === d20) latest = rollNumber ?? latest;
      else flaws.push({ kind: 'shown', step: index + 1, d20, rollNumber });
    }
    if (pool) {
      const isRolled = thrownFor(pool).every((face, place) => rolls[place]?.[0] === 6 && rolls[place][1] === face);
      if (!isRolled || !followsFrom(pool, lastPool)) flaws.push({ kind: 'pool', step: index + 1 });
      lastPool = pool;
    }
    next = firstRoll + rolls.length;
  }
  if (next - 1 !== rollCount) flaws.push({ kind: 'count', expected: rollCount, found: next - 1 });
  return flaws;
}
