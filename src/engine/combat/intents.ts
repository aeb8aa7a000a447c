import { pickWeighted } from '../dice.js';
import { actionOf, BASIC_ATTACK, reachOf, roundsUntilReady } from './moves.js';
import type { Resolution } from './resolution.js';
import { type Fighter, fighterAt, isMonster, isStanding, type MonsterKit, type MonsterMove } from './state.js';
import { defaultTarget, targetByStrategy, targetsFor } from './targeting.js';

/** The weight of the basic attack among a monster's moves, and of a move that states none. */
const DEFAULT_WEIGHT = 2;

/** Has every monster decide, in the open, what it will do this round. */
export function declareIntents(resolution: Resolution): void {
  for (const monster of resolution.fight.fighters) {
    if (!isMonster(monster) || !isStanding(monster)) continue;
    const action = nextAction(resolution, monster);
    const target = aim(resolution, monster, action).index;
    const slot = monster.kit.moves.indexOf(action);
    monster.move = slot < 0 ? { kind: 'attack', target } : { kind: 'ability', slot, target };
  }
}

/** Monsters whose target has left choose another, who picks afresh, so that nobody is hit unwarned. */
export function redirectIntents(resolution: Resolution): void {
  const { fight, events } = resolution;
  for (const monster of fight.fighters.filter(isMonster)) {
    const { move } = monster;
    if (!move || move.kind === 'defend' || isStanding(fighterAt(fight, move.target))) continue;
    const action = actionOf(monster, move) ?? BASIC_ATTACK;
    const target = aim(resolution, monster, action);
    monster.move = { ...move, target: target.index };
    if (reachOf(monster, action) !== 'enemy') continue;
    target.move = null;
    events.push({ kind: 'turned', actor: monster.index, target: target.index });
  }
}

function aim({ fight, dice }: Resolution, monster: Fighter<MonsterKit>, action: MonsterMove): Fighter {
  return action.target === 'enemy'
    ? targetByStrategy(targetsFor(fight, monster, action), monster.kit.strategy, dice)
    : defaultTarget(fight, monster, action);
}

function nextAction({ fight, dice }: Resolution, monster: Fighter<MonsterKit>): MonsterMove {
  const { kit } = monster;
  const pattern = kit.phases[monster.phase - 1]?.pattern ?? kit.pattern;
  if (pattern.length > 0) {
    const id = pattern[monster.patternStep++ % pattern.length];
    return kit.moves.find((move) => move.id === id) ?? BASIC_ATTACK;
  }
  const ready = kit.moves.filter((move) => roundsUntilReady(fight, monster, move) === 0);
  return pickWeighted<MonsterMove>([BASIC_ATTACK, ...ready], (move) => move.weight ?? DEFAULT_WEIGHT, dice);
}
