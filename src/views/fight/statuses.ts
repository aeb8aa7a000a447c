import type { Status } from '../../engine/combat/effects.js';
import { intentOf } from '../../engine/combat/forecast.js';
import { type Fight, type Fighter, isStanding } from '../../engine/combat/state.js';
import { statusOf } from '../../engine/combat/statuses.js';
import { nameOf, t } from '../../language/say.js';
import { describeStatus, type Reader, statusesNamedBy } from '../describe.js';
import { spanOf } from '../rules-text/effects.js';
import { commas, dotted, lines, plain } from '../text.js';

const MAX_LEGEND_LENGTH = 900;
const MAX_SPELLED = 2;
const MAX_EMOJI = 8;

/** A fighter's statuses with their figures and how long they last, or by emoji where there are many. */
export function statusLine(fight: Fight, fighter: Fighter): string | null {
  if (fighter.statuses.length > MAX_SPELLED) return statusEmoji(fight, fighter, MAX_EMOJI);
  const shown = fighter.statuses.map(({ id, rounds, amount }) => {
    const status = statusOf(fight, id);
    const name = amount > 0 ? t('fight-status-amount', { status, amount }) : nameOf(status);
    return `${status.emoji} ${plain(spanOf(status, rounds, name))}`;
  });
  return lines(...shown) || null;
}

export function statusEmoji(fight: Fight, { statuses }: Fighter, room: number): string {
  const shown = statuses.slice(0, room).map(({ id }) => statusOf(fight, id).emoji);
  return `${shown.join('')}${statuses.length > shown.length ? '…' : ''}`;
}

export function legendLine(status: Status, reader: Reader): string {
  return `${status.emoji} ${t('fight-rule-of', { name: plain(nameOf(status)), rule: plain(describeStatus(status, reader)) })}`;
}

/**
 * In small print, what each status that is held or intended does, as far as there is room; the guide has them all.
 * Given `names`, it says who holds each, for a board that has no room to.
 */
export function legend(fight: Fight, names: string[] = []): string {
  const standing = fight.fighters.filter(isStanding);
  const held = standing.flatMap(({ statuses }) => statuses.map(({ id }) => statusOf(fight, id)));
  const intended = standing.flatMap((fighter) => intentOf(fight, fighter)?.action.effects ?? []);
  const entries = [...new Set([...held, ...statusesNamedBy(intended, fight)])].map((status) => {
    const holders = standing.filter(({ statuses }) => statuses.some(({ id }) => id === status.id));
    return `-# ${dotted(legendLine(status, fight), plain(commas(holders.flatMap(({ index }) => names[index] ?? []))))}`;
  });
  while (entries.join('\n').length > MAX_LEGEND_LENGTH) entries.pop();
  return entries.join('\n');
}
