import { and, eq, isNull } from 'drizzle-orm';
import { offers } from '../../db/schema/index.js';
import { MAX_GROUP_SIZE } from '../../engine/challenge/group.js';
import { MAX_HELPERS } from '../../engine/challenge/offer.js';
import { canPush } from '../../engine/challenge/roll.js';
import { msg } from '../../language/message.js';
import { activeCharacter } from '../characters/store.js';
import { type Caller, type Game, transact } from '../game.js';
import { Refusal } from '../refusal.js';
import { sitDown } from '../scene/sitting.js';
import { addPart, type OfferAtHand, partOf, partsOf, putDown, rollerAt, type StoredOffer } from './offer-at-hand.js';
import { push, rollPart, settle } from './settle.js';

/** What an offer's buttons carry. Those of a group name no player. */
export interface OfferKey {
  id: number;
  playerId?: string;
}

/** `null` when the offer has expired or been called off, before or by `work`. */
export function withOffer(
  game: Game,
  caller: Caller,
  { id, playerId = '' }: OfferKey,
  work: (hand: OfferAtHand) => unknown,
): Promise<StoredOffer | null> {
  return transact(game, caller, async (tx) => {
    const [{ sceneId = null } = {}] = await tx
      .select({ sceneId: offers.sceneId })
      .from(offers)
      .where(eq(offers.id, id));
    const sitting = sceneId === null ? null : await sitDown(tx, game, caller, { id: sceneId });
    const [row] = await tx.select().from(offers).where(eq(offers.id, id)).for('update');
    if (!row || (isOpen(row) && row.expiresAt.getTime() <= game.now())) return null;
    const hand = { tx, game, sitting, row, playerId, parts: await partsOf(tx, id) };
    if ((await work(hand)) !== CALLED_OFF) return putDown(hand);
    await tx.delete(offers).where(eq(offers.id, id));
    return null;
  });
}

const CALLED_OFF = Symbol('called off');

const isOpen = ({ stage, result }: OfferAtHand['row']) => stage !== 'settled' && result === null;

/** Sends a newcomer to choose a class, after which their press goes on. */
async function requireRoller(hand: OfferAtHand, playerId: string): Promise<void> {
  if (!(await rollerAt(hand, playerId))) await activeCharacter(hand.game, playerId, hand.tx);
}

/** Rolls an offer once; any later press gets the same dice. */
export async function rollOffer(game: Game, caller: Caller, key: OfferKey) {
  if (caller.userId !== key.playerId) throw new Refusal(msg('challenge-not-yours'), 'challenge');
  // An offer of release 0.1.0 has no board. A newcomer's press is answered elsewhere, so its token cannot edit this one.
  if (caller.board) {
    const board = { ...caller.board, tokenAtMs: 0 };
    await game.db
      .update(offers)
      .set({ board })
      .where(and(eq(offers.id, key.id), isNull(offers.board)));
  }
  return withOffer(game, caller, key, async (hand) => {
    if (!isOpen(hand.row)) return;
    await requireRoller(hand, caller.userId);
    await settle(hand);
  });
}

export function pushOffer(game: Game, caller: Caller, key: OfferKey) {
  if (caller.userId !== key.playerId) throw new Refusal(msg('challenge-not-yours'), 'challenge');
  return withOffer(game, caller, key, (hand) => {
    const { result, trial } = hand.row;
    if (result && trial.allowsPush && canPush(result.roll)) push(hand, result);
  });
}

export function helpOffer(game: Game, caller: Caller, key: OfferKey) {
  return withOffer(game, caller, key, async (hand) => {
    if (!isOpen(hand.row)) return;
    if (caller.userId === hand.row.authorId && !(await rollerAt(hand, caller.userId))) {
      throw new Refusal(msg('challenge-master-cannot-help'));
    }
    if (caller.userId !== hand.playerId) await requireRoller(hand, caller.userId);
    await lendHand(hand, caller.userId);
  });
}

export async function lendHand(hand: OfferAtHand, helperId: string): Promise<void> {
  if (helperId === hand.playerId) throw new Refusal(msg('challenge-self-help'));
  if (partOf(hand, helperId)) throw new Refusal(msg('challenge-already-helping'));
  if (hand.parts.length >= MAX_HELPERS) throw new Refusal(msg('challenge-enough-help', { most: MAX_HELPERS }));
  if (!(await rollerAt(hand, helperId))) throw new Refusal(msg('challenge-helper-has-no-character'));
  await addPart(hand, helperId, true);
}

/** The caller's roll in a group check or a contest. The last one gives the verdict. */
export function rollInGroup(game: Game, caller: Caller, key: OfferKey) {
  const { userId } = caller;
  return withOffer(game, caller, key, async (hand) => {
    const { row, parts } = hand;
    if (!isOpen(row) || partOf(hand, userId)?.result) return;
    const isInvited = partOf(hand, userId) !== undefined;
    if (!isInvited && row.audience !== 'anyone') throw new Refusal(msg('challenge-not-yours'), 'challenge');
    await requireRoller(hand, userId);
    if (!isInvited) await addPart(hand, userId, true);
    const part = partOf(hand, userId);
    if (part) await rollPart(hand, Object.assign(part, { playerId: userId }));
    const isComplete = row.audience === 'anyone' ? parts.length >= MAX_GROUP_SIZE : parts.every(({ result }) => result);
    if (isComplete) await settle(hand);
  });
}

/** The author rolls for whoever is missing, so that nobody holds the table up or ducks a bad roll. */
export function finishGroup(game: Game, caller: Caller, key: OfferKey) {
  return withOffer(game, caller, key, async (hand) => {
    const { row, parts } = hand;
    if (caller.userId !== row.authorId) throw new Refusal(msg('challenge-not-its-author'));
    if (!isOpen(row)) return;
    if (parts.length === 0) throw new Refusal(msg('challenge-nobody-rolled'));
    await settle(hand);
  });
}

/** Its author may call an offer off, and so may a player whom it is for alone. Once dice have fallen they stand. */
export function callOffOffer(game: Game, caller: Caller, key: OfferKey) {
  return withOffer(game, caller, key, (hand) => {
    const { row, parts } = hand;
    const isParty = row.audience === 'contest' ? partOf(hand, caller.userId) : caller.userId === key.playerId;
    if (!isParty && caller.userId !== row.authorId) throw new Refusal(msg('challenge-between-others'), 'challenge');
    return isOpen(row) && parts.every(({ result }) => !result) ? CALLED_OFF : null;
  });
}
