import type { Game } from '../game/game.js';
import type { RaidUpdate } from '../game/raid/board.js';
import { raidScreen } from '../views/raid/board.js';
import { boardBroadcast } from './one-board.js';
import type { Broadcast } from './reply.js';

export function raidBroadcast(game: Game, { raid, guildId, board, version }: RaidUpdate): Broadcast {
  const broadcast = boardBroadcast(game, 'raid', { id: raid.id, version, board }, () => raidScreen(raid));
  return { ...broadcast, picturedIn: guildId };
}
