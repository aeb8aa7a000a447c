import { eq, sql } from 'drizzle-orm';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { sendInBatches } from '../../src/db/batches.js';
import { given, prepared } from '../../src/db/prepared.js';
import { tallies } from '../../src/db/schema/index.js';
import { commit, commitIfUnchanged, orChanged, statement } from '../../src/db/writes.js';
import { openEmbeddedTestDatabase, type TestDatabase } from '../support/database.js';

// The driver's `batch` is played by the embedded database here. batches.postgres.ts has the real one, and locks.
let database: TestDatabase;
let trips = 0;
beforeAll(async () => {
  database = await openEmbeddedTestDatabase();
  const batch = (queries) =>
    database.db.$client.transaction(async (tx) => {
      trips++;
      const results = [];
      for (const [index, { text, params, rowMode }] of queries.entries()) {
        const failed = (error) => Promise.reject(Object.assign(error, { index }));
        results.push((await tx.query(text, params, { rowMode }).catch(failed)).rows);
      }
      return results;
    });
  const unsafe = (text, params) => ({ text, params, values: () => ({ text, params, rowMode: 'array' }) });
  sendInBatches(database.db, { unsafe, batch });
});
afterAll(() => database.close());

const add = statement(() => sql`insert into tallies values (${given('scope')}, ${given('amount')})`);
const matchNothing = statement(() => orChanged(sql`delete from tallies where false returning 1`));
const tallyOf = prepared((db) =>
  db
    .select()
    .from(tallies)
    .where(eq(tallies.scope, given('scope'))),
);
const totalsOf = (...scopes) =>
  Promise.all(scopes.map(async (scope) => (await tallyOf(database.db, { scope }))[0]?.enemiesDefeated ?? 0));

test('the writes of one moment take one trip and the reads another, and each read gets its own rows', async () => {
  trips = 0;
  await Promise.all([1, 2, 3].map((amount) => commit(database.db, [add.with({ scope: `$${amount}`, amount })])));
  expect([await totalsOf('$3', 'nobody', '$1', '$2'), trips]).toEqual([[3, 0, 1, 2], 2]);
});

test('a list that fails is undone whole, and those sent with it take effect once', async () => {
  const one = (scope) => add.with({ scope, amount: 1 });
  const lists = [[one('before')], [one('changed'), matchNothing.with({})], [one('after')]];
  const results = await Promise.all(lists.map((writes) => commitIfUnchanged(database.db, writes)));
  expect(results.map(Boolean)).toEqual([true, false, true]);
  expect(await totalsOf('before', 'changed', 'after')).toEqual([1, 0, 1]);
});

test('a value that is left out is an error, never a null', () => {
  expect(() => add.with({ scope: 'forgotten', amount: undefined })).toThrow('not given its amount');
});
