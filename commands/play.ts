import { SlashCommandBuilder } from 'discord.js';
import { PLAY } from '../src/controls/characters.js';
import { forEveryone } from '../src/discord/audience.js';
import { defineCommand, handle } from '../src/discord/command.js';
import { announce, type MessageReply, navigate } from '../src/discord/reply.js';
import type { Request } from '../src/discord/request.js';
import { postBoard } from '../src/discord/show-match.js';
import { dailyIn } from '../src/engine/matches/match.js';
import { slowDuelsOf } from '../src/game/arena/slow-duels.js';
import { callsWaitingFor } from '../src/game/calls/calls.js';
import { profileOf } from '../src/game/characters/profile.js';
import { activeCharacter } from '../src/game/characters/store.js';
import { waitingRuns } from '../src/game/descent/runs.js';
import { lookBack, openMatchOf } from '../src/game/matches/look.js';
import { Refusal } from '../src/game/refusal.js';
import { msg } from '../src/language/message.js';
import { t } from '../src/language/say.js';
import { isWaitingOn } from '../src/views/arena/slow-duels.js';
import { waitingScreen } from '../src/views/calls.js';
import { homeScreen } from '../src/views/character/home.js';
import { placesScreen } from '../src/views/character/places.js';
import { matchScreen } from '../src/views/match.js';
import { sharedScreen } from '../src/views/sharing.js';

export const play = defineCommand({
  define: () => new SlashCommandBuilder().setName('play').setDescription(t('command-play')),
  execute: async (request) => withWaitingCalls(request, await boardOrHome(request)),
  controls: handle(PLAY, { home, more, board: boardOrHome, share }),
});

async function boardOrHome(request: Request): Promise<MessageReply> {
  const open = await openMatchOf(request.game, request.user.id);
  return open ? postBoard(request, open) : home(request);
}

async function home(request: Request): Promise<MessageReply> {
  const { game, user } = request;
  const [profile, open, runs] = await Promise.all([
    profileOf(game, user.id),
    openMatchOf(game, user.id),
    waitingRuns(game, user.id),
  ]);
  const around = {
    open: open?.match.kind ?? null,
    isInServer: request.caller.guildId !== null,
    hasWaitingRun: runs.length > 0,
  };
  return navigate(request, homeScreen(game.catalog, { ...profile, ...around }));
}

async function more(request: Request, { section }: ReturnType<typeof PLAY.more.read>): Promise<MessageReply> {
  return navigate(request, placesScreen(await activeCharacter(request.game, request.user.id), section));
}

/** A call may never have reached its player. One about the board that is being shown needs no mention. */
async function withWaitingCalls({ game, user }: Request, reply: MessageReply): Promise<MessageReply> {
  const waiting = (await callsWaitingFor(game, user.id)).filter(({ about }) => about !== reply.broadcast?.key);
  const duels = (await slowDuelsOf(game, user.id)).filter(isWaitingOn);
  return waiting.length + duels.length === 0 ? reply : { ...reply, aside: waitingScreen(waiting, duels) };
}

async function share({ game, caller, user }: Request, { matchId }: { matchId: number }): Promise<MessageReply> {
  const { match } = await lookBack(game, caller, matchId);
  if (!match.isOver) throw new Refusal(msg('share-too-soon'), 'board');
  if (dailyIn(match)) throw new Refusal(msg('daily-spoiler'), 'daily');
  return announce(forEveryone(() => sharedScreen(matchScreen(match), user.name)));
}
