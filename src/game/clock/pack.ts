import { and, asc, eq, inArray, isNotNull, isNull, lte } from 'drizzle-orm';
import { type Database, inTransaction } from '../../db/database.js';
import { matches, steps } from '../../db/schema/index.js';
import { packedColumns } from '../matches/packed.js';
import { stepsOf } from '../matches/steps.js';
import { STATE_FORMAT } from '../matches/upgrade/index.js';

const BATCH = 20;
/** A backlog, such as an upgrade leaves, is spread over several rounds. */
const MAX_BATCHES = 2000;

/** Packs finished matches. They are kept for weeks and seldom read, so size counts for more than speed. */
export async function packFinished(db: Database): Promise<void> {
  for (let batches = 0; batches < MAX_BATCHES; batches++) if ((await packSome(db)) < BATCH) return;
}

function packSome(db: Database): Promise<number> {
  return inTransaction(db, async (tx) => {
    const rows = await tx
      .select({ id: matches.id, state: matches.state, lineup: matches.lineup, boards: matches.boards })
      .from(matches)
      .where(and(isNotNull(matches.endedAt), isNull(matches.packed), lte(matches.format, STATE_FORMAT)))
      .orderBy(asc(matches.id))
      .limit(BATCH)
      .for('no key update', { skipLocked: true });
    if (rows.length === 0) return 0;
    const ids = rows.map(({ id }) => id);
    const records = await stepsOf(tx, ids);
    for (const { id, state, lineup, boards } of rows) {
      const columns = await packedColumns({ state, lineup, steps: records.get(id) ?? [] });
      // A token does not compress, and a finished match's board changes only through a press of its own.
      const withoutTokens = boards.map((board) => ({ ...board, token: '', tokenAtMs: 0 }));
      await tx
        .update(matches)
        .set({ ...columns, boards: withoutTokens })
        .where(eq(matches.id, id));
    }
    await tx.delete(steps).where(inArray(steps.matchId, ids));
    return rows.length;
  });
}
