import { BOUT } from '../controls/bouts.js';
import { equipProspect, prospectOf, startNextGame } from '../game/arena/next-game.js';
import { lookBack } from '../game/matches/look.js';
import { t } from '../language/say.js';
import { changeScreen } from '../views/arena/between-games.js';
import { movesScreen } from '../views/arena/moves.js';
import { handle } from './command.js';
import { navigate } from './reply.js';
import { showMove } from './show-match.js';

/** The controls of `/duel` that stand on a duel's own board. */
export const boutControls = handle(BOUT, {
  async moves(press, { matchId }) {
    const looked = await lookBack(press.game, press.caller, matchId);
    if (looked.match.kind !== 'duel') return showMove(press, looked);
    return navigate(press, movesScreen(looked.match, looked.seat === 0 ? 0 : 1));
  },
  async change(press, { matchId }) {
    const { match, side, build } = await prospectOf(press.game, press.caller, matchId, press.value);
    return navigate(press, changeScreen(press.game.catalog, match, side, build));
  },
  async equip(press, { matchId, classId, slot }) {
    const change = { slot, type: press.value ?? '', power: null };
    const { match, side, build } = await equipProspect(press.game, press.caller, matchId, classId, change);
    return navigate(press, changeScreen(press.game.catalog, match, side, build));
  },
  async next(press, { classId, ...aim }) {
    const begun = await startNextGame(press.game, press.caller, aim, classId);
    return showMove(press, begun, { note: t('duel-next-game-begun') });
  },
});
