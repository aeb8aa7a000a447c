import type { Game } from '../game/game.js';
import { scenesShowing } from '../game/scene/privacy.js';
import type { Told } from '../game/scene/sitting.js';
import { findOpenScene, type StoredScene } from '../game/scene/store.js';
import { sceneBoard } from '../views/scene/board.js';
import { toldScreen } from '../views/scene/screens.js';
import { forEveryone } from './audience.js';
import { boardBroadcast } from './one-board.js';
import { announce, type Broadcast, type MessageReply, update } from './reply.js';
import type { Request } from './request.js';

export function sceneBroadcast(game: Game, scene: StoredScene): Broadcast {
  return boardBroadcast(game, 'scene', scene, () => sceneBoard(scene));
}

/** A new board, which retires the old one. */
export function postScene({ game }: Request, scene: StoredScene): MessageReply {
  const broadcast = sceneBroadcast(game, { ...scene, board: null });
  return { ...announce(broadcast.screen), broadcast };
}

/** Tells the channel what happened, and keeps the board current where it stands. */
export function tell({ game }: Request, { scene, entries }: Told): MessageReply {
  const screen = forEveryone(() => toldScreen(game.catalog, scene, entries));
  return { ...announce(screen), elsewhere: [sceneBroadcast(game, scene)] };
}

/** For a control that stands on the board. A newcomer's press arrives from their private choice of class. */
export function showOnBoard(request: Request, told: Told): MessageReply {
  if (request.origin !== 'public') return tell(request, told);
  const broadcast = sceneBroadcast(request.game, told.scene);
  return { ...update(broadcast.screen), broadcast };
}

/** The boards to redraw after a player's character has changed outside a scene. */
export async function boardsShowing(game: Game, playerId: string): Promise<Broadcast[]> {
  return (await scenesShowing(game, playerId)).map((scene) => sceneBroadcast(game, scene));
}

export async function boardsAfresh(game: Game, scenes: { id: number }[]): Promise<Broadcast[]> {
  const found = await Promise.all(scenes.map(({ id }) => findOpenScene(game, { id })));
  return found.flatMap((scene) => (scene ? sceneBroadcast(game, scene) : []));
}
