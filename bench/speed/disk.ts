import { randomBytes } from 'node:crypto';
import { loadCatalog } from '../../src/content/load.js';
import { openDatabase } from '../../src/db/connect.js';
import { createCharacter } from '../../src/game/characters/creation.js';
import { updateCharacter, withCharacter } from '../../src/game/characters/store.js';
import { prune } from '../../src/game/clock/prune.js';
import { createGame } from '../../src/game/create-game.js';
import { makeMove } from '../../src/game/fights/moves.js';
import { fightAlone } from '../../src/game/fights/start.js';
import type { Caller, Game } from '../../src/game/game.js';
import { checkedRecordOf, replayOf } from '../../src/game/records/replay.js';
import { Refusal } from '../../src/game/refusal.js';
import { count, type Table, within } from '../balance/section.js';
import type { Server } from './server.js';

const PLAYERS = 30;
const ROUNDS = 8;
/** The first rounds make the room that matches take until they are packed, which later ones use again. */
const WARM_UP_ROUNDS = 2;
const FIGHTS_A_ROUND = 5;
const ROUND_MS = 2 * 3_600_000;
const TARGET_BYTES = 4000;

let ids = 10n ** 18n;

function callerFor(player: number): Caller {
  const token = randomBytes(160).toString('base64url');
  return {
    userId: String(10n ** 17n + BigInt(player)),
    guildId: String(2n * 10n ** 17n + BigInt(player % 8)),
    interactionId: String(++ids),
    board: { channelId: String(++ids), messageId: String(++ids), token, tokenAtMs: Date.now() },
  };
}

/** Returns the match's id and how many moves it took. */
async function fight(game: Game, player: number) {
  let { match } = await fightAlone(game, callerFor(player), null);
  let moves = 0;
  for (; !match.isOver; moves++) {
    // An ability whenever it can be used, and else an attack; a stunned hero defends.
    const orders = [
      { kind: 'ability', ability: String(1 + (moves % 3)) },
      { kind: 'attack' },
      { kind: 'defend' },
    ] as const;
    for (const order of orders) {
      const played = await makeMove(game, callerFor(player), {}, order).catch((error: unknown) => {
        if (order.kind === 'defend' || !(error instanceof Refusal)) throw error;
      });
      match = played?.match ?? match;
      if (played) break;
    }
  }
  return { id: match.id, player, moves };
}

export async function disk(server: Server, size: number): Promise<Table[]> {
  const { url, sql } = await server.createDatabase();
  const database = await openDatabase({ url });
  let nowMs = Date.now();
  const game = createGame(database.db, loadCatalog(), () => nowMs);
  const { classes } = game.catalog;
  const players = Array.from({ length: PLAYERS }, (_, player) => player);
  for (const player of players) {
    await createCharacter(game, callerFor(player), {
      classId: classes[player % classes.length]?.id ?? '',
      name: `Hero ${player}`,
    });
    await withCharacter(game, callerFor(player), (tx, { id }) =>
      updateCharacter(tx, id, { level: player + 1, experience: 1 }),
    );
  }
  const bytesUsed = async () => {
    await sql`vacuum`;
    const [row] = await sql`select sum(pg_total_relation_size(relid))::float8 as bytes from pg_stat_user_tables`;
    return Number(row?.bytes);
  };

  const measured: Awaited<ReturnType<typeof fight>>[] = [];
  let before = 0;
  for (let round = 0; round < ROUNDS; round++) {
    if (round === WARM_UP_ROUNDS) before = await bytesUsed();
    for (let fights = 0; fights < FIGHTS_A_ROUND * size; fights++) {
      const fought = await Promise.all(players.map((player) => fight(game, player)));
      if (round >= WARM_UP_ROUNDS) measured.push(...fought);
    }
    nowMs += ROUND_MS;
    await prune(game);
    await sql`vacuum`;
  }
  const each = ((await bytesUsed()) - before) / measured.length;
  let sound = 0;
  for (const { id, player } of measured) {
    const { record, isSound } = checkedRecordOf(await replayOf(game, callerFor(player), id));
    sound += Number(isSound && record.format === 2);
  }
  await Promise.all([database.close(), sql.end()]);

  const moves = measured.reduce((total, one) => total + one.moves, 0) / measured.length;
  return [
    {
      title: 'Disk',
      note:
        `Characters of every class and of levels 1 to ${PLAYERS} fight alone, in rounds, each followed by the sweep's pruning and a plain ` +
        `VACUUM. The figure is the growth of every table and index over ${count(measured.length)} fights of ` +
        `${moves.toFixed(1)} moves on average, after ${WARM_UP_ROUNDS} rounds to warm up.`,
      columns: ['Measure', 'Dicehold', 'Target'],
      rows: [
        [
          'Disk for a finished lone fight',
          within(each, 0, TARGET_BYTES, `${(each / 1000).toFixed(1)} KB`),
          'at most 4 KB',
        ],
        ['Records that verify afterwards', within((100 * sound) / measured.length, 100, 100), 'all'],
      ],
    },
  ];
}
