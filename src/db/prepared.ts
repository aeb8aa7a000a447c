import { type Column, is, Param, Placeholder, type Query, type SQL, sql } from 'drizzle-orm';
import type { SelectedFieldsOrdered } from 'drizzle-orm/pg-core';
import type { Database } from './database.js';
import { errorCode } from './errors.js';

/** What every query gets once another in its transaction has failed. */
const TRANSACTION_FAILED = '25P02';

type Values = Record<string, unknown>;

/** What drizzle makes of a query. One written in plain SQL has no `fields`. */
interface Compiled {
  getQuery(): Query;
  fields?: SelectedFieldsOrdered;
}

type Built<Result> = PromiseLike<Result> & ({ prepare(name: string): unknown } | Compiled);

/**
 * A query on the path of every match. Building one costs drizzle more than running it costs PostgreSQL, and its own
 * prepared queries cannot join a transaction. This is built once, and runs on any database or transaction.
 */
export function prepared<Result>(build: (db: Database) => Built<Result>) {
  let compiled: Compiled | undefined;
  return async (db: Database, values: Values): Promise<Result> => {
    compiled ??= compile(build(db));
    const query = compiled.getQuery();
    const params = query.params.map((param) => fill(param, values));
    const statement = db._.session.prepareQuery({ sql: query.sql, params }, compiled.fields, 'prepared', true);
    return (await statement.execute()) as Result;
  };
}

function compile(built: Built<unknown>): Compiled {
  return 'prepare' in built ? (built.prepare('prepared') as Compiled) : built;
}

function fill(param: unknown, values: Values): unknown {
  const placeholder = is(param, Param) ? param.value : param;
  if (!is(placeholder, Placeholder)) return param;
  const value = values[placeholder.name];
  if (value === undefined) throw new TypeError(`A query was not given its ${placeholder.name}`);
  return value !== null && is(param, Param) ? param.encoder.mapToDriverValue(value) : value;
}

/** A value that is given by name when the query runs. A date or JSON needs the column that it is for. */
export function given(name: string, column?: Column): SQL {
  return sql`${sql.param(sql.placeholder(name), column)}`;
}

/** For `values` and `set`: each of these columns is given under its own name. */
export function givenFor<Name extends string>(table: NoInfer<Record<Name, Column>>, ...names: Name[]) {
  return Object.fromEntries(names.map((name) => [name, given(name, table[name])])) as Record<Name, SQL>;
}

/**
 * Awaits work that was started together in one transaction, and so shares a trip to the database. Prepared queries
 * run in the order in which they were started. It waits for all of the work, and throws the failure that came first.
 */
export async function together<const Work extends readonly unknown[]>(work: Work) {
  const failures = (await Promise.allSettled(work)).flatMap((one) => (one.status === 'rejected' ? [one.reason] : []));
  if (failures.length > 0) throw failures.find((error) => errorCode(error) !== TRANSACTION_FAILED) ?? failures[0];
  return Promise.all(work);
}
