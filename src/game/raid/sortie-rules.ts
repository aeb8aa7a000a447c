import { sql } from 'drizzle-orm';
import { raiders } from '../../db/schema/index.js';
import { HOUR_MS } from '../../engine/days.js';
import { followUp } from '../../engine/raid/merit.js';
import { strike } from '../../engine/raid/raid.js';
import { recordDeeds } from '../deeds.js';
import { monsterRules } from '../fights/monster-rules.js';
import type { MatchRules, Settlement } from '../matches/match.js';
import { lockRaid, raiderIs, saveRaid } from './store.js';

/** A lone sortie that is left this long is brought home with what it has dealt. */
const ALONE_WAIT_MS = HOUR_MS;

export const sortieRules: MatchRules<'sortie'> = { ...monsterRules<'sortie'>(followUp, ALONE_WAIT_MS), settle };

/** However a hero's sortie ends, what they did in it is added. Sorties queue for the raid's row, so none is refused. */
async function settle({ tx, game, match: { state: sortie }, closing }: Settlement<'sortie'>): Promise<void> {
  const returning = closing.flatMap(({ seat, playerId }) => {
    const hero = sortie.fight.fighters.find((fighter) => fighter.seat === seat);
    const merit = hero && sortie.raiders[hero.index];
    return playerId && merit && !merit.practice
      ? { playerId, merit, hasStayed: !hero.hasLeft && sortie.fight.outcome?.kind !== 'abandoned' }
      : [];
  });
  const raid = returning.length > 0 && (await lockRaid(tx, game, sortie.raidId));
  if (!raid) return;
  const news = sortie.report ?? { hasSlain: false, broken: null, achievements: [] };
  for (const { playerId, merit, hasStayed } of returning) {
    const { hasBroken, hasSlain } = strike(raid, merit, sortie.partsBroken);
    await tx
      .update(raiders)
      .set({
        damage: sql`${raiders.damage} + ${merit.damage}`,
        support: sql`${raiders.support} + ${merit.support}`,
        isOut: false,
        ...(hasBroken && { broke: sql`array_append(${raiders.broke}, ${sortie.partsBroken}::int)` }),
        ...(hasSlain && { isSlayer: true }),
      })
      .where(raiderIs(raid.id, playerId));
    const deeds = { sorties: Number(hasStayed), 'parts-broken': Number(hasBroken) };
    const earned = await recordDeeds(tx, game, { playerId, custom: null }, deeds);
    news.achievements = [...news.achievements, ...earned.map(({ id, name, title }) => ({ id, name, title }))];
    news.hasSlain ||= hasSlain;
    if (hasBroken) news.broken = raid.boss.parts[sortie.partsBroken]?.broken ?? null;
  }
  await saveRaid(tx, raid);
  sortie.report = { ...news, health: raid.health, damage: raid.damage, outcome: raid.outcome };
}
