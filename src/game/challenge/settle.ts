import { eq } from 'drizzle-orm';
import { offerParts } from '../../db/schema/index.js';
import { endingOfGathered } from '../../engine/challenge/group.js';
import { isGathered } from '../../engine/challenge/offer.js';
import { type PoolRoll, passes, pushRoll } from '../../engine/challenge/roll.js';
import { rollAgainst } from '../../engine/challenge/trial.js';
import type { Dice } from '../../engine/dice.js';
import { whoIs } from '../scene/roles.js';
import { type OfferAtHand, type Part, placeOf } from './offer-at-hand.js';
import { freshDice } from './trials.js';

function diceAt({ game, sitting }: OfferAtHand): Dice {
  return sitting?.dice ?? freshDice(game);
}

/** Puts a text of the challenge into its scene's log. */
export function narrate({ sitting, row }: OfferAtHand, words: string | undefined): void {
  if (!words || !sitting) return;
  const { authorId, isSecret } = row;
  const who = sitting.scene.masterId === authorId ? 'master' : whoIs(sitting.scene, authorId);
  sitting.note({ kind: 'said', who }, { authorId, words }, isSecret);
}

function logRoll({ sitting, row }: OfferAtHand, playerId: string | null, roll: PoolRoll): void {
  if (!sitting) return;
  const who = row.trial.roller ? 'master' : whoIs(sitting.scene, playerId ?? '');
  const { pool, faces, beforePush } = roll;
  const needed = row.audience === 'contest' ? null : roll.difficulty;
  const check = { kind: 'checked', who, trait: pool.trait, faces, needed, isPushed: beforePush !== undefined } as const;
  row.commitments.push(sitting.note(check, undefined, row.isSecret));
}

export async function rollPart(hand: OfferAtHand, part: Part): Promise<void> {
  const { name, pool } = await placeOf(hand, part);
  const { playerId } = part;
  const result = { name: name ?? '', roll: rollAgainst(hand.row.trial, pool, diceAt(hand)) };
  part.result = result;
  await hand.tx.update(offerParts).set({ playerId, result }).where(eq(offerParts.id, part.id));
  logRoll(hand, playerId, result.roll);
}

/** Rolls for everyone who has yet to, and gives the verdict. */
export async function settle(hand: OfferAtHand): Promise<void> {
  const { row, parts } = hand;
  row.stage = 'settled';
  if (!isGathered(row.audience)) {
    const { name, pool } = await placeOf(hand);
    return keepRoll(hand, name ?? '', rollAgainst(row.trial, pool, diceAt(hand)));
  }
  for (const part of parts) if (!part.result) await rollPart(hand, part);
  const rolls = parts.flatMap(({ result }) => result?.roll ?? []);
  const ending = endingOfGathered(row.audience, rolls);
  if (ending !== 'draw') narrate(hand, row.trial[ending]);
}

export function push(hand: OfferAtHand, { name, roll }: { name: string; roll: PoolRoll }): void {
  keepRoll(hand, name, pushRoll(roll, diceAt(hand)));
}

function keepRoll(hand: OfferAtHand, name: string, roll: PoolRoll): void {
  const { row, playerId } = hand;
  row.rollerId = playerId;
  row.result = { name, roll };
  logRoll(hand, playerId, roll);
  if (passes(roll) || !roll.beforePush) narrate(hand, row.trial[passes(roll) ? 'success' : 'failure']);
}
