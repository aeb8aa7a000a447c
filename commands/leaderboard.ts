import { SlashCommandBuilder } from 'discord.js';
import { navigate, post, type Reply, update } from '../src/discord/reply.js';
import { type Command, numberArg, type Press, type Request } from '../src/discord/request.js';
import { LEADERBOARDS, type LeaderboardKind } from '../src/engine/records/standings.js';
import { historyOf } from '../src/game/arena/history.js';
import { requireServer } from '../src/game/arena/invitations.js';
import { leaderboardOf, type Wanted } from '../src/game/records/leaderboard.js';
import { Refusal } from '../src/game/refusal.js';
import { historyScreen } from '../src/views/records/history.js';
import { BOARD_LOOKS, leaderboardScreen } from '../src/views/records/leaderboard.js';
import type { Screen } from '../src/views/screen.js';

export const leaderboard: Command = {
  data: new SlashCommandBuilder()
    .setName('leaderboard')
    .setDescription("This server's rankings, and players' duel records")
    .addStringOption((option) =>
      option
        .setName('board')
        .setDescription('Rating if left out')
        .addChoices(LEADERBOARDS.map((value) => ({ name: BOARD_LOOKS[value].label, value }))),
    )
    .addIntegerOption((option) =>
      option.setName('season').setDescription("An earlier season's ratings").setMinValue(1).setMaxValue(100_000),
    )
    .addUserOption((option) => option.setName('player').setDescription("Show this player's duels instead"))
    .addUserOption((option) =>
      option.setName('versus').setDescription('Show the head-to-head record against this player'),
    )
    .toJSON(),

  async execute(request) {
    const { options, user } = request;
    const [player, rival] = [options.user('player'), options.user('versus')];
    if (player || rival) return post(request, await history(request, (player ?? user).id, rival?.id));
    const [kind, season] = [kindIn(options.text('board')), options.integer('season')];
    if (season !== null && kind !== 'rating') {
      throw new Refusal('Only ratings have seasons. Leave out the season, or the board.', 'leaderboard');
    }
    return post(request, await ranking(request, { kind, season, page: 0 }));
  },

  controls: {
    open: async (press) =>
      navigate(press, await ranking(press, { kind: kindIn(press.args[0]), season: null, page: 0 })),
    board: async (press) => inPlace(press, await ranking(press, { kind: kindIn(press.value), season: null, page: 0 })),
    season: async (press) =>
      inPlace(
        press,
        await ranking(press, { kind: 'rating', season: Number.parseInt(press.value ?? '', 10) || 0, page: 0 }),
      ),
    async page(press) {
      const [kind, season, page] = press.args;
      const wanted: Wanted = {
        kind: kindIn(kind),
        season: season ? numberArg(press, 1) : null,
        page: page === 'own' ? page : numberArg(press, 2),
      };
      return inPlace(press, await ranking(press, wanted));
    },
    history: async (press) =>
      inPlace(press, await history(press, press.args[0] ?? press.user.id, press.args[1], numberArg(press, 2))),
    rival: async (press) => inPlace(press, await history(press, press.args[0] ?? '', press.value)),
    versus: async (press) => navigate(press, await history(press, press.user.id, press.args[0])),
  },
};

async function ranking({ game, caller }: Request, wanted: Wanted): Promise<Screen> {
  return leaderboardScreen(game.catalog, await leaderboardOf(game, caller, wanted));
}

async function history({ game, caller }: Request, playerId: string, rival?: string | null, page = 0): Promise<Screen> {
  const whose = { guildId: requireServer(caller, 'Duel records'), playerId, rivalId: rival || null };
  if (![playerId, rival || playerId].every((id) => /^\d{1,20}$/.test(id))) {
    throw new Refusal('That is not a player. Pick one from the list.', 'leaderboard');
  }
  return historyScreen(game.catalog, await historyOf(game, whose, page), whose);
}

/** A public leaderboard stays its caller's own, since it shows their place. */
function inPlace(press: Press, screen: Screen): Reply {
  return update(press.origin === 'public' ? post(press, screen).screen : screen);
}

function kindIn(text: string | null | undefined): LeaderboardKind {
  const kind = LEADERBOARDS.find((one) => one === (text ?? 'rating'));
  if (kind) return kind;
  throw new Refusal(`The boards are: ${LEADERBOARDS.join(', ')}. Pick one from the list.`, 'leaderboard');
}
