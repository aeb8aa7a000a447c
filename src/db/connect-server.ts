import { drizzle } from 'drizzle-orm/postgres-js';
import postgres from 'postgres';
import { sendInBatches } from './batches.js';
import type { OpenDatabase, OpenOptions } from './connection.js';
import { DatabaseSetupError, driverMessage, errorCode, isDatabaseAway } from './errors.js';
import { migrate } from './migrate.js';
import { BOT_NAME } from './other-bots.js';
import * as schema from './schema/index.js';
import { NEEDS_OWNER, requireFitServer } from './server-fitness.js';

// The driver counts in seconds. These are short so that an outage is an answer to the player, not a wait.
const CONNECT_TIMEOUT_S = 3;
const QUEUE_TIMEOUT_S = 5;
const QUERY_TIMEOUT_S = 10;
const RECONNECT_AFTER_S = 0.25;
const PATIENT_CONNECT_TIMEOUT_S = 10;
const CLOSE_TIMEOUT_S = 5;

function connect(url: string, patient: boolean, prepare?: boolean): postgres.Sql {
  return postgres(url, {
    prepare,
    connect_timeout: patient ? PATIENT_CONNECT_TIMEOUT_S : CONNECT_TIMEOUT_S,
    queue_timeout: patient ? 0 : QUEUE_TIMEOUT_S,
    query_timeout: patient ? 0 : QUERY_TIMEOUT_S,
    backoff: () => RECONNECT_AFTER_S,
    // Moments come back as text, which can be read only in this style.
    connection: { application_name: patient ? 'dicehold-maintenance' : BOT_NAME, DateStyle: 'ISO', TimeZone: 'UTC' },
    onnotice: () => {},
  });
}

/** A pooler greets its clients with a process number of its own making. */
async function reachesPooler(client: postgres.Sql): Promise<boolean> {
  const rows = await client`select pg_backend_pid() as pid`;
  return rows[0]?.pid !== rows.state.pid;
}

function openOn(client: postgres.Sql, isPooled: boolean): OpenDatabase {
  const db = drizzle(client, { schema, casing: 'snake_case' });
  sendInBatches(db, client);
  return { db, kind: 'server', isPooled, close: () => client.end({ timeout: CLOSE_TIMEOUT_S }) };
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
  } else if (code === '42501') {
    message = `PostgreSQL says ${said}: ${NEEDS_OWNER}.`;
  } else if (/unrecognized configuration parameter|unsupported startup parameter/.test(said)) {
    message = `PostgreSQL does not know an option in DATABASE_URL (${said}): take it out.`;
  } else if (/certificate|\bSSL\b/i.test(said)) {
    message = `No secure connection to PostgreSQL could be made (${said}): check sslmode and sslrootcert in DATABASE_URL.`;
  }
  return new DatabaseSetupError(message, { cause: error });
}

export async function connectToServer(url: string, options: OpenOptions): Promise<OpenDatabase> {
  let client: postgres.Sql | undefined;
  let setup: OpenDatabase;
  try {
    // A migration, or the wait for another process's, may take far longer than a move is allowed to.
    client = connect(url, true, false);
    setup = openOn(client, await reachesPooler(client));
    if (options.migrate !== false) {
      await requireFitServer(setup.db);
      await migrate(setup.db);
    }
  } catch (error) {
    await client?.end({ timeout: CLOSE_TIMEOUT_S });
    throw explain(error);
  }
  await setup.close();
  // Many a pooler hands each transaction another session, which lacks the statements that the last one prepared.
  const mayPrepare = !setup.isPooled || new URL(url).searchParams.has('prepare');
  return openOn(connect(url, options.patient === true, mayPrepare ? undefined : false), setup.isPooled);
}
