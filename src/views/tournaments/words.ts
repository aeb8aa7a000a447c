import { LEADERBOARD } from '../../controls/records.js';
import { TOURNAMENT } from '../../controls/tournaments.js';
import { REAL_CUP } from '../../engine/tournaments/bracket.js';
import type { CupCall, TournamentPlan } from '../../engine/tournaments/tournament.js';
import { t } from '../../language/say.js';
import { DUEL } from '../arena/words.js';
import { stepButton } from '../next-steps.js';
import { type Button, button, buttons, type Row } from '../screen.js';
import { EMOJI } from '../style.js';
import { dotted, fromNow } from '../text.js';

export const CUP_NEEDS = { entrants: REAL_CUP.entrants, duels: REAL_CUP.foughtDuels };

/** "Swiss · slow · best of three". */
export function planLine({ format, pace, bestOf }: TournamentPlan): string {
  return dotted(
    t(`tournament-plan.${format}`),
    t(`tournament-plan.${pace}`),
    bestOf > 1 && t('tournament-plan.series'),
  );
}

/** Discord shows it in each reader's own time zone. */
export function dayAndTime(atMs: number): string {
  return `<t:${Math.ceil(atMs / 1000)}:F>`;
}

export function cupCallWording({ tournamentId: id, why, byMs }: CupCall) {
  const text = t(`tournament-call.${why}`, { when: fromNow(byMs) });
  if (why === 'check-in') return { text, label: t('tournament-button.here'), controlId: TOURNAMENT.here({ id }) };
  if (why === 'bye') return { text, label: t('step.tournament'), controlId: TOURNAMENT.show({ id }) };
  return { text, label: t('tournament-button.play'), controlId: TOURNAMENT.play({ id }) };
}

/** The ways on from a tournament that has ended. */
export function afterwards(): Row[] {
  const winners = button(t('tournament-button.champions'), LEADERBOARD.open({ kind: 'tournaments' }), { emoji: '📊' });
  return buttons(openButton(t('tournament-button.new')), winners, stepButton('home'));
}

export function openButton(label: string): Button {
  return button(label, TOURNAMENT.new(), { style: 'primary', emoji: EMOJI.trophy });
}

export function refreshButton(id: number): Button {
  return button(t('tournament-button.refresh'), TOURNAMENT.refresh({ id }), { emoji: '🔄' });
}

export function playButton(id: number): Button {
  return button(t('tournament-button.play'), TOURNAMENT.play({ id }), { style: 'success', emoji: DUEL });
}

export function joinButton(id: number, style?: 'success'): Button {
  return button(t('tournament-button.join'), TOURNAMENT.join({ id }), { style, emoji: '🙋' });
}
