import { and, eq, lte } from 'drizzle-orm';
import type { Database, Transaction } from '../../db/database.js';
import { invitations } from '../../db/schema/index.js';
import type { Invitation, Stakes } from '../../engine/arena/invitation.js';
import { type Rank, rankOf } from '../../engine/arena/rating-policy.js';
import { msg } from '../../language/message.js';
import { findActiveCharacter, findCharacter, type StoredCharacter, withCharacter } from '../characters/store.js';
import { onShards, type Shards } from '../clock/shards.js';
import { type Board, type Caller, type Game, transact } from '../game.js';
import { requireNoOpenMatch } from '../matches/seats.js';
import { Refusal } from '../refusal.js';
import { noteMember } from '../servers.js';
import { requireFit, requireServer, requireWagerAllowed } from './entry.js';
import { standingOf } from './ratings.js';

export const INVITATION_LIFE_MS = 300_000;
const MAX_OPEN_INVITATIONS = 5;

export type StoredInvitation = typeof invitations.$inferSelect;
export type Footing = Pick<StoredInvitation, 'isLevelled' | 'levelCap'>;

export interface Proposal extends Stakes {
  /** `null` invites anyone. */
  opponent: { id: string; isBot: boolean } | null;
  /** A rematch keeps the footing of the duel that it follows. */
  rematch?: Footing & { rematchOf: number };
}

/** An invitation as one of its controls names it. */
export interface Addressed {
  id: number;
  inviteeId: string | null;
}

/** Nothing is held yet, and the inviter is free to play on: both are checked again on acceptance. */
export async function invite(game: Game, caller: Caller, offer: Proposal): Promise<Invitation> {
  const { opponent, isRated, wager, bestOf } = offer;
  const guildId = requireServer(caller, 'duels');
  if (opponent?.id === caller.userId) throw new Refusal(msg('arena-refusal.yourself'), 'duel');
  if (opponent?.isBot) throw new Refusal(msg('arena-refusal.bot'), 'duel');
  await requireWagerAllowed(game, guildId, wager);
  const rank = isRated ? rankOf(await standingOf(game, guildId, caller.userId)) : null;
  return withCharacter(game, caller, async (tx, character) => {
    const footing = offer.rematch ?? (await footingOf(tx, offer, character));
    requireFit(character, { ...offer, ...footing });
    await requireNoOpenMatch(tx, caller.userId, msg('in-match.invite'));
    if ((await tx.$count(invitations, eq(invitations.inviterId, caller.userId))) >= MAX_OPEN_INVITATIONS) {
      throw new Refusal(msg('invitation-refusal.too-many', { count: MAX_OPEN_INVITATIONS }), 'duel');
    }
    const { id: characterId, level, weaponId, armorId } = character;
    const [stored] = await tx
      .insert(invitations)
      .values({
        ...{ guildId, characterId, isRated, wager, bestOf, ...footing },
        inviterId: caller.userId,
        outfit: { level, weaponId, armorId },
        isOpenToAll: opponent === null,
        deadline: new Date(game.now() + INVITATION_LIFE_MS),
      })
      .onConflictDoNothing()
      .returning();
    if (!stored) throw new Refusal(msg('invitation-refusal.rematch-offered'), 'duel');
    await noteMember(tx, caller);
    return asShown(stored, character, rank);
  });
}

/** Nobody stakes gold against a level that they did not choose to face. */
async function footingOf(db: Database, { opponent, isRated, wager }: Proposal, own: StoredCharacter): Promise<Footing> {
  if (isRated || wager === 0) return { isLevelled: isRated, levelCap: null };
  if (!opponent) return { isLevelled: true, levelCap: null };
  const theirs = await findActiveCharacter(db, opponent.id);
  return { isLevelled: false, levelCap: Math.max(own.level, theirs?.level ?? 1) };
}

function asShown(stored: StoredInvitation, character: StoredCharacter, rank: Rank | null): Invitation {
  const { id, isRated, wager, bestOf, levelCap, isLevelled, outfit, deadline } = stored;
  const challenger = isLevelled ? null : { ...character, ...outfit };
  return {
    id,
    isRated,
    wager,
    bestOf,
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

export async function findInvitation(db: Database, caller: Caller, id: number): Promise<StoredInvitation | undefined> {
  const isHere = eq(invitations.guildId, caller.guildId ?? '');
  const [found] = await db
    .select()
    .from(invitations)
    .where(and(eq(invitations.id, id), isHere));
  return found;
}

/** Only one transaction can take an invitation. Its players are locked first, if they are locked at all. */
export async function takeInvitation(tx: Transaction, id: number): Promise<StoredInvitation> {
  const [taken] = await tx.delete(invitations).where(eq(invitations.id, id)).returning();
  if (!taken) throw noLongerOpen();
  return taken;
}

export function noLongerOpen(): Refusal {
  return new Refusal(msg('invitation-refusal.gone'), 'duel', 'board');
}

/** The inviter withdraws it, or the invited declines. */
export function closeInvitation(game: Game, caller: Caller, { id, inviteeId }: Addressed) {
  return transact(game, caller, async (tx): Promise<'withdrawn' | 'declined'> => {
    const found = await findInvitation(tx, caller, id);
    if (!found) throw noLongerOpen();
    const isInviter = found.inviterId === caller.userId;
    if (!isInviter && (found.isOpenToAll || inviteeId !== caller.userId)) {
      throw new Refusal(msg('invitation-refusal.not-yours'), 'duel');
    }
    await takeInvitation(tx, id);
    return isInviter ? 'withdrawn' : 'declined';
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
