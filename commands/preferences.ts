import { SlashCommandBuilder } from 'discord.js';
import { languageTags } from '../src/content/languages/installed.js';
import { oneOf } from '../src/controls/declare.js';
import { PREFERENCES } from '../src/controls/server.js';
import { addressing, audienceOf } from '../src/discord/audience.js';
import { defineCommand, handle } from '../src/discord/command.js';
import { pickedLanguage } from '../src/discord/picked-language.js';
import { navigate, type Reply } from '../src/discord/reply.js';
import type { Request } from '../src/discord/request.js';
import { CALL_WAYS, type Preferences } from '../src/engine/preferences.js';
import { changePreferences } from '../src/game/preferences/change.js';
import { requireTimeZone, timeZonesLike } from '../src/game/preferences/time-zones.js';
import { t } from '../src/language/say.js';
import { MENU_SIZE } from '../src/views/screen.js';
import { preferencesScreen, timeZoneLabel } from '../src/views/settings/preferences.js';

export const preferences = defineCommand({
  define: () =>
    new SlashCommandBuilder()
      .setName('preferences')
      .setDescription(t('command-preferences'))
      .addStringOption((option) =>
        option
          .setName('calls')
          .setDescription(t('command-preferences.calls'))
          .addChoices(CALL_WAYS.map((way) => ({ name: t(`preferences-calls-choice.${way}`), value: way }))),
      )
      .addBooleanOption((option) => option.setName('quiet').setDescription(t('command-preferences.quiet')))
      .addStringOption((option) =>
        option
          .setName('timezone')
          .setDescription(t('command-preferences.timezone'))
          .setAutocomplete(true)
          .setMaxLength(100),
      ),
  worksAnywhere: true,

  async execute(request) {
    const { options } = request;
    const timeZone = options.text('timezone');
    const given = {
      calls: CALL_WAYS.find((way) => way === options.text('calls')),
      quiet: options.flag('quiet') ?? undefined,
      timeZone: timeZone === null ? undefined : requireTimeZone(timeZone),
    };
    if (Object.values(given).some((value) => value !== undefined)) return save(request, given);
    return open(request);
  },

  autocomplete: {
    timezone: async ({ game }, typed) =>
      timeZonesLike(typed)
        .slice(0, MENU_SIZE)
        .map((zone) => ({ name: timeZoneLabel(zone, game.now()), value: zone })),
  },

  controls: handle(PREFERENCES, {
    open,
    calls: async (press) => save(press, { calls: oneOf(CALL_WAYS).read(press.value ?? '', []) }),
    language: async (press) => save(press, { language: pickedLanguage(press) }),
    quiet: (press, { isOn }) => save(press, { quiet: isOn }),
    unzone: (press) => save(press, { timeZone: null }),
  }),
});

async function open(request: Request): Promise<Reply> {
  return panel(request, await request.game.preferencesOf(request.user.id), false);
}

async function save(request: Request, change: Partial<Preferences>): Promise<Reply> {
  const saved = await changePreferences(request.game, request.caller, change);
  // The answer to a change of language is in the new one.
  return addressing(await audienceOf(request), () => panel(request, saved, true));
}

async function panel(request: Request, chosen: Preferences, isSaved: boolean): Promise<Reply> {
  const { game, caller } = request;
  const { quiet: isServerQuiet } = await game.settingsFor(caller.guildId);
  return navigate(
    request,
    preferencesScreen(chosen, { nowMs: game.now(), languages: languageTags(), isServerQuiet }, isSaved),
  );
}
