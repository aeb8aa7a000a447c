import type { Tactic } from '../../engine/combat/effects.js';
import type { FightEvent, Revealed } from '../../engine/combat/events.js';
import { nameOf, t } from '../../language/say.js';
import { EMOJI } from '../style.js';
import { plain } from '../text.js';

export const TACTIC_EMOJI: Record<Tactic, string> = { attack: EMOJI.attack, guard: EMOJI.defend, feint: '🎭' };
export const SHAKEN_EMOJI = '😵';

type ReadEvent = Extract<FightEvent, { kind: 'revealed' | 'riposted' | 'shaken' }>;

export function cycleLine(): string {
  return t('duel-cycle');
}

/** The lines of narration that only a duel has. `name` gives a fighter's, already escaped. */
export function readLine(event: ReadEvent, name: (index: number) => string): string {
  if (event.kind === 'riposted') return `↩️ ${t('duel-riposte', { name: name(event.actor) })}`;
  if (event.kind === 'shaken')
    return `${SHAKEN_EMOJI} ${t('duel-shaken', { name: name(event.target), tactic: event.tactic })}`;
  const [won, lost] = event.picks;
  if (event.result === 'even') return `⚖️ ${t('duel-even', { move: moveName(won), other: moveName(lost) })}`;
  const values = { reader: name(won.actor), outread: name(lost.actor), move: moveName(won), beaten: moveName(lost) };
  return `👁️ ${event.result === 'read' ? t('duel-read', { ...values, tactic: won.tactic }) : t('duel-stumble', values)}`;
}

function moveName(pick: Revealed): string {
  return `${TACTIC_EMOJI[pick.tactic]} ${pick.name ? plain(nameOf(pick)) : t(`duel-basic.${pick.tactic}`)}`;
}
