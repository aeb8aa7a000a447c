import { execFile, execFileSync, spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { appendFileSync, chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';

const DEBIAN_VERSIONS = '/usr/lib/postgresql';

export function findPostgres() {
  const debian = existsSync(DEBIAN_VERSIONS) ? readdirSync(DEBIAN_VERSIONS).sort((a, b) => b - a) : [];
  const folders = [...process.env.PATH.split(delimiter), ...debian.map((v) => join(DEBIAN_VERSIONS, v, 'bin'))];
  return folders.find((folder) => ['initdb', 'pg_ctl'].every((program) => existsSync(join(folder, program))));
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** PostgreSQL and PgBouncer refuse to run as root. */
export function serverUser() {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag) => Number(execFileSync('id', [flag, 'nobody']));
  return { uid: id('-u'), gid: id('-g') };
}

export async function startPostgres({ settings = {} } = {}) {
  const programs = findPostgres();
  if (!programs) throw new Error('PostgreSQL is not installed: initdb and pg_ctl are not on the PATH.');
  const user = serverUser();
  const folder = mkdtempSync(join(tmpdir(), 'dicehold-postgres-'));
  if (user) chownSync(folder, user.uid, user.gid);
  const [data, passwordFile] = [join(folder, 'data'), join(folder, 'password')];
  const options = { ...user, cwd: folder };
  const run = (program, ...args) => promisify(execFile)(join(programs, program), ['-D', data, ...args], options);

  const isRunning = () => existsSync(join(data, 'postmaster.pid'));
  // Each waits for the one before, so that a test may stop the server from several places.
  let latest = Promise.resolve();
  function control(shouldRun, ...args) {
    latest = latest.then(() => isRunning() === shouldRun || run('pg_ctl', '--wait', ...args)).then(() => {});
    return latest;
  }
  const start = () => control(true, '--log', join(folder, 'log'), 'start');
  const stop = (mode = 'fast') => control(false, '--mode', mode, 'stop');
  const restart = (mode) => stop(mode).then(start);
  function remove() {
    process.off('exit', remove);
    if (isRunning()) spawnSync(join(programs, 'pg_ctl'), ['-D', data, '--mode', 'immediate', 'stop'], options);
    rmSync(folder, { recursive: true, force: true });
  }
  process.on('exit', remove);

  const password = randomBytes(12).toString('hex');
  writeFileSync(passwordFile, password, { mode: 0o644 });
  const login = ['--username=dicehold', '--auth=scram-sha-256', `--pwfile=${passwordFile}`];
  await run('initdb', ...login, '--encoding=UTF8', '--locale=C.UTF-8', '--no-sync');
  const port = await freePort();
  const all = { listen_addresses: '127.0.0.1', port, unix_socket_directories: '', max_connections: 200, ...settings };
  for (const [name, value] of Object.entries(all))
    appendFileSync(join(data, 'postgresql.conf'), `${name} = '${value}'\n`);
  await start();
  return { url: `postgres://dicehold:${password}@127.0.0.1:${port}/postgres`, start, stop, restart, remove };
}
