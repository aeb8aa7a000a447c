import { and, eq, lte } from 'drizzle-orm';
import type { Database, Transaction } from '../../db/database.js';
import { invitations } from '../../db/schema/index.js';
import { type Invitation, MAX_WAGER } from '../../engine/arena/duel.js';
import { duelsIn } from '../../engine/arena/rating-policy.js';
import { msg } from '../../language/message.js';
import { type StoredCharacter, withCharacter } from '../characters/store.js';
import { onShards, type Shards } from '../clock/shards.js';
import { type Board, type Caller, type Game, transact } from '../game.js';
import { requireNoOpenMatch } from '../matches/seats.js';
import { Refusal, requireBetween } from '../refusal.js';
import { noteMember } from '../servers.js';
import { requireStandard } from './loadout.js';
import { standingOf } from './ratings.js';

export const INVITATION_LIFE_MS = 300_000;
const MAX_OPEN_INVITATIONS = 5;

export type StoredInvitation = typeof invitations.$inferSelect;

export interface Stakes {
  isRated: boolean;
  wager: number;
}

export interface Proposal extends Stakes {
  /** `null` invites anyone. */
  opponent: { id: string; isBot: boolean } | null;
  rematchOf?: number;
}

/** An invitation as one of its controls names it. */
export interface Addressed {
  id: number;
  inviteeId: string | null;
}

export function requireServer({ guildId }: Caller, what: string): string {
  if (guildId) return guildId;
  throw new Refusal(`${what} belong to a server. Try again in one; here you can still spar.`, 'duel', 'home');
}

/** Nothing is held yet, and the inviter is free to play on: both are checked again on acceptance. */
export async function invite(game: Game, caller: Caller, offer: Proposal): Promise<Invitation> {
  const { opponent, isRated, wager, rematchOf } = offer;
  const guildId = requireServer(caller, 'Duels between players');
  if (opponent?.id === caller.userId)
    throw new Refusal('You cannot duel yourself. Invite someone else, or spar.', 'duel');
  if (opponent?.isBot) throw new Refusal('Bots do not duel. Invite a person, or take on a sparring partner.', 'duel');
  await requireWagerAllowed(game, guildId, wager);
  const standing = isRated ? await standingOf(game, guildId, caller.userId) : null;
  return withCharacter(game, caller, async (tx, character) => {
    requireFit(character, offer);
    await requireNoOpenMatch(tx, caller.userId, msg('in-match.invite'));
    if ((await tx.$count(invitations, eq(invitations.inviterId, caller.userId))) >= MAX_OPEN_INVITATIONS) {
      throw new Refusal(
        `You have ${MAX_OPEN_INVITATIONS} invitations waiting. Withdraw one, or let it run out.`,
        'duel',
      );
    }
    const { id: characterId, level, weaponId, armorId } = character;
    const deadlineMs = game.now() + INVITATION_LIFE_MS;
    const [stored] = await tx
      .insert(invitations)
      .values({
        ...{ guildId, characterId, isRated, wager, rematchOf },
        inviterId: caller.userId,
        outfit: { level, weaponId, armorId },
        isOpenToAll: opponent === null,
        deadline: new Date(deadlineMs),
      })
      .onConflictDoNothing()
      .returning({ id: invitations.id });
    if (!stored) throw new Refusal('A rematch is already on offer. Look for its invitation in the channel.', 'duel');
    await noteMember(tx, caller);
    const rating = standing && { rating: standing.rating, duels: duelsIn(standing) };
    return { id: stored.id, challenger: character, rating, isRated, wager, deadlineMs };
  });
}

export async function requireWagerAllowed(game: Game, guildId: string, wager: number): Promise<void> {
  if (wager === 0) return;
  requireBetween('A wager', wager, 1, MAX_WAGER);
  if (!(await game.settingsFor(guildId)).wagers) {
    throw new Refusal('Wagers are turned off in this server. Duel without one.', 'duel');
  }
}

export function requireFit(character: StoredCharacter, { isRated, wager }: Stakes): void {
  if (isRated) requireStandard(character, 'rated duels');
  if (wager > 0) requireStandard(character, 'wagers');
  if (character.gold >= wager) return;
  const message = `The wager is ${wager} gold, and ${character.name} has ${character.gold}. Duel for less, or win more in a fight.`;
  throw new Refusal(message, 'duel', 'fight');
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
  return new Refusal(
    'That invitation has been answered, or has run out. You can post one of your own.',
    'duel',
    'board',
  );
}

/** The inviter withdraws it, or the invited declines. */
export function closeInvitation(game: Game, caller: Caller, { id, inviteeId }: Addressed) {
  return transact(game, caller, async (tx): Promise<'withdrawn' | 'declined'> => {
    const found = await findInvitation(tx, caller, id);
    if (!found) throw noLongerOpen();
    const isInviter = found.inviterId === caller.userId;
    if (!isInviter && (found.isOpenToAll || inviteeId !== caller.userId)) {
      throw new Refusal('That invitation is not yours to turn down. You can post one of your own.', 'duel');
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
