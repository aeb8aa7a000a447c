/**
 * Plays the bot through the Discord stand-in, as users would.
 *
 *   const discord = await startTestDiscord({ now });  // now: () => ms or Date; connect the bot to .apiUrl with .token
 *   const ann = discord.player('Ann');                // { manager, moderator, bot, guild, shard, channel, thread, dm, locale }
 *   const board = await ann.run('/fight monster:goblin');
 *   const next = await ann.press(board, 'Attack');
 *   expect(next.plain).toContain('Round 2');
 *   expect(discord.violations).toEqual([]);           // what Discord would have refused as the bot's mistake
 *   await discord.close();
 *
 * A player has `.id`, `.name`, `.channel` and `.guild`. One name is always one user id, so `player('Ann', { dm: true })`
 * is Ann elsewhere. `guild`, `channel` and `thread` are names; everyone shares one channel unless told.
 *
 *   run('/create class:warrior name:Sir Ann')     also subcommands, and `opponent:@Bob` once Bob is a player
 *   run('/duel', { opponent: bob, wager: 5 })     values may come apart: players, numbers, { name, data } files
 *   force('/defend amount:-1')                    `run` rejects with `Blocked` what Discord's client would not send (out
 *                                                 of range, not a choice, no permission); `force` sends it anyway
 *   press(r, 'Attack' | /regex/ | customId)       labels are sought on the message as it is NOW (whole, then a part); for
 *                                                 a stale press, pass an old `r.buttons[0].customId` or the button itself
 *   pick(r, 'label' | /regex/ | value | player)   an array picks several; a third argument names the menu by placeholder
 *                                                 or custom id, and with a custom id any value goes, stale or junk
 *   submit(r, { 'custom id or label': 'text' })   fills in `r.modal`
 *   complete('/use item:pot')                     resolves to [{ name, value }] for the last option
 *   messages()                                    what this player can see in their channel, oldest first
 *
 * Each resolves once the bot has finally answered (after a deferral too), and rejects if it never does. The reply holds,
 * as they were at that moment:
 *
 *   text (content and all embed text), plain (without markdown and escapes), content, embeds, pings,
 *   buttons [{ label, customId, disabled, style, emoji, url }], menus [{ customId, placeholder, disabled, options }],
 *   files [{ name, description, contentType, data }], modal { title, customId, fields },
 *   isPrivate, isUpdate (it edited the pressed message), wasDeferred
 *
 * and, live: `r.message` (the same fields for the message as it is now, with `id` and `isDeleted`), `r.followUps`
 * (likewise), and `await r.redeliver()`, which sends the same event again and waits for quiet.
 *
 *   await discord.settled()           the bot has heard everything, and done all that it will
 *   await discord.until(() => ...)    polls until truthy and returns the value; use it for follow-ups and timeouts
 *   discord.standIn.calls             requests by route: callback, editReply, followUp, postMessage, editMessage, ...
 *   discord.standIn.faults            next('500' | '429' | 'dropBefore' | 'dropAfter' | 'close', { route, times }), randomly,
 *                                     stop, deleteMessage(r), denyPermissions(ann.channel, ['ViewChannel']),
 *                                     setGuildState(ann.guild, 'removed'), dropGateway(), closeGateway(4004),
 *                                     silenceGateway(), ban(ms)
 *
 * A deferred update that nothing follows resolves only after 30 seconds, with no text.
 * The 3 seconds and 15 minutes run on `now`. Without one, the 3 seconds are relaxed, so that a busy machine fails no test.
 */
import { setTimeout as sleep } from 'node:timers/promises';
import { CallbackType } from '../../src/playground/stand-in/exchange.js';
import {
  type Actor,
  type ActorOptions,
  type Sent,
  type StandIn,
  type StandInOptions,
  startStandIn,
} from '../../src/playground/stand-in/index.js';
import type { OptionValue } from '../../src/playground/stand-in/option-values.js';
import { openApiInspector } from './openapi.js';
import { byLabel, MessageView, notFound, Reply, type Wanted } from './reply.js';

export { Blocked } from '../../src/playground/stand-in/index.js';
export type { MessageView, Reply };

const PATIENCE_MS = 30_000;
const QUIET_POLLS = 40;
const POLL_MS = 3;

async function until<T>(predicate: () => T | Promise<T>, timeoutMs = PATIENCE_MS): Promise<NonNullable<T>> {
  const giveUpAtMs = performance.now() + timeoutMs;
  for (;;) {
    const value = await predicate();
    if (value) return value;
    if (performance.now() > giveUpAtMs) throw new Error(`Still not true after ${timeoutMs} ms: ${predicate}`);
    await sleep(POLL_MS);
  }
}

async function quiet(standIn: StandIn): Promise<void> {
  let seen = -1;
  let quietPolls = 0;
  await until(() => {
    quietPolls = standIn.isIdle() && standIn.traffic.total === seen ? quietPolls + 1 : 0;
    seen = standIn.traffic.total;
    return quietPolls >= QUIET_POLLS;
  }, 2 * PATIENCE_MS);
}

/** Among other players a bot may never fall silent, so this looks only at the one answer. */
function placeholderGone({ callbackType, original }: Sent['exchange']) {
  const isOnlyText = ({ content, embeds, attachments }) => content && embeds.length + attachments.length === 0;
  return until(() => callbackType !== CallbackType.deferReply || original.isDeleted || !isOnlyText(original.shown));
}

export class Player {
  constructor(
    private readonly standIn: StandIn,
    readonly actor: Actor,
    private readonly settled: () => Promise<void>,
    private readonly afterDeferral: (exchange: Sent['exchange']) => Promise<unknown>,
  ) {}

  get id() {
    return this.actor.user.id;
  }

  get name() {
    return this.actor.user.name;
  }

  get channel() {
    return this.actor.channel;
  }

  get guild() {
    return this.actor.channel.guild;
  }

  async run(line: string, values: Record<string, OptionValue> = {}, { isForced = false } = {}): Promise<Reply> {
    if (!this.standIn.isReady()) await until(this.standIn.isReady);
    return this.answer(line, this.actor.run(line, values, { isForced }));
  }

  force(line: string, values: Record<string, OptionValue> = {}): Promise<Reply> {
    return this.run(line, values, { isForced: true });
  }

  async complete(line: string) {
    if (!this.standIn.isReady()) await until(this.standIn.isReady);
    return (await this.answer(line, this.actor.complete(line))).sent.exchange.choices;
  }

  async press(on: MessageView, wanted: Wanted | { customId: string }): Promise<Reply> {
    const live = this.live(on);
    const send = (customId: string) => this.answer(`Pressing ${customId}`, this.actor.press(live.raw, customId));
    if (typeof wanted === 'object' && 'customId' in wanted) return send(wanted.customId);
    const button = live.buttons.find((it) => it.customId === wanted) ?? byLabel(live.buttons, wanted);
    if (button?.disabled || button?.url) throw new Error(`"${button.label}" is disabled or a link, on:\n${live.text}`);
    if (button) return send(button.customId);
    const isCustomId = on.buttons.some((it) => it.customId === wanted) || /^[^\s:|]+[:|]/.test(String(wanted));
    if (typeof wanted === 'string' && isCustomId) return send(wanted);
    throw notFound(wanted, live.buttons, live);
  }

  async pick(on: MessageView, wanted: Wanted | Player | (Wanted | Player)[], menuName?: Wanted): Promise<Reply> {
    const live = this.live(on);
    const all = [wanted].flat();
    const send = (customId: string, values: string[]) =>
      this.answer(`Picking ${values} in ${customId}`, this.actor.pick(live.raw, customId, values));
    const valueIn = (menu, one) => {
      if (one instanceof Player)
        return menu.isUserMenu ? one.id : menu.options.find((it) => it.value === one.id)?.value;
      return (menu.options.find((it) => it.value === one) ?? byLabel(menu.options, one))?.value;
    };
    const menus = live.menus.filter((it) => !it.disabled).map((it) => ({ ...it, label: it.placeholder }));
    const named = menuName && (menus.find((it) => it.customId === menuName) ?? byLabel(menus, menuName));
    for (const menu of menuName ? [named].filter(Boolean) : menus) {
      const values = all.map((one) => valueIn(menu, one));
      if (!values.includes(undefined)) return send(menu.customId, values);
    }
    if (typeof menuName === 'string' && (!named || named.customId === menuName)) return send(menuName, all.map(String));
    throw notFound(
      wanted,
      menus.flatMap((it) => it.options),
      live,
    );
  }

  async submit(opener: Reply, fields: Record<string, string | string[]> = {}): Promise<Reply> {
    if (!opener.modal) throw new Error(`The answer was not a modal but:\n${opener.text}`);
    const known = opener.modal.fields;
    const entries = Object.entries(fields).map(([key, value]) => {
      const field = known.find((it) => it.customId === key) ?? byLabel(known, key);
      if (!field) throw notFound(key, known, opener);
      return [field.customId, value];
    });
    const sent = this.actor.submit(opener.sent.exchange, Object.fromEntries(entries));
    return this.answer(`Submitting ${opener.modal.title}`, sent);
  }

  messages(): MessageView[] {
    const visible = this.standIn.messages.in(this.channel).filter((it) => (it.privateTo?.id ?? this.id) === this.id);
    return visible.map((it) => new MessageView(this.standIn, it));
  }

  private live(view: MessageView): MessageView {
    if (!view.raw) throw new Error('That answer has no message.');
    return new MessageView(this.standIn, view.raw);
  }

  private async answer(action: string, sent: Sent): Promise<Reply> {
    const { outcome, callbackType } = await sent.done;
    // After a deferral the answer comes in steps, such as: fill the placeholder, follow up, delete the placeholder.
    if ([CallbackType.deferReply, CallbackType.deferUpdate].includes(callbackType))
      await this.afterDeferral(sent.exchange);
    if (outcome === 'answered' || outcome === 'silent') return new Reply(this.standIn, sent, this.settled);
    throw new Error(
      `${action} (${this.name}): ${outcome}. Violations: ${JSON.stringify(this.standIn.violations.slice(-3))}`,
    );
  }
}

export async function startTestDiscord({ botIdle, ...options }: StandInOptions & { botIdle?(): Promise<void> } = {}) {
  const ackWindowMs = options.now ? undefined : PATIENCE_MS;
  const standIn = await startStandIn({ ackWindowMs, patienceMs: PATIENCE_MS, inspect: openApiInspector(), ...options });
  // A bot in this process says when it has finished. Of any other, only its silence tells.
  const settled = botIdle ? () => standIn.gateway.flush().then(botIdle) : () => quiet(standIn);
  return {
    apiUrl: standIn.apiUrl,
    token: standIn.token,
    violations: standIn.violations,
    standIn,
    player: (name: string, where?: ActorOptions) =>
      new Player(standIn, standIn.actor(name, where), settled, botIdle ? settled : placeholderGone),
    settled,
    until,
    close: standIn.close,
  };
}

export type TestDiscord = Awaited<ReturnType<typeof startTestDiscord>>;
