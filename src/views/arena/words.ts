import type { Strength, Tally } from '../../engine/arena/duel.js';
import { PLACEMENT_DUELS, tierOf } from '../../engine/arena/rating-policy.js';
import { type Button, button, controlId, type Screen } from '../screen.js';
import { count } from '../text.js';

export const DUEL = '🤺';

export const PARTNER_EMOJI: Record<Strength, string> = {
  easy: '🐣',
  normal: '🥊',
  hard: '🔥',
};

export function tierText(rating: number, duels: number): string {
  const tier = tierOf(rating, duels);
  return tier ? `${tier.emoji} ${tier.name}` : `provisional (${duels}/${PLACEMENT_DUELS} duels)`;
}

export function ratingText(rating: number, duels: number): string {
  return `**${Math.round(rating)}** · ${tierText(rating, duels)}`;
}

export function tallyText({ wins, losses, draws }: Tally): string {
  return `${count(wins, 'win')}, ${count(losses, 'loss', 'losses')}${draws > 0 ? `, ${count(draws, 'draw')}` : ''}`;
}

export function shortTally({ wins, losses, draws }: Tally): string {
  return `${wins}W ${losses}L${draws > 0 ? ` ${draws}D` : ''}`;
}

export function loadoutButton(): Button {
  return button('Arena loadout', controlId('duel', 'loadout'), { emoji: '✨' });
}

/** Notifies one user, which only a newly posted message does. */
export function calling(userId: string, words: string, shown: Screen): Screen {
  return { ...shown, content: `<@${userId}>, ${words}`, pings: [userId] };
}
