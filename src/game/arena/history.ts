import { and, desc, eq, isNotNull, type SQL, sql } from 'drizzle-orm';
import type { Database } from '../../db/database.js';
import { characters, duelResults, matches, players } from '../../db/schema/index.js';
import { type DuelResult, duelsIn, type Tally } from '../../engine/arena/tally.js';
import { DUELS_A_PAGE, type History } from '../../engine/records/standings.js';
import { findActiveCharacter } from '../characters/store.js';
import type { Game } from '../game.js';

const MAX_RIVALS = 25;

const countOf = (result: DuelResult) =>
  sql<number>`count(*) filter (where ${duelResults.result} = ${result})`.mapWith(Number);
const TALLY = { wins: countOf('won'), losses: countOf('lost'), draws: countOf('drawn') };

/** A player's duels in one server, and with `rivalId` only those against that player. */
export interface Whose {
  guildId: string;
  playerId: string;
  rivalId: string | null;
}

export async function tallyOf(db: Database, whose: Whose): Promise<Tally> {
  const [tally] = await db.select(TALLY).from(duelResults).where(duelsOf(whose));
  return tally ?? { wins: 0, losses: 0, draws: 0 };
}

export async function historyOf({ db }: Game, whose: Whose, wantedPage: number): Promise<History> {
  const named = async (playerId: string) => ({
    playerId,
    name: (await findActiveCharacter(db, playerId))?.name ?? null,
  });
  const tally = await tallyOf(db, whose);
  const total = Math.max(1, Math.ceil(duelsIn(tally) / DUELS_A_PAGE));
  const index = Math.min(Math.max(0, wantedPage), total - 1);
  const rows = await db
    .select({ duel: duelResults, name: characters.name, recordId: matches.id })
    .from(duelResults)
    .leftJoin(characters, eq(characters.id, duelResults.opponentCharacterId))
    .leftJoin(matches, eq(matches.id, duelResults.matchId))
    .where(duelsOf(whose))
    .orderBy(desc(duelResults.at), desc(duelResults.matchId))
    .limit(DUELS_A_PAGE)
    .offset(index * DUELS_A_PAGE);
  const rivals = await db
    .select({ playerId: players.id, name: characters.name, ...TALLY })
    .from(duelResults)
    .innerJoin(players, eq(players.id, duelResults.opponentId))
    .leftJoin(characters, eq(characters.id, players.activeCharacterId))
    .where(and(duelsOf({ ...whose, rivalId: null }), isNotNull(duelResults.opponentId)))
    .groupBy(players.id, characters.name)
    .orderBy(sql`count(*) desc`, players.id)
    .limit(MAX_RIVALS);
  return {
    player: await named(whose.playerId),
    rival: whose.rivalId === null ? null : await named(whose.rivalId),
    tally,
    page: { index, total },
    duels: rows.map(({ duel, name, recordId }) => {
      const { matchId, kind, result, ending, opponentId, opponentClassId, ratingChange, isVoid, wager, at } = duel;
      const facts = { matchId, kind, result, ending, opponentClassId, ratingChange, isVoid, wager };
      return { ...facts, opponent: { playerId: opponentId, name }, atMs: at.getTime(), hasRecord: recordId !== null };
    }),
    rivals: rivals.map(({ playerId, name, ...own }) => ({ playerId, name, tally: own })),
  };
}

function duelsOf({ guildId, playerId, rivalId }: Whose): SQL | undefined {
  const isAgainstRival = rivalId === null ? undefined : eq(duelResults.opponentId, rivalId);
  return and(eq(duelResults.playerId, playerId), eq(duelResults.guildId, guildId), isAgainstRival);
}
