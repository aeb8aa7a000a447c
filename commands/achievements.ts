import { SlashCommandBuilder } from 'discord.js';
import { ACHIEVEMENTS } from '../src/controls/characters.js';
import { defineCommand, handle } from '../src/discord/command.js';
import { navigate, type Reply } from '../src/discord/reply.js';
import type { Request } from '../src/discord/request.js';
import { profileOf } from '../src/game/characters/profile.js';
import { requireShown } from '../src/game/characters/shown.js';
import { wearTitle } from '../src/game/characters/titles.js';
import { t } from '../src/language/say.js';
import { achievementsScreen, NO_TITLE } from '../src/views/character/achievements.js';

export const achievements = defineCommand({
  define: () => new SlashCommandBuilder().setName('achievements').setDescription(t('command-achievements')),

  execute: (request) => show(request, 0, null),

  controls: handle(ACHIEVEMENTS, {
    open: (press, { page, characterId }) => show(press, page ?? 0, characterId),
    async wear(press, { page, characterId }) {
      const { id } = await wearTitle(
        press.game,
        press.caller,
        press.value === NO_TITLE ? null : press.value,
        characterId,
      );
      return show(press, page, id);
    },
  }),
});

async function show(request: Request, page: number, shownId: number | null): Promise<Reply> {
  const profile = await profileOf(request.game, request.user.id);
  requireShown(profile.character, shownId);
  return navigate(request, achievementsScreen(request.game.catalog, profile, page));
}
