import type { Status } from '../../engine/combat/effects.js';
import { intentOf } from '../../engine/combat/forecast.js';
import { type Fight, type Fighter, isStanding } from '../../engine/combat/state.js';
import { statusOf } from '../../engine/combat/statuses.js';
import { nameOf, t } from '../../language/say.js';
import { describeStatus, type Reader, statusesNamedBy } from '../describe.js';
import { describeSpan } from '../rules-text/effects.js';
import { plain } from '../text.js';

const MAX_LEGEND_LENGTH = 700;
const MAX_SPELLED = 2;
const MAX_NAMED = 3;
const MAX_EMOJI = 4;

/** A fighter's statuses in full, or by name, or by emoji, as their number allows. */
export function statusLine(fight: Fight, fighter: Fighter): string | null {
  const { length } = fighter.statuses;
  if (length === 0 || length > MAX_NAMED) return statusEmoji(fight, fighter) || null;
  const shown = fighter.statuses.map(({ id, rounds, amount }) => {
    const status = statusOf(fight, id);
    return `${status.emoji} ${plain(length > MAX_SPELLED ? nameOf(status) : describeSpan(status, rounds, amount))}`;
  });
  return shown.join(length > MAX_SPELLED ? ' · ' : '\n');
}

export function statusEmoji(fight: Fight, { statuses }: Fighter): string {
  const shown = statuses.slice(0, statuses.length > MAX_EMOJI ? MAX_EMOJI - 1 : MAX_EMOJI);
  const rest = statuses.length - shown.length;
  return `${shown.map(({ id }) => statusOf(fight, id).emoji).join('')}${rest > 0 ? `+${rest}` : ''}`;
}

export function legendLine(status: Status, reader: Reader): string {
  return `${status.emoji} ${t('fight-rule-of', { name: plain(nameOf(status)), rule: plain(describeStatus(status, reader)) })}`;
}

/** In small print, what each status that is held or intended does, as far as there is room. The guide has them all. */
export function legend(fight: Fight): string {
  const standing = fight.fighters.filter(isStanding);
  const held = standing.flatMap(({ statuses }) => statuses.map(({ id }) => statusOf(fight, id)));
  const intended = standing.flatMap((fighter) => intentOf(fight, fighter)?.action.effects ?? []);
  const entries = [...new Set([...held, ...statusesNamedBy(intended, fight)])].map(
    (status) => `-# ${legendLine(status, fight)}`,
  );
  while (entries.join('\n').length > MAX_LEGEND_LENGTH) entries.pop();
  return entries.join('\n');
}
