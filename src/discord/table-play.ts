import type { SlashCommandBooleanOption } from 'discord.js';
import { present } from '../engine/scene/figure.js';
import { NothingToFight } from '../game/fights/moves.js';
import type { Order } from '../game/fights/orders.js';
import { isIn } from '../game/scene/roles.js';
import { findOpenScene, type StoredScene } from '../game/scene/store.js';
import { playInScene, type TableMove } from '../game/scene/table-play.js';
import { FIGURE_MARK, namedCast } from '../language/cast.js';
import { t } from '../language/say.js';
import { moveOr } from './fight-orders.js';
import type { Reply } from './reply.js';
import type { CommandRequest, Request, Suggestion } from './request.js';
import { tell } from './show-scene.js';
import { suggestNames } from './suggestions.js';

export const tableOption = (option: SlashCommandBooleanOption) =>
  option.setName('table').setDescription(t('command-table-option'));

/** The scene of this channel, if the caller plays in it or runs it. */
export async function ownScene({ game, channelId, user }: Request): Promise<StoredScene | null> {
  const scene = await findOpenScene(game, { channelId });
  return scene && isIn(scene, user.id) ? scene : null;
}

/** Table play: in the caller's scene, or else `alone`. */
export async function atTable(request: Request, move: TableMove, alone: () => Promise<Reply>): Promise<Reply> {
  const scene = await ownScene(request);
  return scene ? tell(request, await playInScene(request.game, request.caller, { id: scene.id }, move)) : alone();
}

/**
 * A combat command is the move in a match. It is table play outside one, when that is asked for, when it is aimed at a
 * scene's figure, and in a scene while the match has nothing to fight.
 */
export async function moveOrTablePlay(request: CommandRequest, move: TableMove & Order, alone: () => Promise<Reply>) {
  const tablePlay = () => atTable(request, move, alone);
  const { options } = request;
  if (options.flag('table') || options.text('target')?.startsWith(FIGURE_MARK)) return tablePlay();
  return moveOr(request, move, tablePlay).catch((error: unknown) => {
    if (error instanceof NothingToFight) return atTable(request, move, () => Promise.reject(error));
    throw error;
  });
}

export async function suggestFigures(request: Request, typed: string): Promise<Suggestion[]> {
  const cast = present((await ownScene(request))?.cast ?? []);
  return suggestNames(namedCast(cast), typed, ({ member }) =>
    t('scene-suggestion', { health: member.health, max: member.max }),
  );
}
