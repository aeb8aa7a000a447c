import { approachesOf, hasReward } from '../challenge/challenge.js';
import { called } from '../challenge/pool.js';
import { canPush, passes, pushRoll, rollContest, rollPool } from '../challenge/roll.js';
import { shifted } from '../descent/influence.js';
import { endQuest } from './endings.js';
import {
  candidatesOf,
  canPayToPush,
  failureCosts,
  isTrialOpen,
  lenderTo,
  oddsOf,
  opponentOf,
  payerFor,
  pushCost,
  trierAt,
} from './odds.js';
import { changeHealth, healParty } from './party.js';
import { addWorth, changePurse, handfuls } from './pay.js';
import type { QuestObjection, Run } from './run.js';
import { COMPANION, here, hereIndex, type Member, type Quest, standingOf, type Visit } from './state.js';
import { claimTreasure } from './treasure.js';

/** The experience for getting the better of a challenge, where an ordinary fight is 100. */
const TRIAL_WORTH = 30;
const CONTEST_HANDFULS = 2;

type Try = NonNullable<Visit['pending']>;

/** Rolls the room's challenge. A failed roll that is still on the table stands first. */
export function tryChallenge({ quest, dice }: Run, member: Member, approach: number): QuestObjection | null {
  const { challenge } = here(quest).contents;
  if (quest.stage === 'room' && quest.visit.isSettled && challenge && hasReward(challenge)) {
    quest.news = [{ kind: 'afterwards', id: challenge.id, text: challenge.afterwards }];
    return null;
  }
  const shown = oddsOf(quest)[approach];
  if (!shown) return { reason: 'no-challenge' };
  if (shown.chance === 0) return { reason: 'hopeless' };
  quest.news = [];
  if (quest.visit.pending) {
    settle(quest, member, quest.visit.pending);
    if (!isTrialOpen(quest)) return null;
    quest.news = quest.news.filter(({ kind }) => kind !== 'rolled');
  }
  const odds = oddsOf(quest)[approach];
  // The failure that has just stood may have taken a lent die with it.
  if (!odds || odds.chance === 0) return null;
  const { trier, pool, against } = odds;
  const roll =
    typeof against === 'number'
      ? rollPool(pool, against, dice)
      : rollContest(pool, { name: '', ...opponentOf(quest), pool: against }, dice);
  quest.luck = 0;
  if (canPush(roll) && canPayToPush(quest, trier)) quest.visit.pending = { approach, trier, roll };
  else settle(quest, member, { approach, trier, roll });
  return null;
}

/** Pushes the failed roll on the table, or lets it stand. */
export function answerFailure({ quest, dice }: Run, member: Member, isPushing: boolean): QuestObjection | null {
  const { pending } = quest.visit;
  if (!pending) return { reason: 'not-now' };
  quest.news = [];
  if (isPushing) {
    quest.news.push({ kind: 'pushed' });
    const cost = pushCost(quest, pending.trier);
    changeHealth(quest, [cost.member], () => -cost.health, 1);
  }
  settle(quest, member, isPushing ? { ...pending, roll: pushRoll(pending.roll, dice) } : pending);
  return null;
}

export function appoint(quest: Quest, trier: number | null): QuestObjection | null {
  if (!isTrialOpen(quest) || quest.visit.pending) return { reason: 'not-now' };
  if (trier !== null && !candidatesOf(quest).includes(trier)) return { reason: 'member-down' };
  quest.visit.trier = trier;
  if (quest.visit.lender === trier) quest.visit.lender = null;
  return null;
}

export function lend(quest: Quest, member: Member): QuestObjection | null {
  if (!isTrialOpen(quest) || quest.visit.pending) return { reason: 'not-now' };
  const index = quest.members.indexOf(member);
  const triers = oddsOf(quest).map(({ trier }) => trier);
  if (member.health === 0) return { reason: 'member-down' };
  if (triers.every((trier) => trier === index)) return { reason: 'own-roll' };
  if (triers.some((trier) => lenderTo(quest, trier))) return { reason: 'already-lent' };
  quest.visit.lender = index;
  return null;
}

/** A roll is final. `member` made the move, and takes any item that the companion wins. */
export function settle(quest: Quest, member: Member, { approach, trier, roll }: Try): void {
  const { challenge } = here(quest).contents;
  const npc = opponentOf(quest);
  const by = trierAt(quest, trier);
  const isWon = passes(roll);
  const texts = challenge && approachesOf(challenge)[approach];
  const line = isWon ? npc?.lines.loses : npc?.lines.wins;
  quest.visit.pending = null;
  const outcome = texts && { id: challenge.id, text: isWon ? texts.success : texts.failure };
  quest.news.push({ kind: 'rolled', by, roll, outcome });
  if (npc && line) quest.news.push({ kind: 'said', id: npc.id, name: npc.name, text: line });
  if (npc) quest.story.push({ kind: 'contested', room: hereIndex(quest), by, npc: called(npc), isWon });
  // A contest is decided by one try, and the party goes on either way.
  quest.visit.isSettled = isWon || npc !== undefined;
  if (!isWon) {
    fail(quest, trier);
    return;
  }
  const winner = trier === COMPANION ? member : payerFor(quest, trier);
  winner.deeds['challenges-won'] = (winner.deeds['challenges-won'] ?? 0) + 1;
  addWorth(quest, TRIAL_WORTH);
  notePass(quest, roll);
  if (npc) {
    changePurse(quest, handfuls(quest, CONTEST_HANDFULS));
    return;
  }
  const { failures } = quest.visit;
  const { reward } = here(quest).contents;
  const item = reward && called(reward.item);
  quest.story.push({ kind: 'passed', room: hereIndex(quest), by, failures, wasPushed: !!roll.beforePush, item });
  claimTreasure(quest, winner);
}

function notePass(quest: Quest, { faces, beforePush }: Try['roll']): void {
  if (!quest.descent) return;
  const { tally } = quest.descent;
  tally.challenges++;
  tally.sixes += faces.filter((face) => face === 6).length;
  if (beforePush) tally.pushes++;
  healParty(quest, shifted(quest, 'healOnPass'));
}

function fail(quest: Quest, trier: number): void {
  const costs = new Map(failureCosts(quest, trier).map(({ member, health }) => [member, health]));
  changeHealth(quest, [...costs.keys()], (member) => -(costs.get(member) ?? 0));
  quest.visit.failures++;
  quest.visit.lender = null;
  if (standingOf(quest).length === 0) endQuest(quest, 'defeat');
}
