import { asc, inArray } from 'drizzle-orm';
import type { Database } from '../../db/database.js';
import { matches, steps } from '../../db/schema/index.js';
import type { Step } from '../../engine/matches/match.js';
import { unpack } from './packed.js';

/** These matches' records as they were stored, packed or not, by id. */
export async function stepsOf(db: Database, ids: number[]): Promise<Map<number, Step[]>> {
  // In this order, a match that is packed between the two reads is still found whole.
  const loose = await db.select().from(steps).where(inArray(steps.matchId, ids)).orderBy(asc(steps.version));
  const rows = await db
    .select({ id: matches.id, packed: matches.packed })
    .from(matches)
    .where(inArray(matches.id, ids));
  const looseOf = (id: number) => loose.flatMap(({ matchId, step }) => (matchId === id ? step : []));
  return new Map(rows.map(({ id, packed }) => [id, packed ? unpack(packed).steps : looseOf(id)]));
}
