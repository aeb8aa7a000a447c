import { drizzle } from 'drizzle-orm/pg-proxy';
import type postgres from 'postgres';
import type { Database } from './database.js';
import { isDatabaseAway } from './errors.js';
import * as schema from './schema/index.js';

/** A batch that takes longer than this holds up the next one no further. */
const MAX_HOLD_MS = 2;
const MAX_BATCH_SIZE = 64;
/** A batch locks rows in no particular order, and one wait would be everyone's. So it gives way instead. */
const GIVE_WAY: Statement = { sql: "select set_config('lock_timeout', $1, true)", params: ['50ms'] };

export interface Statement {
  sql: string;
  params: unknown[];
  /** Its rows come as lists of values, not as objects. */
  asLists?: boolean;
}

/** Runs statements in order, all or none, and gives the rows of each. */
type Send = (statements: Statement[]) => Promise<unknown[]>;

interface Job {
  statements: Statement[];
  resolve(results: unknown[]): void;
  reject(error: unknown): void;
}

/** The driver's own error may quote a whole row, with a match's secret seed. Of a cause, only the message is logged. */
class BatchError extends Error {
  readonly #statement: Statement;

  constructor(statement: Statement, cause: unknown) {
    super(`Failed query: ${statement.sql}`, { cause });
    this.#statement = statement;
  }

  isFrom({ statements }: Job): boolean {
    return statements.includes(this.#statement);
  }
}

interface Batches {
  /** For selects alone. They have batches of their own, so that they never wait for the disk. */
  reader: Database;
  write: Send;
}

const batches = new WeakMap<Database, Batches>();

/** Only a server's pool has them: not a transaction, and not the embedded database, which is no trip away. */
export function batchesOf(db: Database): Batches | undefined {
  return batches.get(db);
}

/**
 * A trip to PostgreSQL and a commit each cost more than a small statement does, so what players ask for at the same
 * moment goes together. Each job still succeeds or fails as it would have alone.
 */
export function sendInBatches(db: Database, client: postgres.Sql): void {
  const queryOf = ({ sql, params, asLists }: Statement) => {
    const query = client.unsafe(sql, params as never[], { prepare: true });
    return (asLists ? query.values() : query) as typeof query;
  };
  const send: Send = (statements) =>
    client.batch(statements.map(queryOf)).catch((cause: { index?: number }) => {
      throw new BatchError(statements[cause.index ?? 0] as Statement, cause);
    });
  const read = createBatcher(send, []);
  const select = async (sql: string, params: unknown[]) => {
    const [rows] = await read([{ sql, params, asLists: true }]);
    return { rows: rows as unknown[] };
  };
  const reader = drizzle(select, { schema, casing: 'snake_case' });
  batches.set(db, { reader, write: createBatcher(send, [GIVE_WAY]) });
}

/** What arrives while one batch is out goes in the next. `preamble` opens any batch of more than one job. */
function createBatcher(send: Send, preamble: Statement[]): Send {
  const waiting: Job[] = [];
  let isBusy = false;

  async function run(jobs: Job[]): Promise<void> {
    const isShared = jobs.length > 1;
    const opening = isShared ? preamble : [];
    try {
      const results = await send([...opening, ...jobs.flatMap(({ statements }) => statements)]);
      let taken = opening.length;
      for (const { statements, resolve } of jobs) {
        resolve(results.slice(taken, taken + statements.length));
        taken += statements.length;
      }
    } catch (error) {
      // A batch that was refused has been rolled back. One that went unanswered may have been committed.
      if (!isShared || isDatabaseAway(error)) {
        for (const job of jobs) job.reject(error);
        return;
      }
      const culprit = error instanceof BatchError && jobs.find((job) => error.isFrom(job));
      for (const job of culprit ? [culprit] : jobs) void run([job]);
      if (culprit) await run(jobs.filter((job) => job !== culprit));
    }
  }

  async function work(): Promise<void> {
    let hold: NodeJS.Timeout | undefined;
    const held = new Promise((resolve) => (hold = setTimeout(resolve, MAX_HOLD_MS)));
    const ran = run(waiting.splice(0, MAX_BATCH_SIZE));
    if (waiting.length === 0) await Promise.race([ran, held]);
    clearTimeout(hold);
    isBusy = waiting.length > 0;
    if (isBusy) setImmediate(work);
  }

  return (statements) =>
    new Promise((resolve, reject) => {
      waiting.push({ statements, resolve, reject });
      if (!isBusy) setImmediate(work);
      isBusy = true;
    });
}
