import { SlashCommandBuilder } from 'discord.js';
import { INVENTORY } from '../src/controls/items.js';
import { pickedStack, shownBag } from '../src/discord/bag-press.js';
import { defineCommand, handle } from '../src/discord/command.js';
import { navigate, type Reply } from '../src/discord/reply.js';
import type { Request } from '../src/discord/request.js';
import type { BagChange } from '../src/engine/shop/bag.js';
import { dropItems, unequipItem, useItem } from '../src/game/items/bag.js';
import { t } from '../src/language/say.js';
import { changedInventoryScreen, dropScreen, inventoryScreen, stackScreen } from '../src/views/items/inventory.js';

export const inventory = defineCommand({
  define: () => new SlashCommandBuilder().setName('inventory').setDescription(t('command-inventory')),

  execute: (request) => open(request, 0, null),

  controls: handle(INVENTORY, {
    open: (press, { page, characterId }) => open(press, page ?? 0, characterId),
    async item(press, picked) {
      const { bag, stack } = await pickedStack(press, picked);
      return navigate(press, stackScreen(press.game.catalog, bag, stack));
    },
    use: async (press, { itemId, characterId: id, version }) =>
      showChange(press, await useItem(press.game, press.caller, itemId, { id, version })),
    unequip: async (press, { itemId, characterId: id, version }) =>
      showChange(press, await unequipItem(press.game, press.caller, itemId, { id, version })),
    async 'ask-drop'(press, picked) {
      const { bag, stack } = await pickedStack(press, picked);
      return navigate(press, dropScreen(bag, stack));
    },
    drop: async (press, { characterId: id, version, ...lot }) =>
      showChange(press, await dropItems(press.game, press.caller, lot, { id, version })),
  }),
});

async function open(request: Request, page: number, shownId: number | null): Promise<Reply> {
  return navigate(request, inventoryScreen(request.game.catalog, await shownBag(request, shownId), page));
}

function showChange(request: Request, change: BagChange): Reply {
  return navigate(request, changedInventoryScreen(request.game.catalog, change));
}
