import type { Action, Reach } from './effects.js';
import { type Fight, type Fighter, type HeroKit, isMonster, isStanding, type Move } from './state.js';
import { hasFlag } from './statuses.js';
import { targetsFor } from './targeting.js';

/** It is no part of the content, so each language has its own name for it. */
export const BASIC_ATTACK: Action = {
  id: 'attack',
  name: '',
  emoji: '⚔️',
  target: 'enemy',
  effects: [{ kind: 'damage', percent: 100 }],
};

/** A duel's third basic move, beside Attack and Defend. */
export const FEINT: Action = {
  id: 'feint',
  name: '',
  emoji: '🎭',
  target: 'enemy',
  tactic: 'feint',
  effects: [{ kind: 'damage', percent: 120 }],
};

/** Why a move cannot be made. None of these costs the turn. */
export type Objection =
  | { reason: 'over' | 'down' | 'empty-slot' | 'no-item' | 'stunned' | 'silenced' | 'target' | 'no-swap' }
  | { reason: 'mana'; action: Action; needed: number; held: number }
  | { reason: 'cooldown'; action: Action; rounds: number };

export function actionOf({ kit }: Fighter, move: Move): Action | undefined {
  if (move.kind === 'attack') return BASIC_ATTACK;
  if (move.kind === 'feint') return FEINT;
  if (kit.kind === 'monster') return move.kind === 'ability' ? kit.moves[move.slot] : undefined;
  if (move.kind === 'defend') return kit.defend;
  return move.kind === 'ability' ? (kit.slots[move.slot] ?? undefined) : kit.items.find(({ id }) => id === move.item);
}

/** A monster whose strategy is `everyone` spreads every single attack over the whole party. */
export function reachOf(actor: Fighter, action: Action): Reach {
  return action.target === 'enemy' && isMonster(actor) && actor.kit.strategy === 'everyone' ? 'enemies' : action.target;
}

export function roundsUntilReady(fight: Fight, fighter: Fighter, action: Action): number {
  const cooldown = fighter.cooldowns.find(({ id }) => id === action.id);
  return Math.max(0, (cooldown?.readyIn ?? 0) - fight.round);
}

export function itemIndexOf(hero: Fighter<HeroKit>, itemId: string): number {
  return hero.kit.items.findIndex(({ id }) => id === itemId);
}

export function carriedCount(
  { kit, itemCounts }: Pick<Fighter<HeroKit>, 'kit' | 'itemCounts'>,
  itemId: string,
): number {
  return itemCounts[kit.items.findIndex(({ id }) => id === itemId)] ?? 0;
}

export function objectionTo(fight: Fight, hero: Fighter<HeroKit>, move: Move): Objection | null {
  if (fight.outcome) return { reason: 'over' };
  if (!isStanding(hero)) return { reason: 'down' };
  if (move.kind === 'defend') return null;
  if (move.kind === 'feint' && fight.mode !== 'duel') return { reason: 'target' };
  if (move.kind === 'item' && carriedCount(hero, move.item) === 0) return { reason: 'no-item' };
  const action = actionOf(hero, move);
  if (!action) return { reason: 'empty-slot' };
  if (hasFlag(fight, hero, 'stuns')) return { reason: 'stunned' };
  if (move.kind === 'ability') {
    if (hasFlag(fight, hero, 'silences')) return { reason: 'silenced' };
    const rounds = roundsUntilReady(fight, hero, action);
    if (rounds > 0) return { reason: 'cooldown', action, rounds };
    const needed = action.mana ?? 0;
    if (needed > hero.mana) return { reason: 'mana', action, needed, held: hero.mana };
  }
  return targetsFor(fight, hero, action).some(({ index }) => index === move.target) ? null : { reason: 'target' };
}

/** Every move with every target. Defend is always among them while the hero stands. */
export function legalMoves(fight: Fight, hero: Fighter<HeroKit>): Move[] {
  const moves: Move[] = [];
  const offer = (move: Move) => {
    if (!objectionTo(fight, hero, move)) moves.push(move);
  };
  const targetsOf = (action: Action | null) => (action ? targetsFor(fight, hero, action) : []);
  for (const { index } of targetsOf(BASIC_ATTACK)) offer({ kind: 'attack', target: index });
  offer({ kind: 'defend' });
  if (fight.mode === 'duel') for (const { index } of targetsOf(FEINT)) offer({ kind: 'feint', target: index });
  hero.kit.slots.forEach((action, slot) => {
    for (const { index } of targetsOf(action)) offer({ kind: 'ability', slot, target: index });
  });
  for (const item of hero.kit.items) {
    for (const { index } of targetsOf(item)) offer({ kind: 'item', item: item.id, target: index });
  }
  return moves;
}
