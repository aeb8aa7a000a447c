import { and, eq, inArray, isNotNull, isNull, ne, notExists, or } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import type { Transaction } from '../../db/database.js';
import { matches, players, seats } from '../../db/schema/index.js';
import { FORGOTTEN_NAME } from '../../engine/matches/rename.js';
import { msg } from '../../language/message.js';
import { forgetInArena } from '../arena/forget.js';
import { lockPlayers } from '../characters/lock.js';
import { charactersOf, findPlayer } from '../characters/store.js';
import { type Caller, type Game, transact } from '../game.js';
import { changeLocked } from '../matches/change.js';
import { updateOf } from '../matches/kinds.js';
import type { MatchUpdate } from '../matches/match.js';
import { seatsOf } from '../matches/seats.js';
import { findMatch, findOpenMatches, lockOpenMatches } from '../matches/store.js';
import { redrawRaidsOf } from '../raid/store.js';
import { Refusal } from '../refusal.js';
import { forgetAtTable } from '../scene/privacy.js';
import { renameInMatches } from './names.js';

/**
 * Deletes a player, all at once or not at all. They leave each match as by its own button, so an opponent wins the
 * duel and its stake. `sinceMs` is when they joined, so that an old confirmation cannot delete a new start.
 * Returns the matches whose boards have changed.
 */
export function erasePlayer(game: Game, caller: Caller, sinceMs: number): Promise<MatchUpdate[]> {
  const playerId = caller.userId;
  return transact(game, caller, async (tx) => {
    const isStillThere = async () => (await findPlayer(tx, playerId))?.createdAt.getTime() === sinceMs;
    if (!(await isStillThere())) throw new Refusal(msg('already-erased'));
    await forgetAtTable(tx, playerId);
    await forgetInArena(tx, game, playerId);
    const left = await leaveOpenMatches(tx, game, playerId);
    await lockPlayers(tx, [playerId]);
    if (!(await isStillThere())) throw new Refusal(msg('already-erased'));
    if ((await findOpenMatches(tx, playerId)).length > 0) {
      throw new Refusal(msg('erasure-overtaken'));
    }
    await deleteLoneMatches(tx, playerId);
    const characterIds = (await charactersOf(tx, playerId)).map(({ id }) => id);
    const stillOpen = await renameInMatches(tx, { playerId, characterIds, isWholeSeat: true }, FORGOTTEN_NAME);
    await redrawRaidsOf(tx, playerId);
    // Every column that holds a user's id refers to this row, and goes or is emptied with it.
    await tx.delete(players).where(eq(players.id, playerId));
    const changed = [...stillOpen];
    for (const update of left.filter(({ match }) => !stillOpen.some((open) => open.match.id === match.id))) {
      const kept = await findMatch(tx, update.match.id);
      changed.push(kept ? updateOf(kept) : update);
    }
    return changed;
  }).finally(() => game.forgetPlayer(playerId));
}

/** Every match is locked, and then everyone in any of them, before the first is left. */
async function leaveOpenMatches(tx: Transaction, game: Game, playerId: string): Promise<MatchUpdate[]> {
  const open = await lockOpenMatches(tx, playerId);
  const company: string[] = [];
  for (const { match } of open) company.push(...(await seatsOf(tx, match.id)).flatMap((seat) => seat.playerId ?? []));
  await lockPlayers(tx, company);
  for (const { match, seat } of open) await changeLocked(tx, game, match, ({ take }) => take({ kind: 'leave', seat }));
  return open.map(({ match }) => updateOf(match));
}

/** Finished matches that are nobody else's history. */
async function deleteLoneMatches(tx: Transaction, playerId: string): Promise<void> {
  const other = alias(seats, 'other');
  const company = tx
    .select({ seat: other.seat })
    .from(other)
    .where(and(eq(other.matchId, seats.matchId), or(ne(other.playerId, playerId), isNull(other.playerId))));
  const alone = tx
    .select({ id: seats.matchId })
    .from(seats)
    .where(and(eq(seats.playerId, playerId), notExists(company)));
  await tx.delete(matches).where(and(inArray(matches.id, alone), isNotNull(matches.endedAt)));
}
