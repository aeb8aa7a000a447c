import type { Transaction } from '../../db/database.js';
import { CONFIRM_MS, type Place } from '../../engine/arena/queue.js';
import { msg } from '../../language/message.js';
import { callPlayer } from '../calls/calls.js';
import { lockPlayers } from '../characters/lock.js';
import { type Caller, type Game, requireFirstDelivery, transact } from '../game.js';
import { changeLocked } from '../matches/change.js';
import { updateOf } from '../matches/kinds.js';
import type { Match, MatchUpdate } from '../matches/match.js';
import { hasOpenMatch, requireNoOpenMatch } from '../matches/seats.js';
import { findOpenMatch, lockMatch } from '../matches/store.js';
import { Refusal } from '../refusal.js';
import { askToConfirm, changeEntry, type Entry, findEntry, placeOf, rivalOf, stopCalling } from './entries.js';
import { beginQueued, footingIn } from './pairing.js';

export type Confirmed = ({ duel: MatchUpdate } | { place: Place }) & {
  /** The sparring bout that it put an end to. */
  stopped: MatchUpdate[];
};

/** Says that the caller is there for their live pairing. The duel begins if their opponent has just said so too. */
export async function confirmReady(game: Game, caller: Caller, guildId: string): Promise<Confirmed> {
  const key = { guildId, pace: 'live', playerId: caller.userId } as const;
  const seen = await findEntry(game.db, key);
  const rivalId = seen?.rivalId;
  if (!rivalId) {
    await requireFirstDelivery(game, caller);
    throw noPairing(seen);
  }
  const footing = await footingIn(game, guildId);
  return transact(game, caller, async (tx) => {
    const bout = await lockSparring(tx, caller.userId);
    const locked = await lockPlayers(tx, [caller.userId, rivalId]);
    const own = await findEntry(tx, key);
    const rival = own?.rivalId === rivalId ? await rivalOf(tx, own) : undefined;
    if (!own || !rival) throw noPairing(own);
    if (bout) await changeLocked(tx, game, bout, ({ take }) => take({ kind: 'call-off' }));
    await requireNoOpenMatch(tx, caller.userId, msg('queue-refusal.in-match'));
    const stopped = bout ? [updateOf(bout)] : [];

    // Downtime extends the wait, but never how long a player can be taken to be there.
    const isFresh = rival.readyAt !== null && game.now() - rival.readyAt.getTime() <= CONFIRM_MS;
    if (isFresh && !(await hasOpenMatch(tx, rivalId))) {
      const duel = await beginQueued(locked, game, [rival, own], footing, caller.userId);
      await callPlayer(tx, game, rivalId, {
        ...{ about: `match ${duel.match.id}`, call: { kind: 'duel-begun' }, guildId, channelId: rival.channelId },
        untilMs: game.now() + footing.turnSeconds * 1000,
      });
      return { duel, stopped };
    }
    if (rival.readyAt) await askToConfirm(locked, game, [own, rival], caller.userId);
    await changeEntry(locked, own, { readyAt: new Date(game.now()) });
    await stopCalling(tx, own);
    return { place: placeOf(game, own), stopped };
  });
}

async function lockSparring(tx: Transaction, playerId: string): Promise<Match | null> {
  const seated = (await findOpenMatch(tx, playerId))?.match;
  const bout = seated?.kind === 'duel' && seated.state.terms.kind === 'spar' ? await lockMatch(tx, seated.id) : null;
  return bout?.endedAt ? null : bout;
}

function noPairing(entry: Entry | undefined): Refusal {
  if (entry) return new Refusal(msg('queue-refusal.still-looking'), 'queue');
  return new Refusal(msg('queue-refusal.not-in'), 'queue', 'board');
}
