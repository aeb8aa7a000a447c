import { weaknessOf } from '../../engine/combat/damage.js';
import { standingHeroes } from '../../engine/combat/fight.js';
import { intentOf, shownDamage } from '../../engine/combat/forecast.js';
import { legalMoves } from '../../engine/combat/moves.js';
import { type Fight, type Fighter, isMonster, isStanding } from '../../engine/combat/state.js';
import { nameOf, t } from '../../language/say.js';
import { describeAction } from '../describe.js';
import { plain } from '../text.js';

/** The first opponent has no heavy blow or weakness, so those are taught when they come up, until this level. */
const LAST_COACHED_LEVEL = 3;

/** One thing to learn from the board as it stands, for a character's first fight. */
export function lessonFor(fight: Fight): string | null {
  const [hero] = standingHeroes(fight);
  const monster = fight.fighters.filter(isMonster).find(isStanding);
  if (!hero || !monster) return null;
  const warning = heavyBlowWarning(fight, hero);
  if (warning) return warning;
  if (fight.round === 1) return t('lesson-intents');
  const usable = legalMoves(fight, hero).flatMap(
    (move) => (move.kind === 'ability' && hero.kit.slots[move.slot]) || [],
  );
  const ability = usable.find(({ target }) => target === 'enemy') ?? usable[0];
  if (fight.round === 2 && ability) {
    const rule = describeAction(ability, { statuses: fight.statuses, attack: hero.kit.attack });
    return t('lesson-abilities', { ability: plain(nameOf(ability)), rule: plain(rule) });
  }
  const damage = shownDamage(fight, hero);
  if (fight.round === 3 && damage > 0) return t('lesson-defend', { damage });
  const weakness = weaknessOf(monster.kit);
  if (fight.round === 4 && weakness) return t(`lesson-weakness.${weakness}`);
  return t(fight.round <= 4 ? 'lesson-menu' : 'lesson-over');
}

/** A tip for a lone beginner's next few fights, when the board calls for one. */
export function coachingFor(fight: Fight): string | null {
  const [hero, ...others] = fight.fighters.filter(({ seat }) => seat !== null);
  if (!hero || others.length > 0 || hero.kit.level > LAST_COACHED_LEVEL) return null;
  return heavyBlowWarning(fight, hero) ?? (fight.round === 1 ? t('lesson-beyond-attack') : null);
}

function heavyBlowWarning(fight: Fight, hero: Fighter): string | null {
  const heavy = fight.fighters.map((fighter) => intentOf(fight, fighter)).find((intent) => intent?.action.heavy);
  const damage = heavy?.blows.find(({ target }) => target.index === hero.index)?.damage;
  return damage ? t('lesson-heavy', { damage }) : null;
}
