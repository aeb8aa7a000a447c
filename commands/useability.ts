import { SlashCommandBuilder } from 'discord.js';
import { defineCommand } from '../src/discord/command.js';
import { heroInFight, suggestTargets } from '../src/discord/fight-suggestions.js';
import { post } from '../src/discord/reply.js';
import { suggestNames } from '../src/discord/suggestions.js';
import { moveOrTablePlay, ownScene, suggestFigures, tableOption } from '../src/discord/table-play.js';
import { heroKit } from '../src/engine/character/hero.js';
import { activeCharacter } from '../src/game/characters/store.js';
import { slotNamed } from '../src/game/fights/orders.js';
import { figureOf } from '../src/game/scene/roles.js';
import { t } from '../src/language/say.js';
import { tableAbilityScreen } from '../src/views/character/table-play.js';
import { describeAction, describeCost } from '../src/views/describe.js';
import { dotted } from '../src/views/text.js';

const FIRST_SLOT = '1';

export const useability = defineCommand({
  define: () =>
    new SlashCommandBuilder()
      .setName('useability')
      .setDescription(t('command-useability'))
      .addStringOption((option) =>
        option
          .setName('ability')
          .setDescription(t('command-useability.ability'))
          .setAutocomplete(true)
          .setMaxLength(100),
      )
      .addStringOption((option) =>
        option.setName('target').setDescription(t('command-useability.target')).setAutocomplete(true).setMaxLength(100),
      )
      .addBooleanOption(tableOption),

  execute(request) {
    const { game, user, options } = request;
    const [ability, target] = [options.text('ability') ?? FIRST_SLOT, options.text('target')];
    return moveOrTablePlay(request, { kind: 'ability', ability, target }, async () => {
      const character = await activeCharacter(game, user.id);
      const slot = slotNamed(heroKit(game.catalog, character).slots, ability);
      return post(request, tableAbilityScreen(game.catalog, character, slot, target));
    });
  },

  autocomplete: {
    async ability(request, typed) {
      const { catalog } = request.game;
      const place = request.options.flag('table') ? null : await heroInFight(request);
      const scene = place ? null : await ownScene(request);
      const kit =
        place?.hero.kit ??
        (scene && figureOf(scene, request.user.id)?.kit) ??
        heroKit(catalog, await activeCharacter(request.game, request.user.id));
      const reader = { statuses: catalog.statuses, attack: kit.attack };
      const held = kit.slots.flatMap((action) => action ?? []);
      return suggestNames(held, typed, (action) => dotted(describeCost(action), describeAction(action, reader)));
    },
    async target(request, typed) {
      const inScene = await suggestFigures(request, typed);
      const place = request.options.flag('table') ? null : await heroInFight(request);
      const slots = place?.hero.kit.slots;
      const action = slots?.[slotNamed(slots, request.options.text('ability') ?? FIRST_SLOT)];
      return [...(place && action ? suggestTargets(place.fight, place.hero, action, typed) : []), ...inScene];
    },
  },
});
