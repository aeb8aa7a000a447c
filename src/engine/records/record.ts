import { hash } from 'node:crypto';
import { z } from 'zod';
import { RULES_EDITION } from '../matches/input.js';
import type { MatchEvent } from '../matches/match.js';
import { outcomeOf, recordedNames } from './outcome.js';
import { type Frame, framesOf, type Replay } from './replay.js';

/** The newest shape of record file. Format 1 has the dice alone, and is what a match without its beginning gets. */
export const RECORD_FORMAT = 2;

const count = z.int().min(0);
const faces = z.array(z.int());
// The formula draws 32 bits, so it has no larger die.
const sides = z
  .int()
  .min(1)
  .max(2 ** 32);

const digest = z.string().regex(/^[0-9a-f]{64}$/);

const step = z.object({
  firstRoll: count,
  rolls: z.array(z.tuple([sides, z.int()])),
  /** The names of the fighters that the events refer to by index. */
  fighters: z.array(z.string()).optional(),
  pool: z.object({ difficulty: count, faces, beforePush: faces.optional(), opposing: faces.optional() }).optional(),
  events: z.array(z.looseObject({ kind: z.string(), d20: z.int().optional(), rollNumber: z.int().optional() })),
});

export const diceRecord = z.object({
  format: z.literal(1),
  match: count,
  kind: z.string().regex(/^[a-z]{1,20}$/),
  seedHash: digest,
  seed: digest,
  rollCount: count,
  steps: z.array(step),
});

const fullRecord = diceRecord.extend({
  format: z.literal(2),
  rules: count,
  outcome: z.array(z.object({ name: z.string(), result: z.string(), health: z.int() })),
  seal: digest,
  start: z.looseObject({}),
  steps: z.array(step.extend({ inputs: z.array(z.looseObject({ kind: z.string() })) })),
});

export const recordSchema = z.discriminatedUnion('format', [diceRecord, fullRecord]);

export type MatchRecord = z.infer<typeof recordSchema>;
export type FullRecord = z.infer<typeof fullRecord>;

export function recordOf(replay: Replay): MatchRecord {
  const { match, rollCount } = replay;
  const head = { match: match.id, kind: match.kind, seedHash: match.seedHash, seed: match.seed, rollCount };
  const frames = framesOf(replay);
  // What comes before the beginning is a lobby's.
  const played = frames.slice(
    Math.max(
      0,
      frames.findIndex(({ start }) => start),
    ),
  );
  const start = played[0]?.start;
  if (start?.rules !== RULES_EDITION) return { format: 1, ...head, steps: frames.map(recordedStep) };
  const steps = played.map((frame) => ({ ...recordedStep(frame), inputs: frame.inputs ?? [] }));
  const record = {
    format: 2 as const,
    ...head,
    rules: start.rules,
    outcome: outcomeOf(match),
    start: { ...start.state },
    steps,
  };
  return { seal: sealOf(record), ...record };
}

export function recordedStep({ firstRoll, rolls, events, pool, cast }: Frame) {
  return { firstRoll, rolls, fighters: cast ? recordedNames(cast) : undefined, pool, events: events.map(withName) };
}

/** A basic attack has no name of its own, and in a record every action has one. */
function withName(event: MatchEvent): MatchEvent {
  return event.kind === 'acted' && event.name === '' ? { ...event, name: 'Attack' } : event;
}

/** The hash of everything else in a record. The bot shows it, which is what ties a file to the match that it saw. */
export function sealOf(record: Omit<FullRecord, 'seal'>): string {
  return hash('sha256', canonical({ ...record, seal: undefined }));
}

/** JSON with its keys in order, so that two values that mean the same are written the same. */
export function canonical(value: unknown): string {
  return JSON.stringify(value, (_, part: unknown) =>
    typeof part === 'object' && part !== null && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part,
  );
}
