import type { MatchKind } from '../../engine/matches/match.js';
import { duelRules } from '../arena/duel-rules.js';
import { fightRules } from '../fights/fight-rules.js';
import { questRules } from '../quest/quest-rules.js';
import { sortieRules } from '../raid/sortie-rules.js';
import { lobbyRules } from './lobby-rules.js';
import { type Match, type MatchRules, type MatchUpdate, shown } from './match.js';

export function rulesOf(match: { kind: MatchKind }): MatchRules<MatchKind> {
  const rules: { [K in MatchKind]: MatchRules<K> } = {
    lobby: lobbyRules,
    fight: fightRules,
    quest: questRules,
    duel: duelRules,
    sortie: sortieRules,
  };
  return rules[match.kind] as MatchRules<MatchKind>;
}

/** Several players are in it, or may join. */
export function hasCompany(match: Match): boolean {
  return match.kind === 'lobby' || rulesOf(match).seatsInPlay(match.state).length > 1;
}

export function isShared(match: Match): boolean {
  return hasCompany(match) || match.boards.length > 1;
}

export function updateOf(match: Match): MatchUpdate {
  return { match: shown(match), boards: match.boards, version: match.version, isShared: isShared(match) };
}
