import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import { sql } from 'drizzle-orm';
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { Database } from '../db/database.js';
import { errorCode } from '../db/errors.js';
import type { Answered } from '../discord/dispatch.js';
import type { Link } from '../discord/link.js';
import { HostError } from './host-error.js';

const PROBE_TIMEOUT_MS = 2_000;
/** Up to and past Discord's 3 seconds. */
const ANSWER_BUCKETS_S = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3, 10];

export interface Monitor {
  url: string;
  onAnswered(answer: Answered): void;
  /** The link to Discord, which decides readiness; none while starting or stopping. */
  watch(link: Link | undefined): void;
  close(): void;
}

function databaseAnswers(db: Database): Promise<boolean> {
  const answer = db.execute(sql`select 1`).then(
    () => true,
    () => false,
  );
  return Promise.race([answer, setTimeout(PROBE_TIMEOUT_MS, false, { ref: false })]);
}

function createMetrics() {
  const registry = new Registry();
  const named = (name: string, help: string) => ({ name: `dicehold_${name}`, help, registers: [registry] });
  collectDefaultMetrics({ register: registry });
  return {
    registry,
    interactions: new Counter({
      ...named('interactions_total', 'Interactions answered.'),
      labelNames: ['kind', 'name', 'outcome'],
    }),
    answerTime: new Histogram({
      ...named('answer_seconds', 'Time from an interaction to its answer.'),
      labelNames: ['kind'],
      buckets: ANSWER_BUCKETS_S,
    }),
    shardUp: new Gauge({ ...named('shard_up', '1 while players on the shard can play.'), labelNames: ['shard'] }),
    databaseUp: new Gauge(named('database_up', '1 while the database answers.')),
  };
}

/** Serves /healthz (the process lives), /readyz (it can play) and /metrics (Prometheus). */
export async function startMonitor(db: Database, { host, port }: { host: string; port: number }): Promise<Monitor> {
  const metrics = createMetrics();
  let link: Link | undefined;

  async function respond(path: string | undefined): Promise<[status: number, body: string]> {
    switch (path) {
      case '/healthz':
        return [200, 'ok\n'];
      case '/readyz':
        if (link?.isShutOut) return [503, 'Discord refuses calls from this address\n'];
        if (!link?.shards.every(({ isUp }) => isUp)) return [503, 'gateway not connected\n'];
        return (await databaseAnswers(db)) ? [200, 'ready\n'] : [503, 'database not answering\n'];
      case '/metrics':
        for (const { id, isUp } of link?.shards ?? []) metrics.shardUp.set({ shard: id }, Number(isUp));
        metrics.databaseUp.set(Number(await databaseAnswers(db)));
        return [200, await metrics.registry.metrics()];
      default:
        return [404, 'try /healthz, /readyz or /metrics\n'];
    }
  }

  const server = createServer(async (request, response) => {
    const [status, body] = await respond(request.url?.split('?')[0]).catch(() => [500, 'failed\n'] as const);
    response.writeHead(status, { 'content-type': metrics.registry.contentType }).end(body);
  });
  await once(server.listen(port, host), 'listening').catch((error: unknown) => {
    throw new HostError(`Port ${port} on ${host} cannot be opened (${errorCode(error)}): choose another METRICS_PORT.`);
  });

  return {
    url: `http://${host.includes(':') ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`,
    onAnswered({ kind, name, outcome, durationMs }) {
      metrics.interactions.inc({ kind, name, outcome });
      metrics.answerTime.observe({ kind }, durationMs / 1000);
    },
    watch(watched) {
      link = watched;
    },
    close: () => server.close().closeAllConnections(),
  };
}
