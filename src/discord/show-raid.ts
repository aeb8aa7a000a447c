import type { Game } from '../game/game.js';
import { type RaidUpdate, rememberRaid } from '../game/raid/board.js';
import { raidScreen } from '../views/raid/board.js';
import { forBoards } from './audience.js';
import type { Broadcast } from './reply.js';

export function raidBroadcast(game: Game, { raid, guildId, board, version }: RaidUpdate): Broadcast {
  const boards = board ? [board] : [];
  const screen = forBoards(boards, () => raidScreen(raid));
  const remember = (posted: NonNullable<typeof board>) => rememberRaid(game, raid.id, posted);
  return { key: `raid ${raid.id}`, version, screen, boards, remember, picturedIn: guildId };
}
