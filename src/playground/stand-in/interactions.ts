import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { type Act, CallbackType, type Exchange, legalCallbacks, type Outcome, type Sent } from './exchange.js';
import type { Gateway } from './gateway.js';
import type { Draft, Message, Messages } from './messages.js';
import { channelPayload, memberPayload, messagePayload, userPayload } from './payloads.js';
import { Recent } from './recent.js';
import { Refusal } from './refusal.js';
import { check } from './rules/check.js';
import { choices, fitsType } from './rules/commands.js';
import { modal } from './rules/components.js';
import { deferral, EPHEMERAL, MAX_FILE_BYTES, messageBody } from './rules/message.js';
import { botPermissions, type User } from './world.js';

const TOKEN_LIFE_MS = 15 * 60_000;
const SWEEP_MS = 50;

const callback = z.object({ type: z.int(), data: z.unknown().optional() });
const suggestions = z.object({ choices });

interface Needs {
  bot: User;
  gateway: Gateway;
  messages: Messages;
  now(): number;
  nextId(): string;
  keep: number;
  ackWindowMs: number;
  patienceMs: number;
}

/** The life of an interaction: one acknowledgement within 3 seconds, then a token good for 15 minutes. */
export class Interactions {
  private readonly byToken: Recent<Exchange>;
  private readonly open = new Map<Exchange, { resolve(exchange: Exchange): void; giveUpAtMs: number }>();
  private readonly tokenPrefix = `${randomUUID()}-`;
  private readonly sweeper = setInterval(() => this.sweep(), SWEEP_MS).unref();

  constructor(private readonly needs: Needs) {
    this.byToken = new Recent(needs.keep);
  }

  /** How many users are still waiting for an answer. */
  get openCount(): number {
    return this.open.size;
  }

  send(act: Act, data: object): Sent {
    const { gateway, now, nextId, patienceMs } = this.needs;
    const id = nextId();
    const token = this.tokenPrefix + id;
    const exchange: Exchange = { id, token, createdAtMs: now(), followUps: [], isDisturbed: false, ...act };
    this.byToken.set(token, exchange);
    const giveUpAtMs = performance.now() + patienceMs;
    const done = new Promise<Exchange>((resolve) => this.open.set(exchange, { resolve, giveUpAtMs }));
    const payload = this.payload(exchange, data);
    const deliver = () => gateway.dispatch('INTERACTION_CREATE', payload, act.channel.guild?.id);
    const { connected, away } = deliver();
    exchange.isDisturbed = connected !== 1;
    if (connected + away === 0) this.finish(exchange, 'offline');
    const redeliver = () => {
      exchange.isDisturbed = true;
      deliver();
    };
    return { exchange, done, redeliver };
  }

  /** Excuses the exchange with this token, or with none every open one, for what a fault will make the bot do. */
  disturb(token?: string): void {
    for (const exchange of token ? [this.byToken.get(token)] : this.open.keys()) {
      if (exchange) exchange.isDisturbed = true;
    }
  }

  acknowledge(id: string, token: string, body: unknown, uploads: Draft['uploads']): Exchange {
    const exchange = this.byToken.get(token);
    if (exchange?.id !== id) throw new Refusal('unknownInteraction', { isBug: !this.isForgotten(token) });
    const isBug = !exchange.isDisturbed;
    if (exchange.callbackType) throw new Refusal('acknowledged', { isBug });
    if (exchange.outcome || this.isLate(exchange))
      throw new Refusal('unknownInteraction', { isBug, detail: 'too late' });
    const { type, data } = check(callback, body);
    if (!legalCallbacks(exchange).includes(type)) {
      const detail = `Interaction type ${exchange.type} takes callbacks ${legalCallbacks(exchange).join(', ')}.`;
      throw new Refusal('invalidBody', { path: ['type'], detail });
    }
    this.carryOut(exchange, type, data ?? {}, uploads);
    exchange.callbackType = type;
    const isDeferred = type === CallbackType.deferReply || type === CallbackType.deferUpdate;
    if (!isDeferred) this.finish(exchange, 'answered', exchange.original);
    return exchange;
  }

  followUp(token: string, draft: Draft): Message {
    const exchange = this.authorize(token);
    if (exchange.original?.isThinking && !exchange.original.isDeleted) return this.edit(token, '@original', draft);
    const message = this.post(exchange, draft, draft.body.flags);
    exchange.followUps.push(message);
    this.finish(exchange, 'answered', message);
    return message;
  }

  edit(token: string, messageId: string, draft: Draft): Message {
    const message = this.needs.messages.edit(this.message(token, messageId), draft);
    this.finish(this.authorize(token), 'answered', message);
    return message;
  }

  /** A message that this token may touch. */
  message(token: string, messageId: string): Message {
    const exchange = this.authorize(token);
    const { followUps } = exchange;
    const original = exchange.modal ? exchange.source : exchange.original;
    const isOriginal = messageId === '@original' || messageId === original?.id;
    const message = isOriginal ? original : followUps.find(({ id }) => id === messageId);
    if (!message || message.isDeleted) throw new Refusal('unknownMessage', { isBug: !message });
    return message;
  }

  close(): void {
    clearInterval(this.sweeper);
    for (const exchange of this.open.keys()) this.finish(exchange, 'offline');
  }

  private carryOut(exchange: Exchange, type: number, data: unknown, uploads: Draft['uploads']): void {
    const { source, focusedType = 0 } = exchange;
    if (type === CallbackType.reply) {
      const body = check(messageBody, data);
      exchange.original = this.post(exchange, { body, uploads }, body.flags);
    } else if (type === CallbackType.deferReply) {
      exchange.original = this.post(exchange, undefined, check(deferral, data).flags);
    } else if (type === CallbackType.update && source) {
      exchange.original = this.needs.messages.edit(source, { body: check(messageBody, data), uploads });
    } else if (type === CallbackType.deferUpdate) {
      exchange.original = source;
    } else if (type === CallbackType.modal) {
      exchange.modal = check(modal, data);
    } else {
      const offered = check(suggestions, data).choices;
      if (!offered.every(({ value }) => fitsType(focusedType, value))) {
        throw new Refusal('invalidBody', { path: ['choices'], detail: 'A choice has the wrong type.' });
      }
      exchange.choices = offered;
    }
  }

  private post({ id, type, user, channel, command }: Exchange, draft?: Draft, flags?: number | null): Message {
    const privateTo = (flags ?? 0) & EPHEMERAL ? user : undefined;
    return this.needs.messages.post(channel, draft, { privateTo, origin: { id, type, user, command } });
  }

  private authorize(token: string): Exchange {
    const exchange = this.byToken.get(token);
    if (!exchange) throw new Refusal('expiredToken', { isBug: !this.isForgotten(token) });
    if (this.needs.now() - exchange.createdAtMs > TOKEN_LIFE_MS) throw new Refusal('expiredToken');
    if (!exchange.callbackType) throw new Refusal('unknownWebhook', { isBug: !exchange.isDisturbed });
    return exchange;
  }

  /** A token that some stand-in issued and that has since been dropped to bound memory, or lost to a restart. */
  private isForgotten(token: string): boolean {
    return /^[\da-f-]{37}\d+$/.test(token) && !this.byToken.get(token);
  }

  private isLate(exchange: Exchange): boolean {
    return this.needs.now() - exchange.createdAtMs > (exchange.callbackType ? TOKEN_LIFE_MS : this.needs.ackWindowMs);
  }

  private sweep(): void {
    for (const [exchange, { giveUpAtMs }] of this.open) {
      if (!this.isLate(exchange) && performance.now() < giveUpAtMs) continue;
      if (!exchange.callbackType) this.finish(exchange, 'unanswered');
      else this.finish(exchange, exchange.callbackType === CallbackType.deferUpdate ? 'silent' : 'abandoned');
    }
  }

  private finish(exchange: Exchange, outcome: Outcome, message?: Message): void {
    if (exchange.outcome) return;
    exchange.outcome = outcome;
    if (message) exchange.answer = { message, shown: message.shown };
    this.open.get(exchange)?.resolve(exchange);
    this.open.delete(exchange);
  }

  private payload({ id, token, type, user, channel, source }: Exchange, data: object): object {
    const { bot } = this.needs;
    const { guild } = channel;
    return {
      id,
      token,
      type,
      data,
      version: 1,
      application_id: bot.id,
      channel_id: channel.id,
      channel: channelPayload(channel, bot),
      message: source && messagePayload(source, bot),
      app_permissions: String(botPermissions(channel)),
      locale: user.locale,
      entitlements: [],
      authorizing_integration_owners: { 0: guild?.id ?? '0' },
      context: guild ? 0 : 1,
      attachment_size_limit: MAX_FILE_BYTES,
      ...(guild
        ? {
            guild_id: guild.id,
            guild_locale: guild.locale,
            member: { user: userPayload(user), ...memberPayload(guild, user) },
          }
        : { user: userPayload(user) }),
    };
  }
}
