import { LRUCache } from 'lru-cache';
import type { Account } from '../characters/account.js';
import type { Aim, Seated } from './match.js';

const MAX_KEPT = 500;

export interface Recent extends Seated {
  /** The account of the character who plays it. */
  account?: Account;
}

/**
 * Lone players' matches as this process last wrote them, which spares the next press its read. A copy may be out of
 * date, so nothing that is worked out from one counts, or is shown, unless the write's version checks pass. Playing
 * changes a copy in place, so each is handed out once.
 */
export class RecentMatches {
  readonly #byPlayer = new LRUCache<string, Recent>({ max: MAX_KEPT });

  keep(playerId: string, recent: Recent): void {
    this.#byPlayer.set(playerId, recent);
  }

  forget(playerId: string): Recent | undefined {
    const recent = this.#byPlayer.peek(playerId);
    this.#byPlayer.delete(playerId);
    return recent;
  }

  /** The open match, if the control was drawn for it as it stands. */
  takeMatch(playerId: string, { matchId, turn }: Aim): Recent | undefined {
    const recent = this.forget(playerId);
    return recent && !recent.match.endedAt && recent.match.id === matchId && recent.match.turn === turn
      ? recent
      : undefined;
  }

  /** The account as the player's last match left it. */
  takeAccount(playerId: string): Account | undefined {
    const recent = this.forget(playerId);
    return recent?.match.endedAt ? recent.account : undefined;
  }
}
