import {
  InteractionContextType,
  PermissionFlagsBits,
  SlashCommandBuilder,
  type SlashCommandUserOption,
} from 'discord.js';
import { whole } from '../src/controls/declare.js';
import { MODERATE } from '../src/controls/moderation.js';
import { requireModerator, restricted } from '../src/discord/authority.js';
import { defineCommand, handle } from '../src/discord/command.js';
import { navigate, type Reply, whisper } from '../src/discord/reply.js';
import type { Request } from '../src/discord/request.js';
import { renamedInArena } from '../src/discord/show-arena.js';
import { broadcastOf } from '../src/discord/show-match.js';
import { boardsShowing } from '../src/discord/show-scene.js';
import { annulDuel, duelToAnnul, ratedDuels } from '../src/game/arena/annul.js';
import { removeFromBoards, restoreToBoards } from '../src/game/arena/removals.js';
import { charactersOfMember, endMatch, matchesToEnd, resetName } from '../src/game/settings/moderate.js';
import { t } from '../src/language/say.js';
import { annulledScreen, confirmAnnulScreen, removedScreen, reviewScreen } from '../src/views/arena/moderation.js';
import { characterChoice } from '../src/views/character/roster.js';
import { doneScreen, noticeScreen } from '../src/views/notices.js';
import { chooseEndScreen, chooseNameScreen, confirmEndScreen } from '../src/views/settings/moderation.js';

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
        )
        .addSubcommand((sub) =>
          sub
            .setName('remove')
            .setDescription(t('command-moderate.remove'))
            .addUserOption(playerOption(t('command-moderate.remove-player'))),
        )
        .addSubcommand((sub) =>
          sub
            .setName('restore')
            .setDescription(t('command-moderate.restore'))
            .addUserOption(playerOption(t('command-moderate.restore-player'))),
        )
        .addSubcommand((sub) =>
          sub
            .setName('void')
            .setDescription(t('command-moderate.void'))
            .addUserOption((option) => option.setName('player').setDescription(t('command-moderate.void-player')))
            .addIntegerOption((option) =>
              option.setName('match').setDescription(t('command-moderate.void-match')).setMinValue(1),
            ),
        ),

    async execute(request) {
      const { game, caller, options, user } = request;
      const player = options.user('player') ?? user;
      if (options.subcommand === 'void') {
        const matchId = options.integer('match');
        if (matchId !== null) return review(request, matchId);
        return whisper(reviewScreen(await ratedDuels(game, caller, options.user('player')?.id ?? null)));
      }
      if (options.subcommand === 'remove') {
        await removeFromBoards(game, caller, player.id);
        return whisper(removedScreen(player));
      }
      if (options.subcommand === 'restore') return restore(request, player.id);
      if (options.subcommand === 'end') {
        const open = await matchesToEnd(game, caller, player.id);
        return whisper(open.length > 1 ? chooseEndScreen(player, open) : confirmEndScreen(player, open[0]));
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
        const characterId = Number(press.value);
        const { name, updates } = await resetName(press.game, press.caller, playerId, characterId);
        const notice = noticeScreen(t('moderate-renamed.title'), t('moderate-renamed', { name }));
        const boards = updates.map((update) => broadcastOf(press.game, update));
        const listings = await renamedInArena(press.game, playerId, characterId);
        return {
          ...navigate(press, notice),
          elsewhere: [...boards, ...(await boardsShowing(press.game, playerId)), ...listings],
        };
      },
      restore: (press, { playerId }) => restore(press, playerId),
      review: (press) => review(press, whole.read(press.value ?? '', [])),
      void: async (press, { matchId }) =>
        navigate(press, annulledScreen(await annulDuel(press.game, press.caller, matchId))),
    }),
  }),
);

async function restore(request: Request, playerId: string): Promise<Reply> {
  await restoreToBoards(request.game, request.caller, playerId);
  return navigate(request, doneScreen(t('ladder-restored'), 'leaderboard'));
}

async function review(request: Request, matchId: number): Promise<Reply> {
  return navigate(request, confirmAnnulScreen(await duelToAnnul(request.game, request.caller, matchId)));
}
