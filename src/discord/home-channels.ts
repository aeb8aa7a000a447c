import { forgetChannels } from '../game/settings/change.js';
import { wrongChannelScreen } from '../views/notices.js';
import { isManager } from './authority.js';
import { type Reply, whisper } from './reply.js';
import type { Request } from './request.js';

/** The way to the game's channels, if the server keeps it to some and this is not one of them. */
export async function turnAway(request: Request): Promise<Reply | null> {
  const { game, caller, places, channels, isThread } = request;
  const { channelIds } = await game.settingsFor(caller.guildId);
  if (channelIds.length === 0 || places.some((id) => channelIds.includes(id))) return null;
  const standing = await standingChannels(request);
  const category = isThread && places[1] ? (await channels.lookUp(places[1])).parentId : undefined;
  if (standing.length === 0 || standing.some((id) => id === category)) return null;
  return whisper(wrongChannelScreen(standing, isManager(request)));
}

/** The server's channels for the game. Any that has been deleted is taken out of the settings for good. */
export async function standingChannels(request: Request): Promise<string[]> {
  const { game, caller } = request;
  const { channelIds, mutedChannelIds } = await game.settingsFor(caller.guildId);
  const gone = await foreignChannels(request, [...channelIds, ...mutedChannelIds]);
  if (caller.guildId && gone.length > 0) await forgetChannels(game, caller.guildId, gone);
  return channelIds.filter((id) => !gone.includes(id));
}

/** Those of these ids that are known not to be channels of this server. */
export async function foreignChannels({ channels, caller }: Request, channelIds: string[]): Promise<string[]> {
  const found = await Promise.all(channelIds.map((id) => channels.lookUp(id)));
  return channelIds.filter((_, at) => found[at]?.isGone || (found[at]?.guildId ?? caller.guildId) !== caller.guildId);
}
