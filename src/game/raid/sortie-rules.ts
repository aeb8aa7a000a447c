import { sql } from 'drizzle-orm';
import { raiders } from '../../db/schema/index.js';
import { expire, withdraw } from '../../engine/combat/fight.js';
import { seatsIn } from '../../engine/combat/state.js';
import { followUp } from '../../engine/raid/merit.js';
import { strike } from '../../engine/raid/raid.js';
import { recordDeeds } from '../deeds.js';
import type { MatchRules, Settlement } from '../matches/match.js';
import { lockRaid, raiderIs, saveRaid } from './store.js';

/** A lone sortie that is left this long is brought home with what it has dealt. */
const ALONE_WAIT_MS = 3_600_000;

export const sortieRules: MatchRules<'sortie'> = {
  fightOf: ({ fight }) => fight,
  afterMove(sortie, events) {
    followUp(sortie, events);
    return [];
  },
  expire(sortie, dice) {
    if (seatsIn(sortie.fight.fighters).length > 1) return followUp(sortie, expire(sortie.fight, dice));
    sortieRules.callOff(sortie);
    return [];
  },
  leave: (sortie, seat, dice) => followUp(sortie, withdraw(sortie.fight, seat, dice)),
  callOff({ fight }) {
    fight.outcome = { kind: 'abandoned' };
  },
  seatsInPlay: ({ fight }) => seatsIn(fight.fighters),
  isOver: ({ fight }) => fight.outcome !== null,
  turnKey: ({ fight }) => `${fight.round} ${seatsIn(fight.fighters).length}`,
  waitMs: ({ fight }, clockMs) => (seatsIn(fight.fighters).length > 1 ? clockMs : ALONE_WAIT_MS),
  settle,
};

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
