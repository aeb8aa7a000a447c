import { SlashCommandBuilder } from 'discord.js';
import { QUEUE } from '../src/controls/duels.js';
import { defineCommand, handle } from '../src/discord/command.js';
import { paceIn, paceOption } from '../src/discord/pace-option.js';
import { navigate, type Reply } from '../src/discord/reply.js';
import type { Request } from '../src/discord/request.js';
import { broadcastOf, postBoard } from '../src/discord/show-match.js';
import type { Pace } from '../src/engine/arena/pace.js';
import { confirmReady } from '../src/game/queue/confirm.js';
import { joinQueue, leaveQueue, queuesOf } from '../src/game/queue/places.js';
import { t } from '../src/language/say.js';
import { placeScreen, queuesScreen } from '../src/views/arena/queue.js';
import { doneScreen } from '../src/views/notices.js';

export const queue = defineCommand({
  define: () =>
    new SlashCommandBuilder().setName('queue').setDescription(t('command-queue')).addStringOption(paceOption),
  execute: (request) => join(request, paceIn(request.options)),

  controls: handle(QUEUE, {
    open: async (press) => navigate(press, queuesScreen(await queuesOf(press.game, press.caller))),
    join: (press, { pace }) => join(press, pace),
    async leave(press, which) {
      await leaveQueue(press.game, press.caller, which);
      return navigate(press, doneScreen(t('queue-left'), 'home', 'queue'));
    },
    async ready(press, { guildId }) {
      const result = await confirmReady(press.game, press.caller, guildId);
      const reply = 'duel' in result ? postBoard(press, result.duel, true) : navigate(press, placeScreen(result.place));
      return { ...reply, elsewhere: result.stopped.map((bout) => broadcastOf(press.game, bout)) };
    },
  }),
});

async function join(request: Request, pace: Pace): Promise<Reply> {
  const { duel, place } = await joinQueue(request.game, request.caller, pace, request.channelId);
  if (duel) return postBoard(request, duel, true);
  return navigate(request, place ? placeScreen(place) : doneScreen(t('queue-paired'), 'slow-duels'));
}
