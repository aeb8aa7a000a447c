import { SlashCommandBuilder } from 'discord.js';
import { isModerator } from '../src/discord/authority.js';
import { announce, navigate, type Reply, update, whisper } from '../src/discord/reply.js';
import { type Command, numberArg, type Press, type Request } from '../src/discord/request.js';
import { tournamentBroadcast } from '../src/discord/show-arena.js';
import { postBoard } from '../src/discord/show-match.js';
import { DEFAULT_PLAN, PLAN_LIMITS, type TournamentPlan } from '../src/engine/arena/tournament.js';
import { requireServer } from '../src/game/arena/invitations.js';
import { checkIn } from '../src/game/arena/tournament-play.js';
import {
  cancelTournament,
  joinTournament,
  leaveTournament,
  openTournament,
  refreshTournament,
  startTournament,
} from '../src/game/arena/tournament-signup.js';
import { findTournament, type TournamentUpdate } from '../src/game/arena/tournament-store.js';
import { Refusal } from '../src/game/refusal.js';
import { callScreen, noTournamentScreen, roundScreen, withdrawScreen } from '../src/views/arena/tournament.js';
import { calling } from '../src/views/arena/words.js';
import { doneScreen, noticeScreen } from '../src/views/notices.js';

const PLAN_OPTIONS: [name: string, key: keyof TournamentPlan, description: string][] = [
  ['size', 'size', 'Open one for at most this many players'],
  ['signup', 'signupMinutes', 'Open one with this many minutes to sign up'],
  ['wait', 'waitMinutes', 'Open one with this many minutes to turn up for each duel'],
];
const ACTIONS = { open: 'open sign-up', play: 'play my match', cancel: 'cancel (host or moderator)' };

const data = new SlashCommandBuilder()
  .setName('tournament')
  .setDescription("This server's tournament: see it, join it, or open one")
  .addStringOption((option) =>
    option
      .setName('action')
      .setDescription('Shows the bracket if left out')
      .addChoices(Object.entries(ACTIONS).map(([value, name]) => ({ name, value }))),
  );
for (const [name, key, description] of PLAN_OPTIONS) {
  const [min, max] = PLAN_LIMITS[key];
  data.addIntegerOption((option) =>
    option
      .setName(name)
      .setDescription(`${description}; usually ${DEFAULT_PLAN[key]}`)
      .setMinValue(min)
      .setMaxValue(max),
  );
}

export const tournament: Command = {
  data: data.toJSON(),

  async execute(request) {
    const { game, caller, options } = request;
    requireServer(caller, 'Tournaments');
    const given = PLAN_OPTIONS.flatMap(([name, key]) =>
      options.integer(name) === null ? [] : [[key, options.integer(name)]],
    );
    switch (options.text('action') ?? (given.length > 0 ? 'open' : 'show')) {
      case 'open':
        return open(request, { ...DEFAULT_PLAN, ...Object.fromEntries(given) });
      case 'play':
        return play(request, null);
      case 'cancel':
        return showChange(
          request,
          await cancelTournament(game, caller, null, isModerator(request)),
          'The tournament is cancelled.',
        );
      default:
        return current(request);
    }
  },

  controls: {
    open: current,
    new: (press) => open(press, DEFAULT_PLAN),
    async show(press) {
      const found = await findTournament(press.game, press.caller, idIn(press));
      return found ? postBracket(press, await caughtUp(press, found)) : current(press);
    },
    play: (press) => play(press, idIn(press)),
    join: async (press) =>
      showChange(
        press,
        await joinTournament(press.game, press.caller, numberArg(press, 0)),
        'You are in. When the bracket is drawn, press Play my match on it.',
      ),
    quit: async (press) => whisper(withdrawScreen(numberArg(press, 0))),
    leave: async (press) =>
      showChange(press, await leaveTournament(press.game, press.caller, numberArg(press, 0)), 'You have withdrawn.'),
    start: async (press) =>
      showChange(
        press,
        await startTournament(press.game, press.caller, numberArg(press, 0), isModerator(press)),
        'The bracket is drawn.',
      ),
    cancel: async (press) =>
      showChange(
        press,
        await cancelTournament(press.game, press.caller, numberArg(press, 0), isModerator(press)),
        'The tournament is cancelled.',
      ),
    refresh: async (press) =>
      showChange(
        press,
        await refreshTournament(press.game, press.caller, numberArg(press, 0)),
        'The bracket is up to date.',
      ),
    async round(press) {
      const found = await findTournament(press.game, press.caller, numberArg(press, 0));
      if (!found?.tournament.bracket) throw new Refusal('That bracket is not drawn yet.', 'tournament');
      return navigate(press, roundScreen(found.tournament, found.tournament.bracket, Number(press.value)));
    },
  },
};

/** Posts the tournament under way, or offers to open one. */
async function current(request: Request): Promise<Reply> {
  requireServer(request.caller, 'Tournaments');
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

function postBracket({ game }: Request, shown: TournamentUpdate): Reply {
  const broadcast = tournamentBroadcast(game, shown);
  return { ...announce(broadcast.screen), broadcast };
}

/** A press on the bracket changes it. From anywhere else, the player gets `note` and the bracket is edited. */
function showChange(request: Request, shown: TournamentUpdate, note: string): Reply {
  const broadcast = tournamentBroadcast(request.game, shown);
  if (request.origin === 'public') return { ...update(broadcast.screen), broadcast };
  return { ...navigate(request, doneScreen(note, 'tournament', 'home')), broadcast };
}

async function play(request: Request, id: number | null): Promise<Reply> {
  const checked = await checkIn(request.game, request.caller, id);
  if (checked.kind === 'waiting') {
    const note = 'You are ready, and your opponent has been called. You will be told when the duel begins.';
    return checked.isNews ? announce(callScreen(checked)) : whisper(noticeScreen('Waiting', note, 'tournament'));
  }
  const { duel, opponentId } = checked;
  const posted = postBoard(request, duel, checked.kind === 'begun');
  return opponentId
    ? { ...posted, screen: calling(opponentId, 'your tournament duel has begun.', posted.screen) }
    : posted;
}

/** A control with no id is for the server's latest tournament. */
function idIn(press: Press): number | null {
  return press.args.length > 0 ? numberArg(press, 0) : null;
}
