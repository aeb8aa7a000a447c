import { SlashCommandBuilder } from 'discord.js';
import { heroInFight, moveOr, suggestTargets } from '../src/discord/fight-orders.js';
import { post, type Reply } from '../src/discord/reply.js';
import type { Command, CommandRequest } from '../src/discord/request.js';
import { showMove } from '../src/discord/show-match.js';
import { suggestNames } from '../src/discord/suggestions.js';
import { resolveName } from '../src/engine/character/names.js';
import { isEquipped, placeOf } from '../src/engine/shop/bag.js';
import { makeMove } from '../src/game/fights/moves.js';
import { bagOf, itemNamed, useItem } from '../src/game/items/bag.js';
import { carriedOnQuest, makeQuestMove } from '../src/game/quest/moves.js';
import { usedScreen } from '../src/views/items/deed.js';
import { itemSummary } from '../src/views/items/item.js';

export const use: Command = {
  data: new SlashCommandBuilder()
    .setName('use')
    .setDescription('Use an item: drink a potion, throw something, or equip gear')
    .addStringOption((option) =>
      option.setName('item').setDescription('What to use').setRequired(true).setAutocomplete(true).setMaxLength(100),
    )
    .addStringOption((option) =>
      option.setName('target').setDescription('In a fight, whom to use it on').setAutocomplete(true).setMaxLength(100),
    )
    .toJSON(),

  closingLine: 'Action completed.',

  async execute(request) {
    const { game, caller, options } = request;
    const carried = await carriedOnQuest(game, caller, options.text('item') ?? '');
    if (carried) return useOnQuest(request, carried);
    const item = itemNamed(game, await bagOf(game, caller.userId), options.text('item') ?? '');
    const atTable = async () => post(request, usedScreen(game.catalog, await useItem(game, caller, item.id)));
    if (!item.use || !(await heroInFight(request))) return atTable();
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
};

async function useOnQuest(
  request: CommandRequest,
  { item, isInFight }: { item: string; isInFight: boolean },
): Promise<Reply> {
  const { game, caller, options } = request;
  if (!isInFight) return showMove(request, await makeQuestMove(game, caller, {}, { kind: 'drink', item }));
  const moved = await makeMove(game, caller, {}, { kind: 'item', item, target: options.text('target') });
  return showMove(request, moved, { note: `${moved.picked}. Nobody else sees your pick until the round resolves.` });
}
