import { SlashCommandBuilder } from 'discord.js';
import { heroInFight, moveOr, suggestTargets } from '../src/discord/fight-orders.js';
import { post } from '../src/discord/reply.js';
import type { Command } from '../src/discord/request.js';
import { suggestNames } from '../src/discord/suggestions.js';
import { heroKit } from '../src/engine/character/hero.js';
import { activeCharacter } from '../src/game/characters/store.js';
import { slotNamed } from '../src/game/fights/moves.js';
import { tableAbilityScreen } from '../src/views/character/table-play.js';
import { describeAction, describeCost } from '../src/views/describe.js';

const FIRST_SLOT = '1';

export const useability: Command = {
  data: new SlashCommandBuilder()
    .setName('useability')
    .setDescription('Use an ability: your move in a match, or table play outside one')
    .addStringOption((option) =>
      option
        .setName('ability')
        .setDescription('Its name or slot; slot 1 if left out')
        .setAutocomplete(true)
        .setMaxLength(100),
    )
    .addStringOption((option) =>
      option.setName('target').setDescription('Whom to aim it at').setAutocomplete(true).setMaxLength(100),
    )
    .toJSON(),

  execute(request) {
    const { game, user, options } = request;
    const [ability, target] = [options.text('ability') ?? FIRST_SLOT, options.text('target')];
    return moveOr(request, { kind: 'ability', ability, target }, async () => {
      const character = await activeCharacter(game, user.id);
      const slot = slotNamed(heroKit(game.catalog, character).slots, ability);
      return post(request, tableAbilityScreen(game.catalog, character, slot, target));
    });
  },

  autocomplete: {
    async ability(request, typed) {
      const { catalog } = request.game;
      const place = await heroInFight(request);
      const kit = place?.hero.kit ?? heroKit(catalog, await activeCharacter(request.game, request.user.id));
      const reader = { statuses: catalog.statuses, attack: kit.attack };
      const held = kit.slots.flatMap((action) => action ?? []);
      return suggestNames(held, typed, (action) => `${describeCost(action)} · ${describeAction(action, reader)}`);
    },
    async target(request, typed) {
      const place = await heroInFight(request);
      const slots = place?.hero.kit.slots;
      const action = slots?.[slotNamed(slots, request.options.text('ability') ?? FIRST_SLOT)];
      return place && action ? suggestTargets(place.fight, place.hero, action, typed) : [];
    },
  },
};
