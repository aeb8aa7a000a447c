import { hash } from 'node:crypto';
import { asc, eq } from 'drizzle-orm';
import type { Transaction } from '../../db/database.js';
import { offerParts, offers } from '../../db/schema/index.js';
import { findById } from '../../engine/catalog.js';
import { isGathered, type Offer, type Place } from '../../engine/challenge/offer.js';
import { type Roller, withHelp } from '../../engine/challenge/pool.js';
import { poolFor } from '../../engine/challenge/trial.js';
import { findActiveCharacter, findCharacter } from '../characters/store.js';
import type { Board, Game } from '../game.js';
import { figureOf } from '../scene/roles.js';
import type { Sitting } from '../scene/sitting.js';
import { rollerFor } from './trials.js';

export type OfferRow = typeof offers.$inferSelect;
export type Part = typeof offerParts.$inferSelect;

export interface StoredOffer extends Offer {
  version: number;
  board: Board | null;
  /** Those of a group or a contest who have a character. */
  knownIds: string[];
}

/** `sitting` is the open scene that the challenge belongs to, whose dice it rolls and whose characters it tests. */
export interface Setting {
  tx: Transaction;
  game: Game;
  sitting: Sitting | null;
}

/** A locked offer, changed in memory until it is put down. */
export interface OfferAtHand extends Setting {
  row: OfferRow;
  parts: Part[];
  /** The one player who may roll, when there is just one. */
  playerId: string;
}

export const NOBODY: Roller = { name: '', traits: {} };

function ticketOf(offerId: number, userId: string): string {
  return hash('sha256', `${offerId}:${userId}`);
}

export function partOf({ row, parts }: OfferAtHand, userId: string): Part | undefined {
  return parts.find(({ ticket }) => ticket === ticketOf(row.id, userId));
}

export async function addPart({ tx, row, parts }: OfferAtHand, userId: string, hasCharacter: boolean) {
  const values = { offerId: row.id, ticket: ticketOf(row.id, userId), playerId: hasCharacter ? userId : null };
  parts.push(...(await tx.insert(offerParts).values(values).returning()));
}

export function partsOf(tx: Transaction, offerId: number): Promise<Part[]> {
  return tx.select().from(offerParts).where(eq(offerParts.offerId, offerId)).orderBy(asc(offerParts.id));
}

/** The player's character in the scene, or else their active one. */
export async function rollerAt({ tx, game, sitting }: Setting, playerId: string | null): Promise<Roller | null> {
  if (playerId === null) return null;
  const inScene = sitting && figureOf(sitting.scene, playerId)?.character;
  const character = await (inScene ? findCharacter(tx, inScene.id) : findActiveCharacter(tx, playerId));
  return character && findById(game.catalog.classes, character.classId) ? rollerFor(tx, game, character) : null;
}

/** A part's place, or with none the one player's. What is shown and what is rolled both come from here. */
export async function placeOf(hand: OfferAtHand, part?: Part): Promise<Place> {
  const { row, parts } = hand;
  const { result } = part ?? row;
  if (result) return { name: result.name || null, pool: result.roll.pool, roll: result.roll };
  const roller = row.trial.roller ?? (await rollerAt(hand, part ? part.playerId : hand.playerId));
  const isRival = row.audience === 'contest' && part !== parts[0];
  let pool = poolFor(isRival ? { ...row.trial, situation: undefined } : row.trial, roller ?? NOBODY);
  for (const { playerId } of part ? [] : parts) {
    const helper = await rollerAt(hand, playerId);
    if (helper) pool = withHelp(pool, helper);
  }
  return { name: roller?.name ?? null, pool, roll: null };
}

/** Saves the offer and its scene. A secret roll is not kept, since its player could export it. */
export async function putDown(hand: OfferAtHand): Promise<StoredOffer> {
  const { tx, row, playerId } = hand;
  const places = [];
  for (const part of isGathered(row.audience) ? hand.parts : [undefined]) places.push(await placeOf(hand, part));
  const { id, authorId, sceneId, audience, trial, isSecret, stage, rollerId, result, commitments, board } = row;
  const version = row.version + 1;
  const isSettled = stage === 'settled' || result !== null;
  if (isSecret && isSettled) await tx.delete(offers).where(eq(offers.id, id));
  else await tx.update(offers).set({ trial, stage, rollerId, result, commitments, version }).where(eq(offers.id, id));
  await hand.sitting?.save();
  const terms = { id, authorId, playerId, sceneId, audience, trial, isSecret, expiresAtMs: row.expiresAt.getTime() };
  const knownIds = hand.parts.flatMap((part) => part.playerId ?? []);
  return { ...terms, knownIds, places, isSettled, commitments, version, board };
}
