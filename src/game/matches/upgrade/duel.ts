import { type Duel, forBoth } from '../../../engine/arena/duel.js';
import { withId } from './entries.js';
import { upgradeFight } from './fight.js';

export function upgradeDuel(old: Duel): Duel {
  return {
    ...old,
    fight: upgradeFight(old.fight),
    achievements: forBoth((side) => old.achievements[side].map(withId)),
  };
}
