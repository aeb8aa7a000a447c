import { pickOne } from '../dice.js';
import { applyEffect, trigger } from './apply-effect.js';
import type { Action, Effect } from './effects.js';
import type { Cause } from './events.js';
import { actionOf, itemIndexOf, reachOf } from './moves.js';
import type { Resolution } from './resolution.js';
import { alliesOf, enemiesOf, type Fighter, isHero, isStanding, type Move } from './state.js';
import { endStatuses, hasFlag, modifiersOf } from './statuses.js';
import { protectorOf, targetsFor } from './targeting.js';

const D20 = 20;
const BY_ACTION: Cause = { kind: 'action' };

/** Plays one fighter's move for the round. One that is outread in a duel is paid for, and lands only on a 20. */
export function perform(resolution: Resolution, actor: Fighter, move: Move, isOutread = false): void {
  const { fight, events } = resolution;
  const action = actionOf(actor, move);
  if (!action || isHindered(resolution, actor, move, action)) return;
  pay(resolution, actor, move, action);
  const isHostile = action.target === 'enemy' || action.target === 'enemies';
  if (isOutread && !isHostile) return;
  events.push({ kind: 'acted', actor: actor.index, move: move.kind, id: action.id, name: action.name });

  const aimed = action.effects.filter(isAimed);
  let hasLanded = false;
  for (const target of resolveTargets(resolution, actor, move, action)) {
    if (!isStanding(actor) || !isStanding(target)) continue;
    if (isHostile) {
      hasLanded = attack(resolution, actor, target, aimed, isOutread) || hasLanded;
    } else {
      for (const effect of aimed) applyEffect(resolution, actor, target, effect, { cause: BY_ACTION });
    }
  }
  if (isHostile) endStatuses(fight, actor, ({ endsOn }) => endsOn === 'attacking');
  for (const effect of isHostile && !hasLanded ? [] : action.effects) {
    if (!isAimed(effect) && isStanding(actor)) applyEffect(resolution, actor, actor, effect, { cause: BY_ACTION });
  }
  if (move.kind === 'defend') trigger(resolution, actor, actor, 'onDefend');
  if (move.kind === 'ability') trigger(resolution, actor, actor, 'onAbility');
}

function isAimed(effect: Effect): boolean {
  return effect.kind !== 'summon' && (effect.to ?? 'target') === 'target';
}

/** A stun is spent on the turn it takes away; Defend is the one thing that a stunned hero can still do. */
function isHindered({ fight, events }: Resolution, actor: Fighter, move: Move, action: Action): boolean {
  const wasStunned = endStatuses(fight, actor, ({ stuns }) => stuns).length > 0;
  if (move.kind === 'defend') return false;
  const isSilenced = move.kind === 'ability' && hasFlag(fight, actor, 'silences');
  const isDrained = isHero(actor) && (action.mana ?? 0) > actor.mana;
  if (!wasStunned && !isSilenced && !isDrained) return false;
  events.push({ kind: 'hindered', actor: actor.index, by: wasStunned ? 'stun' : isSilenced ? 'silence' : 'mana' });
  return true;
}

function pay({ fight }: Resolution, actor: Fighter, move: Move, action: Action): void {
  if (action.cooldown) {
    const others = actor.cooldowns.filter(({ id }) => id !== action.id);
    actor.cooldowns = [...others, { id: action.id, readyIn: fight.round + action.cooldown + 1 }];
  }
  if (!isHero(actor)) return;
  actor.mana -= action.mana ?? 0;
  if (move.kind !== 'item') return;
  const index = itemIndexOf(actor, move.item);
  actor.itemCounts[index] = (actor.itemCounts[index] ?? 1) - 1;
  actor.used = [...actor.used, move.item];
}

function resolveTargets({ fight, dice, events }: Resolution, actor: Fighter, move: Move, action: Action): Fighter[] {
  const reach = reachOf(actor, action);
  if (reach === 'enemies') return enemiesOf(fight, actor);
  if (reach === 'allies') return alliesOf(fight, actor);
  if (reach === 'self' || move.kind === 'defend') return [actor];
  const candidates = targetsFor(fight, actor, action);
  const target = candidates.find(({ index }) => index === move.target) ?? pickOne(candidates, dice);
  if (reach === 'ally') return [target];
  actor.lastTarget = target.index;
  const protector = protectorOf(fight, target);
  if (protector) events.push({ kind: 'intercepted', actor: protector.index, target: target.index });
  return [protector ?? target];
}

/** Rolls the d20 and, unless it misses, lands the effects. Returns whether it landed. */
function attack(
  resolution: Resolution,
  actor: Fighter,
  target: Fighter,
  effects: Effect[],
  isOutread: boolean,
): boolean {
  const { fight, dice, events } = resolution;
  let missesUpTo = isOutread ? D20 - 1 : 1;
  let criticalFrom = D20;
  for (const modifiers of modifiersOf(fight, actor)) {
    missesUpTo = Math.max(missesUpTo, modifiers.missesUpTo ?? 1);
    criticalFrom = Math.min(criticalFrom, modifiers.criticalFrom ?? D20);
  }
  for (const modifiers of modifiersOf(fight, target)) missesUpTo = Math.max(missesUpTo, modifiers.dodgesUpTo ?? 1);

  const d20 = dice.roll(D20);
  const result = d20 <= missesUpTo && d20 < D20 ? 'miss' : d20 >= criticalFrom ? 'critical' : 'hit';
  events.push({ kind: 'rolled', actor: actor.index, target: target.index, d20, rollNumber: dice.count, result });
  if (result === 'miss') {
    trigger(resolution, target, actor, 'whenMissed');
    return false;
  }

  const spentByHit = target.statuses.slice();
  const revivesUsed = target.revivesUsed;
  for (const effect of effects) {
    // One that has just returned is not cut down again by the rest of the same flurry.
    if (target.revivesUsed > revivesUsed) return true;
    applyEffect(resolution, actor, target, effect, { cause: BY_ACTION, isCritical: result === 'critical' });
  }
  if (effects.some(({ kind }) => kind === 'damage')) {
    trigger(resolution, actor, target, 'onHit');
    if (result === 'critical') trigger(resolution, actor, target, 'onCritical');
    if (!isStanding(target)) trigger(resolution, actor, target, 'onKill');
    trigger(resolution, target, actor, 'whenHit');
    endStatuses(fight, target, ({ endsOn }, held) => endsOn === 'being-hit' && spentByHit.includes(held));
  }
  return true;
}
