import { partnerMoves } from '../../engine/arena/duel.js';
import { expire, withdraw } from '../../engine/combat/fight.js';
import { noteDeeds } from '../../engine/matches/fight-match.js';
import { quickDice } from '../../engine/policies/index.js';
import type { MatchRules } from '../matches/match.js';
import { settleDuel } from './settle.js';

/** A sparring partner is patient. */
const SPAR_WAIT_MS = 12 * 3_600_000;

export const duelRules: MatchRules<'duel'> = {
  fightOf: ({ fight }) => fight,
  afterMove(duel, events, dice, secret) {
    noteDeeds(duel.deeds, events);
    if (duel.terms.kind !== 'spar') return [];
    // A fresh secret for every pick, so that earlier picks say nothing about this one.
    return noteDeeds(duel.deeds, partnerMoves(duel, dice, quickDice(secret())));
  },
  expire(duel, dice) {
    if (duel.terms.kind !== 'spar') return noteDeeds(duel.deeds, expire(duel.fight, dice));
    duelRules.callOff(duel);
    return [];
  },
  leave: ({ fight }, seat, dice) => withdraw(fight, seat, dice),
  callOff({ fight }) {
    fight.outcome = { kind: 'abandoned' };
  },
  // Whoever leaves ends the duel, so both seats close together.
  seatsInPlay: ({ fight }) => fight.fighters.flatMap(({ seat }) => seat ?? []),
  isOver: ({ fight }) => fight.outcome !== null,
  turnKey: ({ fight }) => fight.round,
  waitMs: ({ terms }, clockMs) => (terms.kind === 'spar' ? SPAR_WAIT_MS : clockMs),
  settle: settleDuel,
};
