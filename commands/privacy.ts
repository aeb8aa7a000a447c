import { SlashCommandBuilder } from 'discord.js';
import { navigate, type Reply, whisper } from '../src/discord/reply.js';
import { type Command, numberArg, type Request } from '../src/discord/request.js';
import { broadcastOf } from '../src/discord/show-match.js';
import { RECORD_LIFE_DAYS } from '../src/game/clock/prune.js';
import { erasePlayer } from '../src/game/privacy/erase.js';
import { exportPlayer, holdingsOf } from '../src/game/privacy/export.js';
import { confirmErasureScreen, erasedScreen, exportedScreen, privacyScreen } from '../src/views/privacy/screens.js';

export const privacy: Command = {
  data: new SlashCommandBuilder()
    .setName('privacy')
    .setDescription('See what is kept about you, get it as a file, or delete it')
    .addStringOption((option) =>
      option
        .setName('action')
        .setDescription('What to do; deleting asks first')
        .addChoices({ name: 'export', value: 'export' }, { name: 'delete', value: 'delete' }),
    )
    .toJSON(),
  worksAnywhere: true,

  execute(request) {
    const action = request.options.text('action');
    if (action === 'export') return send(request);
    return action === 'delete' ? confirm(request) : overview(request);
  },

  controls: {
    open: overview,
    export: send,
    delete: confirm,
    async erase(press) {
      const changed = await erasePlayer(press.game, press.caller, numberArg(press, 0));
      return {
        ...navigate(press, erasedScreen()),
        elsewhere: changed.map((update) => broadcastOf(press.game, update)),
      };
    },
  },
};

async function overview(request: Request): Promise<Reply> {
  const held = await holdingsOf(request.game, request.user.id);
  return navigate(request, privacyScreen(held, request.links, RECORD_LIFE_DAYS));
}

async function send(request: Request): Promise<Reply> {
  const { game, user } = request;
  return (await holdingsOf(game, user.id))
    ? whisper(exportedScreen(await exportPlayer(game, user.id)))
    : overview(request);
}

async function confirm(request: Request): Promise<Reply> {
  const held = await holdingsOf(request.game, request.user.id);
  return held ? navigate(request, confirmErasureScreen(held)) : overview(request);
}
