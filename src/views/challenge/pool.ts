import type { APIEmbedField } from 'discord.js';
import { chanceOf, contestChance } from '../../engine/challenge/chance.js';
import { type Pool, type PoolSource, poolSize } from '../../engine/challenge/pool.js';
import { capitalised, lines, plain } from '../text.js';
import { chanceText } from './chance.js';

/** What a pool is up against: a number of successes, or an opponent's roll. */
export type Against = { difficulty: number; opponent?: { name: string; pool: Pool } };

/** A line for each source, with the running total. */
export function poolLines({ trait, sources }: Pool): string[] {
  const nameOf = (source: PoolSource) => {
    if ('name' in source) return source.kind === 'ally' ? `Help from ${plain(source.name)}` : plain(source.name);
    return source.kind === 'base' ? 'Base' : capitalised(trait);
  };
  let total = 0;
  return sources.map((source) => {
    total += source.dice;
    return `${nameOf(source)} +${source.dice} → **${total}**`;
  });
}

function chanceAgainst(pool: Pool, { difficulty, opponent }: Against, plan: { pushing?: boolean } = {}): number {
  const dice = poolSize(pool);
  return opponent ? contestChance(dice, poolSize(opponent.pool), plan) : chanceOf(dice, difficulty, plan);
}

/** How the pool was built and its exact chance. With `mayPush`, also the chance if a failure is pushed. */
export function poolField(name: string, pool: Pool, against: Against, { mayPush = false } = {}): APIEmbedField {
  const { difficulty, opponent } = against;
  const goal = opponent ? `Against a pool of ${poolSize(opponent.pool)}` : `Difficulty ${difficulty}`;
  const withPush = mayPush ? `, or ${chanceText(chanceAgainst(pool, against, { pushing: true }))} with a push` : '';
  return {
    name: `${plain(name)}'s pool: ${poolSize(pool)} dice`,
    value: lines(...poolLines(pool), `${goal}: **${chanceText(chanceAgainst(pool, against))}** chance${withPush}`),
  };
}
