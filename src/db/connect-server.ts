import { sql } from 'drizzle-orm';
import { drizzle } from 'drizzle-orm/postgres-js';
import postgres from 'postgres';
import { sendInBatches } from './batches.js';
import type { OpenDatabase, OpenOptions } from './connect.js';
import { type Database, queryRows } from './database.js';
import { DatabaseSetupError, driverMessage, errorCode, isDatabaseAway } from './errors.js';
import { migrate } from './migrate.js';
import * as schema from './schema/index.js';

// The driver counts in seconds. These are short so that an outage is an answer to the player, not a wait.
const CONNECT_TIMEOUT_S = 3;
const QUEUE_TIMEOUT_S = 5;
const QUERY_TIMEOUT_S = 10;
const RECONNECT_AFTER_S = 0.25;
const PATIENT_CONNECT_TIMEOUT_S = 10;
const CLOSE_TIMEOUT_S = 5;

const BOT_NAME = 'dicehold';

/**
 * drizzle prepares only the queries that are given a name, and those cannot join a transaction. Each other one would
 * cost a second round trip and a fresh plan, so the driver is told to prepare them all; it keeps the latest 1,000.
 */
function prepareEverything(client: postgres.Sql): postgres.Sql {
  function preparing<Scope extends Pick<postgres.Sql, 'unsafe'>>(scope: Scope): Scope {
    const { unsafe } = scope;
    const prepared = (query: string, values: never[] = []) => unsafe(query, values, { prepare: true });
    return Object.assign(scope, { unsafe: prepared });
  }
  const { begin } = client;
  const preparingBegin = (work: (tx: postgres.TransactionSql) => unknown) => begin((tx) => work(preparing(tx)));
  return Object.assign(preparing(client), { begin: preparingBegin });
}

function createPool(url: string, patient: boolean): OpenDatabase {
  const client = postgres(url, {
    connect_timeout: patient ? PATIENT_CONNECT_TIMEOUT_S : CONNECT_TIMEOUT_S,
    queue_timeout: patient ? 0 : QUEUE_TIMEOUT_S,
    query_timeout: patient ? 0 : QUERY_TIMEOUT_S,
    backoff: () => RECONNECT_AFTER_S,
    connection: { application_name: patient ? 'dicehold-maintenance' : BOT_NAME },
    onnotice: () => {},
  });
  const db = drizzle(prepareEverything(client), { schema, casing: 'snake_case' });
  sendInBatches(db, client);
  return { db, kind: 'server', close: () => client.end({ timeout: CLOSE_TIMEOUT_S }) };
}

function explain(error: unknown): DatabaseSetupError {
  if (error instanceof DatabaseSetupError) return error;
  const code = errorCode(error);
  const said = driverMessage(error);
  let message = `The database in DATABASE_URL could not be set up (${said}).`;
  if (isDatabaseAway(error)) {
    message = `PostgreSQL cannot be reached (${said}): check that it is running and that DATABASE_URL is right.`;
  } else if (code?.startsWith('28')) {
    message = `PostgreSQL refused the login (${said}): check the user and password in DATABASE_URL.`;
  } else if (code === '3D000') {
    message = `PostgreSQL says ${said}: create it, or correct the name at the end of DATABASE_URL.`;
  }
  return new DatabaseSetupError(message, { cause: error });
}

export async function connectToServer(url: string, options: OpenOptions): Promise<OpenDatabase> {
  let setup: OpenDatabase | undefined;
  try {
    // A migration, or the wait for another process's, may take far longer than a move is allowed to.
    setup = createPool(url, true);
    await (options.migrate === false ? setup.db.execute(sql`select 1`) : migrate(setup.db));
  } catch (error) {
    await setup?.close();
    throw explain(error);
  }
  if (options.patient) return setup;
  await setup.close();
  return createPool(url, false);
}

export async function isBotConnected(db: Database): Promise<boolean> {
  const bots = sql`select 1 from pg_stat_activity where datname = current_database() and application_name = ${BOT_NAME}`;
  return (await queryRows(db, bots)).length > 0;
}
