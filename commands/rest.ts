import { SlashCommandBuilder } from 'discord.js';
import { post } from '../src/discord/reply.js';
import type { Command, Request } from '../src/discord/request.js';
import { rest as takeRest } from '../src/game/characters/table-play.js';
import { restScreen } from '../src/views/character/table-play.js';

async function execute(request: Request) {
  return post(request, restScreen(request.game.catalog, await takeRest(request.game, request.caller)));
}

export const rest: Command = {
  data: new SlashCommandBuilder().setName('rest').setDescription('Heal the damage taken in table play').toJSON(),
  execute,
  controls: { now: execute },
};
