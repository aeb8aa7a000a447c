import { PermissionFlagsBits } from 'discord.js';
import { Blocked } from './blocked.js';
import { type Command, type CommandOption, OptionType, parseCommandLine, type Runnable } from './command-line.js';
import { type Act, type Exchange, InteractionType, type Sent } from './exchange.js';
import type { Files } from './files.js';
import type { Interactions } from './interactions.js';
import type { Message } from './messages.js';
import { checkLength, type OptionValue, OptionValues } from './option-values.js';
import { inputOf, type Menu, type ModalPart, type TextInput } from './rules/components.js';
import { type Channel, memberPermissions, type User, type World } from './world.js';

interface Needs {
  world: World;
  files: Files;
  interactions: Interactions;
  commands: Map<string, Command[]>;
}

function commandData({ command, path }: Runnable, leaves: object[], { resolved }: OptionValues): object {
  const options = path.slice(1).reduceRight((inner, name, depth) => {
    const type = depth === path.length - 2 ? OptionType.subcommand : OptionType.group;
    return [{ type, name, options: inner }];
  }, leaves);
  return {
    id: command.id,
    name: command.name,
    type: 1,
    options: options.length > 0 ? options : undefined,
    resolved: Object.keys(resolved).length > 0 ? resolved : undefined,
  };
}

function chosen(menu: Menu, given: readonly string[], values: OptionValues, min = menu.min_values ?? 1): string[] {
  const max = menu.max_values ?? 1;
  if (given.length < min || given.length > max) throw new Blocked(`Pick between ${min} and ${max}.`);
  return menu.type === 3 ? [...given] : given.map((it) => values.user(it));
}

function filled(
  input: TextInput | Menu,
  name: string,
  given: string | readonly string[] | undefined,
  values: OptionValues,
) {
  const { type, custom_id } = input;
  const isRequired = input.required ?? true;
  if (input.type !== 4) {
    const defaults = input.type === 3 ? input.options.filter((it) => it.default).map((it) => it.value) : [];
    return { type, custom_id, values: chosen(input, [given ?? defaults].flat(), values, isRequired ? undefined : 0) };
  }
  const value = String(given ?? input.value ?? '');
  if (!value && isRequired) throw new Blocked(`${name} is required.`);
  if (value) checkLength(name, value, input.min_length, input.max_length ?? 4000);
  return { type, custom_id, value };
}

/** A user in a channel. It throws `Blocked` for what Discord's own client would not send. */
export class Actor {
  constructor(
    private readonly needs: Needs,
    readonly user: User,
    readonly channel: Channel,
  ) {}

  /** The commands that this user's picker lists here. */
  get commands(): Command[] {
    const { guild } = this.channel;
    return this.registered.filter(({ contexts, default_member_permissions: needed }) => {
      if (contexts && !contexts.includes(guild ? 0 : 1)) return false;
      if (!guild || !needed) return true;
      const held = memberPermissions(guild, this.user);
      return held & PermissionFlagsBits.Administrator || (needed !== '0' && !(BigInt(needed) & ~held));
    });
  }

  /** `isForced` skips the client's checks of permissions, ranges and choices, as an override or a stale client can. */
  run(line: string, extra: Record<string, OptionValue> = {}, { isForced = false } = {}): Sent {
    const parsed = parseCommandLine(line, this.registered);
    const command = parsed.path.join(' ');
    if (!isForced && !this.commands.includes(parsed.command)) {
      throw new Blocked(`${this.user.name} may not use /${command} here.`);
    }
    const given = new Map<CommandOption, OptionValue>(
      parsed.typed.filter((it) => it.text).map((it) => [it.option, it.text]),
    );
    for (const [name, value] of Object.entries(extra)) {
      const option = parsed.options.find((it) => it.name === name);
      if (!option) throw new Blocked(`/${command} has no option "${name}".`);
      given.set(option, value);
    }
    const missing = parsed.options.find((it) => it.required && !given.has(it));
    if (missing) throw new Blocked(`/${command} needs ${missing.name}.`);
    const values = this.values();
    const leaves = [...given].map(([it, value]) => ({
      type: it.type,
      name: it.name,
      value: values.read(it, value, isForced),
    }));
    return this.send({ type: InteractionType.command, command }, commandData(parsed, leaves, values));
  }

  /** Asks for suggestions for the last option in the line. */
  complete(line: string): Sent {
    const parsed = parseCommandLine(line, this.registered);
    const focused = parsed.typed.at(-1);
    if (!focused?.option.autocomplete) throw new Blocked('The line does not end in an autocompleted option.');
    const values = this.values();
    const leaves = parsed.typed.flatMap(({ option, text }): object[] => {
      const { type, name } = option;
      if (option === focused.option) return [{ type, name, value: text, focused: true }];
      try {
        return text ? [{ type, name, value: values.read(option, text, false) }] : [];
      } catch (error) {
        if (error instanceof Blocked) return [];
        throw error;
      }
    });
    const act = { type: InteractionType.autocomplete, focusedType: focused.option.type };
    return this.send(act, commandData(parsed, leaves, values));
  }

  /** The id need not be on the message any more: a slow client shows old buttons. */
  press(source: Message, customId: string): Sent {
    return this.use(source, { component_type: 2, custom_id: customId });
  }

  /** `given` holds option values, or users for a user menu. Like `press`, it may be stale. */
  pick(source: Message, customId: string, given: readonly string[]): Sent {
    const controls = source.shown.components.flatMap((row) => row.components);
    const menu = controls.find((it): it is Menu => it.type !== 2 && it.custom_id === customId);
    const values = this.values(source.channel);
    const data = {
      component_type: menu?.type ?? 3,
      custom_id: customId,
      values: menu ? chosen(menu, given, values) : given,
    };
    const [held, pick] = [`${this.user.id} ${customId}`, given.join('\n')];
    if (source.heldPicks?.get(held) === pick) throw new Blocked('The menu still shows that pick, and sends nothing.');
    const sent = this.use(source, menu?.type === 5 ? { ...data, resolved: values.resolved } : data);
    if (menu) source.heldPicks = new Map(source.heldPicks).set(held, pick);
    return sent;
  }

  /** Fills in, by custom id, the modal that `opener` was answered with. Fields left out keep their preset values. */
  submit(opener: Exchange, fields: Readonly<Record<string, string | readonly string[]>>): Sent {
    const { modal, source, channel, user } = opener;
    if (!modal || user !== this.user) throw new Blocked(`No modal is open for ${this.user.name}.`);
    const values = this.values(channel);
    const answer = (part: ModalPart, index: number) => {
      const common = { type: part.type, id: 2 * index + 1 };
      const input = inputOf(part);
      if (!input) return common;
      const name = part.type === 18 ? part.label : input.custom_id;
      const component = { id: common.id + 1, ...filled(input, name, fields[input.custom_id], values) };
      return part.type === 18 ? { ...common, component } : { ...common, components: [component] };
    };
    const data = { custom_id: modal.custom_id, components: modal.components.map(answer), resolved: values.resolved };
    return this.send({ type: InteractionType.modalSubmit, source, channel }, data);
  }

  private get registered(): Command[] {
    const { commands } = this.needs;
    const local = this.channel.guild && commands.get(this.channel.guild.id);
    return [...(local ?? []), ...(commands.get('') ?? [])];
  }

  private values(channel = this.channel): OptionValues {
    return new OptionValues(this.needs, channel.guild);
  }

  private use(source: Message, data: object): Sent {
    const owner = source.privateTo ?? source.channel.recipient ?? this.user;
    if (owner !== this.user) throw new Blocked(`Only ${owner.name} can see that message.`);
    if (source.isDeleted) throw new Blocked('That message was deleted.');
    return this.send({ type: InteractionType.component, source, channel: source.channel }, data);
  }

  private send(act: Pick<Act, 'type'> & Partial<Act>, data: object): Sent {
    const { channel = this.channel } = act;
    if (channel.isDeleted) throw new Blocked('That channel was deleted.');
    const state = channel.guild?.state;
    if (state === 'removed' || state === 'unavailable') throw new Blocked(`The server is ${state}.`);
    return this.needs.interactions.send({ user: this.user, channel, ...act }, data);
  }
}
