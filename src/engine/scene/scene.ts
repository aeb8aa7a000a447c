import type { Character } from '../character/hero.js';
import type { Figure } from './figure.js';

export const SCENE_IDLE_DAYS = 90;
export const LOG_LIFE_DAYS = 30;

/** The game master's characters have neither a player nor a character. */
export interface CastMember extends Figure {
  playerId: string | null;
  character: Character | null;
}

/** A scene as anyone may see it. */
export interface Scene {
  id: number;
  channelId: string;
  /** `null` once its game master has deleted their data. */
  masterId: string | null;
  /** Both are empty once their author has deleted their data. */
  title: string;
  setting: string;
  cast: CastMember[];
  round: number;
  turnOf: number;
  handovers: number;
  seedHash: string;
  /** `null` until it has ended. */
  seed: string | null;
}
