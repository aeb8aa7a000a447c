// Writes a migration for whatever the schema changed. Other arguments, such as --name, go to drizzle-kit.
//   --check  write nothing, and fail if the schema and the migrations differ
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
const args = process.argv.slice(2);

function generate(extra, options) {
  return spawnSync(process.execPath, ['node_modules/drizzle-kit/bin.cjs', 'generate', ...extra], options);
}

function check() {
  // drizzle-kit takes only relative folders.
  mkdirSync('node_modules/.cache', { recursive: true });
  const copy = mkdtempSync('node_modules/.cache/migrations-');
  cpSync('drizzle', copy, { recursive: true });
  const { stdout, stderr } = generate([], { encoding: 'utf8', env: { ...process.env, MIGRATIONS_DIR: copy } });
  rmSync(copy, { recursive: true });
  // It exits with 0 even when it fails, so only its own word counts.
  if (stdout.includes('No schema changes')) {
    console.log('The migrations match the schema.');
    return 0;
  }
  console.error(`${stdout}${stderr}\nThe schema and the migrations differ: run npm run db:generate.`);
  return 1;
}

process.exitCode = args.includes('--check') ? check() : (generate(args, { stdio: 'inherit' }).status ?? 1);
