import { SlashCommandBuilder } from 'discord.js';
import { REST } from '../src/controls/characters.js';
import { defineCommand, handle } from '../src/discord/command.js';
import { post, type Reply, whisper } from '../src/discord/reply.js';
import type { Request } from '../src/discord/request.js';
import { boardsShowing } from '../src/discord/show-scene.js';
import { atTable } from '../src/discord/table-play.js';
import { sheetOf } from '../src/game/characters/profile.js';
import { restAtTable } from '../src/game/characters/table-play.js';
import { t } from '../src/language/say.js';
import { restInMatchScreen, restScreen } from '../src/views/character/table-play.js';

export const rest = defineCommand({
  define: () => new SlashCommandBuilder().setName('rest').setDescription(t('command-rest')),
  execute: (request) => atTable(request, { kind: 'rest' }, () => takeRest(request, null)),
  controls: handle(REST, { now: (press, { characterId }) => takeRest(press, characterId) }),
});

async function takeRest(request: Request, shownId: number | null): Promise<Reply> {
  const { game, caller } = request;
  const { character, matchHealth } = await sheetOf(game, await restAtTable(game, caller, shownId));
  const reply = matchHealth
    ? whisper(restInMatchScreen(game.catalog, character, matchHealth))
    : post(request, restScreen(game.catalog, character));
  return { ...reply, elsewhere: await boardsShowing(game, caller.userId) };
}
