import { type Dice, pickOne } from '../dice.js';
import { attackOf } from './damage.js';
import type { Action } from './effects.js';
import { alliesOf, enemiesOf, type Fight, type Fighter, isHero, isStanding, type Strategy } from './state.js';
import { hasFlag, statusOf } from './statuses.js';

/** The enemies that a single attack can reach: those who taunt, or else those not hidden, or else any. */
function reachableEnemies(fight: Fight, actor: Fighter): Fighter[] {
  const enemies = enemiesOf(fight, actor);
  if (enemies.length < 2) return enemies;
  const taunting = enemies.filter((enemy) => hasFlag(fight, enemy, 'taunts'));
  if (taunting.length > 0) return taunting;
  const visible = enemies.filter((enemy) => !hasFlag(fight, enemy, 'hides'));
  return visible.length > 0 ? visible : enemies;
}

/** Whom an action may be aimed at. One that needs no aim is aimed at its user. */
export function targetsFor(fight: Fight, actor: Fighter, action: Action): Fighter[] {
  if (action.target === 'enemy') return reachableEnemies(fight, actor);
  return action.target === 'ally' ? alliesOf(fight, actor) : [actor];
}

/** The target when none is named: the enemy last attacked or else the weakest, or the ally who is worst off. */
export function defaultTarget(fight: Fight, actor: Fighter, action: Action): Fighter {
  const targets = targetsFor(fight, actor, action);
  const [chosen] =
    action.target === 'enemy'
      ? best(targets, (enemy) => (enemy.index === actor.lastTarget ? 0 : -enemy.health))
      : best(targets, (ally) => -ally.health / ally.kit.maxHealth);
  return chosen ?? actor;
}

/** Ties are rolled for, so that no seat is singled out. */
export function targetByStrategy(candidates: Fighter[], strategy: Strategy, dice: Dice): Fighter {
  return pickOne(best(candidates, PREFERENCES[strategy]), dice);
}

/** Whoever stands in the way of a single attack on `target`. */
export function protectorOf(fight: Fight, target: Fighter): Fighter | undefined {
  const cover = target.statuses.find((held) => held.source !== target.index && statusOf(fight, held.id).covers);
  const protector = cover && fight.fighters[cover.source];
  return protector && isStanding(protector) ? protector : undefined;
}

const PREFERENCES: Record<Strategy, (fighter: Fighter) => number> = {
  random: () => 0,
  everyone: () => 0,
  weakest: (fighter) => -fighter.health,
  strongest: (fighter) => attackOf(fighter.kit),
  healer: (fighter) => Number(isHero(fighter) && fighter.kit.slots.some(healsAllies)),
};

function healsAllies(action: Action | null): boolean {
  if (action?.target !== 'ally' && action?.target !== 'allies') return false;
  return action.effects.some(({ kind }) => kind === 'heal');
}

function best(fighters: Fighter[], score: (fighter: Fighter) => number): Fighter[] {
  if (fighters.length < 2) return fighters;
  const top = Math.max(...fighters.map(score));
  return fighters.filter((fighter) => score(fighter) === top);
}
