import { SlashCommandBuilder } from 'discord.js';
import { defineCommand } from '../src/discord/command.js';
import { move, moveOr } from '../src/discord/fight-orders.js';
import { heroInFight, suggestTargets } from '../src/discord/fight-suggestions.js';
import { post, type Reply } from '../src/discord/reply.js';
import type { CommandRequest } from '../src/discord/request.js';
import { showMove } from '../src/discord/show-match.js';
import { boardsShowing } from '../src/discord/show-scene.js';
import { suggestNames } from '../src/discord/suggestions.js';
import type { Item } from '../src/engine/character/items.js';
import { carriedCount } from '../src/engine/combat/moves.js';
import type { Fight, Fighter, HeroKit } from '../src/engine/combat/state.js';
import { isEquipped, placeOf } from '../src/engine/shop/bag.js';
import { bagOf, itemNamed, useItem } from '../src/game/items/bag.js';
import { carriedOnQuest, makeQuestMove } from '../src/game/quest/moves.js';
import { Refusal } from '../src/game/refusal.js';
import { msg } from '../src/language/message.js';
import { t } from '../src/language/say.js';
import { resolveName } from '../src/language/search.js';
import { usedScreen } from '../src/views/items/deed.js';
import { itemSummary } from '../src/views/items/item.js';

export const use = defineCommand({
  define: () =>
    new SlashCommandBuilder()
      .setName('use')
      .setDescription(t('command-use'))
      .addStringOption((option) =>
        option
          .setName('item')
          .setDescription(t('command-use.item'))
          .setRequired(true)
          .setAutocomplete(true)
          .setMaxLength(100),
      )
      .addStringOption((option) =>
        option.setName('target').setDescription(t('command-use.target')).setAutocomplete(true).setMaxLength(100),
      ),

  closingLine: msg('use-completed'),

  async execute(request) {
    const { game, caller, options } = request;
    const carried = await carriedOnQuest(game, caller, options.text('item') ?? '');
    if (carried) return useOnQuest(request, carried);
    const bag = await bagOf(game, caller.userId);
    const item = itemNamed(game, bag, options.text('item') ?? '');
    const atTable = async () => {
      const used = post(request, usedScreen(game.catalog, await useItem(game, caller, item.id)));
      return { ...used, elsewhere: await boardsShowing(game, caller.userId) };
    };
    const place = item.use && (await heroInFight(request));
    if (!place) return atTable();
    if (bag.stacks.some((stack) => stack.item.id === item.id)) requireAtHand(place, item);
    return moveOr(request, { kind: 'item', item: item.id, target: options.text('target') }, atTable);
  },

  autocomplete: {
    async item({ game, user }, typed) {
      const { character, stacks } = await bagOf(game, user.id);
      const items = stacks.map(({ item, count }) => ({ ...item, count }));
      const spare = items.filter((item) => placeOf(item) && !isEquipped(character, item));
      const usable = items.filter((item) => item.use && !placeOf(item));
      return suggestNames(
        [...usable, ...spare],
        typed,
        (item) => `×${item.count} · ${itemSummary(game.catalog, item)}`,
      );
    },
    async target(request, typed) {
      const place = await heroInFight(request);
      const action = place && resolveName(place.hero.kit.items, request.options.text('item') ?? '');
      return place && action ? suggestTargets(place.fight, place.hero, action, typed) : [];
    },
  },
});

/** A fight has only what was carried into it, so an item in the bag may be out of reach. */
function requireAtHand({ fight, hero }: { fight: Fight; hero: Fighter<HeroKit> }, item: Item): void {
  if (carriedCount(hero, item.id) > 0) return;
  throw new Refusal(msg(fight.mode === 'duel' ? 'item-not-in-duels' : 'item-not-at-hand', { item }), 'board');
}

async function useOnQuest(
  request: CommandRequest,
  { item, isInFight }: { item: string; isInFight: boolean },
): Promise<Reply> {
  const { game, caller, options } = request;
  if (!isInFight) return showMove(request, await makeQuestMove(game, caller, {}, { kind: 'drink', item }));
  return move(request, { kind: 'item', item, target: options.text('target') });
}
