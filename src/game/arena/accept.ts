import { eq } from 'drizzle-orm';
import { invitations } from '../../db/schema/index.js';
import { isLevelled } from '../../engine/arena/duel.js';
import { INVITATION_LIFE_MS } from '../../engine/arena/invitation.js';
import { msg } from '../../language/message.js';
import { callPlayer } from '../calls/calls.js';
import { lockPlayers } from '../characters/lock.js';
import { activeCharacter, findCharacter } from '../characters/store.js';
import { type Caller, type Game, requireFirstDelivery, transact } from '../game.js';
import { updateOf } from '../matches/kinds.js';
import type { MatchUpdate } from '../matches/match.js';
import { seatsOf } from '../matches/seats.js';
import { Refusal } from '../refusal.js';
import { beginDuel, type DuelOpening } from './begin.js';
import { requireFit, requireWagerAllowed } from './entry.js';
import { type Addressed, findInvitation, noLongerOpen, takeInvitation } from './invitations.js';
import { invite, type Offered, type Proposal } from './invite.js';
import { openSeason } from './seasons.js';
import { lookBackInItsServer } from './slow-duels.js';

/** An inviter may have looked away by this long after inviting. */
const ATTENTION_MS = 20_000;

/** Begins the duel and holds both stakes, or does nothing. The invitation's message becomes the board. */
export async function acceptInvitation(game: Game, caller: Caller, { id, inviteeId }: Addressed): Promise<MatchUpdate> {
  const offered = await findInvitation(game.db, caller, id);
  if (!offered) {
    await requireFirstDelivery(game, caller);
    throw noLongerOpen();
  }
  const { guildId, inviterId, isRated, wager, bestOf, pace } = offered;
  if (inviterId === caller.userId) throw new Refusal(msg('invitation-refusal.own'), 'duel');
  if (!offered.isOpenToAll && inviteeId !== caller.userId) {
    throw new Refusal(msg('invitation-refusal.for-another'), 'duel');
  }
  await requireWagerAllowed(game, guildId, wager);
  const { turnSeconds } = await game.settingsFor(guildId);
  // Checked here too, so that a press that is bound to fail starts no season.
  requireFit(await activeCharacter(game, caller.userId), offered);
  const terms: DuelOpening['terms'] = isRated
    ? { kind: 'rated', season: await openSeason(game, guildId) }
    : { kind: 'friendly', isLevelled: offered.isLevelled };

  return transact(game, caller, async (tx) => {
    const locked = await lockPlayers(tx, [inviterId, caller.userId]);
    const { board, outfit, characterId } = await takeInvitation(tx, id);
    const accepter = await activeCharacter(game, caller.userId, tx);
    const challenger = await findCharacter(tx, characterId);
    if (!challenger) throw new Refusal(msg('invitation-refusal.retired'), 'duel');
    requireFit(accepter, offered);
    const channelId = (caller.board ?? board)?.channelId ?? null;
    const match = await beginDuel(locked, game, {
      ...{ guildId, terms, wager, bestOf, turnSeconds, pace },
      channelIds: [channelId, channelId],
      duellists: [{ ...challenger, ...outfit }, accepter],
      callerId: caller.userId,
      board: caller.board ?? board,
    });
    if (pace === 'slow') return updateOf(match);
    // The invitation turns into the board by an edit, which notifies nobody, and the inviter's clock is running.
    const invitedAtMs = offered.deadline.getTime() - INVITATION_LIFE_MS.live;
    await callPlayer(tx, game, inviterId, {
      about: `match ${match.id}`,
      call: { kind: 'duel-begun' },
      guildId,
      channelId,
      delayMs: Math.max(0, invitedAtMs + ATTENTION_MS - game.now()),
      untilMs: game.now() + turnSeconds * 1000,
    });
    return updateOf(match);
  });
}

export type Rematch = Offered | { duel: MatchUpdate };

/** Offers the same duel again. If the other player already has, this accepts it. */
export async function rematch(game: Game, caller: Caller, matchId: number, channelId: string): Promise<Rematch> {
  const { match, seat } = await lookBackInItsServer(game, caller, matchId);
  if (match.kind !== 'duel' || !match.isOver) throw new Refusal(msg('invitation-refusal.unfinished'), 'board');
  const inviteeId = (await seatsOf(game.db, matchId)).find((other) => other.seat !== seat)?.playerId;
  if (!inviteeId) throw new Refusal(msg('invitation-refusal.opponent-gone'), 'duel');
  const [offered] = await game.db.select().from(invitations).where(eq(invitations.rematchOf, matchId));
  if (offered?.inviterId === inviteeId) {
    // The message that was pressed keeps the last duel's result.
    const elsewhere = { ...caller, board: null };
    return { duel: await acceptInvitation(game, elsewhere, { id: offered.id, inviteeId: caller.userId }) };
  }
  const { terms, wager, bestOf, fight } = match.state;
  // It can be accepted unseen, so neither player may bring a stronger character to it.
  const levelCap = wager > 0 && !isLevelled(terms) ? Math.max(...fight.fighters.map(({ kit }) => kit.level)) : null;
  const offer: Proposal = {
    ...{ wager, bestOf, channelId, pace: match.pace, isRated: terms.kind === 'rated' },
    opponent: { id: inviteeId, isBot: false },
    rematch: { rematchOf: matchId, isLevelled: isLevelled(terms), levelCap },
  };
  return invite(game, caller, offer);
}
