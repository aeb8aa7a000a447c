import type { FightEvent } from '../../engine/combat/events.js';
import { seatsIn } from '../../engine/combat/state.js';
import { DAY_MS } from '../../engine/days.js';
import type { Dice } from '../../engine/dice.js';
import { act, afterFightMove, callOff, expireQuest, hurry, isOnTheClock, leave } from '../../engine/quest/act.js';
import type { Run } from '../../engine/quest/run.js';
import { openFight, type Quest, RESTING_DAYS } from '../../engine/quest/state.js';
import { watchQuest } from '../../engine/records/quest-notes.js';
import type { MatchRules } from '../matches/match.js';
import { settleQuest } from './settle.js';

const RESTING_MS = RESTING_DAYS * DAY_MS;

export const questRules: MatchRules<'quest'> = {
  fightOf: openFight,
  afterMove(quest, events, dice) {
    const fight = openFight(quest);
    if (fight) afterFightMove({ quest, dice, events }, fight);
    return [];
  },
  move(quest, seat, move, dice) {
    if (move.kind === 'next-game') return { reason: 'not-now' };
    const run: Run = { quest, dice, events: [] };
    return (move.kind === 'hurry' ? hurry(run) : act(run, seat, move)) ?? run.events;
  },
  expire: (quest, dice) => eventsOf(quest, dice, expireQuest),
  leave: (quest, seat, dice) => eventsOf(quest, dice, (run) => leave(run, seat)),
  callOff,
  seatsInPlay: ({ members }) => seatsIn(members),
  isOver: ({ stage }) => stage === 'over',
  turnKey: (quest) =>
    `${quest.decisions} ${quest.rounds} ${quest.stage} ${isOnTheClock(quest)} ${seatsIn(quest.members)}`,
  waitMs: (quest, clockMs) => (isOnTheClock(quest) ? clockMs : RESTING_MS),
  watch: watchQuest,
  settle: settleQuest,
};

function eventsOf(quest: Quest, dice: Dice, change: (run: Run) => void): FightEvent[] {
  const run: Run = { quest, dice, events: [] };
  change(run);
  return run.events;
}
