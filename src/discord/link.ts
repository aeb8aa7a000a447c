import { type SessionInfo, WebSocketShardEvents as Shard, WebSocketManager } from '@discordjs/ws';
import { GatewayDispatchEvents, GatewayIntentBits, GatewayOpcodes } from 'discord.js';
import type { Logger } from 'pino';
import type { Shards } from '../game/clock/shards.js';
import { type Api, createApi } from './api.js';

/** A gateway that takes longer than this to acknowledge a heartbeat counts as silent until it is heard again. */
const SILENT_AFTER_MS = 4000;

export interface LinkOptions {
  apiUrl: string;
  token: string;
  /** The shards that this process runs, out of all; without them, as many as Discord recommends. */
  shards?: Shards;
  log: Logger;
  now(): number;
}

/**
 * Both ways to Discord, and whether players can get through. It uses discord.js's gateway without its `Client`, which
 * would keep every channel and role of every server, though an interaction brings all that the bot needs.
 */
export class Link {
  readonly gateway: WebSocketManager;
  readonly api: Api;
  readonly #now: () => number;
  readonly #sessions = new Map<number, SessionInfo | null>();
  readonly #states = new Map<number, 'up' | 'silent' | 'down'>();
  readonly #waiting = new Map<number, (() => void)[]>();
  #shutOutUntilMs = 0;

  constructor({ apiUrl, token, shards, log, now }: LinkOptions) {
    this.#now = now;
    this.api = createApi(apiUrl, token, (waitMs) => {
      if (!this.isShutOut) log.error(shutOutNotice(now() + waitMs));
      this.#shutOutUntilMs = Math.max(this.#shutOutUntilMs, now() + waitMs);
    });
    this.gateway = new WebSocketManager({
      token,
      rest: this.api.asBot,
      // Interactions need no intent. This one tells us when the bot joins or leaves a server.
      intents: GatewayIntentBits.Guilds,
      shardIds: shards?.ids ?? null,
      shardCount: shards?.count ?? null,
      retrieveSessionInfo: (shard) => this.#sessions.get(shard) ?? null,
      updateSessionInfo: (shard, session) => void this.#sessions.set(shard, session),
    })
      .on(Shard.Error, ({ error, shardId }) => log.warn({ err: error, shard: shardId }, 'gateway error'))
      .on(Shard.Ready, ({ shardId }) => this.#settle(shardId, 'up'))
      .on(Shard.Closed, ({ shardId }) => this.#settle(shardId, 'down'))
      .on(Shard.HeartbeatComplete, ({ shardId }) => this.#hear(shardId))
      .on(Shard.Dispatch, ({ data, shardId }) =>
        data.t === GatewayDispatchEvents.Resumed ? this.#settle(shardId, 'up') : this.#hear(shardId),
      );
  }

  /** Discord has said that it will take no answers yet, so nobody can play. */
  get isShutOut(): boolean {
    return this.#now() < this.#shutOutUntilMs;
  }

  get shardCount(): number {
    return this.gateway.options.shardCount ?? 1;
  }

  /** Every shard that has been connected. One that is catching up after a break is not up yet. */
  get shards(): { id: number; isUp: boolean }[] {
    return [...this.#states.keys()].map((id) => ({ id, isUp: this.isUp(id) }));
  }

  isUp(shard: number): boolean {
    return this.#states.get(shard) === 'up' && !this.isShutOut;
  }

  /** The shards that prove, by a word from Discord after this call, that players could reach them until now. */
  async confirmShards(): Promise<number[]> {
    await Promise.all([...this.#states.keys()].map((shard) => this.#probe(shard)));
    return this.shards.flatMap(({ id, isUp }) => (isUp ? id : []));
  }

  async close(): Promise<void> {
    await this.gateway.destroy();
    await this.api.close();
  }

  /**
   * The library's own heartbeats take over a minute to notice a silence, which is longer than a turn. One more for each
   * sweep makes 30 of the 120 events that Discord allows a minute.
   */
  async #probe(shard: number): Promise<void> {
    if (this.#states.get(shard) !== 'up') return;
    const timer = setTimeout(() => this.#settle(shard, 'silent'), SILENT_AFTER_MS);
    await new Promise<void>((resolve) => {
      this.#waiting.set(shard, [...(this.#waiting.get(shard) ?? []), resolve]);
      const heartbeat = { op: GatewayOpcodes.Heartbeat, d: this.#sessions.get(shard)?.sequence ?? null } as const;
      // One that cannot be sent is never acknowledged, which says the same.
      Promise.resolve(this.gateway.send(shard, heartbeat)).catch(() => {});
    });
    clearTimeout(timer);
  }

  #hear(shard: number): void {
    if (this.#states.get(shard) !== 'down') this.#settle(shard, 'up');
  }

  #settle(shard: number, state: 'up' | 'silent' | 'down'): void {
    this.#states.set(shard, state);
    for (const resolve of this.#waiting.get(shard) ?? []) resolve();
    this.#waiting.delete(shard);
  }
}

export function shutOutNotice(untilMs: number): string {
  const until = new Date(untilMs).toISOString();
  return `Discord refuses calls from this address until ${until} (HTTP 429), as happens on hosts that share an address with other bots. Nobody can play and no clock runs until then: wait, or move to another address.`;
}
