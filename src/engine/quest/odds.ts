import { approachesOf } from '../challenge/challenge.js';
import { chanceOf, contestChance } from '../challenge/chance.js';
import { contestTrait, type Npc } from '../challenge/npc.js';
import { buildPool, called, type Pool, poolSize, type Roller, withHelp, withSource } from '../challenge/pool.js';
import type { Trait } from '../character/traits.js';
import { scaled, shifted } from '../descent/influence.js';
import type { Trier } from './news.js';
import { shareOfHealth } from './party.js';
import { COMPANION, here, type Member, memberAt, type Quest, standingOf } from './state.js';

/** Shares of the payer's health. */
const FAILURE_PERCENT = 10;
export const LENDER_PERCENT = 5;
const PUSH_PERCENT = 4;
/** Each failure at a barred exit teaches something: a die more for the next try, up to this many. */
const MAX_PRACTICE = 3;

/** One way to try the room's challenge, exactly as it would be rolled now. */
export interface Odds {
  trait: Trait;
  label?: string;
  trier: number;
  pool: Pool;
  /** The successes needed, or in a contest the pool to beat. */
  against: number | Pool;
  chance: number;
  chancePushing: number;
}

export function opponentOf(quest: Quest): Npc | undefined {
  const { npc } = here(quest).contents;
  return npc?.role === 'opposes' ? npc : undefined;
}

/** Whether the party stands before a challenge or a contest that it has yet to get the better of. */
export function isTrialOpen(quest: Quest): boolean {
  if (quest.stage !== 'room' || quest.visit.isSettled) return false;
  return here(quest).contents.challenge !== undefined || opponentOf(quest) !== undefined;
}

/** Who could try: the indexes of the standing members, and the companion. */
export function candidatesOf(quest: Quest): number[] {
  const members = standingOf(quest).map((member) => quest.members.indexOf(member));
  return quest.companion ? [...members, COMPANION] : members;
}

export function rollerAt(quest: Quest, trier: number): Roller {
  return trier === COMPANION && quest.companion ? quest.companion.npc : memberAt(quest, trier).roller;
}

export function trierAt(quest: Quest, trier: number): Trier {
  return trier === COMPANION ? called(rollerAt(quest, trier)) : { member: trier };
}

/** Whose health a try is staked on. The healthiest member answers for the companion. */
export function payerFor(quest: Quest, trier: number): Member {
  if (trier !== COMPANION) return memberAt(quest, trier);
  return standingOf(quest).reduce((best, member) => (member.health > best.health ? member : best));
}

export interface Cost {
  member: Member;
  health: number;
}

export function pushCost(quest: Quest, trier: number): Cost {
  const member = payerFor(quest, trier);
  return { member, health: scaled(quest, 'pushPercent', shareOfHealth(member, PUSH_PERCENT)) };
}

/** What a failure takes from whoever tried, and from whoever lent a die. */
export function failureCosts(quest: Quest, trier: number): Cost[] {
  const [payer, lender] = [payerFor(quest, trier), lenderTo(quest, trier)];
  const costs = [{ member: payer, health: shareOfHealth(payer, scaled(quest, 'failurePercent', FAILURE_PERCENT)) }];
  if (lender && lender !== payer) costs.push({ member: lender, health: shareOfHealth(lender, LENDER_PERCENT) });
  return costs;
}

export function oddsOf(quest: Quest): Odds[] {
  if (!isTrialOpen(quest)) return [];
  const { kind, contents } = here(quest);
  const npc = opponentOf(quest);
  if (npc) return [oddsAt(quest, { trait: contestTrait(npc) }, buildPool(npc, contestTrait(npc)))];
  return (contents.challenge ? approachesOf(contents.challenge) : []).map((approach) => {
    const best = Math.max(
      ...candidatesOf(quest).map((one) => poolSize(buildPool(rollerAt(quest, one), approach.trait))),
    );
    // What must be passed never asks for much more than the best pool at hand makes on average.
    const shift = shifted(quest, 'difficulty');
    const limit = kind === 'challenge' ? Math.floor(best / 2) + 1 + Math.min(0, shift) : Number.POSITIVE_INFINITY;
    return oddsAt(quest, approach, Math.max(1, Math.min(approach.difficulty + shift, limit)));
  });
}

function oddsAt(quest: Quest, { trait, label }: Pick<Odds, 'trait' | 'label'>, against: number | Pool): Odds {
  const candidates = candidatesOf(quest);
  const sizeFor = (one: number) => poolSize(poolFor(quest, one, trait));
  const trier =
    candidates.find((one) => one === quest.visit.trier) ??
    candidates.reduce((best, one) => (sizeFor(one) > sizeFor(best) ? one : best));
  const pool = poolFor(quest, trier, trait);
  const chance = (pushing: boolean) =>
    typeof against === 'number'
      ? chanceOf(poolSize(pool), against, { pushing })
      : contestChance(poolSize(pool), poolSize(against), { pushing });
  return {
    trait,
    label,
    trier,
    pool,
    against,
    chance: chance(false),
    chancePushing: chance(canPayToPush(quest, trier)),
  };
}

/** A push is never paid for with the last point of health. */
export function canPayToPush(quest: Quest, trier: number): boolean {
  const { member, health } = pushCost(quest, trier);
  return member.health > health;
}

/** The member who is lending a die to this trier, if anyone is. */
export function lenderTo(quest: Quest, trier: number): Member | undefined {
  const { lender } = quest.visit;
  return lender === null || lender === trier || !candidatesOf(quest).includes(lender)
    ? undefined
    : memberAt(quest, lender);
}

function poolFor(quest: Quest, trier: number, trait: Trait): Pool {
  const practice = here(quest).kind === 'challenge' ? Math.min(MAX_PRACTICE, quest.visit.failures) : 0;
  const lender = lenderTo(quest, trier)?.roller;
  const companion = trier === COMPANION ? undefined : quest.companion?.npc;
  let pool = buildPool(rollerAt(quest, trier), trait);
  for (const helper of [lender, companion]) if (helper) pool = withHelp(pool, helper);
  return withSource(withSource(pool, { kind: 'luck', dice: quest.luck }), { kind: 'practice', dice: practice });
}
