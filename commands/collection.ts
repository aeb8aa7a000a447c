import { SlashCommandBuilder } from 'discord.js';
import { COLLECTION } from '../src/controls/growth.js';
import { defineCommand, handle } from '../src/discord/command.js';
import { navigate, type Reply } from '../src/discord/reply.js';
import type { Request } from '../src/discord/request.js';
import { profileOf } from '../src/game/characters/profile.js';
import { collectionOf } from '../src/game/items/collection.js';
import { t } from '../src/language/say.js';
import { collectionScreen, shelfScreen } from '../src/views/items/collection.js';

export const collection = defineCommand({
  define: () => new SlashCommandBuilder().setName('collection').setDescription(t('command-collection')),

  execute: open,

  controls: handle(COLLECTION, {
    open,
    async shelf(press, { kind, page }) {
      const { game, user } = press;
      return navigate(press, shelfScreen(game.catalog, await collectionOf(game, user.id), kind, page ?? 0));
    },
  }),
});

async function open(request: Request): Promise<Reply> {
  const { game, user } = request;
  const [profile, found] = await Promise.all([profileOf(game, user.id), collectionOf(game, user.id)]);
  return navigate(request, collectionScreen(game.catalog, profile, found));
}
