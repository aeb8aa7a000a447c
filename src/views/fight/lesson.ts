import { weaknessOf } from '../../engine/combat/damage.js';
import { standingHeroes } from '../../engine/combat/fight.js';
import { incomingDamage } from '../../engine/combat/forecast.js';
import { legalMoves } from '../../engine/combat/moves.js';
import { type Fight, type Fighter, isMonster, isStanding } from '../../engine/combat/state.js';
import { describeAction } from '../describe.js';
import { plain } from '../text.js';
import { intentOf } from './fighters.js';

/** The first opponent has no heavy blow or weakness, so those are taught when they come up, until this level. */
const LAST_COACHED_LEVEL = 3;

/** One thing to learn from the board as it stands, for a character's first fight. */
export function lessonFor(fight: Fight): string | null {
  const [hero] = standingHeroes(fight);
  const monster = fight.fighters.filter(isMonster).find(isStanding);
  if (!hero || !monster) return null;
  const incoming = incomingDamage(fight, hero);
  const warning = heavyBlowWarning(fight, hero);
  if (warning) return warning;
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

/** A tip for a lone beginner's next few fights, when the board calls for one. */
export function coachingFor(fight: Fight): string | null {
  const [hero, ...others] = standingHeroes(fight);
  if (!hero || others.length > 0 || hero.kit.level > LAST_COACHED_LEVEL) return null;
  const opener = 'From here on, **Attack** alone will not do: use your **abilities**, and aim at any weakness shown.';
  return heavyBlowWarning(fight, hero) ?? (fight.round === 1 ? opener : null);
}

function heavyBlowWarning(fight: Fight, hero: Fighter): string | null {
  const incoming = incomingDamage(fight, hero);
  const isHeavy = fight.fighters.filter(isMonster).some((monster) => intentOf(monster)?.heavy);
  return isHeavy && incoming > 0
    ? `A heavy blow is coming, for ${incoming} damage. **Defend** goes first and softens it.`
    : null;
}
