import { weaknessOf } from '../../engine/combat/damage.js';
import { standingHeroes } from '../../engine/combat/fight.js';
import { incomingDamage } from '../../engine/combat/forecast.js';
import { legalMoves } from '../../engine/combat/moves.js';
import { type Fight, isMonster, isStanding } from '../../engine/combat/state.js';
import { describeAction } from '../describe.js';
import { plain } from '../text.js';
import { intentOf } from './fighters.js';

/** One thing to learn from the board as it stands, for a character's first fight. */
export function lessonFor(fight: Fight): string | null {
  const [hero] = standingHeroes(fight);
  const monsters = fight.fighters.filter(isMonster).filter(isStanding);
  const [monster] = monsters;
  if (!hero || !monster) return null;
  const incoming = incomingDamage(fight, hero);
  if (monsters.some((one) => intentOf(one)?.heavy)) {
    return `A heavy blow is coming, for ${incoming} damage. **Defend** goes first and softens it.`;
  }
  if (fight.round === 1) {
    return 'The ➜ line is what your enemy **intends** to do this round. Press **Attack** to roll a d20: a 1 misses and a 20 is critical.';
  }
  const usable = legalMoves(fight, hero).flatMap(
    (move) => (move.kind === 'ability' && hero.kit.slots[move.slot]) || [],
  );
  const ability = usable.find(({ target }) => target === 'enemy') ?? usable[0];
  if (fight.round === 2 && ability) {
    const does = describeAction(ability, { statuses: fight.statuses, attack: hero.kit.attack });
    return `The green buttons are **abilities**. Try **${plain(ability.name)}**: ${plain(does)}. Mana comes back each round. **Defend** softens a big blow.`;
  }
  if (fight.round === 3) {
    return `${incoming} damage is coming. **Defend** goes first and softens it, which pays best against a blow marked heavy.`;
  }
  const weakness = weaknessOf(monster.kit);
  if (fight.round === 4 && weakness) {
    return `This enemy is weak to **${weakness}** blows and resists the other kind. The menu shows what each move would deal.`;
  }
  return fight.round <= 4
    ? 'The menu shows what each move would deal, and **Guide** explains every move and status.'
    : 'That is all there is to it. Finish the job!';
}
