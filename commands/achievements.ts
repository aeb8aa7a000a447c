import { SlashCommandBuilder } from 'discord.js';
import { navigate } from '../src/discord/reply.js';
import { type Command, numberArg, type Request } from '../src/discord/request.js';
import { profileOf } from '../src/game/characters/profile.js';
import { wearTitle } from '../src/game/characters/training.js';
import { achievementsScreen, NO_TITLE } from '../src/views/character/achievements.js';

export const achievements: Command = {
  data: new SlashCommandBuilder()
    .setName('achievements')
    .setDescription('See your goals, and choose a title to wear')
    .toJSON(),
  execute: (request) => show(request, 0),
  controls: {
    open: (press) => show(press, numberArg(press, 0)),
    async wear(press) {
      await wearTitle(press.game, press.caller, press.value === NO_TITLE ? null : press.value);
      return show(press, numberArg(press, 0));
    },
  },
};

async function show(request: Request, page: number) {
  return navigate(
    request,
    achievementsScreen(request.game.catalog, await profileOf(request.game, request.user.id), page),
  );
}
