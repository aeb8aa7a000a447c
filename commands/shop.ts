import { SlashCommandBuilder } from 'discord.js';
import { bagPress, pickedStack } from '../src/discord/bag-press.js';
import { navigate } from '../src/discord/reply.js';
import { type Command, numberArg, type Request } from '../src/discord/request.js';
import { bagOf } from '../src/game/items/bag.js';
import { buyItems, sellItems, shopFor, wareIn } from '../src/game/items/shop.js';
import { quoteScreen, sellingScreen, shopScreen, wareScreen } from '../src/views/items/shop.js';

export const shop: Command = {
  data: new SlashCommandBuilder().setName('shop').setDescription("Buy from today's merchant, or sell").toJSON(),

  execute: open,

  controls: {
    open,
    async ware(press) {
      const { game } = press;
      const bag = await bagOf(game, press.user.id);
      return navigate(press, wareScreen(game.catalog, bag, wareIn(shopFor(game, bag), press.value ?? '')));
    },
    async buy(press) {
      const { game, caller } = press;
      const { seen, ...lot } = bagPress(press);
      const change = await buyItems(game, caller, { ...lot, priceEach: numberArg(press, 4) }, seen);
      return navigate(press, shopScreen(game.catalog, change.bag, shopFor(game, change.bag), change));
    },
    async selling(press) {
      const { game } = press;
      return navigate(press, sellingScreen(game.catalog, await bagOf(game, press.user.id), numberArg(press, 0)));
    },
    async quote(press) {
      const { bag, stack } = await pickedStack(press);
      return navigate(press, quoteScreen(bag, stack));
    },
    async sell(press) {
      const { seen, ...lot } = bagPress(press);
      const change = await sellItems(press.game, press.caller, lot, seen);
      return navigate(press, sellingScreen(press.game.catalog, change.bag, 0, change));
    },
  },
};

async function open(request: Request) {
  const { game, user } = request;
  const bag = await bagOf(game, user.id);
  return navigate(request, shopScreen(game.catalog, bag, shopFor(game, bag)));
}
