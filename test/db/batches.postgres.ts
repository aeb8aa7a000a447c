import { eq, sql } from 'drizzle-orm';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../src/db/connect.js';
import { type Database, queryRows } from '../../src/db/database.js';
import { errorCode } from '../../src/db/errors.js';
import { given, prepared } from '../../src/db/prepared.js';
import { tallies } from '../../src/db/schema/index.js';
import { commit, commitIfUnchanged, orChanged, statement } from '../../src/db/writes.js';
import { createLog } from '../../src/host/log.js';
import { openTestDatabase } from '../support/database.js';

let db: Database;
let url: string;
let close: () => Promise<void>;
beforeAll(async () => {
  ({ db, url, close } = await openTestDatabase());
});
afterAll(() => close());

const add = statement(
  () =>
    sql`
    insert into tallies values (${given('scope')}, ${given('amount')})
    on conflict (scope) do update set enemies_defeated = tallies.enemies_defeated + excluded.enemies_defeated`,
);
const matchNothing = statement(() => orChanged(sql`delete from tallies where false returning 1`));
const tallyOf = prepared((db) =>
  db
    .select()
    .from(tallies)
    .where(eq(tallies.scope, given('scope'))),
);

const addOne = (scope) => add.with({ scope, amount: 1 });
const totalsOf = (...scopes) =>
  Promise.all(scopes.map(async (scope) => (await tallyOf(db, { scope }))[0]?.enemiesDefeated ?? 0));

const commitsOf = async (...scopes) =>
  (await queryRows(db, sql`select distinct xmin::text from tallies where scope in ${scopes}`)).length;

test('writes made at one moment share a commit, and reads each get their own rows', async () => {
  await Promise.all([1, 2, 3].map((amount) => commit(db, [add.with({ scope: `shared ${amount}`, amount })])));
  expect(await commitsOf('shared 1', 'shared 2', 'shared 3')).toBe(1);
  expect(await totalsOf('shared 3', 'nobody', 'shared 1', 'shared 2')).toEqual([3, 0, 1, 2]);
});

test('a list that fails is undone whole, and those sent with it take effect once', async () => {
  const [before, changed, broken, after] = await Promise.allSettled([
    commit(db, [addOne('before')]),
    commitIfUnchanged(db, [addOne('changed'), matchNothing.with({})]),
    commit(db, [addOne('broken'), add.with({ scope: 'broken', amount: null })]),
    commit(db, [addOne('after')]),
  ]);
  expect([before.status, changed.value, errorCode(broken.reason), after.status]).toEqual([
    'fulfilled',
    false,
    '23502',
    'fulfilled',
  ]);
  expect(await totalsOf('before', 'changed', 'broken', 'after')).toEqual([1, 0, 0, 1]);
  expect(await commitsOf('before', 'after')).toBe(1);
});

test('a write that waits for a lock holds up neither its own batch nor the next', async () => {
  await commit(db, [addOne('locked')]);
  const waiting = [];
  await db.transaction(async (tx) => {
    await add(tx, { scope: 'locked', amount: 1 });
    waiting.push(commit(db, [addOne('locked')]));
    await commit(db, [addOne('beside')]);
    waiting.push(commit(db, [addOne('locked')]));
    expect(await totalsOf('locked')).toEqual([1]);
    await commit(db, [addOne('behind')]);
  });
  await Promise.all(waiting);
  expect(await totalsOf('locked', 'beside', 'behind')).toEqual([4, 1, 1]);
});

test('the row of a refused write stays out of the log, and the reason stays in', async () => {
  const err = await commit(db, [add.with({ scope: 'a secret seed', amount: null })]).catch((error) => error);
  let line = '';
  createLog({ destination: { write: (text) => (line = text) } }).error({ err });
  expect(err.cause.detail).toContain('a secret seed');
  expect([line.includes('a secret seed'), line.includes('violates not-null constraint')]).toEqual([false, true]);
});

test.each(['prepare=true', 'prepare=false'])(
  'with "%s" on the URL, a batch leaves its connection as patient as it was',
  async (query) => {
    const single = await openDatabase({ url: `${url}?max=1&${query}` });
    onTestFinished(single.close);
    const scopes = [`first ${query}`, `second ${query}`];
    await Promise.all(scopes.map((scope) => commit(single.db, [addOne(scope)])));
    expect([await totalsOf(...scopes), await commitsOf(...scopes)]).toEqual([[1, 1], 1]);
    expect(await queryRows(single.db, sql`show lock_timeout`)).toEqual([{ lock_timeout: '0' }]);
  },
);
