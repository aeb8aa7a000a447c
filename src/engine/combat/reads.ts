import { pickOne } from '../dice.js';
import { applyEffect } from './apply-effect.js';
import { type Action, type DamageEffect, TACTICS, type Tactic } from './effects.js';
import { actionOf } from './moves.js';
import type { Resolution } from './resolution.js';
import { duellistAt, type Fighter, isStanding, type Side } from './state.js';

export const BEATS: Record<Tactic, Tactic> = { attack: 'feint', feint: 'guard', guard: 'attack' };

/** What a guard that wins the round deals. It needs no roll. */
const RIPOSTE: DamageEffect = { kind: 'damage', percent: 100 };

export interface Read {
  reader: Fighter;
  /** Its move is paid for, and comes to nothing unless it rolls a 20. */
  outread: Fighter;
  by: Tactic;
}

/** An ability that names no tactic is an attack if it strikes at the enemy in its turn, and otherwise a guard. */
export function tacticOf({ tactic, stance, target }: Action): Tactic {
  return tactic ?? (!stance && (target === 'enemy' || target === 'enemies') ? 'attack' : 'guard');
}

/** 1 if the first tactic wins, -1 if the second does, and 0 if both go through. A shaken tactic loses to any other. */
export function compareTactics(first: Tactic, isFirstShaken: boolean, second: Tactic, isSecondShaken: boolean): number {
  if (isFirstShaken !== isSecondShaken) return isFirstShaken ? -1 : 1;
  return first === second ? 0 : BEATS[first] === second ? 1 : -1;
}

/** Turns over both picks of a duel, and says who read whom. */
export function revealPicks({ fight, events }: Resolution): Read | null {
  const [first, second] = fight.fighters.map((fighter) => {
    const action = fighter.move && actionOf(fighter, fighter.move);
    if (!action) return null;
    const tactic = tacticOf(action);
    const pick = { actor: fighter.index, id: action.id, name: action.name, tactic };
    return { fighter, pick, tactic, isShaken: tactic === fighter.shaken };
  });
  if (!first || !second) return null;
  const result = compareTactics(first.tactic, first.isShaken, second.tactic, second.isShaken);
  const [won, lost] = result < 0 ? [second, first] : [first, second];
  events.push({
    kind: 'revealed',
    picks: [won.pick, lost.pick],
    result: result === 0 ? 'even' : lost.isShaken ? 'stumble' : 'read',
  });
  for (const { fighter, tactic } of [first, second]) {
    fighter.tactics = [...(fighter.tactics ?? []), fighter.missedTurns > 0 ? null : tactic];
    fighter.shaken = undefined;
  }
  return result === 0 ? null : { reader: won.fighter, outread: lost.fighter, by: won.tactic };
}

/** After both moves: a guard hits back, and the loser is shaken in a tactic drawn by lot. */
export function pressRead(resolution: Resolution, { reader, outread, by }: Read): void {
  if (by === 'guard') riposte(resolution, reader.side);
  if (!isStanding(outread)) return;
  // A lot, because a fixed order of moves could be made to step round any weak spot that followed from the picks.
  outread.shaken = pickOne(TACTICS, resolution.dice);
  resolution.events.push({ kind: 'shaken', target: outread.index, tactic: outread.shaken });
}

export function riposte(resolution: Resolution, side: Side): void {
  const [actor, target] = [duellistAt(resolution.fight, side), duellistAt(resolution.fight, side === 0 ? 1 : 0)];
  if (!isStanding(target)) return;
  resolution.events.push({ kind: 'riposted', actor: actor.index, target: target.index });
  applyEffect(resolution, actor, target, RIPOSTE, { cause: { kind: 'action' } });
}
