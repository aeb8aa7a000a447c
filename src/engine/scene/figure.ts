import type { HeroKit } from '../combat/state.js';

export const MAX_SCENE_PLAYERS = 8;
export const MAX_SCENE_EXTRAS = 10;
export const MAX_CONDITIONS = 4;
export const MAX_CONDITION_ROUNDS = 99;

/** A note on the board, with no rule of its own. One that is a status of the game has that status's id. */
export interface Condition {
  id?: string;
  name: string;
  /** Counts the present round. Left out, it stays until it is lifted. */
  rounds?: number;
}

/** One of the game master's characters: made up, or with the id of a monster or a non-player character. */
export interface Extra {
  entryId?: string;
  isMonster: boolean;
  emoji: string;
  max: number;
  armor: number;
}

/** Someone in a scene. A player's character has a kit. */
export interface Figure extends Extra {
  /** Rises in the order of joining, which is the order of turns. */
  id: number;
  name: string;
  kit: HeroKit | null;
  health: number;
  conditions: Condition[];
  hasLeft: boolean;
}

/** What happened to a figure. `amount` is not cut down to the health that was left. */
export type Change = { who: number } & (
  | { kind: 'hurt' | 'healed'; amount: number; health: number; max: number }
  | { kind: 'marked' | 'cleared'; condition: Condition }
);

export function hurt(figure: Figure, amount: number): Change {
  figure.health = Math.max(0, figure.health - amount);
  return { kind: 'hurt', who: figure.id, amount, health: figure.health, max: figure.max };
}

export function heal(figure: Figure, offered: number): Change {
  const amount = Math.min(offered, figure.max - figure.health);
  figure.health += amount;
  return { kind: 'healed', who: figure.id, amount, health: figure.health, max: figure.max };
}

export function lift(figure: Figure, isLifted: (condition: Condition) => boolean): Change[] {
  const lifted = figure.conditions.filter(isLifted);
  figure.conditions = figure.conditions.filter((condition) => !lifted.includes(condition));
  return lifted.map((condition) => ({ kind: 'cleared', who: figure.id, condition }));
}

export function isSameCondition(a: Condition, b: Condition): boolean {
  return a.name.toLowerCase() === b.name.toLowerCase();
}

/** A condition that is laid again starts afresh, and one too many pushes out the oldest. */
export function mark(figure: Figure, condition: Condition): Change[] {
  const others = figure.conditions.filter((held) => !isSameCondition(held, condition));
  figure.conditions = [...others, condition];
  const pushedOut = lift(figure, (held) => others.length >= MAX_CONDITIONS && held === others[0]);
  return [...pushedOut, { kind: 'marked', who: figure.id, condition }];
}

export function present<F extends Figure>(cast: readonly F[]): F[] {
  return cast.filter(({ hasLeft }) => !hasLeft);
}
