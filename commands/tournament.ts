import { languageFor } from '../src/content/languages/installed.js';
import { TOURNAMENT } from '../src/controls/tournaments.js';
import { isManager, isModerator, requireManager } from '../src/discord/authority.js';
import { defineCommand, handle } from '../src/discord/command.js';
import { announce, type MessageReply, navigate, type Reply, update, whisper } from '../src/discord/reply.js';
import type { Request } from '../src/discord/request.js';
import { tournamentBroadcast } from '../src/discord/show-arena.js';
import { postBoard, showOwnBoard } from '../src/discord/show-match.js';
import { defineTournament, typedPlan } from '../src/discord/tournament-options.js';
import { planFrom, type TournamentPlan } from '../src/engine/tournaments/tournament.js';
import { requireServer } from '../src/game/arena/entry.js';
import { enterDuel } from '../src/game/arena/slow-duels.js';
import { Refusal } from '../src/game/refusal.js';
import { openTournament } from '../src/game/tournaments/opening.js';
import { turnUp } from '../src/game/tournaments/play.js';
import {
  cancelTournament,
  checkIn,
  joinTournament,
  leaveTournament,
  refreshTournament,
  startTournament,
  tournamentToCancel,
} from '../src/game/tournaments/signup.js';
import { readStartTime } from '../src/game/tournaments/start-time.js';
import { findTournament, type TournamentUpdate, tournamentsUnderWay } from '../src/game/tournaments/store.js';
import { setWeekly, stopWeekly, weeklyOf } from '../src/game/tournaments/weekly.js';
import { msg } from '../src/language/message.js';
import { t } from '../src/language/say.js';
import { doneScreen, noticeScreen } from '../src/views/notices.js';
import { roundScreen, tournamentScreen } from '../src/views/tournaments/board.js';
import { readyScreen, withdrawScreen } from '../src/views/tournaments/entrant.js';
import { choiceScreen, noTournamentScreen, scrapScreen, weeklyScreen } from '../src/views/tournaments/signup.js';

export const tournament = defineCommand({
  define: defineTournament,

  async execute(request) {
    const { caller, options } = request;
    requireServer(caller, 'tournaments');
    const [given, start, repeats] = [typedPlan(options), options.text('start'), options.flag('repeat')];
    const isPlanned = start !== null || repeats || Object.values(given).some((value) => value !== undefined);
    switch (options.text('action') ?? (isPlanned ? 'open' : 'show')) {
      case 'open':
        return (repeats ? repeat : open)(request, planFrom(given, start !== null), start);
      case 'play':
        return play(request, null);
      case 'cancel':
        return cancel(request, null);
      default:
        return repeats === false ? unrepeat(request) : current(request);
    }
  },

  controls: handle(TOURNAMENT, {
    open: current,
    new: (press) => open(press, planFrom(), null),
    async show(press, { id }) {
      if (id === null && (await tournamentsUnderWay(press.game, press.caller)).length > 1) return current(press);
      const found = await findTournament(press.game, press.caller, id);
      return found ? showBracket(press, found) : current(press);
    },
    play: (press, { id }) => play(press, id),
    async join(press, { id }) {
      const joined = await joinTournament(press.game, press.caller, id);
      return showChange(press, joined, joined.isLate ? 'late' : 'joined');
    },
    // It is also a call's button, and a call must not become a board.
    here: async (press, { id }) =>
      tellChange(press, await checkIn(press.game, { ...press.caller, board: null }, id), 'here'),
    quit: async (press, { id }) => navigate(press, withdrawScreen(id)),
    async leave(press, { id }) {
      // The same control is a sign-up's Leave and, in private, the answer to the question of withdrawing.
      const isSure = press.origin === 'private';
      const left = await leaveTournament(press.game, press.caller, id, isSure);
      const reply = showChange(press, left, 'left');
      return isSure || left.tournament.status === 'signup' ? reply : { ...reply, aside: withdrawScreen(id, true) };
    },
    start: async (press, { id }) =>
      showChange(press, await startTournament(press.game, press.caller, id, isModerator(press)), 'drawn'),
    async cancel(press, { id }) {
      const found = await tournamentToCancel(press.game, { ...press.caller, board: null }, id, isModerator(press));
      return navigate(press, scrapScreen(found.tournament));
    },
    scrap: (press, { id }) => cancel(press, id),
    refresh: async (press, { id }) =>
      showChange(press, await refreshTournament(press.game, press.caller, id), 'refreshed'),
    round: (press, { id }) => showRound(press, id, Number(press.value), 0),
    page: (press, { id, round, page }) => showRound(press, id, round, page),
    unrepeat,
  }),
});

/** Posts the tournament under way, asks which of several, or offers to open one. */
async function current(request: Request): Promise<Reply> {
  const { game, caller } = request;
  const listed = await tournamentsUnderWay(game, caller);
  const weekly = caller.guildId ? await weeklyOf(game, caller.guildId) : null;
  if (listed.length > 1) return navigate(request, choiceScreen(listed, 'show', weekly));
  const latest = await findTournament(game, caller, null);
  if (latest && ['signup', 'playing'].includes(latest.tournament.status)) return showBracket(request, latest);
  requireServer(caller, 'tournaments');
  return navigate(request, noTournamentScreen(latest?.tournament ?? null, weekly, isManager(request)));
}

/** With the result of a duel that ended a moment ago. If its calls have nowhere to go, they move to this channel. */
async function showBracket(request: Request, found: TournamentUpdate): Promise<Reply> {
  const { game, caller, channels, channelId } = request;
  const { id, status } = found.tournament;
  if (!caller.guildId) return whisper(tournamentScreen(found.tournament));
  if (status === 'finished' || status === 'cancelled') return postBracket(request, found);
  const { mutedChannelIds } = await game.settingsFor(caller.guildId);
  const home = found.channelId ?? channelId;
  const isLost = home !== channelId && (mutedChannelIds.includes(home) || (await channels.lookUp(home)).isGone);
  return postBracket(request, await refreshTournament(game, { ...caller, board: null }, id, isLost ? channelId : home));
}

async function showRound(request: Request, id: number, round: number, page: number): Promise<Reply> {
  const found = await findTournament(request.game, request.caller, id);
  if (!found?.tournament.bracket) throw new Refusal(msg('tournament-refusal.not-drawn'), 'tournament');
  return navigate(request, roundScreen(found.tournament, found.tournament.bracket, round, page));
}

async function open(request: Request, plan: TournamentPlan, start: string | null): Promise<Reply> {
  const { game, caller, channelId } = request;
  const { timeZone } = await game.preferencesOf(caller.userId);
  const startsAtMs = start === null ? undefined : readStartTime(start, timeZone ?? 'UTC', game.now());
  const posted = postBracket(request, await openTournament(game, caller, plan, { channelId, startsAtMs }));
  if (start === null || timeZone) return posted;
  return { ...posted, aside: noticeScreen(t('tournament-start.title'), t('tournament-start.no-zone'), 'tournament') };
}

async function repeat(request: Request, plan: TournamentPlan, start: string | null): Promise<Reply> {
  const { game, caller, channelId, guildLocale } = request;
  requireManager(request);
  if (start === null) throw new Refusal(msg('tournament-start.needed'), 'tournament');
  const timeZone = (await game.preferencesOf(caller.userId)).timeZone ?? 'UTC';
  const startsAtMs = readStartTime(start, timeZone, game.now());
  const weekly = await setWeekly(game, caller, {
    plan,
    startsAtMs,
    timeZone,
    channelId,
    language: languageFor(guildLocale).tag,
  });
  return whisper(weeklyScreen(weekly, timeZone));
}

async function unrepeat(request: Request): Promise<Reply> {
  requireManager(request);
  await stopWeekly(request.game, request.caller);
  return navigate(request, doneScreen(t('tournament-weekly.stopped'), 'tournament', 'home'));
}

async function cancel(request: Request, id: number | null): Promise<Reply> {
  const { game, caller } = request;
  const listed = id === null ? await tournamentsUnderWay(game, caller) : [];
  if (listed.length > 1) return navigate(request, choiceScreen(listed, 'cancel'));
  return showChange(request, await cancelTournament(game, caller, id, isModerator(request)), 'cancelled');
}

function postBracket({ game }: Request, shown: TournamentUpdate): MessageReply {
  const broadcast = tournamentBroadcast(game, shown);
  return { ...announce(broadcast.screen), broadcast };
}

type Done = 'joined' | 'late' | 'here' | 'left' | 'drawn' | 'cancelled' | 'refreshed';

/** A press on the bracket changes it. A latecomer is told too, since the round on show is not theirs. */
function showChange(request: Request, shown: TournamentUpdate, done: Done): MessageReply {
  if (request.origin !== 'public') return tellChange(request, shown, done);
  const broadcast = tournamentBroadcast(request.game, shown);
  return {
    ...update(broadcast.screen),
    broadcast,
    aside: done === 'late' ? doneScreen(t('tournament-done.late'), 'duel') : undefined,
  };
}

/** The player is told what was `done`, and the bracket is edited where it stands. */
function tellChange(request: Request, shown: TournamentUpdate, done: Done): MessageReply {
  const reply = navigate(request, doneScreen(t(`tournament-done.${done}`), 'tournament', 'home'));
  const broadcast = tournamentBroadcast(request.game, shown);
  return done === 'here' ? { ...reply, elsewhere: [broadcast] } : { ...reply, broadcast };
}

async function play(request: Request, id: number | null): Promise<Reply> {
  const { game, caller } = request;
  const entered = id === null ? (await tournamentsUnderWay(game, caller)).filter(({ isEntered }) => isEntered) : [];
  if (entered.length > 1) return navigate(request, choiceScreen(entered, 'play'));
  const outcome = await turnUp(game, caller, entered[0]?.id ?? id);
  switch (outcome.kind) {
    case 'ready':
      return navigate(request, readyScreen(outcome));
    case 'idle':
      return navigate(request, doneScreen(t('tournament-idle', { stage: outcome.stage }), 'tournament', 'home'));
    case 'slow':
      return showOwnBoard(request, await enterDuel(game, caller, outcome.matchId));
    default:
      return postBoard(request, outcome.duel, outcome.kind === 'begun');
  }
}
