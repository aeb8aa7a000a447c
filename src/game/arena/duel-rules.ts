import { partnerMoves } from '../../engine/arena/duel.js';
import { changerOf, expireDuel, isBetweenGames, isDuelOver, leaveDuel, nextGame } from '../../engine/arena/series.js';
import { HOUR_MS } from '../../engine/days.js';
import { noteDeeds } from '../../engine/matches/fight-match.js';
import { quickDice } from '../../engine/policies/index.js';
import type { MatchRules } from '../matches/match.js';
import { settleDuel } from './settle.js';

/** A sparring partner is patient. */
const SPAR_WAIT_MS = 12 * HOUR_MS;
/** Choosing a class and its abilities takes longer than a pick. */
const LEAST_BREAK_MS = 120_000;

export const duelRules: MatchRules<'duel'> = {
  fightOf: (duel) => (isBetweenGames(duel) ? null : duel.fight),
  afterMove(duel, events, dice, secret) {
    noteDeeds(duel.deeds, events);
    if (duel.terms.kind !== 'spar') return [];
    // A fresh secret for every pick, so that earlier picks say nothing about this one.
    return noteDeeds(duel.deeds, partnerMoves(duel, dice, quickDice(secret())));
  },
  move(duel, seat, move, dice) {
    const mayStart = isBetweenGames(duel) && (changerOf(duel) ?? seat) === seat;
    if (move.kind !== 'next-game' || !mayStart) return { reason: 'not-now' };
    nextGame(duel, move.change, dice);
    return [];
  },
  expire(duel, dice) {
    if (duel.terms.kind !== 'spar') return noteDeeds(duel.deeds, expireDuel(duel, dice));
    duelRules.callOff(duel);
    return [];
  },
  leave: leaveDuel,
  callOff({ fight }) {
    fight.outcome = { kind: 'abandoned' };
  },
  // Whoever leaves ends the duel, so both seats close together.
  seatsInPlay: ({ fight }) => fight.fighters.flatMap(({ seat }) => seat ?? []),
  isOver: isDuelOver,
  turnKey: (duel) => `${duel.games.length} ${duel.fight.round} ${isBetweenGames(duel)}`,
  waitMs(duel, clockMs) {
    if (duel.terms.kind === 'spar') return SPAR_WAIT_MS;
    return isBetweenGames(duel) ? Math.max(clockMs, LEAST_BREAK_MS) : clockMs;
  },
  settle: settleDuel,
};
