// Writes the empty embedded database that a first start unpacks. Run it again when PGlite is upgraded.
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { constants } from 'node:zlib';
import { PGlite } from '@electric-sql/pglite';
import { create } from 'tar';

const folder = mkdtempSync(join(tmpdir(), 'dicehold-empty-'));
// The log grows by a segment at a time, which is 16 MB unless told.
await (await PGlite.create(folder, { initDbStartParams: ['--wal-segsize=1'] })).close();
const file = fileURLToPath(new URL('../assets/empty-database.tar.br', import.meta.url));
// The window is wide enough to see that the two template databases are copies of the first.
const params = { [constants.BROTLI_PARAM_LGWIN]: 24, [constants.BROTLI_PARAM_QUALITY]: 9 };
await create({ file, cwd: folder, portable: true, noMtime: true, brotli: { params } }, readdirSync(folder));
rmSync(folder, { recursive: true });
