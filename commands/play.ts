import { SlashCommandBuilder } from 'discord.js';
import { PLAY } from '../src/controls/characters.js';
import { defineCommand, handle } from '../src/discord/command.js';
import { navigate, type Reply } from '../src/discord/reply.js';
import type { Request } from '../src/discord/request.js';
import { postBoard } from '../src/discord/show-match.js';
import { profileOf } from '../src/game/characters/profile.js';
import { openMatchOf } from '../src/game/matches/look.js';
import { t } from '../src/language/say.js';
import { homeScreen } from '../src/views/character/home.js';

export const play = defineCommand({
  define: () => new SlashCommandBuilder().setName('play').setDescription(t('command-play')),
  execute: boardOrHome,
  controls: handle(PLAY, { home, board: boardOrHome }),
});

async function boardOrHome(request: Request): Promise<Reply> {
  const open = await openMatchOf(request.game, request.user.id);
  return open ? postBoard(request, open) : home(request);
}

async function home(request: Request): Promise<Reply> {
  const { game, user } = request;
  const [{ character, deeds }, open] = await Promise.all([profileOf(game, user.id), openMatchOf(game, user.id)]);
  return navigate(request, homeScreen(game.catalog, character, deeds, open?.match.kind ?? null));
}
