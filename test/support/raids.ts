import { desc, eq } from 'drizzle-orm';
import { raiders, raids } from '../../src/db/schema/index.js';

export async function raidIn({ db }, guildId) {
  const [raid] = await db.select().from(raids).where(eq(raids.guildId, guildId)).orderBy(desc(raids.number));
  return { ...raid, raiders: await db.select().from(raiders).where(eq(raiders.raidId, raid.id)) };
}

export async function changeRaid(setting, guildId, changes) {
  const { id } = await raidIn(setting, guildId);
  await setting.db.update(raids).set(changes).where(eq(raids.id, id));
}

/** Puts a player's sortie in its last round, with this much already done. */
export function nearlyBack(setting, player, merit) {
  return setting.changeMatch(player, ({ fight, raiders: squad }) => {
    fight.round = 6;
    for (const raider of squad) Object.assign(raider, merit);
  });
}
