import { SlashCommandBuilder } from 'discord.js';
import { FORGE } from '../src/controls/growth.js';
import { shownBag } from '../src/discord/bag-press.js';
import { defineCommand, handle } from '../src/discord/command.js';
import { navigate, type Reply } from '../src/discord/reply.js';
import type { Request } from '../src/discord/request.js';
import type { GearKind } from '../src/engine/forge/perks.js';
import { type Reforging, reforge, salvageSpares, wearPerk } from '../src/game/items/forge.js';
import { t } from '../src/language/say.js';
import { anvilScreen, forgeScreen, perksScreen, sparesScreen } from '../src/views/items/forge.js';

export const forge = defineCommand({
  define: () => new SlashCommandBuilder().setName('forge').setDescription(t('command-forge')),

  execute: (request) => open(request),

  controls: handle(FORGE, {
    open: (press) => open(press),
    spares: async (press, { characterId }) => navigate(press, sparesScreen(await shownBag(press, characterId))),
    salvage: async (press, seen) => open(press, await salvageSpares(press.game, press.caller, seen)),
    anvil: (press, { characterId, gear }) => anvil(press, characterId, gear),
    perks: async (press, { characterId, gear }) =>
      navigate(press, perksScreen(press.game.catalog, await shownBag(press, characterId), gear)),
    reforge: async (press, { gear, ...seen }) =>
      anvil(press, seen.id, gear, await reforge(press.game, press.caller, gear, seen)),
    async wear(press, shown) {
      await wearPerk(press.game, press.caller, shown, press.value ?? '');
      return anvil(press, shown.characterId, shown.gear);
    },
  }),
});

async function open(request: Request, salvaged?: number): Promise<Reply> {
  return navigate(request, forgeScreen(request.game.catalog, await shownBag(request, null), salvaged));
}

async function anvil(request: Request, characterId: number, gear: GearKind, news?: Reforging): Promise<Reply> {
  return navigate(request, anvilScreen(request.game.catalog, await shownBag(request, characterId), gear, news));
}
