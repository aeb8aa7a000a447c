import { and, desc, eq, isNotNull, type SQL, sql } from 'drizzle-orm';
import type { Database, Transaction } from '../../db/database.js';
import { characters, duelResults, matches, players } from '../../db/schema/index.js';
import { otherSide, type Pair, SIDES, type Tally, verdictOf } from '../../engine/arena/duel.js';
import type { Side } from '../../engine/combat/state.js';
import { DUELS_A_PAGE, type DuelResult, type History, type PastDuel } from '../../engine/records/standings.js';
import { findActiveCharacter } from '../characters/store.js';
import type { Game } from '../game.js';
import type { Match } from '../matches/match.js';

const MAX_RIVALS = 25;
const UNNAMED = 'A player with no character';

export interface Duellist {
  playerId: string;
  characterId: number | null;
  classId: string;
}

const countOf = (result: DuelResult) =>
  sql<number>`count(*) filter (where ${duelResults.result} = ${result})`.mapWith(Number);
const TALLY = { wins: countOf('won'), losses: countOf('lost'), draws: countOf('drawn') };

export function resultFor(side: Side, winner: Side | null): DuelResult {
  return winner === null ? 'drawn' : winner === side ? 'won' : 'lost';
}

export async function recordResult(
  tx: Transaction,
  game: Game,
  { id: matchId, state: { fight, ratings, wager } }: Match<'duel'>,
  where: { guildId: string; kind: PastDuel['kind'] },
  duellists: Pair<Duellist>,
): Promise<void> {
  const { winner, ending } = verdictOf({ fight });
  const rows = SIDES.map((side) => {
    const opponent = duellists[otherSide(side)];
    return {
      ...{ ...where, matchId, ending, wager, at: new Date(game.now()) },
      playerId: duellists[side].playerId,
      opponentId: opponent.playerId,
      opponentCharacterId: opponent.characterId,
      opponentClassId: opponent.classId,
      result: resultFor(side, winner),
      ratingChange: ratings && ratings[side].after - ratings[side].before,
    };
  });
  await tx.insert(duelResults).values(rows);
}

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
  const nameOf = async (playerId: string) => (await findActiveCharacter(db, playerId))?.name ?? UNNAMED;
  const tally = await tallyOf(db, whose);
  const total = Math.max(1, Math.ceil((tally.wins + tally.losses + tally.draws) / DUELS_A_PAGE));
  const index = Math.min(Math.max(0, wantedPage), total - 1);
  const rows = await db
    .select({ duel: duelResults, opponentName: characters.name, recordId: matches.id })
    .from(duelResults)
    .leftJoin(characters, eq(characters.id, duelResults.opponentCharacterId))
    .leftJoin(matches, eq(matches.id, duelResults.matchId))
    .where(duelsOf(whose))
    .orderBy(desc(duelResults.matchId))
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
    name: await nameOf(whose.playerId),
    rivalName: whose.rivalId === null ? null : await nameOf(whose.rivalId),
    tally,
    page: { index, total },
    duels: rows.map(({ duel, opponentName, recordId }) => {
      const { matchId, kind, result, ending, opponentClassId, ratingChange, wager, at } = duel;
      const facts = { matchId, kind, result, ending, opponentClassId, ratingChange, wager };
      return { ...facts, opponentName, atMs: at.getTime(), hasRecord: recordId !== null };
    }),
    rivals: rivals.map(({ playerId, name, ...own }) => ({ playerId, name: name ?? UNNAMED, tally: own })),
  };
}

function duelsOf({ guildId, playerId, rivalId }: Whose): SQL | undefined {
  const isAgainstRival = rivalId === null ? undefined : eq(duelResults.opponentId, rivalId);
  return and(eq(duelResults.playerId, playerId), eq(duelResults.guildId, guildId), isAgainstRival);
}
