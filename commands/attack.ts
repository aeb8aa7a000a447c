import { SlashCommandBuilder } from 'discord.js';
import { defineCommand } from '../src/discord/command.js';
import { heroInFight, suggestTargets } from '../src/discord/fight-suggestions.js';
import { post } from '../src/discord/reply.js';
import { moveOrTablePlay, suggestFigures, tableOption } from '../src/discord/table-play.js';
import { BASIC_ATTACK } from '../src/engine/combat/moves.js';
import { activeCharacter } from '../src/game/characters/store.js';
import { t } from '../src/language/say.js';
import { tableAttackScreen } from '../src/views/character/table-play.js';

export const attack = defineCommand({
  define: () =>
    new SlashCommandBuilder()
      .setName('attack')
      .setDescription(t('command-attack'))
      .addStringOption((option) =>
        option.setName('target').setDescription(t('command-attack.target')).setAutocomplete(true).setMaxLength(100),
      )
      .addBooleanOption(tableOption),

  execute(request) {
    const { game, user, options } = request;
    const target = options.text('target');
    return moveOrTablePlay(request, { kind: 'attack', target }, async () =>
      post(request, tableAttackScreen(game.catalog, await activeCharacter(game, user.id), target)),
    );
  },

  autocomplete: {
    async target(request, typed) {
      const place = !request.options.flag('table') && (await heroInFight(request));
      const inFight = place ? suggestTargets(place.fight, place.hero, BASIC_ATTACK, typed) : [];
      return [...inFight, ...(await suggestFigures(request, typed))];
    },
  },
});
