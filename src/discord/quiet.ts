import { withShareButton } from '../views/sharing.js';
import { navigate, type Reply } from './reply.js';
import type { Request } from './request.js';

/** Keeps lone play out of the channel, if it is secret or if its player or the server wants that. */
export async function quietened(request: Request, reply: Reply): Promise<Reply> {
  const { game, caller } = request;
  if (reply.kind !== 'post' || !reply.lone || !caller.guildId) return reply;
  const [server, player] = await Promise.all([game.settingsFor(caller.guildId), game.preferencesOf(caller.userId)]);
  const { id, canShare, isSecret, boards } = reply.lone;
  if (!isSecret && !server.quiet && !player.quiet) return reply;
  const screen = canShare ? withShareButton(reply.screen, id) : reply.screen;
  // A board that was posted before the quiet began is kept current.
  const earlier = reply.broadcast && boards.length > 0 ? [{ ...reply.broadcast, boards }] : [];
  return { ...navigate(request, screen), aside: reply.aside, elsewhere: [...earlier, ...(reply.elsewhere ?? [])] };
}
