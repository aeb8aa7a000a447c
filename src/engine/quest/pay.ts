import { victoryGold } from '../character/levels.js';
import { percentOf } from '../combat/effects.js';
import { payFor } from '../matches/fight-match.js';
import type { Ending, Trinket } from './news.js';
import type { Member, Quest } from './state.js';

/** The share of the purse that each ending keeps. Experience is always kept. */
const KEPT_PERCENT: Record<Ending, number> = { victory: 100, retreat: 50, fled: 25, defeat: 0 };

/** The unit in which gold turns up, where an ordinary fight pays 100. */
const HANDFUL_WORTH = 30;
/** A homemade quest pays at most this much a move, and a prize for this many moves. */
const HOMEMADE = { worthPerMove: 11, movesPerFind: 12 };

/** What a homemade quest must have been worth for each of these to count, in tallies and achievements. */
const CREDIT_WORTH = { enemy: 50, fight: 70, victory: 200 };

export interface Pay {
  experience: number;
  gold: number;
  finds: Trinket[];
}

/** The moves that count towards a homemade quest's limit: those that nobody can repeat at will. */
function effortOf({ rounds, path }: Quest): number {
  return rounds + path.length - 1;
}

function worthLimit(quest: Quest): number {
  return quest.isHomemade ? effortOf(quest) * HOMEMADE.worthPerMove : Number.POSITIVE_INFINITY;
}

export function addWorth(quest: Quest, worth: number): void {
  quest.worth = Math.min(quest.worth + worth, worthLimit(quest));
}

export function hasEarnedFind(quest: Quest, { finds }: Member): boolean {
  return !quest.isHomemade || effortOf(quest) >= (finds.length + 1) * HOMEMADE.movesPerFind;
}

/** How many of the enemies, fights or victories that the party has had are credited to it. */
export function credited(quest: Quest, what: keyof typeof CREDIT_WORTH, count: number): number {
  return quest.isHomemade ? Math.min(count, Math.floor(quest.worth / CREDIT_WORTH[what])) : count;
}

export function handfuls({ purseLevel }: Quest, count: number): number {
  return count * payFor(purseLevel, HANDFUL_WORTH).gold;
}

/** What a gain or loss of gold would really come to. */
export function purseChange(quest: Quest, gold: number): number {
  return Math.max(-quest.purse, Math.min(gold, payFor(quest.purseLevel, worthLimit(quest)).gold - quest.goldFound));
}

export function changePurse(quest: Quest, gold: number): void {
  const amount = purseChange(quest, gold);
  if (amount === 0) return;
  quest.purse += amount;
  quest.goldFound += Math.max(0, amount);
  quest.news.push({ kind: 'gold', amount });
}

/** Nothing until a fight or challenge is won, or gold from an event at the door could be carried off endlessly. */
export function keptPercent({ worth, descent }: Quest, ending: Ending): number {
  return worth > 0 || (descent?.number ?? 1) > 1 ? KEPT_PERCENT[ending] : 0;
}

/** What the purse is worth to a member, who is paid at their own level. */
export function shareOf({ purse, purseLevel }: Quest, { isPaid, payLevel }: Member): number {
  return isPaid ? Math.floor((purse * victoryGold(payLevel)) / victoryGold(purseLevel)) : 0;
}

/** What a member takes away if the quest ends for it now, in this way. A cleared floor's gold waits to be banked. */
export function payOf(quest: Quest, member: Member, ending: Ending): Pay {
  if (!member.isPaid) return { experience: 0, gold: 0, finds: [] };
  return {
    experience: payFor(member.payLevel, quest.worth).experience,
    gold: quest.descent && ending === 'victory' ? 0 : percentOf(shareOf(quest, member), keptPercent(quest, ending)),
    finds: ending === 'victory' || ending === 'retreat' ? member.finds : [],
  };
}
