import { SlashCommandBuilder } from 'discord.js';
import { RAID } from '../src/controls/raids.js';
import { defineCommand, handle } from '../src/discord/command.js';
import { announce, navigate, type Reply } from '../src/discord/reply.js';
import type { Request } from '../src/discord/request.js';
import { postBoard } from '../src/discord/show-match.js';
import { raidBroadcast } from '../src/discord/show-raid.js';
import { chronicleOf, lookAtRaid } from '../src/game/raid/board.js';
import { gatherSquad, sortieAlone } from '../src/game/raid/start.js';
import { t } from '../src/language/say.js';
import { raidScreen, standingScreen } from '../src/views/raid/board.js';
import { chronicleScreen } from '../src/views/raid/chronicle.js';

export const raid = defineCommand({
  define: () => new SlashCommandBuilder().setName('raid').setDescription(t('command-raid')),

  execute: (request) => show(request),

  controls: handle(RAID, {
    open: (press) => show(press),
    fight: async (press) => postBoard(press, await sortieAlone(press.game, press.caller), true),
    squad: async (press) => postBoard(press, await gatherSquad(press.game, press.caller), true),
    async chronicle(press, { number, page }) {
      const { raid, own } = await chronicleOf(press.game, press.caller, number);
      return navigate(press, chronicleScreen(raid, own, press.user.id, page ?? 0));
    },
  }),
});

/** The command brings the shared board here. A button looks in private, unless there is no board yet. */
async function show(request: Request): Promise<Reply> {
  const { own, ...looked } = await lookAtRaid(request.game, request.caller);
  if (request.origin !== 'command' && looked.board) return navigate(request, raidScreen(looked.raid, own));
  const broadcast = raidBroadcast(request.game, { ...looked, board: null });
  return { ...announce(broadcast.screen), broadcast, aside: standingScreen(looked.raid, own) };
}
