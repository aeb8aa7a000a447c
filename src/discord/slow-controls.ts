import { SLOW } from '../controls/duels.js';
import { enterDuel, lookBackInItsServer, slowDuelsOf } from '../game/arena/slow-duels.js';
import { slowDuelsScreen } from '../views/arena/slow-duels.js';
import { handle } from './command.js';
import { navigate } from './reply.js';
import { postBoard, showOwnBoard } from './show-match.js';

/** The controls of `/duel` that lead into slow duels. */
export const slowControls = handle(SLOW, {
  list: async (press) => navigate(press, slowDuelsScreen(await slowDuelsOf(press.game, press.user.id))),
  enter: async (press, { matchId }) => showOwnBoard(press, await enterDuel(press.game, press.caller, matchId)),
  post: async (press, { matchId }) => postBoard(press, await lookBackInItsServer(press.game, press.caller, matchId)),
});
