import { SlashCommandBuilder } from 'discord.js';
import { defineCommand } from '../src/discord/command.js';
import { post } from '../src/discord/reply.js';
import { boardsShowing } from '../src/discord/show-scene.js';
import { moveOrTablePlay, tableOption } from '../src/discord/table-play.js';
import { activeCharacter } from '../src/game/characters/store.js';
import { MAX_TABLE_HIT, takeTableHit } from '../src/game/characters/table-play.js';
import { requireBetween } from '../src/game/refusal.js';
import { msg } from '../src/language/message.js';
import { t } from '../src/language/say.js';
import { tableGuardScreen, tableHitScreen } from '../src/views/character/table-play.js';

export const defend = defineCommand({
  define: () =>
    new SlashCommandBuilder()
      .setName('defend')
      .setDescription(t('command-defend'))
      .addIntegerOption((option) =>
        option.setName('amount').setDescription(t('command-defend.amount')).setMinValue(1).setMaxValue(MAX_TABLE_HIT),
      )
      .addBooleanOption(tableOption),

  async execute(request) {
    const { game, caller, options } = request;
    const amount = options.integer('amount');
    if (amount !== null) requireBetween(msg('move-the-amount'), amount, 1, MAX_TABLE_HIT);
    return moveOrTablePlay(request, { kind: 'defend', amount }, async () => {
      if (amount === null) return post(request, tableGuardScreen(await activeCharacter(game, caller.userId)));
      const { character, damage } = await takeTableHit(game, caller, amount);
      const hit = post(request, tableHitScreen(game.catalog, character, amount, damage));
      return { ...hit, elsewhere: await boardsShowing(game, caller.userId) };
    });
  },
});
