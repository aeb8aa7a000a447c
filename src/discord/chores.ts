import { expireNextInvitation } from '../game/arena/invitations.js';
import { expireNextMatch } from '../game/clock/expire.js';
import type { Shards } from '../game/clock/shards.js';
import type { Game } from '../game/game.js';
import { tendNextPlace } from '../game/queue/tend.js';
import { tendNextRaid } from '../game/raid/tend.js';
import { advanceNextTournament } from '../game/tournaments/sweep.js';
import { openNextWeekly } from '../game/tournaments/weekly.js';
import { withPacks } from './audience.js';
import type { Broadcast } from './reply.js';
import { expiryBroadcast, tournamentBroadcast } from './show-arena.js';
import { broadcastOf } from './show-match.js';
import { raidBroadcast } from './show-raid.js';

/** Does one piece of work that is due, and says what to show for it; `null` when there is none left. */
type Chore = (game: Game, shards: Shards, dueMs: number) => Promise<Broadcast[] | null>;

export const CHORES: Chore[] = [
  async (game, shards, dueMs) => {
    const expired = await expireNextMatch(game, shards, dueMs);
    return expired && [broadcastOf(game, expired)];
  },
  async (game, shards, dueMs) => {
    const expired = await expireNextInvitation(game, shards, dueMs);
    return expired && [expiryBroadcast(expired)];
  },
  async (game, shards, dueMs) => ((await openNextWeekly(game, shards, dueMs)) ? [] : null),
  async (game, shards, dueMs) => {
    const advanced = await advanceNextTournament(game, shards, dueMs);
    return advanced && [tournamentBroadcast(game, advanced)];
  },
  async (game, shards, dueMs) => {
    const tended = await tendNextRaid(game, shards, dueMs);
    return tended && [withPacks(game.catalog, () => raidBroadcast(game, tended))];
  },
  async (game, shards, dueMs) => ((await tendNextPlace(game, shards, dueMs)) ? [] : null),
];
