import { SlashCommandBuilder } from 'discord.js';
import { heroInFight, moveOr, suggestTargets } from '../src/discord/fight-orders.js';
import { post } from '../src/discord/reply.js';
import type { Command } from '../src/discord/request.js';
import { BASIC_ATTACK } from '../src/engine/combat/moves.js';
import { activeCharacter } from '../src/game/characters/store.js';
import { tableAttackScreen } from '../src/views/character/table-play.js';

export const attack: Command = {
  data: new SlashCommandBuilder()
    .setName('attack')
    .setDescription('Attack: your move in a match, or table play outside one')
    .addStringOption((option) =>
      option.setName('target').setDescription('Whom to attack').setAutocomplete(true).setMaxLength(100),
    )
    .toJSON(),

  execute(request) {
    const { game, user, options } = request;
    const target = options.text('target');
    return moveOr(request, { kind: 'attack', target }, async () =>
      post(request, tableAttackScreen(game.catalog, await activeCharacter(game, user.id), target)),
    );
  },

  autocomplete: {
    async target(request, typed) {
      const place = await heroInFight(request);
      return place ? suggestTargets(place.fight, place.hero, BASIC_ATTACK, typed) : [];
    },
  },
};
