import { findById } from '../../engine/catalog.js';
import type { Action } from '../../engine/combat/effects.js';
import type { Cause } from '../../engine/combat/events.js';
import { FEINT } from '../../engine/combat/moves.js';
import { fighterAt, type Kit } from '../../engine/combat/state.js';
import { actionName, actionText } from '../../language/names.js';
import { nameOf, t, varied } from '../../language/say.js';
import { EMOJI } from '../style.js';
import { plain } from '../text.js';
import type { Event, Telling } from './telling.js';

/** With more fighters than this, an ordinary hit goes without comment. */
const MAX_CHATTY_FIGHTERS = 3;

export function tellAction(told: Telling, event: Event<'acted'>, position: number): void {
  told.opening = event;
  const name = told.name(event.actor);
  if (event.move === 'feint') {
    told.start(
      `${FEINT.emoji} ${told.isTerse ? t('told-used', { name, action: t('duel-basic.feint') }) : varied('duel-feinted', told.turn(position), { name })}`,
    );
    return;
  }
  if (event.move === 'attack') {
    const roll = told.events.slice(position).find((later) => later.kind === 'rolled');
    told.start(`${EMOJI.attack} ${t('told-attacked', { name, target: roll ? told.name(roll.target) : '' })}`);
    return;
  }
  const { kit } = fighterAt(told.cast, event.actor);
  const known = actionUsed(kit, event);
  const flavour = !told.isTerse && known?.lines?.[told.turn(position) % known.lines.length];
  const line = flavour && plain(actionText(kit, event, flavour));
  const action = plain(actionName(kit, event));
  const [vivid, bare] =
    event.move === 'defend'
      ? [line && t('told-line', { name, line }), t('told-defends', { name })]
      : [line && t('told-line-of-action', { name, line, action }), t('told-used', { name, action })];
  told.start(`${known?.emoji ?? EMOJI.magical} ${vivid || bare}`);
}

export function tellRoll(told: Telling, event: Event<'rolled'>): void {
  const { d20, result, target } = event;
  const isFoiled = told.events.some(
    (other) => other.kind === 'revealed' && other.result !== 'even' && other.picks[1].actor === event.actor,
  );
  if (isFoiled && result === 'miss') {
    told.add(`${EMOJI.die}${d20} ${t('duel-foiled')}`);
    told.opening = null;
    return;
  }
  const isUnnamed = result === 'miss' && told.opening?.move !== 'attack';
  const whom = isUnnamed && t('told-unharmed', { name: told.name(target) });
  told.detail([`${EMOJI.die}${d20}`, verdictOn(told, event), whom].filter(Boolean).join(' '));
  told.opening = null;
}

function verdictOn(told: Telling, { d20, result, rollNumber }: Event<'rolled'>): string {
  if (told.isTerse) return result === 'hit' ? '' : t(`told-terse.${result}`);
  const turn = told.turn(rollNumber);
  if (result !== 'hit')
    return varied(result === 'critical' ? 'told-critical' : d20 === 1 ? 'told-fumble' : 'told-miss', turn);
  return told.opening && told.cast.fighters.length <= MAX_CHATTY_FIGHTERS ? varied('told-hit', turn) : '·';
}

export function tellDamage(told: Telling, event: Event<'damaged'>, position: number): void {
  const { target, amount, left, cause, isCombo, matchup = 'even', absorbed } = event;
  const name = told.name(target);
  const statuses = told.statusesGiven(target, position + 1);
  const health =
    statuses.length > 0 ? t('told-health-and-statuses', { name, left, statuses }) : t('told-health', { name, left });
  const sentences = told.isTerse
    ? [`${name} −${amount} → ${left}`, ...statuses]
    : [
        t('told-damaged', { name, amount }),
        isCombo && t('told-combo'),
        matchup !== 'even' && t(`told-matchup.${matchup}`),
        absorbed && t('told-absorbed', { amount: absorbed }),
        left > 0 && health,
      ];
  const words = sentences.filter(Boolean).join(' ');
  if (cause.kind === 'action' && told.events[position - 1]?.kind === 'rolled') told.add(words);
  else tellCaused(told, cause, words);
}

export function tellHealing(told: Telling, { target, amount, left, cause }: Event<'healed'>): void {
  const name = told.name(target);
  if (amount > 0) tellCaused(told, cause, t('told-healed', { name, amount, left }));
  else if (told.opening) told.add(t('told-unhurt', { name }));
}

/** Statuses in a row share a sentence, with the damage if they follow it. Defend's own goes without saying. */
export function tellStatuses(told: Telling, { target }: Event<'afflicted'>, position: number): void {
  const before = told.events[position - 1];
  const isTold = (before?.kind === 'damaged' || before?.kind === 'afflicted') && before.target === target;
  if (isTold || told.opening?.move === 'defend') return;
  told.add(t('told-statuses', { name: told.name(target), statuses: told.statusesGiven(target, position) }));
}

function tellCaused(told: Telling, cause: Cause, words: string): void {
  if (cause.kind === 'action') {
    told.detail(words);
  } else if (cause.kind === 'lingering') {
    const emoji = findById(told.cast.statuses, cause.id)?.emoji ?? EMOJI.magical;
    told.start(`${emoji} ${t('told-by', { cause: plain(nameOf(cause)), told: words })}`);
  } else {
    told.start(`⌛ ${t('told-by', { cause: t('told-exhaustion'), told: words })}`);
  }
}

function actionUsed(kit: Kit, { id, move }: Event<'acted'>): Action | undefined {
  if (kit.kind === 'monster') return findById(kit.moves, id);
  if (move === 'defend') return kit.defend;
  return move === 'item'
    ? findById(kit.items, id)
    : (kit.slots.find((slot) => slot?.id === id) ?? findById(kit.spares, id));
}
