/**
 * Calls handlers directly, as one member of a server.
 *
 *   await ann.run(duel, { opponent: bob, wager: 5 })      the command; also `subcommand`, and an attachment as an object
 *   await ann.press(answer, 'Attack' | /regex/ | id)      the control, as that answer drew it
 *   await ann.pick(answer, 'label' | value | member)      a third argument names the menu by its custom id
 *   await ann.submit(answer, 'text', ...)                 the fields of `answer.modal`, in order
 *   await ann.suggest(fight, 'monster', 'gob', others)    the autocomplete's [{ name, value }]
 *   ann.as({ guildId: null })                             the same user somewhere else, or with other permissions
 *
 * A refusal comes back as the answer that its player would see, with its key in `refusal`.
 */
import { PermissionFlagsBits as Permission } from 'discord.js';
import { commands } from '../../commands/index.js';
import type { Reply } from '../../src/discord/reply.js';
import { replyToRefusal, runCommand, runControl, suggest } from '../../src/discord/route.js';
import { Refusal } from '../../src/game/refusal.js';
import { Answer } from './answer.js';
import { byLabel, notFound } from './reply.js';

const CHANNEL_ID = '200000000000000001';
const BOT_PERMISSIONS =
  Permission.ViewChannel | Permission.SendMessages | Permission.SendMessagesInThreads | Permission.EmbedLinks;

export interface Standing {
  id?: string;
  name?: string;
  /** `null` for a direct message. */
  guildId?: string | null;
  manager?: boolean;
  moderator?: boolean;
  bot?: boolean;
  /** Replaces parts of every request, such as `appPermissions` or `links`. */
  request?: object;
}

function optionsOf(given) {
  const read = (name) => given[name] ?? null;
  const user = (name) => given[name]?.user ?? null;
  return { subcommand: read('subcommand'), text: read, integer: read, flag: read, attachment: read, user };
}

export class Member {
  readonly id: string;
  readonly user;

  constructor(
    private readonly table,
    readonly standing: Standing,
  ) {
    this.id = standing.id;
    this.user = { id: standing.id, name: standing.name, isBot: standing.bot ?? false };
  }

  as(changes: Standing): Member {
    return new Member(this.table, { ...this.standing, ...changes });
  }

  run(command, options = {}): Promise<Answer> {
    const request = { ...this.request(), options: optionsOf(options) };
    return this.#answer(request, () => runCommand(request, command.data.name));
  }

  suggest(command, option: string, typed = '', others = {}) {
    const request = { ...this.request(), options: { ...optionsOf({ ...others, [option]: typed }), focused: option } };
    return suggest(request, command.data.name, option);
  }

  press(on: Answer, wanted): Promise<Answer> {
    if (wanted.customId || /^[a-z]+:[a-z]/.test(wanted)) return this.#send(on, wanted.customId ?? wanted, []);
    const button = byLabel(on.buttons, wanted);
    if (!button) throw notFound(wanted, on.buttons, on);
    if (button.disabled) throw new Error(`"${button.label}" is disabled, on:\n${on.text}`);
    return this.#send(on, button.customId, []);
  }

  pick(on: Answer, wanted, menuId?: string): Promise<Answer> {
    if (menuId) return this.#send(on, menuId, [wanted].flat());
    for (const { customId, options, isUserMenu } of on.menus) {
      if (isUserMenu && wanted instanceof Member) return this.#send(on, customId, [wanted.id]);
      const option = options.find(({ value }) => value === (wanted.id ?? wanted)) ?? byLabel(options, wanted);
      if (option) return this.#send(on, customId, [option.value]);
    }
    const offered = on.menus.flatMap(({ options }) => options);
    throw notFound(wanted, offered, on);
  }

  submit(opener: Answer, ...values: string[]): Promise<Answer> {
    return this.#send(opener, opener.modal.custom_id, values);
  }

  /** For a slash command, or for a control on the answer given. */
  request(on?: Answer) {
    const { guildId, manager, moderator, request } = this.standing;
    const origin = !on ? 'command' : on.isPrivate ? 'private' : 'public';
    const shownIn = { channelId: CHANNEL_ID, messageId: on?.messageId, token: 'token', tokenAtMs: this.table.nowMs };
    const board = origin === 'public' ? shownIn : null;
    return {
      game: this.table.game,
      commands,
      links: {},
      apiUrl: 'http://127.0.0.1:1/api',
      channels: { lookUp: async () => ({}), forget() {} },
      roles: { take: async () => {} },
      locale: 'en-US',
      guildLocale: guildId && 'en-US',
      caller: { userId: this.id, guildId, interactionId: this.table.newId(), board },
      user: this.user,
      channelId: CHANNEL_ID,
      places: [CHANNEL_ID],
      permissions: (manager ? Permission.ManageGuild : 0n) | (moderator ? Permission.ManageMessages : 0n),
      appPermissions: guildId ? BOT_PERMISSIONS : 0n,
      isThread: false,
      origin,
      ...request,
    };
  }

  #send(on: Answer, customId: string, values: string[]): Promise<Answer> {
    const request = this.request(on);
    this.table.pressed.add(customId.split(/[:@]/, 2).join(':'));
    return this.#answer(request, () => runControl(request, customId, values), on, customId);
  }

  async #answer(request, handler, on?: Answer, customId = null): Promise<Answer> {
    let reply: Reply;
    let refusal = null;
    try {
      reply = await handler();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      reply = replyToRefusal(request, error, customId);
      refusal = error.message;
    }
    const messageId = on && reply.kind === 'update' ? on.messageId : this.table.newId();
    return new Answer(reply, messageId, { wasPrivate: on?.isPrivate, refusal });
  }
}
