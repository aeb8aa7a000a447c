import { and, eq, gt, isNull } from 'drizzle-orm';
import type { Transaction } from '../../db/database.js';
import { offers, players } from '../../db/schema/index.js';
import { findById } from '../../engine/catalog.js';
import { rollerOf } from '../../engine/challenge/pool.js';
import { type Attempt, attempt, type OfferedTrial } from '../../engine/challenge/trial.js';
import { msg } from '../../language/message.js';
import { activeAccount } from '../characters/account.js';
import { lockPlayers } from '../characters/lock.js';
import { findActiveCharacter } from '../characters/store.js';
import { type Caller, type Game, transact } from '../game.js';
import { Refusal } from '../refusal.js';
import { freshDice, rollerFor, trialFor, type Wish } from './trials.js';

export const OFFER_LIFE_HOURS = 24;
export const MAX_OPEN_OFFERS = 50;

/** What an offer's buttons carry. */
export interface OfferKey {
  id: number;
  playerId: string;
}

/** A game master needs no character, and the player needs none until they roll. */
export async function offerTrial(
  game: Game,
  caller: Caller,
  player: { id: string; name: string },
  wish: Wish,
): Promise<OfferedTrial> {
  const { id: playerId, name: playerName } = player;
  const catalog = await game.catalogFor(caller.guildId);
  const character = await findActiveCharacter(game.db, playerId);
  const isPlayable = character && findById(game.catalog.classes, character.classId);
  const roller = isPlayable ? await rollerFor(game.db, game, character) : null;
  const trial = trialFor(game, catalog, wish, roller ?? { name: '', traits: {} });
  const authorId = caller.userId;
  return transact(game, caller, async (tx) => {
    const now = new Date(game.now());
    await tx.insert(players).values({ id: authorId, createdAt: now }).onConflictDoNothing();
    await lockPlayers(tx, [authorId]);
    const waiting = and(eq(offers.authorId, authorId), isNull(offers.result), gt(offers.expiresAt, now));
    if ((await tx.$count(offers, waiting)) >= MAX_OPEN_OFFERS) {
      throw new Refusal(msg('challenge-too-many-offers', { most: MAX_OPEN_OFFERS }));
    }
    const expiresAtMs = now.getTime() + OFFER_LIFE_HOURS * 3_600_000;
    const [row] = await tx
      .insert(offers)
      .values({ authorId, trial, expiresAt: new Date(expiresAtMs) })
      .returning({ id: offers.id });
    if (!row) throw new RangeError('The offer was not stored');
    return { id: row.id, authorId, playerId, playerName, trial, roller, expiresAtMs };
  });
}

/** Rolls an offer once; any later press gets the same dice. `null` when it has expired or been called off. */
export function rollOffer(game: Game, caller: Caller, { id, playerId }: OfferKey): Promise<Attempt | null> {
  if (caller.userId !== playerId) {
    throw new Refusal(msg('challenge-not-yours'), 'challenge');
  }
  return transact(game, caller, async (tx) => {
    await lockPlayers(tx, [playerId]);
    const offer = await lockOffer(tx, id);
    if (offer?.result) return { trial: offer.trial, ...offer.result };
    if (!offer || offer.expiresAt.getTime() <= game.now()) return null;
    const { character, stacks } = await activeAccount(game, playerId, tx);
    const roller = rollerOf(game.catalog, character, stacks);
    const { trial, ...result } = attempt(offer.trial, roller, freshDice(game));
    await tx.update(offers).set({ result, rollerId: playerId }).where(eq(offers.id, id));
    return { trial, ...result };
  });
}

/** Either side may call an offer off. If it has been rolled, the roll stands and is returned. */
export function callOffOffer(game: Game, caller: Caller, { id, playerId }: OfferKey): Promise<Attempt | null> {
  return transact(game, caller, async (tx) => {
    const offer = await lockOffer(tx, id);
    if (caller.userId !== playerId && caller.userId !== offer?.authorId) {
      throw new Refusal(msg('challenge-between-others'), 'challenge');
    }
    if (offer?.result) return { trial: offer.trial, ...offer.result };
    await tx.delete(offers).where(eq(offers.id, id));
    return null;
  });
}

async function lockOffer(tx: Transaction, id: number) {
  const [offer] = await tx.select().from(offers).where(eq(offers.id, id)).for('update');
  return offer;
}
