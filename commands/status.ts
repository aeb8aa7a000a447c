import { SlashCommandBuilder } from 'discord.js';
import { STATUS } from '../src/controls/characters.js';
import { defineCommand, handle } from '../src/discord/command.js';
import { navigate, post } from '../src/discord/reply.js';
import { sheetOf } from '../src/game/characters/profile.js';
import { activeCharacter } from '../src/game/characters/store.js';
import { NoCharacter, quoted, Refusal } from '../src/game/refusal.js';
import { msg } from '../src/language/message.js';
import { t } from '../src/language/say.js';
import { sheetScreen } from '../src/views/character/sheet.js';

export const status = defineCommand({
  define: () =>
    new SlashCommandBuilder()
      .setName('status')
      .setDescription(t('command-status'))
      .addUserOption((option) => option.setName('player').setDescription(t('command-status.player'))),

  async execute(request) {
    const { game, user, options } = request;
    const player = options.user('player') ?? user;
    const isOwn = player.id === user.id;
    const character = await activeCharacter(game, player.id).catch((error: unknown) => {
      if (isOwn || !(error instanceof NoCharacter)) throw error;
      throw new Refusal(msg('player-has-no-character', { player: quoted(player.name) }));
    });
    return post(request, sheetScreen(game.catalog, await sheetOf(game, character), isOwn));
  },

  controls: handle(STATUS, {
    async open(press) {
      const { game, user } = press;
      const sheet = await sheetOf(game, await activeCharacter(game, user.id));
      return navigate(press, sheetScreen(game.catalog, sheet, true));
    },
  }),
});
