import { Column, is, Param, Placeholder, type Query, type SQL, sql } from 'drizzle-orm';
import type { SelectedFieldsOrdered } from 'drizzle-orm/pg-core';
import { batchersOf, type Statement } from './batches.js';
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

export interface Prepared<Result> {
  (db: Database, values: Values): Promise<Result>;
  statement(db: Database, values: Values): Statement;
  /** The same query, to be sent later along with others. */
  with(values: Values): Write;
}

export interface Write {
  query: Prepared<unknown>;
  values: Values;
}

/**
 * A query on the path of every match. Building one costs drizzle more than running it costs PostgreSQL, and its own
 * prepared queries cannot join a transaction. This is built once, and runs on any database or transaction.
 */
export function prepared<Result>(build: (db: Database) => Built<Result>): Prepared<Result> {
  let plan: ReturnType<typeof planOf> | undefined;
  const planned = (db: Database) => (plan ??= planOf(build(db)));

  function statement(db: Database, values: Values): Statement {
    const { text, fillers, readRows } = planned(db);
    return { sql: text, params: fillers.map((fill) => fill(values)), asLists: readRows !== undefined };
  }

  async function query(db: Database, values: Values): Promise<Result> {
    const { isRead, readRows } = planned(db);
    const filled = statement(db, values);
    const batchers = isRead && batchersOf(db);
    if (!batchers)
      return (await db._.session.prepareQuery(filled, undefined, 'prepared', true, readRows).execute()) as Result;
    const [rows] = await batchers.read([filled]);
    return (readRows ? readRows(rows as unknown[][]) : rows) as Result;
  }

  const self: Prepared<Result> = Object.assign(query, {
    statement,
    with: (values: Values) => ({ query: self, values }),
  });
  return self;
}

function planOf(built: Built<unknown>) {
  const compiled = 'prepare' in built ? (built.prepare('prepared') as Compiled) : built;
  const { sql: text, params } = compiled.getQuery();
  const readRows = compiled.fields && rowReader(compiled.fields);
  return { text, isRead: text.startsWith('select '), fillers: params.map(fillerOf), readRows };
}

function fillerOf(param: unknown): (values: Values) => unknown {
  const [placeholder, encoder] = is(param, Param) ? [param.value, param.encoder] : [param];
  if (!is(placeholder, Placeholder)) return () => param;
  return (values) => {
    const value = values[placeholder.name];
    if (value === undefined) throw new TypeError(`A query was not given its ${placeholder.name}`);
    return value !== null && encoder ? encoder.mapToDriverValue(value) : value;
  };
}

/** drizzle would work out again, for every value of every row, what kind of field it is. */
function rowReader(fields: SelectedFieldsOrdered): (rows: unknown[][]) => Values[] {
  const readers = fields.map(({ path: [name, nested], field }) => {
    if (!name || nested) throw new TypeError('A prepared query selects a flat row');
    return { name, decoder: is(field, Column) ? field : (field as unknown as { decoder: Column }).decoder };
  });
  return (rows) =>
    rows.map((row) => {
      const read: Values = {};
      readers.forEach(({ name, decoder }, index) => {
        read[name] = row[index] === null ? null : decoder.mapFromDriverValue(row[index]);
      });
      return read;
    });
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
