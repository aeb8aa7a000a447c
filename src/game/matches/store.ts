import { and, eq, getTableColumns, sql } from 'drizzle-orm';
import { type Database, rowsOf, type Transaction } from '../../db/database.js';
import { given, givenFor, prepared } from '../../db/prepared.js';
import { matches, receipts, seats, steps } from '../../db/schema/index.js';
import type { Step } from '../../engine/matches/match.js';
import { asRedelivery, type Board } from '../game.js';
import { Refusal } from '../refusal.js';
import { type Match, STATE_FORMAT } from './match.js';

const isGiven = eq(matches.id, given('id'));
const selectMatch = (db: Database) => db.select().from(matches).where(isGiven);
const matchById = prepared(selectMatch);
const lockedMatch = prepared((db) => selectMatch(db).for('no key update'));
const lockedVersion = prepared((db) =>
  db.select({ version: matches.version }).from(matches).where(isGiven).for('no key update'),
);
const openMatchOf = prepared((db) =>
  db
    .select({ ...getTableColumns(matches), seat: seats.seat })
    .from(seats)
    .innerJoin(matches, eq(matches.id, seats.matchId))
    .where(and(eq(seats.playerId, given('playerId')), sql`${seats.isOpen}`)),
);
const setBoards = prepared((db) => db.update(matches).set(givenFor(matches, 'boards')).where(isGiven));

const CHANGING = ['kind', 'state', 'rollCount', 'turn', 'deadline', 'boards', 'endedAt'] as const;
const FIXED = ['guildId', 'format', 'seed', 'clockMs', 'createdAt'] as const;
const WRITTEN = { id: matches.id, version: matches.version };

/** Adds the step, if there is one, to the record of the match that the same statement has `written`. */
const recordStep = sql`
  insert into steps (match_id, version, step)
  select id, version, step from written, (select ${given('step', steps.step)}::json as step) taken where step is not null`;

const insertWithStep = prepared((db) => {
  const insert = db
    .insert(matches)
    .values(givenFor(matches, ...FIXED, ...CHANGING))
    .returning(WRITTEN);
  return db.execute(sql`with written as (${insert.getSQL()}), recorded as (${recordStep}) select id from written`);
});

function updateIfUnchanged(db: Database) {
  return db
    .update(matches)
    .set({ ...givenFor(matches, ...CHANGING), version: sql`${matches.version} + 1` })
    .where(and(isGiven, eq(matches.version, given('version'))))
    .returning(WRITTEN)
    .getSQL();
}

const updateWithStep = prepared((db) =>
  db.execute(sql`with written as (${updateIfUnchanged(db)}), recorded as (${recordStep}) select id from written`),
);

/** An ordinary move is `openMatchOf`, this and no transaction, which is three times as quick as taking a lock. */
const updateWithReceipt = prepared((db) =>
  db.execute(sql`
    with written as (${updateIfUnchanged(db)}), recorded as (${recordStep})
    insert into receipts (id, at) select ${given('interactionId')}, ${given('at', receipts.at)} from written returning id`),
);

export function asMatch(row: typeof matches.$inferSelect): Match {
  if (row.format > STATE_FORMAT) {
    throw new Refusal('This match belongs to a newer Dicehold than the one answering. Try again in a moment.', 'board');
  }
  return row as Match;
}

export async function findOpenMatch(db: Database, playerId: string): Promise<{ match: Match; seat: number } | null> {
  const [row] = await openMatchOf(db, { playerId });
  if (!row) return null;
  const { seat, ...match } = row;
  return { match: asMatch(match), seat };
}

export async function findMatch(db: Database, id: number): Promise<Match | null> {
  const [row] = await matchById(db, { id });
  return row ? asMatch(row) : null;
}

export async function lockMatch(tx: Transaction, id: number): Promise<Match | null> {
  const [row] = await lockedMatch(tx, { id });
  return row ? asMatch(row) : null;
}

/** Locks a match, and says whether it is still as it was read. */
export async function lockIfUnchanged(tx: Transaction, { id, version }: Match): Promise<boolean> {
  const [locked] = await lockedVersion(tx, { id });
  return locked?.version === version;
}

/** Stores a new match with its first step, and returns its id. */
export async function insertMatch(tx: Transaction, match: Omit<Match, 'id'>, step: Step | null): Promise<number> {
  const [inserted] = rowsOf<{ id: string }>(await insertWithStep(tx, { ...match, step }));
  if (!inserted) throw new Error('The match was not stored');
  return Number(inserted.id);
}

/** Writes a locked match as its next version, with its step. */
export async function saveLocked(tx: Transaction, match: Match, step: Step | null): Promise<void> {
  const saved = rowsOf(await updateWithStep(tx, { ...match, step }));
  if (saved.length === 0) throw new Error(`Match ${match.id} changed while it was locked`);
}

/** Writes the match, its receipt and its step together, unless another write got in since it was read. */
export async function saveIfUnchanged(
  db: Database,
  match: Match,
  step: Step | null,
  interactionId: string,
  atMs: number,
) {
  const saved = await updateWithReceipt(db, { ...match, step, interactionId, at: new Date(atMs) }).catch(asRedelivery);
  return rowsOf(saved).length > 0;
}

/** Leaves the version alone, so it is only for a match of one player. */
export async function saveOnlyBoard(db: Database, id: number, board: Board): Promise<void> {
  await setBoards(db, { id, boards: [board] });
}
