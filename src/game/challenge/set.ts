import { and, eq, gt, isNull } from 'drizzle-orm';
import { offers } from '../../db/schema/index.js';
import { type Audience, isGathered } from '../../engine/challenge/offer.js';
import type { Roller } from '../../engine/challenge/pool.js';
import { HOUR_MS } from '../../engine/days.js';
import { msg } from '../../language/message.js';
import { enrolPlayer, findActiveCharacter, requirePlayable } from '../characters/store.js';
import { type Caller, type Game, transact } from '../game.js';
import { Refusal } from '../refusal.js';
import { isIn } from '../scene/roles.js';
import { sitDown } from '../scene/sitting.js';
import {
  addPart,
  NOBODY,
  type OfferAtHand,
  putDown,
  rollerAt,
  type Setting,
  type StoredOffer,
} from './offer-at-hand.js';
import { lendHand, type OfferKey, withOffer } from './offers.js';
import { narrate, settle } from './settle.js';
import { textsOf, trialFor, type Wish } from './trials.js';

export const OFFER_LIFE_HOURS = 24;
export const MAX_OPEN_OFFERS = 50;

/** Who rolls a challenge, and how. */
export interface Staging {
  playerIds: string[];
  rivalId?: string;
  helperId?: string;
  isForAnyone?: boolean;
  isSecret?: boolean;
  /** Whether a failure may be pushed, if the author has said. */
  allowsPush?: boolean | null;
  /** Its texts are still to come, in a form. */
  isDraft?: boolean;
}

/** A game master needs no character, and a player needs none until they roll. */
export async function setChallenge(game: Game, caller: Caller, channelId: string, wish: Wish, staging: Staging) {
  const { userId: authorId, guildId } = caller;
  const { isSecret = false, isDraft = false, helperId } = staging;
  const catalog = await game.catalogFor(guildId);
  return transact(game, caller, async (tx): Promise<StoredOffer> => {
    const here = await sitDown(tx, game, caller, { channelId });
    const setting = { tx, game, sitting: here && isIn(here.scene, authorId) ? here : null };
    await enrolPlayer(tx, game, authorId);
    const [audience, playerIds] = await audienceFor(setting, authorId, staging);
    const isGroup = isGathered(audience);
    if (isGroup && (helperId || staging.allowsPush)) throw new Refusal(msg('challenge-for-one-only'));
    if (audience === 'contest' && (wish.npc != null || wish.difficulty != null)) {
      throw new Refusal(msg('challenge-rival-is-enough'));
    }
    const rollers: (Roller | null)[] = [];
    for (const playerId of playerIds) rollers.push(await rollerAt(setting, playerId));
    const trial = trialFor(game, catalog, wish, rollers[0] ?? NOBODY, {
      isGroup,
      isOwn: isDraft || audience === 'contest',
      npcRolls: isSecret && audience === 'self',
    });
    trial.allowsPush = !isGroup && !isSecret && staging.allowsPush !== false;
    if (isDraft) await tx.delete(offers).where(and(eq(offers.authorId, authorId), eq(offers.stage, 'draft')));
    if (audience !== 'self' && !isSecret) await requireRoom(setting, authorId);
    const expiresAt = new Date(game.now() + OFFER_LIFE_HOURS * HOUR_MS);
    const sceneId = setting.sitting?.scene.id;
    const [row] = await tx
      .insert(offers)
      .values({ authorId, guildId, sceneId, trial, audience, isSecret, stage: 'draft', expiresAt })
      .returning();
    if (!row) throw new RangeError('The offer was not stored');
    const hand: OfferAtHand = { ...setting, row, parts: [], playerId: playerIds[0] ?? authorId };
    if (isGroup) for (const [at, playerId] of playerIds.entries()) await addPart(hand, playerId, rollers[at] !== null);
    if (helperId) await lendHand(hand, helperId);
    if (!isDraft) await publish(hand);
    return putDown(hand);
  });
}

/** Gives a draft the texts of its form. */
export function completeDraft(game: Game, caller: Caller, key: OfferKey, [description, success, failure]: string[]) {
  return withOffer(game, caller, key, async (hand) => {
    const { row } = hand;
    if (row.authorId !== caller.userId) throw new Refusal(msg('challenge-between-others'), 'challenge');
    if (row.stage !== 'draft') return;
    row.trial = { ...row.trial, ...textsOf({ description, success, failure }, true) };
    await publish(hand);
  });
}

async function publish(hand: OfferAtHand): Promise<void> {
  const { row } = hand;
  row.stage = 'open';
  narrate(hand, row.trial.description);
  if (row.audience === 'self' || row.isSecret) await settle(hand);
}

/** A challenge for nobody in particular is its author's own, or anyone's if the author has no character. */
async function audienceFor(setting: Setting, authorId: string, staging: Staging): Promise<[Audience, string[]]> {
  const { rivalId, isForAnyone, isSecret } = staging;
  const playerIds = [...new Set(staging.playerIds)];
  if (isForAnyone && (playerIds.length > 0 || rivalId || isSecret)) throw new Refusal(msg('challenge-anyone-alone'));
  if (isForAnyone) return ['anyone', []];
  if (playerIds.length > 0 && !rivalId) return [playerIds.length > 1 ? 'named' : 'one', playerIds];
  const hasCharacter = (await rollerAt(setting, authorId)) !== null;
  if (rivalId) {
    const [firstId = hasCharacter ? authorId : null, third] = playerIds;
    if (!firstId || third || firstId === rivalId) throw new Refusal(msg('challenge-takes-two'));
    return ['contest', [firstId, rivalId]];
  }
  if (hasCharacter || isSecret) return ['self', [authorId]];
  const unplayable = await findActiveCharacter(setting.tx, authorId);
  if (unplayable) requirePlayable(setting.game, unplayable);
  return ['anyone', []];
}

async function requireRoom({ tx, game }: Setting, authorId: string): Promise<void> {
  const isWaiting = and(eq(offers.stage, 'open'), isNull(offers.result), gt(offers.expiresAt, new Date(game.now())));
  if ((await tx.$count(offers, and(eq(offers.authorId, authorId), isWaiting))) >= MAX_OPEN_OFFERS) {
    throw new Refusal(msg('challenge-too-many-offers', { most: MAX_OPEN_OFFERS }));
  }
}
