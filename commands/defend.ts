import { SlashCommandBuilder } from 'discord.js';
import { moveOr } from '../src/discord/fight-orders.js';
import { post } from '../src/discord/reply.js';
import type { Command } from '../src/discord/request.js';
import { activeCharacter } from '../src/game/characters/store.js';
import { MAX_TABLE_HIT, takeTableHit } from '../src/game/characters/table-play.js';
import { requireBetween } from '../src/game/refusal.js';
import { tableGuardScreen, tableHitScreen } from '../src/views/character/table-play.js';

export const defend: Command = {
  data: new SlashCommandBuilder()
    .setName('defend')
    .setDescription('Defend: your move in a match, or take a hit in table play')
    .addIntegerOption((option) =>
      option
        .setName('amount')
        .setDescription('In table play, the hit to take')
        .setMinValue(1)
        .setMaxValue(MAX_TABLE_HIT),
    )
    .toJSON(),

  async execute(request) {
    const { game, caller, options } = request;
    const amount = options.integer('amount');
    if (amount !== null) requireBetween('The amount', amount, 1, MAX_TABLE_HIT);
    return moveOr(request, { kind: 'defend' }, async () => {
      if (amount === null) return post(request, tableGuardScreen(await activeCharacter(game, caller.userId)));
      const { character, damage } = await takeTableHit(game, caller, amount);
      return post(request, tableHitScreen(game.catalog, character, amount, damage));
    });
  },
};
