import { randomUUID } from 'node:crypto';
import type { Server } from 'node:http';
import { GatewayCloseCodes as Close, GatewayIntentBits as Intent, GatewayOpcodes as Op } from 'discord.js';
import { type WebSocket, WebSocketServer } from 'ws';
import { z } from 'zod';
import { shardOf } from './ids.js';
import { guildPayload, userPayload } from './payloads.js';
import type { World } from './world.js';

const HEARTBEAT_MS = 41_250;
const REPLAY_EVENTS = 1000;
const AS_TEXT = { binary: false };
const PRIVILEGED = Intent.GuildMembers | Intent.GuildPresences | Intent.MessageContent;

const packet = z.object({ op: z.int(), d: z.unknown() });
const identify = z.object({ token: z.string(), intents: z.int(), shard: z.tuple([z.int(), z.int()]).default([0, 1]) });
const resume = z.object({ token: z.string(), session_id: z.string(), seq: z.int() });

interface Session {
  id: string;
  shard: [id: number, count: number];
  wantsGuilds: boolean;
  sequence: number;
  /** A ring: event n is at n modulo its size. */
  sent: Buffer[];
  socket?: WebSocket;
  isSilent?: boolean;
}

/** Discord's gateway: identify, heartbeat, sharded dispatch, and resume with replay. */
export class Gateway {
  readonly counts = { identifies: 0, resumes: 0 };
  private readonly sessions = new Map<string, Session>();
  private readonly sockets: WebSocketServer;

  constructor(
    server: Server,
    private readonly needs: { url: string; token: string; world: World },
  ) {
    // A browser always sends an Origin, and no web page has any business here.
    const verifyClient = ({ origin }: { origin?: string }) => !origin;
    this.sockets = new WebSocketServer({ server, maxPayload: 4096, verifyClient });
    this.sockets.on('connection', (socket, request) => this.greet(socket, request.url ?? ''));
  }

  /** The shard of each connected session. */
  get shards(): number[] {
    return [...this.sessions.values()].filter(({ socket }) => socket).map(({ shard }) => shard[0]);
  }

  /** Sends to every session on the server's shard; one that is away gets it on resuming. */
  dispatch(event: string, data: object, guildId?: string): { connected: number; away: number } {
    const reached = { connected: 0, away: 0 };
    for (const session of this.sessions.values()) {
      if (shardOf(guildId, session.shard[1]) !== session.shard[0]) continue;
      if (event !== 'INTERACTION_CREATE' && !session.wantsGuilds) continue;
      this.send(session, event, data);
      reached[session.socket && !session.isSilent ? 'connected' : 'away'] += 1;
    }
    return reached;
  }

  /** Cuts the connections, or closes them with `code`. Sessions can be resumed unless told otherwise. */
  disconnect({ shard, code, isResumable = true }: { shard?: number; code?: number; isResumable?: boolean }): void {
    for (const session of this.sessions.values()) {
      if (shard !== undefined && session.shard[0] !== shard) continue;
      if (code) session.socket?.close(code);
      else session.socket?.terminate();
      session.socket = undefined;
      if (!isResumable) this.sessions.delete(session.id);
    }
  }

  silence(): void {
    for (const session of this.sessions.values()) session.isSilent = true;
  }

  /** Resolves once every connected bot has read all that it was sent. */
  async flush(): Promise<void> {
    const sockets = [...this.sessions.values()].flatMap(({ socket, isSilent }) => (socket && !isSilent ? socket : []));
    const echo = (socket: WebSocket) =>
      new Promise<void>((resolve) => {
        const done = () => resolve(void socket.off('pong', done).off('close', done));
        socket.on('pong', done).on('close', done).ping();
      });
    await Promise.all(sockets.map(echo));
  }

  close(): void {
    for (const socket of this.sockets.clients) socket.terminate();
    this.sockets.close();
  }

  private greet(socket: WebSocket, url: string): void {
    socket.on('error', () => socket.terminate());
    socket.on('close', (code) => {
      const session = this.sessionOf(socket);
      if (!session) return;
      session.socket = undefined;
      if (code === 1000 || code === 1001) this.sessions.delete(session.id);
    });
    socket.on('message', (data) => {
      try {
        this.hear(socket, packet.parse(JSON.parse(String(data))));
      } catch {
        socket.close(Close.DecodeError);
      }
    });
    if (/[?&]v=10(&|$)/.test(url))
      socket.send(JSON.stringify({ op: Op.Hello, d: { heartbeat_interval: HEARTBEAT_MS } }));
    else socket.close(Close.InvalidAPIVersion);
  }

  private hear(socket: WebSocket, { op, d }: z.output<typeof packet>): void {
    if (this.sessionOf(socket)?.isSilent) return;
    const isGreeting = op === Op.Identify || op === Op.Resume;
    if (op === Op.Heartbeat) socket.send(JSON.stringify({ op: Op.HeartbeatAck }));
    else if (isGreeting && this.sessionOf(socket)) socket.close(Close.AlreadyAuthenticated);
    else if (op === Op.Identify) this.identify(socket, identify.parse(d));
    else if (op === Op.Resume) this.resume(socket, resume.parse(d));
    else if (!this.sessionOf(socket)) socket.close(Close.NotAuthenticated);
  }

  private identify(socket: WebSocket, { token, intents, shard }: z.output<typeof identify>): void {
    if (token !== this.needs.token) socket.close(Close.AuthenticationFailed);
    else if (shard[0] < 0 || shard[0] >= shard[1]) socket.close(Close.InvalidShard);
    else if (intents & PRIVILEGED) socket.close(Close.DisallowedIntents);
    else
      this.begin({ id: randomUUID(), shard, wantsGuilds: !!(intents & Intent.Guilds), sequence: 0, sent: [], socket });
  }

  private begin(session: Session): void {
    const { world, url } = this.needs;
    const [shard, count] = session.shard;
    for (const old of this.sessions.values()) if (!old.socket && old.shard[0] === shard) this.sessions.delete(old.id);
    this.sessions.set(session.id, session);
    this.counts.identifies += 1;
    const guilds = [...world.guilds.values()].filter(
      ({ id, state }) => (state === 'joined' || state === 'unavailable') && shardOf(id, count) === shard,
    );
    this.send(session, 'READY', {
      v: 10,
      user: userPayload(world.bot),
      application: { id: world.bot.id, flags: 0 },
      guilds: guilds.map(({ id }) => ({ id, unavailable: true })),
      session_id: session.id,
      resume_gateway_url: url,
      shard: session.shard,
    });
    for (const guild of guilds) {
      if (session.wantsGuilds && guild.state === 'joined')
        this.send(session, 'GUILD_CREATE', guildPayload(guild, world.bot));
    }
  }

  private resume(socket: WebSocket, { token, session_id, seq }: z.output<typeof resume>): void {
    const session = token === this.needs.token ? this.sessions.get(session_id) : undefined;
    if (!session || seq > session.sequence || session.sequence - seq > REPLAY_EVENTS) {
      socket.send(JSON.stringify({ op: Op.InvalidSession, d: false }));
      return;
    }
    session.socket?.terminate();
    session.socket = socket;
    session.isSilent = false;
    this.counts.resumes += 1;
    for (let missed = seq + 1; missed <= session.sequence; missed++)
      socket.send(session.sent[missed % REPLAY_EVENTS] ?? '', AS_TEXT);
    this.send(session, 'RESUMED', {});
  }

  private send(session: Session, event: string, data: object): void {
    session.sequence += 1;
    const text = Buffer.from(JSON.stringify({ op: Op.Dispatch, t: event, s: session.sequence, d: data }));
    session.sent[session.sequence % REPLAY_EVENTS] = text;
    if (!session.isSilent) session.socket?.send(text, AS_TEXT);
  }

  private sessionOf(socket: WebSocket): Session | undefined {
    return [...this.sessions.values()].find((session) => session.socket === socket);
  }
}
