import {
  InteractionContextType,
  PermissionFlagsBits,
  SlashCommandBuilder,
  type SlashCommandUserOption,
} from 'discord.js';
import { requireModerator, restricted } from '../src/discord/authority.js';
import { navigate, whisper } from '../src/discord/reply.js';
import { numberArg } from '../src/discord/request.js';
import { broadcastOf } from '../src/discord/show-match.js';
import { charactersOfMember, endMatch, matchToEnd, resetName } from '../src/game/settings/moderate.js';
import { noticeScreen } from '../src/views/notices.js';
import { chooseNameScreen, confirmEndScreen } from '../src/views/settings/moderation.js';

const player = (description: string) => (option: SlashCommandUserOption) =>
  option.setName('player').setDescription(description).setRequired(true);

// Not a part of /settings, since Discord shows or hides a command as a whole.
export const moderate = restricted(requireModerator, {
  data: new SlashCommandBuilder()
    .setName('moderate')
    .setDescription('End a match, or reset an offensive name')
    .setDefaultMemberPermissions(PermissionFlagsBits.ManageMessages)
    .setContexts(InteractionContextType.Guild)
    .addSubcommand((sub) =>
      sub
        .setName('end')
        .setDescription('End a match with no winner, and return any wager')
        .addUserOption(player('Anyone who is in it')),
    )
    .addSubcommand((sub) =>
      sub.setName('name').setDescription("Reset a character's name").addUserOption(player('Whose character it is')),
    )
    .toJSON(),

  async execute({ game, caller, options }) {
    const playerId = options.user('player')?.id ?? '';
    return whisper(
      options.subcommand === 'end'
        ? confirmEndScreen(playerId, (await matchToEnd(game, caller, playerId)).match)
        : chooseNameScreen(playerId, await charactersOfMember(game, caller, playerId)),
    );
  },

  controls: {
    async end(press) {
      const ended = await endMatch(press.game, press.caller, numberArg(press, 0));
      const notice = noticeScreen('Ended', 'The match is over. Nobody won or was rated, and any wager was returned.');
      return { ...navigate(press, notice), elsewhere: [broadcastOf(press.game, ended)] };
    },
    async name(press) {
      const { name, updates } = await resetName(press.game, press.caller, press.args[0] ?? '', Number(press.value));
      const notice = noticeScreen(
        'Name reset',
        `The character is now called ${name}. Messages already posted keep the old name until you delete them.`,
      );
      return { ...navigate(press, notice), elsewhere: updates.map((update) => broadcastOf(press.game, update)) };
    },
  },
});
