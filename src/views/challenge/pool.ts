import type { APIEmbedField } from 'discord.js';
import { chanceOf, contestChance } from '../../engine/challenge/chance.js';
import { type Called, type Pool, type PoolSource, poolSize } from '../../engine/challenge/pool.js';
import { nameOf, t } from '../../language/say.js';
import { lines, plain, signed } from '../text.js';
import { chanceText } from './chance.js';

/** What a pool is up against: a number of successes, or an opponent's roll. */
export type Against = { difficulty: number; opponent?: { pool: Pool } };

/** Plain text. */
export function calledName({ id = '', name }: Called): string {
  return nameOf({ id, name });
}

/** A line for each source, with the running total. */
export function poolLines({ trait, sources }: Pool): string[] {
  const labelOf = (source: PoolSource) => {
    if (source.kind === 'situation' && source.reason) return plain(source.reason);
    if (!('name' in source)) return t(source.kind === 'trait' ? `pool-trait.${trait}` : `pool-source.${source.kind}`);
    const name = plain(calledName(source));
    return source.kind === 'ally' ? t('pool-help', { name }) : name;
  };
  let total = 0;
  return sources.map((source) => {
    total += source.dice;
    return `${labelOf(source)} ${signed(source.dice)} → **${total}**`;
  });
}

function chanceAgainst(pool: Pool, { difficulty, opponent }: Against, plan: { pushing?: boolean } = {}): string {
  const dice = poolSize(pool);
  return chanceText(opponent ? contestChance(dice, poolSize(opponent.pool), plan) : chanceOf(dice, difficulty, plan));
}

/** How the pool was built and its exact chance. With `mayPush`, also the chance if a failure is pushed. */
export function poolField(name: string, pool: Pool, against: Against, { mayPush = false } = {}): APIEmbedField {
  const { difficulty, opponent } = against;
  const chance = chanceAgainst(pool, against);
  const odds = opponent
    ? t('pool-chance.contest', { dice: poolSize(opponent.pool), chance })
    : t('pool-chance', { difficulty, chance });
  return {
    name: t('pool-of', { name: plain(name), dice: poolSize(pool) }),
    value: lines(
      ...poolLines(pool),
      mayPush ? t('pool-chance-pushing', { odds, chance: chanceAgainst(pool, against, { pushing: true }) }) : odds,
    ),
  };
}
