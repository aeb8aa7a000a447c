import type { MatchKind, MatchStates } from '../../../engine/matches/match.js';
import { upgradeDuel } from './duel.js';
import { upgradeFightMatch } from './fight-match.js';
import { upgradeLobby } from './lobby.js';
import { upgradeQuest } from './quest.js';

/** The shape of stored state that this release writes. Raising it takes an upgrade from each earlier one. */
export const STATE_FORMAT = 2;

/** Each is given a state of format 1 under today's type, and says where the two differ. */
const FROM_FORMAT_1: { [K in MatchKind]?: (old: MatchStates[K]) => MatchStates[K] } = {
  lobby: upgradeLobby,
  fight: upgradeFightMatch,
  quest: upgradeQuest,
  duel: upgradeDuel,
};

/** A stored state in today's shape. Its kits are new objects, so the next write stores them. */
export function upgradeState<K extends MatchKind>(kind: K, format: number, state: MatchStates[K]): MatchStates[K] {
  return format === STATE_FORMAT ? state : (FROM_FORMAT_1[kind]?.(state) ?? state);
}
