import { and, eq } from 'drizzle-orm';
import type { Database } from '../../db/database.js';
import { invitations } from '../../db/schema/index.js';
import { INVITATION_LIFE_MS, type Invitation, type Stakes } from '../../engine/arena/invitation.js';
import { rankOf } from '../../engine/arena/rating-policy.js';
import { msg } from '../../language/message.js';
import { findActiveCharacter, type StoredCharacter, withCharacter } from '../characters/store.js';
import type { Caller, Game } from '../game.js';
import { requireNoOpenMatch } from '../matches/seats.js';
import { Refusal } from '../refusal.js';
import { noteMember } from '../servers.js';
import { requireFit, requireServer, requireSlowRoom, requireWagerAllowed } from './entry.js';
import { callInvited, wantsMention } from './invitation-calls.js';
import { asShown, type StoredInvitation } from './invitations.js';
import { standingOf } from './ratings.js';

/** Of each pace. */
const MAX_OPEN_INVITATIONS = 5;

export type Footing = Pick<StoredInvitation, 'isLevelled' | 'levelCap'>;

export interface Proposal extends Stakes {
  /** `null` invites anyone. */
  opponent: { id: string; isBot: boolean } | null;
  /** Where it is made. */
  channelId: string;
  /** A rematch keeps the footing of the duel that it follows. */
  rematch?: Footing & { rematchOf: number };
}

export interface Offered {
  invitation: Invitation;
  inviteeId: string | null;
  /** Its message is to notify the invited. */
  isMentioned: boolean;
}

/** Nothing is held yet, and the inviter is free to play on: both are checked again on acceptance. */
export async function invite(game: Game, caller: Caller, offer: Proposal): Promise<Offered> {
  const { opponent, isRated, wager, bestOf, pace } = offer;
  const guildId = requireServer(caller, 'duels');
  if (opponent?.id === caller.userId) throw new Refusal(msg('arena-refusal.yourself'), 'duel');
  if (opponent?.isBot) throw new Refusal(msg('arena-refusal.bot'), 'duel');
  await requireWagerAllowed(game, guildId, wager);
  const rank = isRated ? rankOf(await standingOf(game, guildId, caller.userId)) : null;
  const isMentioned = opponent !== null && (await wantsMention(game, opponent.id));
  return withCharacter(game, caller, async (tx, character) => {
    const footing = offer.rematch ?? (await footingOf(tx, offer, character));
    requireFit(character, { ...offer, ...footing });
    if (pace === 'slow') await requireSlowRoom(tx, caller.userId);
    else await requireNoOpenMatch(tx, caller.userId, msg('in-match.invite'));
    if (
      (await tx.$count(invitations, and(eq(invitations.inviterId, caller.userId), eq(invitations.pace, pace)))) >=
      MAX_OPEN_INVITATIONS
    ) {
      throw new Refusal(msg('invitation-refusal.too-many', { count: MAX_OPEN_INVITATIONS }), 'duel');
    }
    const { id: characterId, level, weaponId, armorId } = character;
    const [stored] = await tx
      .insert(invitations)
      .values({
        ...{ guildId, characterId, isRated, wager, bestOf, pace, ...footing },
        inviterId: caller.userId,
        outfit: { level, weaponId, armorId },
        isOpenToAll: opponent === null,
        deadline: new Date(game.now() + INVITATION_LIFE_MS[pace]),
      })
      .onConflictDoNothing()
      .returning();
    if (!stored) throw new Refusal(msg('invitation-refusal.rematch-offered'), 'duel');
    await noteMember(tx, caller);
    if (opponent) await callInvited(tx, game, stored, opponent.id, isMentioned ? null : offer.channelId);
    return { invitation: asShown(stored, character, rank), inviteeId: opponent?.id ?? null, isMentioned };
  });
}

/** Nobody stakes gold against a level that they did not choose to face. */
async function footingOf(db: Database, { opponent, isRated, wager }: Proposal, own: StoredCharacter): Promise<Footing> {
  if (isRated || wager === 0) return { isLevelled: isRated, levelCap: null };
  if (!opponent) return { isLevelled: true, levelCap: null };
  const theirs = await findActiveCharacter(db, opponent.id);
  return { isLevelled: false, levelCap: Math.max(own.level, theirs?.level ?? 1) };
}
