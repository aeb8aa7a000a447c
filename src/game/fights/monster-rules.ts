import type { FightEvent } from '../../engine/combat/events.js';
import { expire, withdraw } from '../../engine/combat/fight.js';
import { seatsIn } from '../../engine/combat/state.js';
import type { MatchStates } from '../../engine/matches/match.js';
import type { MatchRules } from '../matches/match.js';

/** What a fight and a sortie share. `note` credits the heroes with what has happened, and passes it on. */
export function monsterRules<K extends 'fight' | 'sortie'>(
  note: (state: MatchStates[K], events: FightEvent[]) => FightEvent[],
  aloneWaitMs: number,
): Omit<MatchRules<K>, 'settle'> {
  const hasCompany = ({ fight }: MatchStates[K]) => seatsIn(fight.fighters).length > 1;
  const callOff = ({ fight }: MatchStates[K]) => {
    fight.outcome = { kind: 'abandoned' };
  };
  return {
    fightOf: ({ fight }) => fight,
    afterMove(state, events) {
      note(state, events);
      return [];
    },
    expire(state, dice) {
      if (hasCompany(state)) return note(state, expire(state.fight, dice));
      callOff(state);
      return [];
    },
    leave: (state, seat, dice) => note(state, withdraw(state.fight, seat, dice)),
    callOff,
    seatsInPlay: ({ fight }) => seatsIn(fight.fighters),
    isOver: ({ fight }) => fight.outcome !== null,
    // When someone leaves, monsters may turn on the rest, who get the whole clock to answer.
    turnKey: ({ fight }) => `${fight.round} ${seatsIn(fight.fighters).length}`,
    waitMs: (state, clockMs) => (hasCompany(state) ? clockMs : aloneWaitMs),
  };
}
