import { SlashCommandBuilder } from 'discord.js';
import { SHOP } from '../src/controls/items.js';
import { pickedStack, shownBag } from '../src/discord/bag-press.js';
import { defineCommand, handle } from '../src/discord/command.js';
import { navigate, type Reply } from '../src/discord/reply.js';
import type { Request } from '../src/discord/request.js';
import { bagOf } from '../src/game/items/bag.js';
import { buyItems, sellItems, shopFor, wareIn } from '../src/game/items/shop.js';
import { t } from '../src/language/say.js';
import { quoteScreen, sellingScreen } from '../src/views/items/selling.js';
import { shopScreen, wareScreen } from '../src/views/items/shop.js';

export const shop = defineCommand({
  define: () => new SlashCommandBuilder().setName('shop').setDescription(t('command-shop')),

  execute: open,

  controls: handle(SHOP, {
    open,
    async ware(press, { characterId }) {
      const { game } = press;
      const bag = await shownBag(press, characterId);
      return navigate(press, wareScreen(game.catalog, bag, wareIn(shopFor(game, bag), press.value ?? '')));
    },
    async buy(press, { characterId: id, version, ...lot }) {
      const { game, caller } = press;
      const change = await buyItems(game, caller, lot, { id, version });
      return navigate(press, shopScreen(game.catalog, change.bag, shopFor(game, change.bag), change));
    },
    selling: async (press, { page, characterId }) =>
      navigate(press, sellingScreen(press.game.catalog, await shownBag(press, characterId), page)),
    async quote(press, picked) {
      const { bag, stack } = await pickedStack(press, picked);
      return navigate(press, quoteScreen(bag, stack));
    },
    async sell(press, { characterId: id, version, ...lot }) {
      const change = await sellItems(press.game, press.caller, lot, { id, version });
      return navigate(press, sellingScreen(press.game.catalog, change.bag, 0, change));
    },
  }),
});

async function open(request: Request): Promise<Reply> {
  const { game, user } = request;
  const bag = await bagOf(game, user.id);
  return navigate(request, shopScreen(game.catalog, bag, shopFor(game, bag)));
}
