import { pickWeighted } from '../dice.js';
import { BASIC_ATTACK, roundsUntilReady } from './moves.js';
import type { Scene } from './scene.js';
import { type Fighter, isMonster, isStanding, type MonsterKit, type MonsterMove } from './state.js';
import { defaultTarget, targetByStrategy, targetsFor } from './targeting.js';

/** The weight of the basic attack among a monster's moves, and of a move that states none. */
const DEFAULT_WEIGHT = 2;

/** Has every monster decide, in the open, what it will do this round. */
export function declareIntents(scene: Scene): void {
  const { fight, dice } = scene;
  for (const monster of fight.fighters) {
    if (!isMonster(monster) || !isStanding(monster)) continue;
    const action = nextAction(scene, monster);
    const { index: target } =
      action.target === 'enemy'
        ? targetByStrategy(targetsFor(fight, monster, action), monster.kit.strategy, dice)
        : defaultTarget(fight, monster, action);
    const slot = monster.kit.moves.indexOf(action);
    monster.move = slot < 0 ? { kind: 'attack', target } : { kind: 'ability', slot, target };
  }
}

function nextAction({ fight, dice }: Scene, monster: Fighter<MonsterKit>): MonsterMove {
  const { kit } = monster;
  const pattern = kit.phases[monster.phase - 1]?.pattern ?? kit.pattern;
  if (pattern.length > 0) {
    const id = pattern[monster.patternStep++ % pattern.length];
    return kit.moves.find((move) => move.id === id) ?? BASIC_ATTACK;
  }
  const ready = kit.moves.filter((move) => roundsUntilReady(fight, monster, move) === 0);
  return pickWeighted<MonsterMove>([BASIC_ATTACK, ...ready], (move) => move.weight ?? DEFAULT_WEIGHT, dice);
}
