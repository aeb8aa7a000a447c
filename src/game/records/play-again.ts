import { SeededDice } from '../../engine/dice.js';
import type { Input } from '../../engine/matches/input.js';
import type { Step } from '../../engine/matches/match.js';
import { outcomeOf } from '../../engine/records/outcome.js';
import { canonical, type FullRecord, recordedStep } from '../../engine/records/record.js';
import { type AnyMatch, framesOf } from '../../engine/records/replay.js';
import { rulesOf } from '../matches/kinds.js';
import { takeInput } from '../matches/take.js';

/** Steps are counted from 1. */
export type RulesFlaw =
  | { kind: 'illegal' | 'unplayable' | 'dice-used'; step: number }
  | { kind: 'differs'; step: number; field: 'fighters' | 'pool' | 'events' }
  | { kind: 'unfinished' | 'outcome' };

/** Plays a record's inputs from its beginning, and gives the first point at which it is not what the rules make. */
export function rulesFlawIn(record: FullRecord): RulesFlaw | null {
  const match = { kind: record.kind, state: record.start } as unknown as AnyMatch;
  const steps: Step[] = [];
  try {
    for (const recorded of record.steps) {
      const played = playStep(match, record.seed, recorded, steps.length === 0);
      if (typeof played === 'string') return { kind: played, step: steps.length + 1 };
      steps.push(played);
    }
    for (const [index, step] of framesOf({ match, steps }).map(recordedStep).entries()) {
      for (const field of ['events', 'pool', 'fighters'] as const) {
        if (canonical(step[field]) !== canonical(record.steps[index]?.[field]))
          return { kind: 'differs', step: index + 1, field };
      }
    }
    if (steps.length < 2 || !rulesOf(match).isOver(match.state)) return { kind: 'unfinished' };
    return canonical(outcomeOf(match)) === canonical(record.outcome) ? null : { kind: 'outcome' };
  } catch {
    // The file is a stranger's, and the rules take for granted a state that they made.
    return { kind: 'unplayable', step: Math.min(steps.length + 1, record.steps.length) };
  }
}

function playStep(match: AnyMatch, seed: string, recorded: FullRecord['steps'][number], isFirst: boolean) {
  const { firstRoll, rolls, inputs } = recorded;
  const step: Step = { firstRoll, rolls, events: [] };
  // The first step made the beginning out of the game's content, which a record does not hold.
  if (isFirst) return inputs.length === 0 ? step : 'illegal';
  // Between two steps a match is stored and read again, which parts whatever its state shared.
  match.state = JSON.parse(JSON.stringify(match.state));
  const rules = rulesOf(match);
  const seatCount = rules.seatsInPlay(match.state).length;
  const takeNotes = rules.watch?.(match.state);
  const dice = new SeededDice(seed, firstRoll - 1);
  for (const input of inputs) {
    const events = rules.isOver(match.state) ? null : takeInput(match, input as Input, dice, noSecret);
    if (!Array.isArray(events)) return 'illegal';
    step.events.push(...events);
  }
  // Paying a seat that closes rolls on, for its prizes.
  const isPaying =
    inputs.length > 0 && (rules.isOver(match.state) || rules.seatsInPlay(match.state).length < seatCount);
  if (String(dice.rolls) !== String(isPaying ? rolls.slice(0, dice.rolls.length) : rolls)) return 'dice-used';
  return { ...step, ...takeNotes?.() };
}

function noSecret(): never {
  throw new RangeError("A computer player's pick has no secret in the record");
}
