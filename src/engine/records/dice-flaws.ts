import { nthRoll, seedHash } from '../dice.js';
import { followsFrom, type ShownPool, thrownFor } from './quest-notes.js';
import type { MatchRecord } from './record.js';

export type DiceFlaw =
  | { kind: 'hash'; actual: string }
  | { kind: 'gap'; expected: number; found: number }
  | { kind: 'roll'; number: number; sides: number; recorded: number; actual: number }
  | { kind: 'shown'; step: number; d20?: number; rollNumber?: number }
  | { kind: 'pool'; step: number }
  | { kind: 'count'; expected: number; found: number };

/** Everything in a record that does not follow from its seed. */
export function diceFlawsIn({
  seed,
  steps,
  rollCount,
  ...record
}: Pick<MatchRecord, 'seed' | 'seedHash' | 'steps' | 'rollCount'>): DiceFlaw[] {
  const flaws: DiceFlaw[] = seedHash(seed) === record.seedHash ? [] : [{ kind: 'hash', actual: seedHash(seed) }];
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
