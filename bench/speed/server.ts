import { existsSync, readdirSync, readFileSync } from 'node:fs';
import postgres from 'postgres';
import { startPostgres } from '#scripts/postgres-server.js';

/** Linux counts a process's time in hundredths of a second. */
const TICK_MS = 10;

export type Server = Awaited<ReturnType<typeof startServer>>;

/** A PostgreSQL of the benchmark's own, with its default settings: every commit is flushed to disk. */
export async function startServer() {
  const { url, remove } = await startPostgres();
  const connect = (address: string) => postgres(address, { max: 1, onnotice: () => {} });
  const admin = connect(url);
  const [about] = await admin<{ pid: string; version: string; fsync: string; commit: string }[]>`
    select split_part(pg_read_file('postmaster.pid'), e'\n', 1) as pid, current_setting('server_version') as version,
      current_setting('fsync') as fsync, current_setting('synchronous_commit') as commit`;
  let databases = 0;
  return {
    description: `PostgreSQL ${about?.version.split(' ')[0]} (fsync ${about?.fsync}, synchronous_commit ${about?.commit})`,
    cpuMs: () => familyCpuMs(about?.pid),
    async createDatabase() {
      const name = `game_${++databases}`;
      await admin`create database ${admin(name)}`;
      const address = url.replace(/postgres$/, name);
      return { url: address, sql: connect(address) };
    },
    async stop() {
      await admin.end();
      remove();
    },
  };
}

/** The time used by a process and its children, living or not. It is `NaN` where there is no /proc. */
function familyCpuMs(parent: string | undefined): number {
  if (!existsSync('/proc/self/stat')) return Number.NaN;
  let ticks = 0;
  for (const pid of readdirSync('/proc').filter((name) => /^\d+$/.test(name))) {
    const [, parentPid, ...fields] = statOf(pid);
    if (pid === parent || parentPid === parent) for (const field of fields.slice(9, 13)) ticks += Number(field);
  }
  return ticks * TICK_MS;
}

function statOf(pid: string): string[] {
  try {
    return readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1)?.split(' ') ?? [];
  } catch {
    // It ended after the folder was listed.
    return [];
  }
}
