import { and, asc, desc, eq, inArray, isNull, sql } from 'drizzle-orm';
import type { Database, Transaction } from '../../db/database.js';
import { characters, entrants, tournaments } from '../../db/schema/index.js';
import { MINUTE_MS } from '../../engine/days.js';
import { cupCounts } from '../../engine/tournaments/bracket.js';
import type { ListedTournament, ShownTournament } from '../../engine/tournaments/tournament.js';
import { msg } from '../../language/message.js';
import type { Board, Caller, Game } from '../game.js';
import { Refusal } from '../refusal.js';

const MAX_BOARDS = 3;
/** Only a direct message, which reaches into many servers, can have more. */
const MAX_LISTED = 10;

type Reader = Pick<Caller, 'guildId' | 'userId'>;

export type Tournament = typeof tournaments.$inferSelect;
export type Entrant = Awaited<ReturnType<typeof entrantsOf>>[number];

/** A tournament after a use case: what to show, and where it is already on show. */
export interface TournamentUpdate {
  tournament: ShownTournament;
  guildId: string;
  channelId: string | null;
  boards: Board[];
  version: number;
}

export function entrantsOf(db: Database, tournamentId: number) {
  const { id, playerId, characterId, seed, isCheckedIn } = entrants;
  return db
    .select({ id, playerId, characterId, seed, isCheckedIn, name: characters.name })
    .from(entrants)
    .leftJoin(characters, eq(characters.id, characterId))
    .where(eq(entrants.tournamentId, tournamentId))
    .orderBy(asc(id));
}

/** When sign-up ends. */
export function closesAtMs({ startsAt, origin, signupMinutes }: Tournament): number {
  return startsAt?.getTime() ?? origin.getTime() + signupMinutes * MINUTE_MS;
}

/** One that 0.1.0 opened has only its boards to go by. */
export function channelOf({ channelId, boards }: Tournament): string | null {
  return channelId ?? boards[0]?.channelId ?? null;
}

function isEnteredBy(db: Database, playerId: string) {
  return inArray(
    tournaments.id,
    db.select({ id: entrants.tournamentId }).from(entrants).where(eq(entrants.playerId, playerId)),
  );
}

/** Those of the caller's server, or outside one the caller's own. */
function isInReach(db: Database, { guildId, userId }: Reader) {
  return guildId ? eq(tournaments.guildId, guildId) : isEnteredBy(db, userId);
}

/** The oldest comes first. */
export async function tournamentsUnderWay({ db }: Game, caller: Reader): Promise<ListedTournament[]> {
  const rows = await db
    .select({ row: tournaments, isEntered: isEnteredBy(db, caller.userId).mapWith(Boolean) })
    .from(tournaments)
    .where(and(isInReach(db, caller), isNull(tournaments.endedAt)))
    .orderBy(asc(tournaments.id))
    .limit(MAX_LISTED);
  return rows.map(({ row, isEntered }) => {
    const { id, lane, format, pace, bestOf, size, signupMinutes, waitMinutes, status } = row;
    const plan = { format, pace, bestOf, size, signupMinutes, waitMinutes };
    return { ...plan, id, lane, isEntered, closesAtMs: status === 'signup' ? closesAtMs(row) : null };
  });
}

/** With no id, the newest under way, or else the last to end. */
function selectTournament(db: Database, caller: Reader, id: number | null) {
  return db
    .select()
    .from(tournaments)
    .where(and(isInReach(db, caller), id === null ? undefined : eq(tournaments.id, id)))
    .orderBy(sql`${tournaments.endedAt} desc nulls first`, desc(tournaments.id))
    .limit(1);
}

/** A tournament is locked before any match or player. */
export async function lockTournament(tx: Transaction, caller: Caller, id: number | null): Promise<Tournament> {
  const [tournament] = await selectTournament(tx, caller, id).for('no key update');
  if (!tournament) throw noSuchTournament();
  return tournament;
}

export async function findTournament(game: Game, caller: Reader, id: number | null): Promise<TournamentUpdate | null> {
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
  const { id, ...columns } = tournament;
  await tx.update(tournaments).set(columns).where(eq(tournaments.id, id));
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
  const { id, status, format, pace, bestOf, size, signupMinutes, waitMinutes, bracket } = tournament;
  const { guildId, boards, version, hostId, hasCheckIn, startsAt } = tournament;
  const field = (await entrantsOf(db, id)).map(({ seed, name, playerId, isCheckedIn }) => ({
    ...{ seed, name, isCheckedIn },
    isHost: playerId === hostId,
  }));
  const shown: ShownTournament = {
    ...{ id, status, format, pace, bestOf, size, signupMinutes, waitMinutes, bracket },
    originMs: tournament.origin.getTime(),
    closesAtMs: closesAtMs(tournament),
    checkIn: !hasCheckIn ? null : startsAt ? 'later' : 'open',
    entrants: field,
    hasCounted: tournament.championId !== null || (status === 'finished' && !!bracket && cupCounts(bracket)),
  };
  return { tournament: shown, guildId, channelId: channelOf(tournament), boards, version };
}

function withBoard(boards: Board[], board: Board): Board[] {
  return [board, ...boards.filter(({ messageId }) => messageId !== board.messageId)].slice(0, MAX_BOARDS);
}

function noSuchTournament(): Refusal {
  return new Refusal(msg('tournament-refusal.none'), 'tournament');
}
