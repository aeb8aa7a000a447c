import { getTableName, sql } from 'drizzle-orm';
import { type Database, queryRows } from './database.js';
import { DatabaseSetupError } from './errors.js';
import { pendingMigrations } from './migrate.js';
import { TABLES } from './tables.js';

export const NEEDS_OWNER = 'the user in DATABASE_URL must own the database and its tables';
/** SQL_ASCII stores whatever bytes it is given. */
const ENCODINGS = ['UTF8', 'SQL_ASCII'];

interface Facts {
  encoding: string;
  dateStyle: string;
  isReadOnly: boolean;
  mayCreate: boolean;
  ownsTables: boolean;
  mayUseTables: boolean;
}

const FACTS = sql`
  select current_setting('server_encoding') as encoding, current_setting('datestyle') as "dateStyle",
    current_setting('transaction_read_only')::boolean as "isReadOnly",
    has_database_privilege(current_database(), 'create') and has_schema_privilege('public', 'create') as "mayCreate",
    coalesce(bool_and(pg_has_role(relowner, 'usage')), true) as "ownsTables",
    coalesce(bool_and(has_table_privilege(oid, privilege)), true) as "mayUseTables"
  from pg_class, unnest(array['select', 'insert', 'update', 'delete']) privilege
  where relnamespace = 'public'::regnamespace and relname in ${TABLES.map(getTableName)}`;

/** Throws for a server that answers, but on which the game would then fail. It only looks. */
export async function requireFitServer(db: Database): Promise<void> {
  const [facts] = (await queryRows(db, FACTS)) as [Facts];
  const refuse = (problem: string) => {
    throw new DatabaseSetupError(problem);
  };
  if (!ENCODINGS.includes(facts.encoding)) {
    refuse(
      `The database's encoding is ${facts.encoding}, which cannot hold emoji or every player's name: make one with CREATE DATABASE dicehold ENCODING 'UTF8' TEMPLATE template0.`,
    );
  }
  if (!facts.dateStyle.startsWith('ISO')) {
    refuse(`The database writes dates as "${facts.dateStyle}": run ALTER ROLE CURRENT_USER SET datestyle = 'ISO'.`);
  }
  if (facts.isReadOnly) refuse('The database is read-only: put the address of the primary server in DATABASE_URL.');
  if (!facts.mayUseTables) refuse(`PostgreSQL does not allow the game's tables to be changed: ${NEEDS_OWNER}.`);
  if (!(facts.mayCreate && facts.ownsTables) && (await pendingMigrations(db)).length > 0) {
    refuse(`PostgreSQL does not allow the game's tables to be set up: ${NEEDS_OWNER}.`);
  }
}
