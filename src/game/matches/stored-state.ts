import type { Lineup, StoredState } from '../../db/schema/matches.js';
import type { Fight } from '../../engine/combat/state.js';
import type { MatchKind, MatchStates } from '../../engine/matches/match.js';

type State = MatchStates[MatchKind];

const fightIn = (state: object) => ('fight' in state ? (state.fight as Fight | null) : null);

/** A state as its two columns hold it. */
export function splitState(state: State): { state: StoredState; lineup: Lineup } {
  const fight = fightIn(state);
  if (!fight) return { state, lineup: { kits: [], statuses: [] } };
  const fighters = fight.fighters.map((fighter) => ({ ...fighter, kit: undefined }));
  return {
    state: { ...state, fight: { ...fight, fighters, statuses: undefined } },
    lineup: { kits: fight.fighters.map(({ kit }) => kit), statuses: fight.statuses },
  };
}

/** Puts the lineup back into a state that has just been read. */
export function joinState(state: StoredState, { kits, statuses }: Lineup): State {
  const fight = fightIn(state);
  if (fight) {
    fight.statuses = statuses;
    for (const fighter of fight.fighters) Object.assign(fighter, { kit: kits[fighter.index] });
  }
  return state as State;
}
