import { DAY_MS } from '../../engine/days.js';
import type { CastMember } from '../../engine/scene/scene.js';
import { closeRound, nextInTurn, whoseTurn } from '../../engine/scene/turns.js';
import { msg } from '../../language/message.js';
import { callPlayer, withdrawCalls } from '../calls/calls.js';
import type { Caller, Game } from '../game.js';
import { Refusal } from '../refusal.js';
import { figureNamed, requireMaster, runs } from './roles.js';
import { changeScene, type Sitting, type Told } from './sitting.js';
import type { Where } from './store.js';

/** A player who is at the table has acted by then, and is not called. */
const CALL_AFTER_MS = 120_000;
const CALL_LIFE_MS = 7 * DAY_MS;

/** `seen` is the turn that a button was drawn for, so that two presses do not skip anyone. */
export function passTurn(game: Game, caller: Caller, where: Where, seen?: { round: number; who: number }) {
  return changeScene(game, caller, where, (sitting) => {
    const { scene } = sitting;
    const current = whoseTurn(scene.cast, scene.turnOf);
    const next = current && nextInTurn(scene.cast, current);
    if (!current || !next) throw new Refusal(msg('scene-nobody-here'), 'scene');
    sitting.pressedOn(caller.board);
    if (seen && (seen.round !== scene.round || seen.who !== current.id)) return;
    if (current.playerId !== caller.userId && !runs(scene, caller.userId)) {
      throw new Refusal(msg('scene-not-your-turn', { name: current.name }), 'scene');
    }
    if (next.id <= current.id) sitting.note({ kind: 'round', round: ++scene.round, changes: closeRound(scene.cast) });
    return turnTo(game, caller, sitting, next);
  });
}

export function giveTurn(game: Game, caller: Caller, where: Where, typed: string): Promise<Told> {
  return changeScene(game, caller, where, (sitting) => {
    requireMaster(sitting.scene, caller);
    return turnTo(game, caller, sitting, figureNamed(sitting.scene, typed));
  });
}

async function turnTo(game: Game, { userId, guildId }: Caller, { tx, scene }: Sitting, next: CastMember) {
  scene.turnOf = next.id;
  const about = `scene ${scene.id}` as const;
  await withdrawCalls(tx, about);
  const playerId = next.playerId ?? scene.masterId;
  if (!playerId || playerId === userId) return;
  const when = { delayMs: CALL_AFTER_MS, untilMs: game.now() + CALL_LIFE_MS };
  const call = { kind: 'scene-turn', sceneId: scene.id } as const;
  await callPlayer(tx, game, playerId, { about, call, guildId, channelId: scene.channelId, ...when });
}
