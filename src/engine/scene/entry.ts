import type { Trait } from '../character/traits.js';
import type { Roll } from '../dice.js';
import type { FightEnding } from '../matches/fight-match.js';
import type { Thrown } from '../notation/throw.js';
import type { Change } from './figure.js';

export const MAX_SCENE_TITLE = 80;
export const MAX_SETTING = 300;
export const MAX_SPEECH = 1000;
export const MAX_ENTRIES = 2000;

/** A figure's id, or one who has no figure. */
export type Who = number | 'master' | 'onlooker';

/** What happened in a scene. It names nobody, so it can outlive a player's data; only made-up conditions are taken out. */
export type Happening =
  | { kind: 'title' | 'handed-over' | 'ended' }
  | { kind: 'entered' | 'left' | 'said'; who: Who }
  | { kind: 'round'; round: number; changes: Change[] }
  | { kind: 'attacked' | 'defended' | 'rested' | 'ruled'; who: Who; changes: Change[] }
  | { kind: 'used'; who: Who; ability: { id: string; name: string }; changes: Change[] }
  | { kind: 'rolled'; who: Who; thrown: Thrown }
  | { kind: 'checked'; who: Who; trait: Trait; faces: number[]; needed: number | null; isPushed: boolean }
  | { kind: 'fight'; matchId: number; party: number[]; foes: { id: string; name: string }[] };

/** A line of a scene's log. */
export interface LogEntry {
  happening: Happening;
  /** What its author typed: a title, a speech, a roll's label, or a name or condition that they made up. */
  words: string | null;
  /** Kept from the log until the scene ends. */
  isSecret: boolean;
  firstRoll: number;
  rolls: Roll[];
  /** Of a fight that is over. */
  ending: FightEnding | null;
}

/** Where a roll stands among a scene's committed dice. */
export interface Commitment {
  sceneId: number;
  firstRoll: number;
  lastRoll: number;
}
