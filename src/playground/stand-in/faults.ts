import type { Gateway } from './gateway.js';
import type { Interactions } from './interactions.js';
import type { Message, Messages } from './messages.js';
import { channelPayload, guildPayload } from './payloads.js';
import type { RouteName } from './routes.js';
import { bitsOf, type Channel, type Guild, type Permission, type User } from './world.js';

/**
 * `dropBefore` resets the connection with nothing done, and `close` ends it cleanly; `dropAfter` does the work and
 * loses the answer.
 */
export type Fault = '429' | '500' | 'dropBefore' | 'dropAfter' | 'close';

const EVERY_FAULT: readonly Fault[] = ['429', '500', 'dropBefore', 'dropAfter', 'close'];

interface RandomFaults {
  /** The share of requests that fail, from 0 to 1. */
  rate: number;
  /** Pass a seeded one to repeat a run. */
  random?: () => number;
  kinds?: readonly Fault[];
  routes?: readonly RouteName[];
}

/** All that can go wrong on Discord's side, on demand. */
export class Faults {
  readonly injected: Record<Fault, number> = { 429: 0, 500: 0, dropBefore: 0, dropAfter: 0, close: 0 };
  private queued: { fault: Fault; route?: RouteName; times: number }[] = [];
  private chance?: RandomFaults;
  private bannedUntilMs = 0;

  constructor(
    private readonly needs: {
      bot: User;
      now(): number;
      gateway: Gateway;
      messages: Messages;
      interactions: Interactions;
    },
  ) {}

  /** Fails the next requests. discord.js tries a 500 or a dropped connection four times before the bot sees it. */
  next(fault: Fault, { route, times = 1 }: { route?: RouteName; times?: number } = {}): void {
    if (times > 0) this.queued.push({ fault, route, times });
  }

  randomly(chance: RandomFaults): void {
    this.chance = chance;
  }

  /** Ends the queued and the random faults. */
  stop(): void {
    this.queued = [];
    this.chance = undefined;
  }

  /** Answers every request with a 429 for this long, as Cloudflare does to the address of a shared host. */
  ban(forMs: number): void {
    this.bannedUntilMs = this.needs.now() + forMs;
  }

  get banLeftMs(): number {
    return Math.max(0, this.bannedUntilMs - this.needs.now());
  }

  /** The fault, if any, that strikes this request. */
  draw(route: RouteName, token?: string): Fault | undefined {
    const fault = this.drawQueued(route) ?? this.drawRandom(route);
    if (fault) this.injected[fault] += 1;
    if (fault && token) this.needs.interactions.disturb(token);
    return fault;
  }

  deleteMessage({ id }: Pick<Message, 'id'>): void {
    const message = this.needs.messages.get(id);
    if (message) this.needs.messages.delete(message);
  }

  deleteChannel(channel: Channel): void {
    channel.isDeleted = true;
    for (const message of this.needs.messages.in(channel)) this.needs.messages.delete(message);
    this.announce(channel, 'DELETE');
  }

  /** Sets which permissions the bot lacks in a channel; an empty list gives them all back. */
  denyPermissions(channel: Channel, permissions: readonly Permission[]): void {
    channel.denied = bitsOf(permissions);
    this.announce(channel, 'UPDATE');
  }

  archiveThread(channel: Channel, { isLocked = false } = {}): void {
    if (!channel.thread) throw new Error(`#${channel.name} is not a thread.`);
    Object.assign(channel.thread, { isArchived: true, isLocked });
    this.announce(channel, 'UPDATE');
  }

  /** `removed` is a kick, `unavailable` an outage, and `joined` ends either. */
  setGuildState(guild: Guild, state: Guild['state']): void {
    const { gateway, bot } = this.needs;
    const wasMember = guild.state === 'joined' || guild.state === 'unavailable';
    guild.state = state;
    const gone = state === 'unavailable' ? { id: guild.id, unavailable: true } : { id: guild.id };
    if (state === 'joined') gateway.dispatch('GUILD_CREATE', guildPayload(guild, bot), guild.id);
    else if (wasMember) gateway.dispatch('GUILD_DELETE', gone, guild.id);
  }

  /** Cuts the socket. The bot resumes and gets what it missed, unless the session is lost too. */
  dropGateway(options: { shard?: number; isResumable?: boolean } = {}): void {
    this.needs.interactions.disturb();
    this.needs.gateway.disconnect(options);
  }

  /** Nothing more gets through either way, though the socket stays open, until the gateway is dropped. */
  silenceGateway(): void {
    this.needs.interactions.disturb();
    this.needs.gateway.silence();
  }

  /** Closes with a code, such as the fatal 4004 or 4014, and ends the session. */
  closeGateway(code: number, shard?: number): void {
    this.needs.interactions.disturb();
    this.needs.gateway.disconnect({ code, shard, isResumable: false });
  }

  private announce(channel: Channel, change: 'UPDATE' | 'DELETE'): void {
    const event = `${channel.thread ? 'THREAD' : 'CHANNEL'}_${change}`;
    if (channel.guild) this.needs.gateway.dispatch(event, channelPayload(channel, this.needs.bot), channel.guild.id);
  }

  private drawQueued(route: RouteName): Fault | undefined {
    const entry = this.queued.find((it) => !it.route || it.route === route);
    if (entry && --entry.times === 0) this.queued = this.queued.filter((it) => it !== entry);
    return entry?.fault;
  }

  private drawRandom(route: RouteName): Fault | undefined {
    if (!this.chance) return undefined;
    const { rate, random = Math.random, kinds = EVERY_FAULT, routes } = this.chance;
    if ((routes && !routes.includes(route)) || random() >= rate) return undefined;
    return kinds[Math.floor(random() * kinds.length)];
  }
}
