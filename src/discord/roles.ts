import {
  type APIGuild,
  type APIGuildMember,
  type APIRole,
  type APITextChannel,
  RESTJSONErrorCodes as Code,
  PermissionFlagsBits as Permission,
  PermissionsBitField,
  type REST,
  Routes,
} from 'discord.js';
import { POWERS, type Power, type RoleTrouble } from '../engine/honours.js';
import type { Holder } from '../game/honours/store.js';
import { discordCode } from './message-body.js';

/** What a role may add to everyone's permissions and still be a mere prize. */
const PERKS = new PermissionsBitField([
  ...(['ViewChannel', 'ReadMessageHistory', 'SendMessages', 'SendMessagesInThreads', 'AddReactions'] as const),
  ...(['EmbedLinks', 'AttachFiles', 'UseExternalEmojis', 'UseExternalStickers', 'ChangeNickname'] as const),
  ...(['Connect', 'Speak', 'Stream', 'UseVAD', 'UseSoundboard', 'UseApplicationCommands'] as const),
]).bitfield;
const NOT_A_MEMBER: unknown[] = [Code.UnknownGuild, Code.MissingAccess, Code.UnknownMember];

/** A role as one member finds it. */
export interface RoleReport {
  name: string | null;
  /** Why they may not give it as a prize. */
  trouble: RoleTrouble | null;
  /** They can at least take it off someone. */
  isInReach: boolean;
}

export interface Roles {
  /** How a server's roles stand for this member, or for the bot. It asks Discord afresh. */
  inspect(guildId: string, userId?: string): Promise<(roleId: string) => RoleReport>;
  /** Says whether they were still in the server. */
  give(holder: Holder): Promise<boolean>;
  take(holder: Holder): Promise<void>;
}

export function createRoles(rest: REST, botId: string): Roles {
  const routeOf = ({ guildId, playerId, roleId }: Holder) => Routes.guildMemberRole(guildId, playerId, roleId);
  const unlessGone = (error: unknown) => (NOT_A_MEMBER.includes(discordCode(error)) ? null : Promise.reject(error));
  const get = <T>(route: `/${string}`) => (rest.get(route) as Promise<T>).catch(unlessGone);
  return {
    async inspect(guildId, userId = botId) {
      const guild = await get<APIGuild>(Routes.guild(guildId));
      const member = guild && (await get<APIGuildMember>(Routes.guildMember(guildId, userId)));
      const channels = member && (await get<APITextChannel[]>(Routes.guildChannels(guildId)));
      if (!guild || !member || !channels) return () => ({ name: null, trouble: { kind: 'absent' }, isInReach: false });
      return (roleId) => {
        const role = guild.roles.find(({ id }) => id === roleId);
        if (!role) return { name: null, trouble: { kind: 'deleted' }, isInReach: false };
        const reach = guild.owner_id === userId ? null : troubleReaching(guild, member, role);
        return { name: role.name, trouble: troubleAsPrize(guild, channels, role) ?? reach, isInReach: reach === null };
      };
    },
    give: async (holder) => (await rest.put(routeOf(holder)).catch(unlessGone)) !== null,
    take: async (holder) => void (await rest.delete(routeOf(holder)).catch(unlessGone)),
  };
}

function troubleAsPrize(guild: APIGuild, channels: APITextChannel[], role: APIRole): RoleTrouble | null {
  if (role.id === guild.id) return { kind: 'everyone' };
  if (role.managed) return { kind: 'managed' };
  const everyone = BigInt(guild.roles.find(({ id }) => id === guild.id)?.permissions ?? 0);
  const granted = channels
    .flatMap(({ permission_overwrites: overwrites = [] }) => overwrites.filter(({ id }) => id === role.id))
    .reduce((bits, { allow }) => bits | BigInt(allow), BigInt(role.permissions));
  const extra = granted & ~everyone & ~PERKS;
  if (extra === 0n) return null;
  const named: Power[] = POWERS.filter((power) => extra & Permission[power]);
  return { kind: 'powers', powers: named.length > 0 ? named : ['other'] };
}

function troubleReaching(guild: APIGuild, member: APIGuildMember, role: APIRole): RoleTrouble | null {
  const held = guild.roles.filter(({ id }) => id === guild.id || member.roles.includes(id));
  const permissions = new PermissionsBitField(held.map((one) => BigInt(one.permissions)));
  if (!permissions.has(Permission.ManageRoles)) return { kind: 'no-permission' };
  const [highest = role] = held.sort(highestFirst);
  return highestFirst(highest, role) < 0 ? null : { kind: 'too-high', highest: highest.name };
}

/** Of two roles in one position, the older is the higher. */
function highestFirst(a: APIRole, b: APIRole): number {
  return b.position - a.position || Number(BigInt(a.id) - BigInt(b.id));
}
