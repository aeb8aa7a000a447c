import { noteChannelMuted } from '../game/settings/change.js';
import { canCallWith } from '../views/settings/permissions.js';
import type { Request } from './request.js';

/** Calls start again in a channel that refused one, once an interaction there shows that the bot may post. */
export async function unmuteIfAllowed(request: Request): Promise<void> {
  const { game, caller, channelId, channels, appPermissions, isThread } = request;
  const { mutedChannelIds } = await game.settingsFor(caller.guildId);
  if (!caller.guildId || !mutedChannelIds.includes(channelId) || !canCallWith(appPermissions, isThread)) return;
  if (!(await channels.lookUp(channelId)).isHidden) await noteChannelMuted(game, caller.guildId, channelId, false);
}
