import { SlashCommandBuilder } from 'discord.js';
import { userId } from '../src/controls/declare.js';
import { LEADERBOARD } from '../src/controls/records.js';
import { defineCommand, handle } from '../src/discord/command.js';
import { navigate, post, type Reply, update } from '../src/discord/reply.js';
import type { Press, Request } from '../src/discord/request.js';
import { LEADERBOARDS, type LeaderboardKind } from '../src/engine/records/standings.js';
import { requireServer } from '../src/game/arena/entry.js';
import { historyOf } from '../src/game/arena/history.js';
import { leaderboardOf, type Wanted } from '../src/game/records/leaderboard.js';
import { Refusal } from '../src/game/refusal.js';
import { msg } from '../src/language/message.js';
import { t } from '../src/language/say.js';
import { historyScreen } from '../src/views/records/history.js';
import { leaderboardScreen } from '../src/views/records/leaderboard.js';
import type { Screen } from '../src/views/screen.js';

const MAX_SEASON = 100_000;

export const leaderboard = defineCommand({
  define: () =>
    new SlashCommandBuilder()
      .setName('leaderboard')
      .setDescription(t('command-leaderboard'))
      .addStringOption((option) =>
        option
          .setName('board')
          .setDescription(t('command-leaderboard.board'))
          .addChoices(LEADERBOARDS.map((value) => ({ name: t(`leaderboard-name.${value}`), value }))),
      )
      .addIntegerOption((option) =>
        option.setName('season').setDescription(t('command-leaderboard.season')).setMinValue(1).setMaxValue(MAX_SEASON),
      )
      .addUserOption((option) => option.setName('player').setDescription(t('command-leaderboard.player')))
      .addUserOption((option) => option.setName('versus').setDescription(t('command-leaderboard.versus'))),

  async execute(request) {
    const { options, user } = request;
    const [player, rival] = [options.user('player'), options.user('versus')];
    if (player || rival) return post(request, await history(request, (player ?? user).id, rival?.id ?? null));
    const [kind, season] = [kindIn(options.text('board')), options.integer('season')];
    if (season !== null && kind !== 'rating') throw new Refusal(msg('leaderboard-refusal.seasonless'), 'leaderboard');
    return post(request, await ranking(request, { kind, season }));
  },

  controls: handle(LEADERBOARD, {
    open: async (press, { kind }) => navigate(press, await ranking(press, { kind: kindIn(kind) })),
    board: async (press) => inPlace(press, await ranking(press, { kind: kindIn(press.value) })),
    season: async (press) =>
      inPlace(press, await ranking(press, { season: Number.parseInt(`${press.value}`, 10) || 0 })),
    page: async (press, wanted) => inPlace(press, await ranking(press, wanted)),
    history: async (press, { playerId, rivalId, page }) =>
      inPlace(press, await history(press, playerId ?? press.user.id, rivalId, page ?? 0)),
    rival: async (press, { playerId }) =>
      inPlace(press, await history(press, playerId, userId.read(press.value ?? '', []))),
    versus: async (press, { rivalId }) => navigate(press, await history(press, press.user.id, rivalId)),
  }),
});

async function ranking({ game, caller }: Request, wanted: Partial<Wanted>): Promise<Screen> {
  const board = await leaderboardOf(game, caller, { kind: 'rating', season: null, page: 0, ...wanted });
  return leaderboardScreen(game.catalog, board);
}

async function history({ game, caller }: Request, playerId: string, rivalId: string | null, page = 0): Promise<Screen> {
  const whose = { guildId: requireServer(caller, 'records'), playerId, rivalId };
  return historyScreen(game.catalog, await historyOf(game, whose, page));
}

/** A public leaderboard stays its caller's own, since it shows their place. */
function inPlace(press: Press, screen: Screen): Reply {
  return update(press.origin === 'public' ? post(press, screen).screen : screen);
}

function kindIn(text: string | null): LeaderboardKind {
  const kind = LEADERBOARDS.find((one) => one === (text ?? 'rating'));
  if (kind) return kind;
  throw new Refusal(msg('leaderboard-refusal.board'), 'leaderboard');
}
