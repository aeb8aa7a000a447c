import { SlashCommandBuilder } from 'discord.js';
import { bagPress, pickedStack } from '../src/discord/bag-press.js';
import { navigate } from '../src/discord/reply.js';
import { type Command, numberArg, type Press, type Request } from '../src/discord/request.js';
import type { BagChange } from '../src/engine/shop/bag.js';
import { bagOf, dropItems, unequipItem, useItem } from '../src/game/items/bag.js';
import { changedInventoryScreen, dropScreen, inventoryScreen, stackScreen } from '../src/views/items/inventory.js';

export const inventory: Command = {
  data: new SlashCommandBuilder()
    .setName('inventory')
    .setDescription('See what you carry, and equip, compare, use or drop it')
    .toJSON(),

  execute: (request) => open(request, 0),

  controls: {
    open: (press) => open(press, numberArg(press, 0)),
    async item(press) {
      const { bag, stack } = await pickedStack(press);
      return navigate(press, stackScreen(press.game.catalog, bag, stack));
    },
    async use(press) {
      const { itemId, seen } = bagPress(press);
      return showChange(press, await useItem(press.game, press.caller, itemId, seen));
    },
    async unequip(press) {
      const { itemId, seen } = bagPress(press);
      return showChange(press, await unequipItem(press.game, press.caller, itemId, seen));
    },
    async 'ask-drop'(press) {
      const { bag, stack } = await pickedStack(press);
      return navigate(press, dropScreen(bag, stack));
    },
    async drop(press) {
      const { seen, ...lot } = bagPress(press);
      return showChange(press, await dropItems(press.game, press.caller, lot, seen));
    },
  },
};

async function open(request: Request, page: number) {
  const { game, user } = request;
  return navigate(request, inventoryScreen(game.catalog, await bagOf(game, user.id), page));
}

function showChange(press: Press, change: BagChange) {
  return navigate(press, changedInventoryScreen(press.game.catalog, change));
}
