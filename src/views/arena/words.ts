import { DUEL as CONTROLS } from '../../controls/duels.js';
import { LEADERBOARD } from '../../controls/records.js';
import type { Strength } from '../../engine/arena/duel.js';
import { t } from '../../language/say.js';
import { type Button, button, type Screen } from '../screen.js';

export const DUEL = '🤺';
export const SLOW_EMOJI = '🐌';

export const PARTNER_EMOJI: Record<Strength, string> = {
  easy: '🐣',
  normal: '🥊',
  hard: '🔥',
};

/** Given an invitation or a tournament, it opens the loadout of the character that its presser has there. */
export function loadoutButton(occasion?: Parameters<typeof CONTROLS.loadout>[0]): Button {
  return button(t('arena-loadout'), CONTROLS.loadout(occasion), { emoji: '✨' });
}

export function historyButton(): Button {
  return button(t('history.mine'), LEADERBOARD.history(), { emoji: '📜' });
}

/** Notifies one user, which only a newly posted message does. */
export function calling(userId: string, call: 'invitation.call', shown: Screen): Screen {
  return { ...shown, content: t(call, { player: `<@${userId}>` }), pings: [userId] };
}
