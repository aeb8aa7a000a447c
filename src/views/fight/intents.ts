import { findById } from '../../engine/catalog.js';
import type { Effect } from '../../engine/combat/effects.js';
import { type Intent, intentOf } from '../../engine/combat/forecast.js';
import { type Fight, type Fighter, isHero } from '../../engine/combat/state.js';
import { actionName } from '../../language/names.js';
import { figure, nameOf, t } from '../../language/say.js';
import { EMOJI } from '../style.js';
import { cut, plain } from '../text.js';

const MAX_SIDE_EFFECTS = 3;
const BRIEF_ACTION_LENGTH = 18;

/** What a monster will do, to whom and for how much. In brief, all that can goes by its emoji. */
export function intentLine(fight: Fight, monster: Fighter, names: string[], isBrief: boolean): string | null {
  const intent = intentOf(fight, monster);
  if (!intent) return null;
  if (intent.lostTo) return `➜ ${t(`fight-intent-lost.${intent.lostTo}`)}`;
  const { action, reach, target } = intent;
  const isLone = fight.fighters.filter(isHero).length === 1;
  const isObvious = reach === 'enemy' ? isLone : reach === 'ally' && target.index === monster.index;
  const whole = actionName(monster.kit, action);
  const name = plain(isBrief ? cut(whole, BRIEF_ACTION_LENGTH) : whole);
  const others = action.effects.map((effect) => sideEffect(fight, effect, isBrief)).filter(Boolean);
  const does = [damageOf(intent, isBrief), ...[...new Set(others)].slice(0, MAX_SIDE_EFFECTS)].filter(Boolean);
  return `➜ ${t('fight-intent', {
    action: action.heavy ? `${EMOJI.warning} ${isBrief ? name : t('fight-heavy', { name })}` : name,
    reach: isObvious ? 'self' : reach,
    target: names[target.index] ?? '',
    does: does.join(isBrief ? ' ' : ' · '),
  })}`;
}

function damageOf({ blows }: Intent, isBrief: boolean): string | null {
  if (blows.length === 0) return null;
  const figures = blows.map(({ damage }) => damage);
  const range = new Set([Math.min(...figures), Math.max(...figures)]);
  const amount = [...range].map(figure).join('–');
  return isBrief ? `💥**${amount}**` : t('fight-intent-damage', { amount });
}

function sideEffect(fight: Fight, effect: Effect, isBrief: boolean): string | null {
  const shown = (emoji: string, words: string) => (isBrief ? emoji : `${emoji} ${words}`);
  switch (effect.kind) {
    case 'status': {
      const status = findById(fight.statuses, effect.status);
      if (!status) return null;
      const name = plain(nameOf(status));
      const chance = effect.chancePercent;
      return shown(status.emoji, chance ? t('fight-intent-chance', { name, percent: chance }) : name);
    }
    case 'damage':
      if (effect.drainPercent) return shown('💚', t('fight-intent-does.heal'));
      return effect.to === 'enemies' ? t('fight-intent-does.damage') : null;
    case 'mana':
      return effect.amount < 0 ? shown(EMOJI.mana, t('fight-intent-does.mana')) : null;
    case 'heal':
      return shown('💚', t('fight-intent-does.heal'));
    default:
      return t(`fight-intent-does.${effect.kind}`);
  }
}
