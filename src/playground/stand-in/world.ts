import { PermissionFlagsBits as Can } from 'discord.js';
import { stableId } from './ids.js';
import { Refusal } from './refusal.js';

export type Permission = keyof typeof Can;

const USUAL_LOCALE = 'en-US';
const BOT_POSITION = 10;

export interface User {
  id: string;
  name: string;
  isBot: boolean;
  refusesDms: boolean;
  locale: string;
}

export interface Guild {
  id: string;
  name: string;
  /** `commandsOnly` has installed the commands without the bot's user. */
  state: 'joined' | 'unavailable' | 'removed' | 'commandsOnly';
  locale: string;
  channels: Channel[];
  /** By user id, what a member may do beyond everyone else. */
  grants: Map<string, bigint>;
  /** Without `@everyone`. Deleting one is taking it out of this list. */
  roles: Role[];
  owner?: User;
}

export interface Role {
  id: string;
  name: string;
  /** A higher one outranks a lower. */
  position: number;
  permissions: bigint;
  /** An app's own, which nobody can give. */
  isManaged: boolean;
  /** User ids. */
  holders: Set<string>;
  /** What it is allowed in single channels. */
  allowed: Map<Channel, bigint>;
}

export interface Channel {
  id: string;
  name: string;
  guild?: Guild;
  /** The other side of a DM. */
  recipient?: User;
  thread?: { parent: Channel; isArchived: boolean; isLocked: boolean };
  category?: Channel;
  /** Permissions taken from the bot here. */
  denied: bigint;
  isDeleted?: boolean;
}

export function bitsOf(permissions: readonly Permission[]): bigint {
  return permissions.reduce((bits, name) => bits | Can[name], 0n);
}

export const EVERYONE = bitsOf([
  'ViewChannel',
  'SendMessages',
  'SendMessagesInThreads',
  'EmbedLinks',
  'AttachFiles',
  'ReadMessageHistory',
  'UseApplicationCommands',
]);

export function botPermissions(channel: Channel): bigint {
  return EVERYONE & ~channel.denied & ~(channel.thread?.parent.denied ?? 0n);
}

export function memberPermissions(guild: Guild, user: User): bigint {
  const held = guild.roles.filter(({ holders }) => holders.has(user.id));
  return held.reduce((bits, role) => bits | role.permissions, EVERYONE | (guild.grants.get(user.id) ?? 0n));
}

/** The users, servers and channels. Each is made on first mention and found by name after that. */
export class World {
  readonly users = new Map<string, User>();
  readonly guilds = new Map<string, Guild>();
  readonly channels = new Map<string, Channel>();
  readonly bot: User;

  constructor(
    botName: string,
    private readonly onNew: { guild(guild: Guild): void; channel(channel: Channel): void },
  ) {
    this.bot = this.user(botName, true);
  }

  user(name: string, isBot = false): User {
    const id = stableId(`user ${name}`);
    const user = this.users.get(id) ?? { id, name, isBot, refusesDms: false, locale: USUAL_LOCALE };
    this.users.set(id, user);
    return user;
  }

  /** By id, `<@id>`, name or `@name`. */
  findUser(reference: string): User | undefined {
    const key = reference.replace(/^<@!?(\d+)>$|^@/, '$1');
    const exact = this.users.get(key) ?? this.users.get(stableId(`user ${key}`));
    return exact ?? [...this.users.values()].find(({ name }) => name.toLowerCase() === key.toLowerCase());
  }

  /** A new server gets an id that falls on `shard`. */
  guild(name: string, shard = 0): Guild {
    const known = this.guilds.get(name);
    if (known) return known;
    const guild: Guild = {
      id: stableId(`guild ${name}`, shard),
      name,
      state: 'joined',
      locale: USUAL_LOCALE,
      channels: [],
      grants: new Map(),
      roles: [],
    };
    this.role(guild, this.bot.name, { position: BOT_POSITION, isManaged: true }).holders.add(this.bot.id);
    this.guilds.set(name, guild);
    this.onNew.guild(guild);
    return guild;
  }

  /** A new role is the lowest, and adds no permission. The bot's own has its name, and no Manage Roles. */
  role(guild: Guild, name: string, changes: Partial<Role> = {}): Role {
    const known = guild.roles.find((role) => role.name === name);
    if (known) return Object.assign(known, changes);
    const plain = { position: 1, permissions: 0n, isManaged: false, holders: new Set<string>(), allowed: new Map() };
    const role = { id: stableId(`role ${guild.id} ${name}`), name, ...plain, ...changes };
    guild.roles.push(role);
    return role;
  }

  channel(guild: Guild, name: string): Channel {
    return this.ensure({ id: stableId(`channel ${guild.id} ${name}`), name, guild, denied: 0n });
  }

  thread(parent: Channel, name: string): Channel {
    const thread = { parent, isArchived: false, isLocked: false };
    return this.ensure({ id: stableId(`thread ${parent.id} ${name}`), name, guild: parent.guild, thread, denied: 0n });
  }

  dm(recipient: User): Channel {
    return this.ensure({ id: stableId(`dm ${recipient.id}`), name: recipient.name, recipient, denied: 0n });
  }

  /** The channel, if the bot can see it. */
  reach(channelId: string): Channel {
    const channel = this.channels.get(channelId);
    if (!channel || channel.isDeleted) throw new Refusal('unknownChannel');
    const isMember = !channel.guild || channel.guild.state === 'joined';
    if (!isMember || !(botPermissions(channel) & Can.ViewChannel)) throw new Refusal('missingAccess');
    return channel;
  }

  private ensure(fresh: Channel): Channel {
    const known = this.channels.get(fresh.id);
    if (known) return known;
    this.channels.set(fresh.id, fresh);
    fresh.guild?.channels.push(fresh);
    this.onNew.channel(fresh);
    return fresh;
  }
}
