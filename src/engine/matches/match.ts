import type { Duel } from '../arena/duel.js';
import type { Pace } from '../arena/pace.js';
import type { FightEvent } from '../combat/events.js';
import { publicView } from '../combat/fight.js';
import type { Fight, PublicFight } from '../combat/state.js';
import type { Roll } from '../dice.js';
import type { Quest } from '../quest/state.js';
import type { Sortie } from '../raid/sortie.js';
import type { QuestNotes } from '../records/quest-notes.js';
import type { FightMatch } from './fight-match.js';
import type { Input } from './input.js';
import type { Lobby } from './lobby.js';

/** The state of each kind of match. It names players by seat only, never by their Discord id. */
export interface MatchStates {
  lobby: Lobby;
  fight: FightMatch;
  quest: Quest;
  duel: Duel;
  sortie: Sortie;
}

export type MatchKind = keyof MatchStates;

export type MatchEvent = FightEvent;

/** One change to a match, as its record keeps it. */
export interface Step extends QuestNotes {
  /** On the step that began the match: the state that it left. Release 0.1.0 did not keep it. */
  start?: { rules: number; state: MatchStates[MatchKind] };
  /** What was done. Steps that release 0.1.0 stored have none. */
  inputs?: Input[];
  /** The number of the first of `rolls`. */
  firstRoll: number;
  rolls: Roll[];
  events: MatchEvent[];
}

type Public<Part> = Part extends Fight ? PublicFight : Part;
export type PublicState<State> = { [Field in keyof State]: Public<State[Field]> };

/** A match's state without its secrets. */
export function publicState(state: MatchStates[MatchKind]): PublicState<MatchStates[MatchKind]> {
  const shown = 'fight' in state && state.fight ? { ...state, fight: publicView(state.fight) } : state;
  return shown as PublicState<MatchStates[MatchKind]>;
}

/** A match as its board may show it. */
export type ShownMatch<K extends MatchKind = MatchKind> = {
  [Kind in K]: {
    id: number;
    kind: Kind;
    state: PublicState<MatchStates[Kind]>;
    /** Goes up whenever there is something new to decide. Buttons carry it, so an old one does nothing. */
    turn: number;
    pace: Pace;
    deadlineMs: number | null;
    isOver: boolean;
    seedHash: string;
    /** `null` until the match is over. */
    seed: string | null;
  };
}[K];

/** Which day's dungeon a match is a run of, if any. Everyone gets the same rooms, so to show one spoils them. */
export function dailyIn(match: ShownMatch): NonNullable<Quest['daily']> | null {
  return (match.kind === 'quest' && match.state.daily) || null;
}

/** Sparring with an arena pick, which would give that pick away to anyone who watched. */
export function isRehearsal(
  match: { kind: 'duel'; state: Pick<Duel, 'terms'> } | { kind: Exclude<MatchKind, 'duel'> },
): boolean {
  return match.kind === 'duel' && match.state.terms.kind === 'spar' && match.state.terms.isLevelled;
}
