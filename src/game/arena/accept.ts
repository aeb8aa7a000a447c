import { eq } from 'drizzle-orm';
import { invitations } from '../../db/schema/index.js';
import { type Invitation, type Pair, startDuel, type Terms } from '../../engine/arena/duel.js';
import type { Build } from '../../engine/character/hero.js';
import { changeGold } from '../books.js';
import { lockPlayers } from '../characters/lock.js';
import { activeCharacter, findCharacter, requirePlayable } from '../characters/store.js';
import { type Caller, type Game, requireFirstDelivery, transact } from '../game.js';
import { updateOf } from '../matches/kinds.js';
import { lookBack } from '../matches/look.js';
import type { MatchUpdate } from '../matches/match.js';
import { openMatch } from '../matches/open.js';
import { seatsOf } from '../matches/seats.js';
import { Refusal } from '../refusal.js';
import {
  type Addressed,
  findInvitation,
  INVITATION_LIFE_MS,
  invite,
  noLongerOpen,
  requireFit,
  requireWagerAllowed,
  takeInvitation,
} from './invitations.js';
import { arenaBuild } from './loadout.js';
import { openSeason } from './seasons.js';

export interface Accepted extends MatchUpdate {
  inviterId: string;
  /** How long the invitation had been open. */
  waitedMs: number;
}

/** Begins the duel and holds both stakes, or does nothing. The invitation's message becomes the board. */
export async function acceptInvitation(game: Game, caller: Caller, { id, inviteeId }: Addressed): Promise<Accepted> {
  const offered = await findInvitation(game.db, caller, id);
  if (!offered) {
    await requireFirstDelivery(game, caller);
    throw noLongerOpen();
  }
  const { guildId, inviterId, isRated, wager } = offered;
  if (inviterId === caller.userId) {
    throw new Refusal('This is your own invitation. Wait for someone to accept it, or spar meanwhile.', 'duel');
  }
  if (!offered.isOpenToAll && inviteeId !== caller.userId) {
    throw new Refusal('This invitation is for someone else. You can post one of your own.', 'duel');
  }
  await requireWagerAllowed(game, guildId, wager);
  const { turnSeconds } = await game.settingsFor(guildId);
  // Checked here too, so that a press that is bound to fail starts no season.
  requireFit(await activeCharacter(game, caller.userId), offered);
  const terms: Terms = isRated ? { kind: 'rated', season: await openSeason(game, guildId) } : { kind: 'friendly' };

  return transact(game, caller, async (tx) => {
    const locked = await lockPlayers(tx, [inviterId, caller.userId]);
    const { board, outfit, characterId } = await takeInvitation(tx, id);
    const accepter = await activeCharacter(game, caller.userId, tx);
    const challenger = await findCharacter(tx, characterId);
    if (!challenger) throw new Refusal('The character who made this offer has retired. Post one of your own.', 'duel');
    requireFit(accepter, offered);
    requireFit(requirePlayable(game, challenger), offered);
    const builds: Pair<Build> = isRated
      ? [await arenaBuild(tx, game.catalog, challenger), await arenaBuild(tx, game.catalog, accepter)]
      : [{ ...challenger, ...outfit }, accepter];
    const match = await openMatch(locked, game, {
      kind: 'duel',
      guildId,
      turnSeconds,
      playerIds: [inviterId, caller.userId],
      callerId: caller.userId,
      board: caller.board ?? board,
      createState: (dice) => startDuel(game.catalog, builds, terms, wager, dice),
    });
    for (const { id } of wager > 0 ? [challenger, accepter] : []) {
      await changeGold(locked, game, { characterId: id, amount: -wager, reason: 'wager-held', matchId: match.id });
    }
    return { ...updateOf(match), inviterId, waitedMs: game.now() + INVITATION_LIFE_MS - offered.deadline.getTime() };
  });
}

export type Rematch = { invitation: Invitation; inviteeId: string } | { duel: Accepted };

/** Offers the same duel again. If the other player already has, this accepts it. */
export async function rematch(game: Game, caller: Caller, matchId: number): Promise<Rematch> {
  const { match, seat } = await lookBack(game, caller, matchId);
  if (match.kind !== 'duel' || !match.isOver) throw new Refusal('Only a finished duel has a rematch.', 'board');
  const inviteeId = (await seatsOf(game.db, matchId)).find((other) => other.seat !== seat)?.playerId;
  if (!inviteeId) throw new Refusal('That opponent is no longer in the game. Find another.', 'duel');
  const [offered] = await game.db.select().from(invitations).where(eq(invitations.rematchOf, matchId));
  if (offered?.inviterId === inviteeId) {
    // The message that was pressed keeps the last duel's result.
    const elsewhere = { ...caller, board: null };
    return { duel: await acceptInvitation(game, elsewhere, { id: offered.id, inviteeId: caller.userId }) };
  }
  const { terms, wager } = match.state;
  const offer = {
    opponent: { id: inviteeId, isBot: false },
    isRated: terms.kind === 'rated',
    wager,
    rematchOf: matchId,
  };
  return { invitation: await invite(game, caller, offer), inviteeId };
}
