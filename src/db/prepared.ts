import { type Column, type SQL, sql } from 'drizzle-orm';
import { batchesOf } from './batches.js';
import type { Database } from './database.js';

export type Values = Record<string, unknown>;

interface Preparable<Rows> {
  prepare(name: string): { execute(values: Values): Promise<Rows> };
}

/**
 * A read on the path of every match. Building a query costs drizzle more than running it costs PostgreSQL, so this is
 * built once for each database. A transaction counts as a database of its own.
 */
export function prepared<Rows>(build: (db: Database) => Preparable<Rows>) {
  const built = new WeakMap<Database, ReturnType<Preparable<Rows>['prepare']>>();
  return (db: Database, values: Values): Promise<Rows> => {
    // The drivers name statements themselves.
    const query = built.get(db) ?? build(batchesOf(db)?.reader ?? db).prepare('read');
    built.set(db, query);
    return query.execute(values);
  };
}

/** A value that is given by name when the query runs. A date or JSON needs the column that it is for. */
export function given(name: string, column?: Column): SQL {
  const mapToDriverValue = (value: unknown) => {
    if (value === undefined) throw new TypeError(`A query was not given its ${name}`);
    return value === null || !column ? value : column.mapToDriverValue(value);
  };
  return sql`${sql.param(sql.placeholder(name), { mapToDriverValue })}`;
}

/** For `values` and `set`: each of these columns is given under its own name. */
export function givenFor<Name extends string>(table: NoInfer<Record<Name, Column>>, ...names: Name[]) {
  return Object.fromEntries(names.map((name) => [name, given(name, table[name])])) as Record<Name, SQL>;
}
