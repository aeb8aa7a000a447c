import { LRUCache } from 'lru-cache';
import type { Seated } from './match.js';
import type { Aim } from './play.js';

/** A fight takes about 20 KB of memory, and a quest several times that. */
const MAX_KEPT = 500;

/**
 * Lone players' matches as this process last wrote them, which spares the next press its read. A copy may be out of
 * date, so nothing that is worked out from one counts, or is shown, unless the write's version check passes.
 */
export class RecentMatches {
  readonly #byPlayer = new LRUCache<string, Seated>({ max: MAX_KEPT });

  keep(playerId: string, seated: Seated): void {
    this.#byPlayer.set(playerId, seated);
  }

  /** A move changes its match in place, so a copy is handed out once, and only to a press on the board that shows it. */
  take(playerId: string, { matchId, turn }: Aim): Seated | undefined {
    const seated = this.#byPlayer.get(playerId);
    this.#byPlayer.delete(playerId);
    return seated?.match.id === matchId && seated?.match.turn === turn ? seated : undefined;
  }
}
