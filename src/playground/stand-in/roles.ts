import { PermissionFlagsBits as Can } from 'discord.js';
import { Refusal } from './refusal.js';
import type { Guild, World } from './world.js';

/** The server, if the bot is a member of it. */
export function reachGuild(world: World, guildId: string): Guild {
  const guild = [...world.guilds.values()].find(({ id }) => id === guildId);
  if (guild?.state !== 'joined') throw new Refusal('unknownGuild');
  return guild;
}

export function reachMember(world: World, guild: Guild, userId: string) {
  const user = world.users.get(userId);
  if (!user || !(user === world.bot || guild.grants.has(userId))) throw new Refusal('unknownMember');
  return user;
}

/** Gives or takes a role as the bot, which needs Manage Roles and a role of its own above that one. */
export function setRole(world: World, [guildId = '', userId = '', roleId]: string[], isHeld: boolean): void {
  const guild = reachGuild(world, guildId);
  const role = guild.roles.find(({ id }) => id === roleId);
  if (!role) throw new Refusal('unknownRole');
  reachMember(world, guild, userId);
  const own = guild.roles.filter(({ holders }) => holders.has(world.bot.id));
  const mayManage = own.some(({ permissions }) => permissions & (Can.ManageRoles | Can.Administrator));
  const isAbove = own.some(({ position }) => position > role.position);
  if (!mayManage || !isAbove || role.isManaged) throw new Refusal('missingPermissions');
  if (isHeld) role.holders.add(userId);
  else role.holders.delete(userId);
}
