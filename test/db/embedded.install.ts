import { spawnSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { PGlite } from '@electric-sql/pglite';
import { sql } from 'drizzle-orm';
import { expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../src/db/connect.js';
import { embeddedDrizzle } from '../../src/db/connect-embedded.js';
import { migrate, shippedMigrations } from '../../src/db/migrate.js';
import { players } from '../../src/db/schema/index.js';
import { TIDYING } from '../../src/host/upkeep.js';
import { packagePath } from '../../src/package-root.js';
import { launch, scratchFolder } from '../support/processes.js';

test('the embedded database is locked while a process has it, and whole and free once that is killed', async () => {
  const dataDir = scratchFolder();
  const holder = launch(process.execPath, [
    '--input-type=module',
    '--eval',
    `import { openDatabase } from ${JSON.stringify(pathToFileURL(packagePath('dist/src/db/connect.js')))};
     const { db } = await openDatabase(${JSON.stringify({ dataDir })});
     await db.execute("insert into players (id, created_at) values ('1', now())");
     console.log('committed');
     setInterval(() => {}, 1000);`,
  ]);
  await holder.printed(/committed/);
  await expect(openDatabase({ dataDir })).rejects.toThrow('Another Dicehold process is using the database');

  await holder.stop('SIGKILL');
  const { db, close } = await openDatabase({ dataDir });
  onTestFinished(close);
  expect(await db.$count(players)).toBe(1);
});

test('a folder that PGlite created itself, as the first release had it do, opens whole', async () => {
  const dataDir = scratchFolder();
  const client = await PGlite.create(join(dataDir, 'database'));
  await migrate(embeddedDrizzle(client), shippedMigrations().slice(0, 2));
  await client.exec("insert into players (id, created_at) values ('1', now())");
  await client.close();
  const { db, close } = await openDatabase({ dataDir });
  onTestFinished(close);
  expect(await db.$count(players)).toBe(1);
});

test('under steady play, disk use levels off', async () => {
  const dataDir = scratchFolder();
  const { db, close } = await openDatabase({ dataDir });
  onTestFinished(close);
  const sizes = [];
  for (let round = 0; round < 12; round++) {
    await db.execute(
      sql`insert into receipts select md5((${round} * 1e6 + n)::text), now() from generate_series(1, 30000) n`,
    );
    await db.execute(sql`delete from receipts`);
    for (const { run } of TIDYING) await run(db, new AbortController().signal);
    const files = readdirSync(dataDir, { recursive: true });
    sizes.push(files.reduce((bytes, file) => bytes + statSync(join(dataDir, file)).size, 0));
  }
  expect(sizes[11] / sizes[5]).toBeLessThan(1.05);
});

/** Mounts are private to a namespace, which Linux lets any user make unless it has been told not to. */
const mayMount = spawnSync('unshare', ['-rm', 'mount', '-t', 'tmpfs', 'tmpfs', tmpdir()]).status === 0;

const PROGRAM = `
  import { openDatabase } from ${JSON.stringify(pathToFileURL(packagePath('dist/src/db/connect.js')))};
  const { db, close } = await openDatabase({ dataDir: 'disk/data' }).catch(({ message }) => {
    console.error(message);
    process.exit(1);
  });
  console.log('found', (await db.execute('select count(*)::int as n from players')).rows[0].n);
  for (let n = 1; process.argv[1]; n++) {
    await db.execute(process.argv[1]);
    await db.execute("insert into players (id, created_at) values (gen_random_uuid(), now())");
    console.log('committed', n);
  }
  await close();`;

test.skipIf(!mayMount).each([
  ['its log', "select pg_logical_emit_message(true, 'filler', repeat('x', 200000))"],
  [
    'a table',
    "do $$ begin create unlogged table if not exists f (t text); insert into f select repeat('x', 1000) from generate_series(1, 200); end $$",
  ],
])('when %s fills the disk it says so and exits, and with room again nothing is lost', async (_, FILLING) => {
  const steps = `
    mkdir disk && mount -t tmpfs -o size=20m tmpfs disk
    run() { timeout -s KILL 60 "$NODE" --input-type=module --eval "$PROGRAM" "$@" 2>&1; echo "exit $?"; echo ---; }
    run
    mount -o remount,size=45m disk
    run "$FILLING"
    cat /dev/zero > disk/rest 2> /dev/null
    run "$FILLING"
    mount -o remount,size=200m disk
    run`;
  const env = { NODE: process.execPath, PROGRAM, FILLING };
  const { stdout } = await launch('unshare', ['-rm', 'sh', '-c', steps], { env }).ended;
  const [firstStart, filled, stillFull, withRoom] = stdout.split('---\n');
  for (const output of [firstStart, filled, stillFull])
    expect(output).toMatch(/is full\. Nothing is lost.*\nexit 1\n$/);
  const commits = (filled + stillFull).match(/^committed/gm);
  expect(withRoom).toBe(`found ${commits.length}\nexit 0\n`);
});
