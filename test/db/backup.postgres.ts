import { join } from 'node:path';
import { sql } from 'drizzle-orm';
import { expect, onTestFinished, test } from 'vitest';
import { restoreBackup } from '../../src/db/backup/restore.js';
import { writeBackup } from '../../src/db/backup/write.js';
import { queryRows } from '../../src/db/database.js';
import { openTestDatabase } from '../support/database.js';
import { scratchFolder } from '../support/processes.js';
import { first, install, populate } from './two-releases.js';

test('a backup shows one moment, though play goes on while it is written', async () => {
  const { db, close } = await openTestDatabase();
  onTestFinished(close);
  await install(db, first);
  await populate(db, 20_000);
  const file = join(scratchFolder(), 'backup.jsonl.gz');

  let joined = 0;
  let writing = true;
  const playing = (async () => {
    for (; writing; joined++) {
      await db.execute(sql`with clan as (insert into clans default values returning id)
        insert into heroes (clan) select id from clan`);
    }
  })();
  const header = await writeBackup(db, file, { release: first });
  writing = false;
  await playing;

  await restoreBackup(db, file, { release: first, replace: true });
  const [{ clans, heroes }] = await queryRows<{ clans: number; heroes: number }>(
    db,
    sql`select (select count(*)::int from clans) as clans, (select count(*)::int from heroes) as heroes`,
  );
  expect(clans - 1).toBeLessThan(joined);
  expect(heroes - 20_000).toBe(clans - 1);
  expect(clans + heroes).toBe(header.rows);
});
