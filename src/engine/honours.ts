export const PRIZES = ['champion', 'tier'] as const;
/** What a role is given for: the latest tournament that counted, or the highest tier held on the ladder. */
export type Prize = (typeof PRIZES)[number];

export const POWERS = [
  ...(['Administrator', 'ManageGuild', 'ManageRoles', 'ManageChannels', 'ManageMessages', 'ManageThreads'] as const),
  ...(['ManageWebhooks', 'ManageNicknames', 'ManageEvents', 'ManageGuildExpressions', 'ViewAuditLog'] as const),
  ...(['KickMembers', 'BanMembers', 'ModerateMembers', 'MentionEveryone'] as const),
  ...(['MuteMembers', 'DeafenMembers', 'MoveMembers'] as const),
];
export type Power = (typeof POWERS)[number] | 'other';

/** Why someone, the bot or a manager, cannot hand out a role. */
export type RoleTrouble =
  | { kind: 'absent' | 'deleted' | 'everyone' | 'managed' | 'no-permission' }
  | { kind: 'powers'; powers: Power[] }
  | { kind: 'too-high'; highest: string };

export interface ShownHonours {
  /** `name` is `null` when Discord does not give it. */
  roles: { prize: Prize; name: string | null; trouble: RoleTrouble | null }[];
  podium: { channelId: string; trouble: 'deleted' | 'closed' | null } | null;
}
