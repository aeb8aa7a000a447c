import { SlashCommandBuilder } from 'discord.js';
import { navigate, post } from '../src/discord/reply.js';
import type { Command } from '../src/discord/request.js';
import { activeCharacter } from '../src/game/characters/store.js';
import { NoCharacter, quoted, Refusal } from '../src/game/refusal.js';
import { sheetScreen } from '../src/views/character/sheet.js';

export const status: Command = {
  data: new SlashCommandBuilder()
    .setName('status')
    .setDescription('Show a character sheet')
    .addUserOption((option) => option.setName('player').setDescription('Whose; yours if left out'))
    .toJSON(),

  async execute(request) {
    const { game, user, options } = request;
    const player = options.user('player') ?? user;
    const isOwn = player.id === user.id;
    const character = await activeCharacter(game, player.id).catch((error: unknown) => {
      if (isOwn || !(error instanceof NoCharacter)) throw error;
      throw new Refusal(`${quoted(player.name)} has no character yet. Anyone can make one with /play.`);
    });
    return post(request, sheetScreen(game.catalog, character, isOwn));
  },

  controls: {
    open: async (press) =>
      navigate(press, sheetScreen(press.game.catalog, await activeCharacter(press.game, press.user.id), true)),
  },
};
