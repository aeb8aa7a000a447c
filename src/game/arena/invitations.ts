import { and, eq, lte } from 'drizzle-orm';
import type { Database, Transaction } from '../../db/database.js';
import { invitations } from '../../db/schema/index.js';
import type { Invitation } from '../../engine/arena/invitation.js';
import { type Rank, rankOf } from '../../engine/arena/rating-policy.js';
import { msg } from '../../language/message.js';
import { withdrawCalls } from '../calls/calls.js';
import { findCharacter, type StoredCharacter } from '../characters/store.js';
import { onShards, type Shards } from '../clock/shards.js';
import { type Board, type Caller, type Game, transact } from '../game.js';
import { Refusal } from '../refusal.js';
import { isInvited } from './invitation-calls.js';
import { standingOf } from './ratings.js';

export type StoredInvitation = typeof invitations.$inferSelect;

/** An invitation as one of its controls names it. */
export interface Addressed {
  id: number;
  inviteeId: string | null;
}

export function asShown(stored: StoredInvitation, character: StoredCharacter, rank: Rank | null): Invitation {
  const { id, isRated, wager, bestOf, pace, levelCap, isLevelled, outfit, deadline } = stored;
  const challenger = isLevelled ? null : { ...character, ...outfit };
  return {
    id,
    isRated,
    wager,
    bestOf,
    pace,
    levelCap,
    challenger,
    rank,
    name: character.name,
    deadlineMs: deadline.getTime(),
  };
}

/**
 * A character's invitations once its name has been reset. One to a particular player is withdrawn, with no `shown`:
 * it cannot be drawn again, since only its buttons say whom it is for.
 */
export async function renameInInvitations(game: Game, characterId: number, playerId: string) {
  const theirs = and(eq(invitations.inviterId, playerId), eq(invitations.characterId, characterId));
  const withdrawn = await game.db
    .delete(invitations)
    .where(and(theirs, eq(invitations.isOpenToAll, false)))
    .returning();
  for (const { id } of withdrawn) await withdrawCalls(game.db, `invitation ${id}`);
  const changed = withdrawn.map((stored): { stored: StoredInvitation; shown?: Invitation } => ({ stored }));
  const character = await findCharacter(game.db, characterId);
  for (const stored of await game.db.select().from(invitations).where(theirs)) {
    const rank = stored.isRated ? rankOf(await standingOf(game, stored.guildId, playerId)) : null;
    if (character) changed.push({ stored, shown: asShown(stored, character, rank) });
  }
  return changed;
}

export function invitationsBy({ db }: Game, playerId: string): Promise<StoredInvitation[]> {
  return db.select().from(invitations).where(eq(invitations.inviterId, playerId));
}

/** It is found in its own server, and from anywhere by the player whom it calls. */
export async function findInvitation(db: Database, caller: Caller, id: number): Promise<StoredInvitation | undefined> {
  const [found] = await db.select().from(invitations).where(eq(invitations.id, id));
  return found?.guildId === caller.guildId || (await isInvited(db, id, caller.userId)) ? found : undefined;
}

/** For the player whom its call names. */
export async function invitationTo(game: Game, caller: Caller, id: number): Promise<Invitation> {
  const stored = await findInvitation(game.db, caller, id);
  const character = stored && (await findCharacter(game.db, stored.characterId));
  if (!stored || !character) {
    await withdrawCalls(game.db, `invitation ${id}`, caller.userId);
    throw noLongerOpen();
  }
  if (!(await isInvited(game.db, id, caller.userId))) throw new Refusal(msg('invitation-refusal.for-another'), 'duel');
  return asShown(
    stored,
    character,
    stored.isRated ? rankOf(await standingOf(game, stored.guildId, stored.inviterId)) : null,
  );
}

/** Only one transaction can take an invitation. Its players are locked first, if they are locked at all. */
export async function takeInvitation(tx: Transaction, id: number): Promise<StoredInvitation> {
  const [taken] = await tx.delete(invitations).where(eq(invitations.id, id)).returning();
  if (!taken) throw noLongerOpen();
  await withdrawCalls(tx, `invitation ${id}`);
  return taken;
}

export function noLongerOpen(): Refusal {
  return new Refusal(msg('invitation-refusal.gone'), 'duel', 'board');
}

/** The inviter withdraws it, or the invited declines. */
export function closeInvitation(game: Game, caller: Caller, { id, inviteeId }: Addressed) {
  return transact(game, caller, async (tx) => {
    const found = await findInvitation(tx, caller, id);
    if (!found) throw noLongerOpen();
    const isInviter = found.inviterId === caller.userId;
    if (!isInviter && (found.isOpenToAll || inviteeId !== caller.userId)) {
      throw new Refusal(msg('invitation-refusal.not-yours'), 'duel');
    }
    return { closed: await takeInvitation(tx, id), why: isInviter ? 'withdrawn' : 'declined' } as const;
  });
}

export async function rememberInvitation(game: Game, id: number, board: Board): Promise<void> {
  await game.db.update(invitations).set({ board }).where(eq(invitations.id, id));
}

export async function expireNextInvitation(
  game: Game,
  shards: Shards,
  dueMs: number,
): Promise<StoredInvitation | null> {
  const due = game.db
    .select({ id: invitations.id })
    .from(invitations)
    .where(and(lte(invitations.deadline, new Date(dueMs)), onShards(invitations.guildId, shards)))
    .limit(1)
    .for('update', { skipLocked: true });
  const [expired] = await game.db.delete(invitations).where(eq(invitations.id, due)).returning();
  return expired ?? null;
}
