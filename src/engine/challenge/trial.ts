import { type Dice, pickOne } from '../dice.js';
import { type Approach, approachesOf, type Challenge, hasReward } from './challenge.js';
import { chanceOf, contestChance } from './chance.js';
import type { Npc } from './npc.js';
import { buildPool, poolSize, type Roller } from './pool.js';
import { type PoolRoll, rollContest, rollPool } from './roll.js';

/** A challenge outside any quest, narrowed to one approach. A player's own may leave out every text. */
export type Trial = Pick<Approach, 'trait' | 'difficulty'> &
  Partial<Pick<Challenge, 'id' | 'title' | 'description' | 'label' | 'success' | 'failure'>> & {
    /** Makes it a contest, in which this character's roll takes the place of `difficulty`. */
    npc?: Npc;
  };

/** A trial that has been rolled. */
export interface Attempt {
  trial: Trial;
  name: string;
  roll: PoolRoll;
}

/** A trial that waits for a player to press Roll. */
export interface OfferedTrial {
  id: number;
  authorId: string;
  playerId: string;
  /** As the server shows it. */
  playerName: string;
  trial: Trial;
  /** The player's active character when it was offered, if they had one. */
  roller: Roller | null;
  expiresAtMs: number;
}

/** The base game's challenges are drawn only where the roller has at least this chance. */
const FAIR_CHANCE = 0.3;

export function trialChance({ trait, difficulty, npc }: Trial, roller: Roller): number {
  const dice = poolSize(buildPool(roller, trait));
  return npc ? contestChance(dice, poolSize(buildPool(npc, trait))) : chanceOf(dice, difficulty);
}

export function attempt(trial: Trial, roller: Roller, dice: Dice): Attempt {
  const { trait, difficulty, npc } = trial;
  const pool = buildPool(roller, trait);
  const roll = npc
    ? rollContest(pool, { ...npc, pool: buildPool(npc, trait) }, dice)
    : rollPool(pool, difficulty, dice);
  return { trial, name: roller.name, roll };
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
