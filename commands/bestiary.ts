import { SlashCommandBuilder } from 'discord.js';
import { navigate, type Reply } from '../src/discord/reply.js';
import { type Command, numberArg, type Request } from '../src/discord/request.js';
import { suggestNames } from '../src/discord/suggestions.js';
import { profileOf } from '../src/game/characters/profile.js';
import { activeCharacter } from '../src/game/characters/store.js';
import { monsterNamed } from '../src/game/fights/start.js';
import { bestiaryScreen, bossesScreen, monsterScreen } from '../src/views/bestiary.js';

export const bestiary: Command = {
  data: new SlashCommandBuilder()
    .setName('bestiary')
    .setDescription('Read about the monsters you have met')
    .addStringOption((option) =>
      option.setName('monster').setDescription('Go straight to its entry').setAutocomplete(true).setMaxLength(100),
    )
    .toJSON(),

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

  controls: {
    open: (press) => contents(press, numberArg(press, 0)),
    entry: (press) => entry(press, press.value ?? ''),
    async bosses(press) {
      const { game, caller } = press;
      const { level } = await activeCharacter(game, caller.userId);
      return navigate(press, bossesScreen(await game.catalogFor(caller.guildId), level, numberArg(press, 0)));
    },
  },
};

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
