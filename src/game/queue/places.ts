import { and, eq } from 'drizzle-orm';
import { queueEntries } from '../../db/schema/index.js';
import { PACES, type Pace } from '../../engine/arena/pace.js';
import { type Place, QUEUE_TIMES } from '../../engine/arena/queue.js';
import { msg } from '../../language/message.js';
import { requireServer, requireSlowRoom, requireStandard } from '../arena/entry.js';
import { standingOf } from '../arena/ratings.js';
import { isRemoved } from '../arena/removals.js';
import { lockPlayers } from '../characters/lock.js';
import { withCharacter } from '../characters/store.js';
import { type Caller, type Game, transact } from '../game.js';
import type { MatchUpdate } from '../matches/match.js';
import { Refusal } from '../refusal.js';
import { noteMember } from '../servers.js';
import { backToWaiting, findEntry, placeOf, removeEntry, rivalOf } from './entries.js';
import { seek } from './pairing.js';

/** With neither, someone else's search has just begun a slow duel with the player. */
export interface Joined {
  duel: MatchUpdate | null;
  place: Place | null;
}

/** Joining again shows the place that the player has. */
export async function joinQueue(game: Game, caller: Caller, pace: Pace, channelId: string): Promise<Joined> {
  const key = { guildId: requireServer(caller, 'duels'), pace, playerId: caller.userId };
  const { rating } = await standingOf(game, key.guildId, key.playerId);
  await withCharacter(game, caller, async (tx, character) => {
    if (await isRemoved(tx, key.guildId, key.playerId)) throw new Refusal(msg('queue-refusal.removed'), 'duel');
    if (await findEntry(tx, key)) return;
    requireStandard(character, 'rated');
    if (pace === 'slow') await requireSlowRoom(tx, key.playerId);
    const [joinedAt, deadline] = [new Date(game.now()), new Date(game.now() + QUEUE_TIMES[pace].lifeMs)];
    const times = { joinedAt, deadline, lookAt: joinedAt };
    await tx
      .insert(queueEntries)
      .values({ ...key, ...times, channelId, characterId: character.id, rating: Math.round(rating) });
    await noteMember(tx, caller);
  });
  // After the commit, so that of two who join together at least one sees the other.
  const duel = await seek(game, key, caller.userId);
  const entry = await findEntry(game.db, key);
  return { duel, place: entry ? placeOf(game, entry) : null };
}

export function leaveQueue(game: Game, caller: Caller, queue: { guildId: string; pace: Pace }): Promise<void> {
  const key = { ...queue, playerId: caller.userId };
  return transact(game, caller, async (tx) => {
    const rivalId = (await findEntry(tx, key))?.rivalId;
    const locked = await lockPlayers(tx, rivalId ? [key.playerId, rivalId] : [key.playerId]);
    const entry = await findEntry(tx, key);
    if (!entry) throw new Refusal(msg('queue-refusal.not-in'), 'queue', 'slow-duels', 'home');
    // One who was found a moment ago is not locked, and is let go by the sweep.
    const rival = entry.rivalId === rivalId ? await rivalOf(tx, entry) : undefined;
    await removeEntry(locked, entry);
    if (rival) await backToWaiting(locked, game, rival);
  });
}

/** How many are in each of the server's queues. Nobody is told who. */
export async function queuesOf({ db }: Game, caller: Caller): Promise<{ pace: Pace; size: number; isIn: boolean }[]> {
  const guildId = requireServer(caller, 'duels');
  return Promise.all(
    PACES.map(async (pace) => ({
      pace,
      size: await db.$count(queueEntries, and(eq(queueEntries.guildId, guildId), eq(queueEntries.pace, pace))),
      isIn: (await findEntry(db, { guildId, pace, playerId: caller.userId })) !== undefined,
    })),
  );
}
