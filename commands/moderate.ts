import {
  InteractionContextType,
  PermissionFlagsBits,
  SlashCommandBuilder,
  type SlashCommandUserOption,
} from 'discord.js';
import { MODERATE } from '../src/controls/moderation.js';
import { requireModerator, restricted } from '../src/discord/authority.js';
import { defineCommand, handle } from '../src/discord/command.js';
import { navigate, whisper } from '../src/discord/reply.js';
import { broadcastOf } from '../src/discord/show-match.js';
import { charactersOfMember, endMatch, matchToEnd, resetName } from '../src/game/settings/moderate.js';
import { t } from '../src/language/say.js';
import { characterChoice } from '../src/views/character/roster.js';
import { noticeScreen } from '../src/views/notices.js';
import { chooseNameScreen, confirmEndScreen } from '../src/views/settings/moderation.js';

const playerOption = (description: string) => (option: SlashCommandUserOption) =>
  option.setName('player').setDescription(description).setRequired(true);

// Not a part of /settings, since Discord shows or hides a command as a whole.
export const moderate = restricted(
  requireModerator,
  defineCommand({
    define: () =>
      new SlashCommandBuilder()
        .setName('moderate')
        .setDescription(t('command-moderate'))
        .setDefaultMemberPermissions(PermissionFlagsBits.ManageMessages)
        .setContexts(InteractionContextType.Guild)
        .addSubcommand((sub) =>
          sub
            .setName('end')
            .setDescription(t('command-moderate.end'))
            .addUserOption(playerOption(t('command-moderate.end-player'))),
        )
        .addSubcommand((sub) =>
          sub
            .setName('name')
            .setDescription(t('command-moderate.name'))
            .addUserOption(playerOption(t('command-moderate.name-player'))),
        ),

    async execute({ game, caller, options, user }) {
      const player = options.user('player') ?? user;
      if (options.subcommand === 'end') {
        return whisper(confirmEndScreen(player, (await matchToEnd(game, caller, player.id)).match));
      }
      const owned = await charactersOfMember(game, caller, player.id);
      const choices = owned.map((one) => ({ ...characterChoice(game.catalog, one, owned), value: String(one.id) }));
      return whisper(chooseNameScreen(player, choices));
    },

    controls: handle(MODERATE, {
      async end(press, { matchId }) {
        const ended = await endMatch(press.game, press.caller, matchId);
        const notice = noticeScreen(t('moderate-ended.title'), t('moderate-ended'));
        return { ...navigate(press, notice), elsewhere: [broadcastOf(press.game, ended)] };
      },
      async name(press, { playerId }) {
        const { name, updates } = await resetName(press.game, press.caller, playerId, Number(press.value));
        const notice = noticeScreen(t('moderate-renamed.title'), t('moderate-renamed', { name }));
        return { ...navigate(press, notice), elsewhere: updates.map((update) => broadcastOf(press.game, update)) };
      },
    }),
  }),
);
