import type { Duel, Terms } from '../../engine/arena/duel.js';
import { t } from '../../language/say.js';
import { dotted } from '../text.js';

export const NARRATION_LENGTH = 1800;

export function duelTitle(terms: Terms): string {
  if (terms.kind === 'tournament') return t(`stage.${terms.stage}`);
  if (terms.kind === 'spar') return t('duel-title.spar', { strength: t(`strength.${terms.strength}`) });
  return t(`duel-title.${terms.kind}`);
}

/** "Game 2 · Round 3", or the round alone in a single game. */
export function progressOf({ bestOf, games, fight }: Duel): string {
  return dotted(bestOf > 1 && t('duel-game', { game: games.length + 1 }), t('duel-round', { round: fight.round }));
}
