// Runs a command with TEST_DATABASE_URL pointing at a throwaway PostgreSQL, which is removed afterwards.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { startPostgres } from './postgres-server.js';

const [command, ...args] = process.argv.slice(2);
if (!command) {
  console.error('Usage: node scripts/with-postgres.js COMMAND [ARGUMENT…]');
  process.exit(2);
}

let child;
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => (child ? child.kill(signal) : process.exit(1)));
const { url } = await startPostgres({ settings: { fsync: 'off' } });
child = spawn(command, args, { stdio: 'inherit', env: { ...process.env, TEST_DATABASE_URL: url } });
const [code] = await once(child, 'exit');
process.exit(code ?? 1);
