import { type Dice, pickOne } from '../dice.js';
import { type Approach, approachesOf, type Challenge, hasReward } from './challenge.js';
import { chanceOf, contestChance } from './chance.js';
import { bestTrait, type Npc } from './npc.js';
import { buildPool, type Pool, poolSize, type Roller, withSource } from './pool.js';
import { type PoolRoll, rollContest, rollPool } from './roll.js';

/** A challenge outside any quest, narrowed to one approach. A player's own may leave out every text. */
export type Trial = Pick<Approach, 'trait' | 'difficulty'> &
  Partial<Pick<Challenge, 'id' | 'title' | 'description' | 'label' | 'success' | 'failure'>> & {
    /** Makes it a contest, in which this character's roll takes the place of `difficulty`. */
    npc?: Npc;
    /** A non-player character who rolls it, in a game master's secret roll. */
    roller?: Roller;
    /** Everyone rolls their own best trait, in place of `trait`. */
    isAnyTrait?: boolean;
    situation?: { dice: number; reason?: string };
    allowsPush?: boolean;
  };

/** A trial that has been rolled. */
export interface Attempt {
  trial: Trial;
  name: string;
  roll: PoolRoll;
}

/** The base game's challenges are drawn only where the roller has at least this chance. */
const FAIR_CHANCE = 0.3;

/** However bad the situation, it leaves one die. */
export function poolFor({ trait, isAnyTrait, situation }: Trial, roller: Roller): Pool {
  const pool = buildPool(roller, isAnyTrait ? bestTrait(roller.traits) : trait);
  if (!situation) return pool;
  return withSource(pool, { kind: 'situation', ...situation, dice: Math.max(situation.dice, 1 - poolSize(pool)) });
}

export function poolChance({ trait, difficulty, npc }: Trial, pool: Pool): number {
  const dice = poolSize(pool);
  return npc ? contestChance(dice, poolSize(buildPool(npc, trait))) : chanceOf(dice, difficulty);
}

export function trialChance(trial: Trial, roller: Roller): number {
  return poolChance(trial, poolFor(trial, roller));
}

export function rollAgainst({ trait, difficulty, npc }: Trial, pool: Pool, dice: Dice): PoolRoll {
  return npc ? rollContest(pool, { ...npc, pool: buildPool(npc, trait) }, dice) : rollPool(pool, difficulty, dice);
}

export function attempt(trial: Trial, roller: Roller, dice: Dice): Attempt {
  return { trial, name: roller.name, roll: rollAgainst(trial, poolFor(trial, roller), dice) };
}

/**
 * Draws a challenge and takes the roller's better approach to it. A server's `own` come up half the time, however
 * few they are. Reward challenges are kept for quests, where their item can be won.
 */
export function drawTrial(base: Challenge[], own: Challenge[], roller: Roller, dice: Dice): Trial | null {
  const trialsOf = (challenges: Challenge[]) =>
    challenges.filter((challenge) => !hasReward(challenge)).map((challenge) => bestTrial(challenge, roller));
  const usual = trialsOf(base);
  const fair = usual.filter((trial) => trialChance(trial, roller) >= FAIR_CHANCE);
  const piles = [fair.length > 0 ? fair : usual, trialsOf(own)].filter((pile) => pile.length > 0);
  return piles.length > 0 ? pickOne(pickOne(piles, dice), dice) : null;
}

function bestTrial(challenge: Challenge, roller: Roller): Trial {
  const approach = approachesOf(challenge).reduce((best, next) =>
    trialChance(next, roller) > trialChance(best, roller) ? next : best,
  );
  return { id: challenge.id, title: challenge.title, description: challenge.description, ...approach };
}
