import { actionOf, BASIC_ATTACK, legalMoves } from '../combat/moves.js';
import { tacticOf } from '../combat/reads.js';
import { pickOne } from '../dice.js';
import { type Policy, randomPolicy, withLapses } from './policy.js';
import { thinking } from './thinking.js';

/** Repeats its last tactic, which gives a beginner a habit to spot and punish. */
const habit: Policy = (fight, hero, chance) => {
  const moves = legalMoves(fight, hero);
  const repeats = moves.filter((move) => tacticOf(actionOf(hero, move) ?? BASIC_ATTACK) === hero.tactics?.at(-1));
  return pickOne(repeats.length > 0 ? repeats : moves, chance);
};

/** The thinking policy, with fewer lapses at each step up. */
export const SPARRING_POLICIES = {
  easy: withLapses(thinking, habit, 80),
  normal: withLapses(thinking, randomPolicy, 40),
  hard: thinking,
} as const satisfies Record<string, Policy>;
