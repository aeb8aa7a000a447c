import { SlashCommandBuilder } from 'discord.js';
import { pickedAbility, pickedPower } from '../src/discord/fight-orders.js';
import { navigate, type Reply } from '../src/discord/reply.js';
import type { Command, Request } from '../src/discord/request.js';
import { showMove } from '../src/discord/show-match.js';
import { suggestNames } from '../src/discord/suggestions.js';
import { SLOT_COUNT } from '../src/engine/character/class.js';
import { MAX_CUSTOM_FIGURE, tune } from '../src/engine/character/dial.js';
import { abilitiesOf, heroKit, statsOf } from '../src/engine/character/hero.js';
import { type SlotChange, setAbility } from '../src/game/characters/training.js';
import { loadoutOf, swapInFight } from '../src/game/fights/loadout.js';
import { openQuestOf } from '../src/game/quest/moves.js';
import { loadoutScreen, slotNews } from '../src/views/character/loadout.js';
import { describeAction } from '../src/views/describe.js';

export const setability: Command = {
  data: new SlashCommandBuilder()
    .setName('setability')
    .setDescription('Put an ability in one of your three slots')
    .addStringOption((option) =>
      option
        .setName('type')
        .setDescription('The ability, or none to empty the slot')
        .setRequired(true)
        .setAutocomplete(true)
        .setMaxLength(100),
    )
    .addIntegerOption((option) =>
      option
        .setName('power')
        .setDescription('For fire and ice the damage, for strike the multiplier. More costs more mana')
        .setMinValue(1)
        .setMaxValue(MAX_CUSTOM_FIGURE),
    )
    .addIntegerOption((option) =>
      option.setName('slot').setDescription('1 if left out').setMinValue(1).setMaxValue(SLOT_COUNT),
    )
    .toJSON(),

  execute(request) {
    const { options } = request;
    return change(request, {
      type: options.text('type') ?? '',
      power: options.integer('power'),
      slot: options.integer('slot') ?? 1,
    });
  },

  autocomplete: {
    async type({ game, user }, typed) {
      const { catalog } = game;
      const { build } = await loadoutOf(game, user.id);
      const caster = statsOf(catalog, build);
      const reader = { statuses: catalog.statuses, attack: caster.attack };
      const known = abilitiesOf(catalog, build.classId, build.level).map((ability) => tune(ability, caster, null));
      return [
        ...suggestNames(known, typed, (action) => describeAction(action, reader)),
        ...suggestNames([{ id: 'none', name: 'None' }], typed, () => 'empty the slot'),
      ];
    },
  },

  controls: {
    open: async (press) =>
      navigate(press, loadoutScreen(press.game.catalog, await loadoutOf(press.game, press.user.id))),
    slot: (press) => change(press, pickedAbility(press)),
    power: (press) => change(press, pickedPower(press)),
  },
};

async function change(request: Request, wanted: SlotChange): Promise<Reply> {
  const { game, caller } = request;
  if ((await loadoutOf(game, caller.userId)).isInFight) {
    return showMove(request, await swapInFight(game, caller, wanted), {
      note: 'Swapped for this fight. It took no turn, so pick your move.',
    });
  }
  const build = await setAbility(game, caller, wanted);
  const loadout = { build, slots: heroKit(game.catalog, build).slots, isInFight: false };
  const news = slotNews(game.catalog, build, wanted.slot);
  const caveat = (await openQuestOf(game, caller)) ? ' That counts once this quest is over.' : '';
  return navigate(request, loadoutScreen(game.catalog, loadout, news + caveat));
}
