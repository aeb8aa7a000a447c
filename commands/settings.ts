import { ChannelType, InteractionContextType, PermissionFlagsBits, SlashCommandBuilder } from 'discord.js';
import { languageTags } from '../src/content/languages/installed.js';
import { SETTINGS } from '../src/controls/server.js';
import { requireManager, restricted } from '../src/discord/authority.js';
import { defineCommand, handle } from '../src/discord/command.js';
import { foreignChannels, standingChannels } from '../src/discord/home-channels.js';
import { requireGivable, saveHonours, showHonours } from '../src/discord/honours-panel.js';
import { pickedLanguage } from '../src/discord/picked-language.js';
import { navigate, type Reply } from '../src/discord/reply.js';
import type { Request } from '../src/discord/request.js';
import { SEASON_DAYS, type ServerSettings, TURN_SECONDS } from '../src/engine/server-settings.js';
import { Refusal } from '../src/game/refusal.js';
import { changeSettings, channelsIn, type SettingsChange } from '../src/game/settings/change.js';
import { msg } from '../src/language/message.js';
import { t } from '../src/language/say.js';
import { settingsScreen } from '../src/views/settings/panel.js';

const define = () =>
  new SlashCommandBuilder()
    .setName('settings')
    .setDescription(t('command-settings'))
    .setDefaultMemberPermissions(PermissionFlagsBits.ManageGuild)
    .setContexts(InteractionContextType.Guild)
    .addStringOption((option) =>
      option.setName('channels').setDescription(t('command-settings.channels')).setMaxLength(1000),
    )
    .addIntegerOption((option) =>
      option
        .setName('clock')
        .setDescription(t('command-settings.clock'))
        .setMinValue(TURN_SECONDS.min)
        .setMaxValue(TURN_SECONDS.max),
    )
    .addBooleanOption((option) => option.setName('wagers').setDescription(t('command-settings.wagers')))
    .addIntegerOption((option) =>
      option
        .setName('season')
        .setDescription(t('command-settings.season'))
        .setMinValue(SEASON_DAYS.min)
        .setMaxValue(SEASON_DAYS.max),
    )
    .addBooleanOption((option) => option.setName('pictures').setDescription(t('command-settings.pictures')))
    .addBooleanOption((option) => option.setName('quiet').setDescription(t('command-settings.quiet')))
    .addRoleOption((option) => option.setName('champion').setDescription(t('command-settings.champion')))
    .addRoleOption((option) => option.setName('toptier').setDescription(t('command-settings.toptier')))
    .addChannelOption((option) =>
      option
        .setName('podium')
        .setDescription(t('command-settings.podium'))
        .addChannelTypes(ChannelType.GuildText, ChannelType.GuildAnnouncement),
    );

export const settings = restricted(
  requireManager,
  defineCommand({
    define,

    async execute(request) {
      const { options } = request;
      const channels = options.text('channels');
      const given = {
        channelIds: channels === null ? undefined : await ownChannels(request, channels),
        turnSeconds: options.integer('clock') ?? undefined,
        wagers: options.flag('wagers') ?? undefined,
        seasonDays: options.integer('season') ?? undefined,
        pictures: options.flag('pictures') ?? undefined,
        quiet: options.flag('quiet') ?? undefined,
      };
      const prizes = {
        champion: options.text('champion') ?? undefined,
        tier: options.text('toptier') ?? undefined,
        podium: options.text('podium') ?? undefined,
      };
      if (!hasAny(prizes)) return hasAny(given) ? save(request, () => given) : show(request);
      await requireGivable(request, prizes);
      await changeSettings(request.game, request.caller, () => given);
      return saveHonours(request, prizes);
    },

    controls: handle(SETTINGS, {
      open: show,
      prizes: (press) => showHonours(press),
      unset: (press, { what }) => saveHonours(press, { [what]: null }),
      clock: (press) => save(press, () => ({ turnSeconds: Number(press.value) })),
      season: (press) => save(press, () => ({ seasonDays: Number(press.value) })),
      wagers: (press, { isOn }) => save(press, () => ({ wagers: isOn })),
      pictures: (press, { isOn }) => save(press, () => ({ pictures: isOn })),
      quiet: (press, { isOn }) => save(press, () => ({ quiet: isOn })),
      language: (press) => save(press, () => ({ language: pickedLanguage(press) })),
      anywhere: (press) => save(press, () => ({ channelIds: [] })),
      here: (press, { isOn }) =>
        save(press, ({ channelIds }) => {
          const others = channelIds.filter((id) => id !== press.channelId);
          return { channelIds: isOn ? [...others, press.channelId] : others };
        }),
    }),
  }),
);

const hasAny = (given: object) => Object.values(given).some((value) => value !== undefined);

async function ownChannels(request: Request, typed: string): Promise<string[]> {
  const channelIds = channelsIn(typed);
  const [id] = await foreignChannels(request, channelIds);
  if (id) throw new Refusal(msg('settings-foreign-channel', { id }));
  return channelIds;
}

async function show(request: Request): Promise<Reply> {
  await standingChannels(request);
  return panel(request, await request.game.settingsFor(request.caller.guildId), false);
}

async function save(request: Request, change: SettingsChange): Promise<Reply> {
  return panel(request, await changeSettings(request.game, request.caller, change), true);
}

async function panel(request: Request, current: ServerSettings, isSaved: boolean): Promise<Reply> {
  const { isHidden = false } = await request.channels.lookUp(request.channelId);
  return navigate(request, settingsScreen(current, { ...request, isHidden, languages: languageTags() }, isSaved));
}
