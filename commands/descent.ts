import { SlashCommandBuilder } from 'discord.js';
import { DESCENT } from '../src/controls/descent.js';
import { defineCommand, handle } from '../src/discord/command.js';
import { navigate, type Reply, whisper } from '../src/discord/reply.js';
import type { Request } from '../src/discord/request.js';
import { broadcastOf, postBoard } from '../src/discord/show-match.js';
import { MAX_ASCENSION } from '../src/engine/descent/terms.js';
import { activeCharacter } from '../src/game/characters/store.js';
import { bank } from '../src/game/descent/bank.js';
import { descentProgress, requireWaiting } from '../src/game/descent/runs.js';
import { beginDescent, gatherDescent, goOn } from '../src/game/descent/start.js';
import { weeklyBoard } from '../src/game/descent/weekly.js';
import { joinLobby } from '../src/game/matches/lobby-join.js';
import { lookBack, matchById, openMatchOf } from '../src/game/matches/look.js';
import { Refusal } from '../src/game/refusal.js';
import { msg } from '../src/language/message.js';
import { t } from '../src/language/say.js';
import { hubScreen, weeklyScreen } from '../src/views/descent/hub.js';
import { bankedScreen, bankQuestion, landingScreen } from '../src/views/descent/landing.js';
import { codexScreen, relicsScreen } from '../src/views/descent/relics.js';

export const descent = defineCommand({
  define: () =>
    new SlashCommandBuilder()
      .setName('descent')
      .setDescription(t('command-descent'))
      .addIntegerOption((option) =>
        option
          .setName('ascension')
          .setDescription(t('command-descent.ascension'))
          .setMinValue(0)
          .setMaxValue(MAX_ASCENSION),
      )
      .addBooleanOption((option) => option.setName('party').setDescription(t('command-quest.party'))),

  async execute(request) {
    const { game, caller, options } = request;
    const [ascension, isParty] = [options.integer('ascension'), options.flag('party')];
    if (ascension === null && isParty === null) {
      const open = await openMatchOf(game, caller.userId);
      return open?.match.kind === 'quest' && open.match.state.descent ? postBoard(request, open) : hub(request, null);
    }
    const terms = { ascension: ascension ?? 0, week: null };
    return postBoard(request, await (isParty ? gatherDescent : beginDescent)(game, caller, terms), true);
  },

  controls: handle(DESCENT, {
    open: (press) => hub(press, press.value === null ? null : Number(press.value) || 0),
    codex: async (press) => navigate(press, codexScreen(press.game.catalog, Number(press.value) || 0)),
    weekly: async (press, { isLastWeek }) =>
      navigate(
        press,
        weeklyScreen(press.game.catalog, await weeklyBoard(press.game, press.caller, isLastWeek ?? false)),
      ),

    start: async (press, terms) => postBoard(press, await beginDescent(press.game, press.caller, terms), true),
    gather: async (press, terms) => postBoard(press, await gatherDescent(press.game, press.caller, terms)),
    answer: answerCall,
    async relics({ game, caller }, { matchId }) {
      const { match } = await lookBack(game, caller, matchId);
      if (match.kind !== 'quest' || !match.state.descent)
        throw new Refusal(msg('descent-refused.no-relics'), 'descent');
      return whisper(relicsScreen(match.state, match.state.descent, match.isOver));
    },
    resume: (press, { runId }) => landing(press, runId ?? Number(press.value)),
    async take(press, { relicId, ...aim }) {
      const { game, caller, channelId } = press;
      return postBoard(press, await goOn(game, caller, aim, relicId, caller.guildId && channelId), true);
    },
    bank: async (press, aim) => navigate(press, bankQuestion(await requireWaiting(press.game, press.user.id, aim))),
    banked: async (press, aim) => navigate(press, bankedScreen(await bank(press.game, press.caller, aim))),
  }),
});

/** A call is no board, so whoever joins from one gets a copy of the lobby. Too late, they get their landing. */
async function answerCall(request: Request, { matchId, runId }: { matchId: number; runId: number }): Promise<Reply> {
  const { game, caller } = request;
  const { match } = await matchById(game, matchId);
  if (match.kind !== 'lobby' || match.isOver) return landing(request, runId);
  const broadcast = broadcastOf(game, await joinLobby(game, { ...caller, board: null }, matchId));
  return { kind: 'post', screen: broadcast.screen, broadcast };
}

async function landing(request: Request, runId: number): Promise<Reply> {
  const { game, user } = request;
  return navigate(request, landingScreen(await requireWaiting(game, user.id, { runId }), game.catalog.statuses));
}

async function hub(request: Request, ascension: number | null): Promise<Reply> {
  const { game, caller } = request;
  await activeCharacter(game, caller.userId);
  const progress = await descentProgress(game, caller.userId);
  return navigate(request, hubScreen(game.catalog, progress, ascension, caller.guildId !== null));
}
