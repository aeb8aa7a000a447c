import { SlashCommandBuilder } from 'discord.js';
import { POWER, SETABILITY } from '../src/controls/characters.js';
import { defineCommand, handle } from '../src/discord/command.js';
import { navigate, type Reply } from '../src/discord/reply.js';
import type { Request } from '../src/discord/request.js';
import { showMove } from '../src/discord/show-match.js';
import { suggestNames } from '../src/discord/suggestions.js';
import { NO_ABILITY, SLOT_COUNT } from '../src/engine/character/class.js';
import { MAX_CUSTOM_FIGURE, tune } from '../src/engine/character/dial.js';
import { heroKit, knownAbilities, statsOf } from '../src/engine/character/hero.js';
import { requireShown } from '../src/game/characters/shown.js';
import { activeCharacter } from '../src/game/characters/store.js';
import { type SlotChange, setAbility } from '../src/game/characters/training.js';
import { chooseUpgrade } from '../src/game/characters/upgrades.js';
import { loadoutOf, swapInFight } from '../src/game/fights/loadout.js';
import { openQuestOf } from '../src/game/quest/moves.js';
import { Refusal } from '../src/game/refusal.js';
import { msg } from '../src/language/message.js';
import { t } from '../src/language/say.js';
import { loadoutScreen, slotNews } from '../src/views/character/loadout.js';
import { chosenScreen, upgradesScreen } from '../src/views/character/upgrades.js';
import { describeAction } from '../src/views/describe.js';

export const setability = defineCommand({
  define: () =>
    new SlashCommandBuilder()
      .setName('setability')
      .setDescription(t('command-setability'))
      .addStringOption((option) =>
        option
          .setName('type')
          .setDescription(t('command-setability.type'))
          .setRequired(true)
          .setAutocomplete(true)
          .setMaxLength(100),
      )
      .addIntegerOption((option) =>
        option
          .setName('power')
          .setDescription(t('command-setability.power'))
          .setMinValue(1)
          .setMaxValue(MAX_CUSTOM_FIGURE),
      )
      .addIntegerOption((option) =>
        option.setName('slot').setDescription(t('command-setability.slot')).setMinValue(1).setMaxValue(SLOT_COUNT),
      ),

  execute(request) {
    const { options } = request;
    const wanted = {
      type: options.text('type') ?? '',
      power: options.integer('power'),
      slot: options.integer('slot') ?? 1,
    };
    return change(request, wanted, { characterId: null, isSwap: null, matchId: null });
  },

  autocomplete: {
    async type({ game, user }, typed) {
      const { catalog, build } = await loadoutOf(game, user.id);
      const caster = statsOf(catalog, build);
      const reader = { statuses: catalog.statuses, attack: caster.attack };
      const known = knownAbilities(catalog, build).map((ability) => tune(ability, caster, null));
      return [
        ...suggestNames(known, typed, (action) => describeAction(action, reader)),
        ...suggestNames([{ id: NO_ABILITY, name: t('slot-none') }], typed, () => t('slot-none.note')),
      ];
    },
  },

  controls: handle(SETABILITY, {
    async open(press, { matchId }) {
      const loadout = await loadoutOf(press.game, press.user.id, matchId ?? undefined);
      return navigate(press, loadoutScreen(loadout.catalog, loadout));
    },
    slot: (press, { slot, ...drawnFor }) => change(press, { slot, type: press.value ?? '', power: null }, drawnFor),
    power: (press, drawnFor) => change(press, POWER.read(press.value ?? ''), drawnFor),
    async upgrades(press, { page, characterId }) {
      const character = await activeCharacter(press.game, press.user.id);
      requireShown(character, characterId);
      return navigate(press, upgradesScreen(press.game.catalog, character, page));
    },
    async upgrade(press, choice) {
      const character = await chooseUpgrade(press.game, press.caller, choice);
      return navigate(press, chosenScreen(press.game.catalog, character, choice.level));
    },
  }),
});

type DrawnFor = ReturnType<typeof SETABILITY.power.read>;

async function change(request: Request, wanted: SlotChange, drawnFor: DrawnFor): Promise<Reply> {
  const { characterId, isSwap } = drawnFor;
  const slowDuelId = drawnFor.matchId ?? undefined;
  const { game, caller } = request;
  const { build: current, isInFight } = await loadoutOf(game, caller.userId, slowDuelId);
  if (isSwap !== null && isSwap !== isInFight) throw new Refusal(msg('loadout-outdated'), 'abilities');
  if (isInFight) {
    requireShown(current, characterId);
    return showMove(request, await swapInFight(game, caller, wanted, slowDuelId), { note: t('slot-set.swapped') });
  }
  const build = await setAbility(game, caller, wanted, characterId);
  const loadout = { build, slots: heroKit(game.catalog, build).slots, isInFight };
  const news = slotNews(game.catalog, build, wanted.slot);
  const caveat = (await openQuestOf(game, caller)) ? ` ${t('slot-set.after-quest')}` : '';
  return navigate(request, loadoutScreen(game.catalog, loadout, news + caveat));
}
