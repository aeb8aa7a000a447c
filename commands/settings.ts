import { InteractionContextType, PermissionFlagsBits, SlashCommandBuilder } from 'discord.js';
import { requireManager, restricted } from '../src/discord/authority.js';
import { navigate, type Reply } from '../src/discord/reply.js';
import type { Request } from '../src/discord/request.js';
import { SEASON_DAYS, TURN_SECONDS } from '../src/engine/server-settings.js';
import { changeSettings, channelsIn, type SettingsChange } from '../src/game/settings/change.js';
import { settingsScreen } from '../src/views/settings/panel.js';

export const settings = restricted(requireManager, {
  data: new SlashCommandBuilder()
    .setName('settings')
    .setDescription("See and change this server's settings, and check the bot's permissions here")
    .setDefaultMemberPermissions(PermissionFlagsBits.ManageGuild)
    .setContexts(InteractionContextType.Guild)
    .addStringOption((option) =>
      option
        .setName('channels')
        .setDescription('Where the game is played: #channels, or "anywhere"')
        .setMaxLength(1000),
    )
    .addIntegerOption((option) =>
      option
        .setName('clock')
        .setDescription('Seconds for a turn, when others are waiting')
        .setMinValue(TURN_SECONDS.min)
        .setMaxValue(TURN_SECONDS.max),
    )
    .addBooleanOption((option) =>
      option.setName('wagers').setDescription('Whether duels may have a wager of game gold'),
    )
    .addIntegerOption((option) =>
      option
        .setName('season')
        .setDescription('Days in a rating season')
        .setMinValue(SEASON_DAYS.min)
        .setMaxValue(SEASON_DAYS.max),
    )
    .addBooleanOption((option) => option.setName('pictures').setDescription('Whether replies come with pictures'))
    .toJSON(),

  async execute(request) {
    const { options } = request;
    const channels = options.text('channels');
    const given = {
      channelIds: channels === null ? undefined : channelsIn(channels),
      turnSeconds: options.integer('clock') ?? undefined,
      wagers: options.flag('wagers') ?? undefined,
      seasonDays: options.integer('season') ?? undefined,
      pictures: options.flag('pictures') ?? undefined,
    };
    return Object.values(given).some((value) => value !== undefined) ? save(request, () => given) : show(request);
  },

  controls: {
    open: show,
    clock: (press) => save(press, () => ({ turnSeconds: Number(press.value) })),
    season: (press) => save(press, () => ({ seasonDays: Number(press.value) })),
    wagers: (press) => save(press, () => ({ wagers: press.args[0] === '1' })),
    pictures: (press) => save(press, () => ({ pictures: press.args[0] === '1' })),
    anywhere: (press) => save(press, () => ({ channelIds: [] })),
    here: (press) =>
      save(press, ({ channelIds }) => {
        const others = channelIds.filter((id) => id !== press.channelId);
        return { channelIds: press.args[0] === '1' ? [...others, press.channelId] : others };
      }),
  },
});

async function show(request: Request): Promise<Reply> {
  return navigate(request, settingsScreen(await request.game.settingsFor(request.caller.guildId), request));
}

async function save(request: Request, change: SettingsChange): Promise<Reply> {
  return navigate(request, settingsScreen(await changeSettings(request.game, request.caller, change), request, true));
}
