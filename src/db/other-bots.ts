import { setTimeout } from 'node:timers/promises';
import { max, sql } from 'drizzle-orm';
import { type Database, queryRows } from './database.js';
import { pulses } from './schema/index.js';

/** What a bot's connections are called on the server. */
export const BOT_NAME = 'dicehold';
/** A bot that plays notes a pulse every 2 seconds. */
const PULSE_WATCH_MS = 5000;

/** A pooler keeps sessions, and their names, after their client has gone. Behind one, only a pulse shows a bot. */
export async function isBotConnected(db: Database, isPooled: boolean, wait = () => setTimeout(PULSE_WATCH_MS)) {
  if (!isPooled) {
    const bots = sql`select 1 from pg_stat_activity where datname = current_database() and application_name = ${BOT_NAME}`;
    return (await queryRows(db, bots)).length > 0;
  }
  const lastPulse = async () => (await db.select({ at: max(pulses.at) }).from(pulses))[0]?.at?.getTime();
  const before = await lastPulse();
  await wait();
  return (await lastPulse()) !== before;
}
