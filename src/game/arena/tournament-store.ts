import { and, asc, desc, eq, inArray, isNull, sql } from 'drizzle-orm';
import type { Database, Transaction } from '../../db/database.js';
import { characters, entrants, tournaments } from '../../db/schema/index.js';
import { cupCounts, type ShownTournament } from '../../engine/arena/tournament.js';
import { msg } from '../../language/message.js';
import type { Board, Caller, Game } from '../game.js';
import { Refusal } from '../refusal.js';

const MAX_BOARDS = 3;

export type Tournament = typeof tournaments.$inferSelect;
export type Entrant = Awaited<ReturnType<typeof entrantsOf>>[number];

/** A tournament after a use case: what to show, and where it is already on show. */
export interface TournamentUpdate {
  tournament: ShownTournament;
  boards: Board[];
  version: number;
}

export function entrantsOf(db: Database, tournamentId: number) {
  const { id, playerId, characterId, seed } = entrants;
  return db
    .select({ id, playerId, characterId, seed, name: characters.name })
    .from(entrants)
    .leftJoin(characters, eq(characters.id, characterId))
    .where(eq(entrants.tournamentId, tournamentId))
    .orderBy(asc(id));
}

/** The tournament with this id in the caller's server, or with `null` that server's latest. */
function selectTournament(db: Database, { guildId }: Caller, id: number | null) {
  return db
    .select()
    .from(tournaments)
    .where(and(eq(tournaments.guildId, guildId ?? ''), id === null ? undefined : eq(tournaments.id, id)))
    .orderBy(desc(tournaments.id))
    .limit(1);
}

/** A tournament is locked before any match or player. */
export async function lockTournament(tx: Transaction, caller: Caller, id: number | null): Promise<Tournament> {
  const [tournament] = await selectTournament(tx, caller, id).for('no key update');
  if (!tournament) throw noSuchTournament();
  return tournament;
}

export async function findTournament(game: Game, caller: Caller, id: number | null): Promise<TournamentUpdate | null> {
  const [tournament] = await selectTournament(game.db, caller, id);
  if (!tournament && id !== null) throw noSuchTournament();
  return tournament ? updateFor(game.db, tournament) : null;
}

/** Raises the version of each tournament under way that lists a character, in any server, so that it is redrawn. */
export async function touchTournamentsOf(
  { db }: Game,
  characterId: number,
  playerId: string,
): Promise<TournamentUpdate[]> {
  const entered = db
    .select({ id: entrants.tournamentId })
    .from(entrants)
    .where(and(eq(entrants.playerId, playerId), eq(entrants.characterId, characterId)));
  const isOpen = and(inArray(tournaments.id, entered), isNull(tournaments.endedAt));
  const touched = [];
  // One at a time, since whoever holds several must take them in order.
  for (const { id } of await db.select({ id: tournaments.id }).from(tournaments).where(isOpen)) {
    const version = sql`${tournaments.version} + 1`;
    const [tournament] = await db.update(tournaments).set({ version }).where(eq(tournaments.id, id)).returning();
    if (tournament) touched.push(await updateFor(db, tournament));
  }
  return touched;
}

/** `board` is a message that is about to show it through a fresh token. */
export async function saveTournament(tx: Transaction, tournament: Tournament, board: Board | null = null) {
  if (board) tournament.boards = withBoard(tournament.boards, board);
  tournament.version++;
  const { id, status, bracket, deadline, version, boards, championId, endedAt } = tournament;
  await tx
    .update(tournaments)
    .set({ status, bracket, deadline, version, boards, championId, endedAt })
    .where(eq(tournaments.id, id));
  return updateFor(tx, tournament);
}

/** Returns the older copies that will not be kept up. */
export function rememberTournament(game: Game, id: number, board: Board): Promise<Board[]> {
  return game.db.transaction(async (tx) => {
    const isOpen = and(eq(tournaments.id, id), isNull(tournaments.endedAt));
    const [row] = await tx.select({ boards: tournaments.boards }).from(tournaments).where(isOpen).for('no key update');
    if (!row) return [];
    const boards = withBoard(row.boards, board);
    await tx.update(tournaments).set({ boards }).where(isOpen);
    return row.boards.filter(({ messageId }) => !boards.some((kept) => kept.messageId === messageId));
  });
}

async function updateFor(db: Database, tournament: Tournament): Promise<TournamentUpdate> {
  const { id, status, size, signupMinutes, waitMinutes, bracket, boards, version, hostId } = tournament;
  const field = (await entrantsOf(db, id)).map(({ seed, name, playerId }) => ({
    seed,
    name,
    isHost: playerId === hostId,
  }));
  const hasCounted = tournament.championId !== null || (status === 'finished' && !!bracket && cupCounts(bracket));
  const originMs = tournament.origin.getTime();
  return {
    tournament: { id, status, size, signupMinutes, waitMinutes, bracket, originMs, entrants: field, hasCounted },
    boards,
    version,
  };
}

function withBoard(boards: Board[], board: Board): Board[] {
  return [board, ...boards.filter(({ messageId }) => messageId !== board.messageId)].slice(0, MAX_BOARDS);
}

function noSuchTournament(): Refusal {
  return new Refusal(msg('tournament-refusal.none'), 'tournament');
}
