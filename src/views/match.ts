import type { ShownMatch } from '../engine/matches/match.js';
import { t } from '../language/say.js';
import { costOfForfeit, duelScreen } from './arena/duel.js';
import { descentLobbyScreen } from './descent/lobby.js';
import { costOfFleeing, fightMatchScreen } from './fight/fight-match.js';
import { lobbyScreen } from './lobby.js';
import { questScreen } from './quest/board.js';
import { costOfRetreat } from './quest/party.js';
import { sortieScreen } from './raid/sortie.js';
import type { Screen } from './screen.js';

/** The board of any match. Only an opening board has a picture: an ordinary move draws nothing. */
export function matchScreen(match: ShownMatch, isOpening = false): Screen {
  switch (match.kind) {
    case 'lobby':
      if (match.state.plan.kind === 'sortie') return lobbyScreen(match, { terms: t('sortie-lobby-terms') });
      return match.state.plan.kind === 'descent' ? descentLobbyScreen(match, match.state.plan) : lobbyScreen(match);
    case 'fight':
      return fightMatchScreen(match, isOpening);
    case 'quest':
      return questScreen(match, isOpening);
    case 'sortie':
      return sortieScreen(match);
    case 'duel':
      return duelScreen(match, isOpening);
  }
}

/** What leaving would cost, for the question that comes first. */
export function costOfLeaving(match: ShownMatch, seat: number): string {
  switch (match.kind) {
    case 'lobby':
      return t('lobby-leaving');
    case 'fight':
      return match.state.sceneId ? t('scene-fight-fleeing') : costOfFleeing(match.state.fight, seat);
    case 'quest':
      return costOfRetreat(match.state, seat);
    case 'sortie':
      return t('sortie-leaving');
    case 'duel':
      return costOfForfeit(match.state);
  }
}
