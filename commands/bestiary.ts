import { SlashCommandBuilder } from 'discord.js';
import { BESTIARY } from '../src/controls/fights.js';
import { defineCommand, handle } from '../src/discord/command.js';
import { navigate, type Reply } from '../src/discord/reply.js';
import type { Request } from '../src/discord/request.js';
import { suggestNames } from '../src/discord/suggestions.js';
import { profileOf } from '../src/game/characters/profile.js';
import { activeCharacter } from '../src/game/characters/store.js';
import { monsterNamed } from '../src/game/fights/start.js';
import { t } from '../src/language/say.js';
import { bestiaryScreen, bossesScreen, monsterScreen } from '../src/views/bestiary.js';

export const bestiary = defineCommand({
  define: () =>
    new SlashCommandBuilder()
      .setName('bestiary')
      .setDescription(t('command-bestiary'))
      .addStringOption((option) =>
        option.setName('monster').setDescription(t('command-bestiary.monster')).setAutocomplete(true).setMaxLength(100),
      ),

  execute(request) {
    const monster = request.options.text('monster');
    return monster === null ? contents(request, 0) : entry(request, monster);
  },

  autocomplete: {
    async monster({ game, user }, typed) {
      const { bestiary: met } = await profileOf(game, user.id);
      return suggestNames(
        game.catalog.monsters.filter(({ id }) => Object.hasOwn(met, id)),
        typed,
      );
    },
  },

  controls: handle(BESTIARY, {
    open: (press, { page }) => contents(press, page ?? 0),
    entry: (press) => entry(press, press.value ?? ''),
    async bosses(press, { page }) {
      const { game, caller } = press;
      const { level } = await activeCharacter(game, caller.userId);
      return navigate(press, bossesScreen(await game.catalogFor(caller.guildId), level, page ?? 0));
    },
  }),
});

async function contents(request: Request, page: number): Promise<Reply> {
  const { bestiary: met } = await profileOf(request.game, request.user.id);
  return navigate(request, bestiaryScreen(request.game.catalog, met, page));
}

async function entry(request: Request, typed: string): Promise<Reply> {
  const { game, caller } = request;
  const catalog = await game.catalogFor(caller.guildId);
  const { character, bestiary: met } = await profileOf(game, caller.userId);
  const monster = monsterNamed(catalog, typed);
  // The bestiary does not follow a server's own monsters, so nothing about them is held back.
  const sightings = game.catalog.monsters.includes(monster) ? met : { [monster.id]: 0 };
  return navigate(request, monsterScreen(catalog, monster, sightings, character.level));
}
