import { awaited, withdraw } from '../combat/fight.js';
import type { Fight } from '../combat/state.js';
import { endQuest } from './endings.js';
import { followFight, isAnyoneWaiting, playOnWithout } from './fights.js';
import { payerFor } from './odds.js';
import { takeOffer } from './offers.js';
import { drink } from './potions.js';
import type { QuestObjection, Run } from './run.js';
import { hereIndex, type Member, openFight, partyOf, type Quest, standingOf } from './state.js';
import { answerEvent, arrive, takeExit } from './travel.js';
import { answerFailure, appoint, lend, settle, tryChallenge } from './trials.js';

/** What can be done between fights. Any member may decide for the party, so it never waits for anyone. */
export type QuestMove =
  | { kind: 'go' | 'answer' | 'take' | 'try'; option: number }
  | { kind: 'push' | 'accept' | 'lend' }
  | { kind: 'appoint'; trier: number | null }
  | { kind: 'drink'; item: string };

export function act(run: Run, seat: number, move: QuestMove): QuestObjection | null {
  const { quest } = run;
  const own = partyOf(quest).filter((member) => member.seat === seat);
  const [first] = own;
  if (!first) return { reason: 'not-in-party' };
  if (openFight(quest)) return { reason: move.kind === 'try' ? 'no-challenge' : 'not-now' };
  const missed = own.map(({ missedTurns }) => missedTurns);
  for (const member of own) member.missedTurns = 0;
  const objection = perform(run, first, own, move);
  if (objection) for (const [index, member] of own.entries()) member.missedTurns = missed[index] ?? 0;
  if (objection) return objection;
  quest.decisions++;
  if (!openFight(quest)) quest.fight = null;
  return null;
}

function perform(run: Run, member: Member, own: Member[], move: QuestMove): QuestObjection | null {
  const { quest } = run;
  switch (move.kind) {
    case 'go':
      return takeExit(run, move.option);
    case 'answer':
      return answerEvent(run, move.option);
    case 'take':
      return takeOffer(quest, move.option);
    case 'try':
      return tryChallenge(run, member, move.option);
    case 'push':
    case 'accept':
      return answerFailure(run, member, move.kind === 'push');
    case 'appoint':
      return appoint(quest, move.trier);
    case 'lend':
      return firstWilling(own, (one) => lend(quest, one));
    case 'drink':
      return firstWilling(own, (one) => drink(quest, one, move.item));
  }
}

/** A player with several characters acts through the first that can. */
function firstWilling(own: Member[], attempt: (member: Member) => QuestObjection | null): QuestObjection | null {
  let first: QuestObjection | null = null;
  for (const member of own) {
    const objection = attempt(member);
    if (!objection) return null;
    first ??= objection;
  }
  return first;
}

/** Follows any change to the fight under way, whose events are in `run.events`. */
export function afterFightMove(run: Run, fight: Fight): void {
  if (followFight(run, fight)) arrive(run);
}

/** For a player who is down: starts the round's clock, or plays the round at once if all the rest are away. */
export function hurry(run: Run): QuestObjection | null {
  const fight = openFight(run.quest);
  if (!fight) return { reason: 'not-now' };
  if (awaited(fight).length > 0) {
    run.quest.isHurried = true;
    run.quest.isResting = false;
    return null;
  }
  playOnWithout(run, fight);
  afterFightMove(run, fight);
  return null;
}

/** Takes one player's characters out with their share. The rest go on, against monsters made for fewer. */
export function leave(run: Run, seat: number): QuestObjection | null {
  const { quest, dice, events } = run;
  const own = partyOf(quest).filter((member) => member.seat === seat);
  const [first] = own;
  if (!first) return { reason: 'not-in-party' };
  const fight = openFight(quest);
  const { pending } = quest.visit;
  quest.news = [];
  if (!fight) {
    quest.fight = null;
    quest.decisions++;
  }
  const isLast = own.length === partyOf(quest).length;
  if (pending && !isLast && own.includes(payerFor(quest, pending.trier))) settle(quest, first, pending);
  if (quest.stage === 'over') return null;
  for (const member of own) {
    member.ending = fight ? 'fled' : 'retreat';
    if (isLast) continue;
    member.hasLeft = true;
    quest.news.push({ kind: 'left', member: quest.members.indexOf(member) });
    quest.story.push({ kind: 'left', room: hereIndex(quest), by: { member: quest.members.indexOf(member) } });
  }
  if (fight) {
    events.push(...withdraw(fight, seat, dice));
    afterFightMove(run, fight);
  } else if (isLast) {
    endQuest(quest, 'retreat');
  } else if (standingOf(quest).length === 0) {
    for (const member of partyOf(quest)) member.health = 1;
  }
  return null;
}

/** Only a fight with several players in it has a clock, and only while one of them is playing. */
export function isOnTheClock(quest: Quest): boolean {
  return openFight(quest) !== null && !quest.isResting && new Set(partyOf(quest).map(({ seat }) => seat)).size > 1;
}

/** The deadline has come: a round goes on without the slow, or rests if all are; a quest left too long is called off. */
export function expireQuest(run: Run): void {
  const { quest } = run;
  const fight = openFight(quest);
  if (!fight || !isOnTheClock(quest)) {
    callOff(quest);
  } else if (isAnyoneWaiting(quest, fight)) {
    playOnWithout(run, fight);
    afterFightMove(run, fight);
  } else {
    quest.isResting = true;
  }
}

/** Ends the quest as if everyone had left it now. */
export function callOff(quest: Quest): void {
  endQuest(quest, openFight(quest) ? 'fled' : 'retreat');
  quest.news = [];
  quest.fight = null;
}
