import { SlashCommandBuilder } from 'discord.js';
import { PRIVACY } from '../src/controls/help.js';
import { defineCommand, handle } from '../src/discord/command.js';
import { takeRolesBack } from '../src/discord/hand-out-honours.js';
import { navigate, type Reply, whisper } from '../src/discord/reply.js';
import type { Request } from '../src/discord/request.js';
import { withdrawalBroadcast } from '../src/discord/show-arena.js';
import { broadcastOf } from '../src/discord/show-match.js';
import { boardsAfresh } from '../src/discord/show-scene.js';
import { invitationsBy } from '../src/game/arena/invitations.js';
import { RECORD_LIFE_DAYS } from '../src/game/clock/prune.js';
import { rolesHeldBy } from '../src/game/honours/store.js';
import { erasePlayer } from '../src/game/privacy/erase.js';
import { exportPlayer, holdingsOf } from '../src/game/privacy/export.js';
import { scenesShowing } from '../src/game/scene/privacy.js';
import { t } from '../src/language/say.js';
import { confirmErasureScreen, erasedScreen, exportedScreen, privacyScreen } from '../src/views/privacy/screens.js';

export const privacy = defineCommand({
  define: () =>
    new SlashCommandBuilder()
      .setName('privacy')
      .setDescription(t('command-privacy'))
      .addStringOption((option) =>
        option
          .setName('action')
          .setDescription(t('command-privacy.action'))
          .addChoices(
            { name: t('command-privacy.export'), value: 'export' },
            { name: t('command-privacy.delete'), value: 'delete' },
          ),
      ),
  worksAnywhere: true,

  execute(request) {
    const action = request.options.text('action');
    if (action === 'export') return send(request);
    return action === 'delete' ? confirm(request) : overview(request);
  },

  controls: handle(PRIVACY, {
    open: overview,
    export: send,
    delete: confirm,
    async erase(press, { sinceMs }) {
      const invitations = await invitationsBy(press.game, press.user.id);
      const scenes = await scenesShowing(press.game, press.user.id);
      const prizes = await rolesHeldBy(press.game, press.user.id);
      const changed = await erasePlayer(press.game, press.caller, sinceMs);
      await takeRolesBack(press.roles, prizes);
      return {
        ...navigate(press, erasedScreen()),
        elsewhere: [
          ...invitations.map((one) => withdrawalBroadcast(one)),
          ...(await boardsAfresh(press.game, scenes)),
          ...changed.map((update) => broadcastOf(press.game, update)),
        ],
      };
    },
  }),
});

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
