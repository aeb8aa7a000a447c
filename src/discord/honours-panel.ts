import { languageFor } from '../content/languages/installed.js';
import { PRIZES, type ShownHonours } from '../engine/honours.js';
import { changeHonours, type HonoursChange, honoursOf, reviewHonoursNow } from '../game/honours/store.js';
import { Refusal } from '../game/refusal.js';
import { serverOf } from '../game/servers.js';
import { honoursScreen, troubleMessage } from '../views/settings/honours.js';
import { navigate, type Reply } from './reply.js';
import type { Request } from './request.js';

/** Nobody may have the bot hand out a role that carries powers, or one that they could not hand out themselves. */
export async function requireGivable({ roles, caller }: Request, change: HonoursChange): Promise<void> {
  const roleIds = PRIZES.flatMap((prize) => change[prize] ?? []);
  if (roleIds.length === 0) return;
  for (const { name, trouble } of roleIds.map(await roles.inspect(serverOf(caller), caller.userId))) {
    if (trouble) throw new Refusal(troubleMessage(trouble, name ?? '', 'manager'));
  }
}

export async function saveHonours(request: Request, change: HonoursChange): Promise<Reply> {
  await changeHonours(request.game, request.caller, change, languageFor(request.guildLocale).tag);
  return showHonours(request, true);
}

/** Looking also has the sweep try again, so that a manager who has just mended something sees it work. */
export async function showHonours(request: Request, isSaved = false): Promise<Reply> {
  const { game, caller, roles } = request;
  const guildId = serverOf(caller);
  await reviewHonoursNow(game.db, game, guildId);
  const stored = await honoursOf(game.db, guildId);
  const named = PRIZES.flatMap((prize) => (stored?.roles[prize] ? { prize, roleId: stored.roles[prize] } : []));
  const reportOn = named.length > 0 && (await roles.inspect(guildId));
  const shown: ShownHonours = {
    roles: reportOn ? named.map(({ prize, roleId }) => ({ prize, ...reportOn(roleId) })) : [],
    podium: stored?.channelId ? await podiumIn(request, stored.channelId) : null,
  };
  return navigate(request, honoursScreen(shown, isSaved));
}

async function podiumIn({ game, caller, channels }: Request, channelId: string): Promise<ShownHonours['podium']> {
  channels.forget(channelId);
  const { isGone, isHidden } = await channels.lookUp(channelId);
  const isMuted = (await game.settingsFor(caller.guildId)).mutedChannelIds.includes(channelId);
  return { channelId, trouble: isGone ? 'deleted' : isHidden || isMuted ? 'closed' : null };
}
