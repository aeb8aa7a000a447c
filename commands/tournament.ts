import { SlashCommandBuilder } from 'discord.js';
import { TOURNAMENT } from '../src/controls/tournaments.js';
import { forEveryone } from '../src/discord/audience.js';
import { isModerator } from '../src/discord/authority.js';
import { defineCommand, handle } from '../src/discord/command.js';
import { announce, type MessageReply, navigate, type Reply, update, whisper } from '../src/discord/reply.js';
import type { Request } from '../src/discord/request.js';
import { tournamentBroadcast } from '../src/discord/show-arena.js';
import { postBoard } from '../src/discord/show-match.js';
import { DEFAULT_PLAN, PLAN_LIMITS, type TournamentPlan } from '../src/engine/arena/tournament.js';
import { requireServer } from '../src/game/arena/entry.js';
import { checkIn } from '../src/game/arena/tournament-play.js';
import {
  cancelTournament,
  joinTournament,
  leaveTournament,
  openTournament,
  refreshTournament,
  startTournament,
  tournamentToCancel,
} from '../src/game/arena/tournament-signup.js';
import { findTournament, type TournamentUpdate } from '../src/game/arena/tournament-store.js';
import { Refusal } from '../src/game/refusal.js';
import { msg } from '../src/language/message.js';
import { t } from '../src/language/say.js';
import { noTournamentScreen, scrapScreen } from '../src/views/arena/signup.js';
import { callScreen, roundScreen, withdrawScreen } from '../src/views/arena/tournament.js';
import { calling } from '../src/views/arena/words.js';
import { doneScreen, noticeScreen } from '../src/views/notices.js';

const PLAN_OPTIONS = [
  ['size', 'size'],
  ['signup', 'signupMinutes'],
  ['wait', 'waitMinutes'],
] as const;
const ACTIONS = ['open', 'play', 'cancel'] as const;

export const tournament = defineCommand({
  define() {
    const data = new SlashCommandBuilder()
      .setName('tournament')
      .setDescription(t('command-tournament'))
      .addStringOption((option) =>
        option
          .setName('action')
          .setDescription(t('command-tournament.action'))
          .addChoices(ACTIONS.map((value) => ({ name: t(`command-tournament.${value}`), value }))),
      );
    for (const [name, key] of PLAN_OPTIONS) {
      const [min, max] = PLAN_LIMITS[key];
      const description = t(`command-tournament.${name}`, { usual: DEFAULT_PLAN[key] });
      data.addIntegerOption((option) =>
        option.setName(name).setDescription(description).setMinValue(min).setMaxValue(max),
      );
    }
    return data;
  },

  async execute(request) {
    const { caller, options } = request;
    requireServer(caller, 'tournaments');
    const given = PLAN_OPTIONS.flatMap(([name, key]) =>
      options.integer(name) === null ? [] : [[key, options.integer(name)]],
    );
    switch (options.text('action') ?? (given.length > 0 ? 'open' : 'show')) {
      case 'open':
        return open(request, { ...DEFAULT_PLAN, ...Object.fromEntries(given) });
      case 'play':
        return play(request, null);
      case 'cancel':
        return cancel(request, null);
      default:
        return current(request);
    }
  },

  controls: handle(TOURNAMENT, {
    open: current,
    new: (press) => open(press, DEFAULT_PLAN),
    async show(press, { id }) {
      const found = await findTournament(press.game, press.caller, id);
      return found ? postBracket(press, await caughtUp(press, found)) : current(press);
    },
    play: (press, { id }) => play(press, id),
    join: async (press, { id }) => showChange(press, await joinTournament(press.game, press.caller, id), 'joined'),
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
    async round(press, { id }) {
      const found = await findTournament(press.game, press.caller, id);
      if (!found?.tournament.bracket) throw new Refusal(msg('tournament-refusal.not-drawn'), 'tournament');
      return navigate(press, roundScreen(found.tournament, found.tournament.bracket, Number(press.value)));
    },
  }),
});

/** Posts the tournament under way, or offers to open one. */
async function current(request: Request): Promise<Reply> {
  requireServer(request.caller, 'tournaments');
  const latest = await findTournament(request.game, request.caller, null);
  const isOpen = latest?.tournament.status === 'signup' || latest?.tournament.status === 'playing';
  return isOpen
    ? postBracket(request, await caughtUp(request, latest))
    : navigate(request, noTournamentScreen(latest?.tournament ?? null));
}

/** With the result of a duel that ended a moment ago, which the sweep may not have taken yet. */
async function caughtUp({ game, caller }: Request, found: TournamentUpdate): Promise<TournamentUpdate> {
  const { id, status } = found.tournament;
  return status === 'playing' ? refreshTournament(game, { ...caller, board: null }, id) : found;
}

async function open(request: Request, plan: TournamentPlan): Promise<Reply> {
  return postBracket(request, await openTournament(request.game, request.caller, plan));
}

async function cancel(request: Request, id: number | null): Promise<Reply> {
  const { game, caller } = request;
  return showChange(request, await cancelTournament(game, caller, id, isModerator(request)), 'cancelled');
}

function postBracket({ game }: Request, shown: TournamentUpdate): Reply {
  const broadcast = tournamentBroadcast(game, shown);
  return { ...announce(broadcast.screen), broadcast };
}

/** A press on the bracket changes it. From anywhere else, the player is told what was `done` and the bracket is edited. */
function showChange(
  request: Request,
  shown: TournamentUpdate,
  done: 'joined' | 'left' | 'drawn' | 'cancelled' | 'refreshed',
): MessageReply {
  const broadcast = tournamentBroadcast(request.game, shown);
  if (request.origin === 'public') return { ...update(broadcast.screen), broadcast };
  return { ...navigate(request, doneScreen(t(`tournament-done.${done}`), 'tournament', 'home')), broadcast };
}

async function play(request: Request, id: number | null): Promise<Reply> {
  const checked = await checkIn(request.game, request.caller, id);
  if (checked.kind === 'waiting') {
    if (checked.isNews) return announce(forEveryone(() => callScreen(checked)));
    return whisper(noticeScreen(t('tournament-waiting.title'), t('tournament-waiting'), 'tournament'));
  }
  const { duel, opponentId } = checked;
  const posted = postBoard(request, duel, checked.kind === 'begun');
  if (!opponentId) return posted;
  return { ...posted, screen: forEveryone(() => calling(opponentId, 'tournament-call.begun', posted.screen)) };
}
