import type { Catalog } from '../catalog.js';
import { awaited, choose } from '../combat/fight.js';
import type { Dice } from '../dice.js';
import { type Policy, pickMove, quickDice, thinking } from '../policies/index.js';
import { act, afterFightMove, leave } from './act.js';
import { endingOf } from './endings.js';
import { carefulGuide, type Guide } from './guide.js';
import type { Ending } from './news.js';
import { type QuestPlan, startQuest } from './start.js';
import { openFight, partyOf, type Quest } from './state.js';

/** Far above the longest quest, so that reaching it means one that cannot be finished. */
const MAX_MOVES = 5000;

export interface Players {
  policy?: Policy;
  guide?: Guide;
  /** Asked before each move between fights. */
  retreatsWhen?: (quest: Quest) => boolean;
}

/** Makes one press of one player. `dice` are the match's and `chance` the players'. */
export function playOneMove(quest: Quest, players: Players, dice: Dice, chance: Dice): void {
  const { policy = thinking, guide = carefulGuide, retreatsWhen } = players;
  const fight = openFight(quest);
  const [hero] = fight ? awaited(fight) : [];
  if (fight && hero) {
    const events = choose(fight, hero, pickMove(fight, hero, policy, chance), dice);
    if (!Array.isArray(events)) throw new RangeError(`A policy picked a move that was refused: ${events.reason}`);
    afterFightMove({ quest, dice, events }, fight);
  } else if (retreatsWhen?.(quest)) {
    leave({ quest, dice, events: [] }, partyOf(quest)[0]?.seat ?? 0);
  } else {
    const { seat, move } = guide(quest, chance);
    const objection = act({ quest, dice, events: [] }, seat, move);
    if (objection) throw new RangeError(`A guide's "${move.kind}" was refused: ${objection.reason}`);
  }
}

export interface Simulated {
  quest: Quest;
  ending: Ending;
  /** Presses by all the players, the one that started it included. */
  moves: number;
}

/** One seeded run from start to end, by careful, thinking players unless told otherwise. */
export function playQuest(catalog: Catalog, plan: QuestPlan, seed: number, players: Players = {}): Simulated {
  const [dice, chance] = [quickDice(2 * seed), quickDice(2 * seed + 1)];
  return playToEnd(startQuest(catalog, plan, dice), players, dice, chance);
}

export function playToEnd(quest: Quest, players: Players, dice: Dice, chance: Dice): Simulated {
  for (let moves = 1; moves < MAX_MOVES; moves++) {
    if (quest.stage === 'over') return { quest, ending: endingOf(quest), moves };
    playOneMove(quest, players, dice, chance);
  }
  throw new RangeError(`A quest in ${quest.dungeon.id} did not end`);
}
