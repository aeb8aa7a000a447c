import { SlashCommandBuilder } from 'discord.js';
import { BOUNTIES } from '../src/controls/growth.js';
import { defineCommand, handle } from '../src/discord/command.js';
import { navigate, type Reply } from '../src/discord/reply.js';
import type { Request } from '../src/discord/request.js';
import type { BountyPay } from '../src/engine/goals/bounties.js';
import { collectBounties } from '../src/game/characters/bounties.js';
import { profileOf } from '../src/game/characters/profile.js';
import { t } from '../src/language/say.js';
import { bountiesScreen } from '../src/views/character/bounties.js';

export const bounties = defineCommand({
  define: () => new SlashCommandBuilder().setName('bounties').setDescription(t('command-bounties')),

  execute: (request) => show(request),

  controls: handle(BOUNTIES, {
    open: (press) => show(press),
    collect: async (press, { characterId }) =>
      show(press, await collectBounties(press.game, press.caller, characterId)),
  }),
});

async function show(request: Request, paid?: BountyPay): Promise<Reply> {
  const { game, user } = request;
  return navigate(request, bountiesScreen(game.catalog, await profileOf(game, user.id), paid));
}
