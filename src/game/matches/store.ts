import { and, eq, getTableColumns, sql } from 'drizzle-orm';
import type { Database, Transaction } from '../../db/database.js';
import { matches, seats } from '../../db/schema/index.js';
import type { Step } from '../../engine/matches/match.js';
import { asRedelivery } from '../game.js';
import { Refusal } from '../refusal.js';
import { type Match, STATE_FORMAT } from './match.js';

const param = sql.placeholder;
// The cast through text keeps the two drivers from encoding the JSON a second time.
const json = (name: string) => sql`${param(name)}::text::json`;
const time = (name: string) => sql`${param(name)}::text::timestamptz`;

/** An ordinary move is these two statements and no transaction, which is three times as quick as taking a lock. */
function prepare(db: Database) {
  const moved = db.$with('moved', { id: matches.id }).as(sql`
    update matches
    set kind = ${param('kind')}, state = ${json('state')}, roll_count = ${param('rollCount')}, turn = ${param('turn')},
      deadline = ${time('deadline')}, boards = ${json('boards')}, version = version + 1
    where id = ${param('id')} and version = ${param('version')}
    returning id, version`);
  const receipt = db.$with('receipt', {}).as(sql`
    insert into receipts (id, at) select ${param('interactionId')}, ${time('at')} from moved`);
  const recorded = db.$with('recorded', {}).as(sql`
    insert into steps (match_id, version, step)
    select id, version, ${json('step')} from moved where ${param('hasStep')}`);
  return {
    openMatch: db
      .select({ ...getTableColumns(matches), seat: seats.seat })
      .from(seats)
      .innerJoin(matches, eq(matches.id, seats.matchId))
      .where(and(eq(seats.playerId, param('playerId')), sql`${seats.isOpen}`))
      .prepare('open_match'),
    save: db.with(moved, receipt, recorded).select({ id: sql`id` }).from(moved).prepare('save_move'),
  };
}

const prepared = new WeakMap<Database, ReturnType<typeof prepare>>();

function statements(db: Database) {
  const found = prepared.get(db) ?? prepare(db);
  prepared.set(db, found);
  return found;
}

export function asMatch(row: typeof matches.$inferSelect): Match {
  if (row.format > STATE_FORMAT) {
    throw new Refusal('This match belongs to a newer Dicehold than the one answering. Try again in a moment.', 'board');
  }
  return row as Match;
}

export async function findOpenMatch(db: Database, playerId: string): Promise<{ match: Match; seat: number } | null> {
  const [row] = await statements(db).openMatch.execute({ playerId });
  if (!row) return null;
  const { seat, ...match } = row;
  return { match: asMatch(match), seat };
}

export async function findMatch(db: Database, id: number): Promise<Match | null> {
  const [row] = await db.select().from(matches).where(eq(matches.id, id));
  return row ? asMatch(row) : null;
}

export async function lockMatch(tx: Transaction, id: number): Promise<Match | null> {
  const [row] = await tx.select().from(matches).where(eq(matches.id, id)).for('no key update');
  return row ? asMatch(row) : null;
}

/** Writes the match, its receipt and its step together, unless another write got in since it was read. */
export async function saveIfUnchanged(
  db: Database,
  match: Match,
  step: Step | null,
  interactionId: string,
  atMs: number,
) {
  const { id, kind, version, rollCount, turn } = match;
  const saved = await statements(db)
    .save.execute({
      ...{ id, kind, version, rollCount, turn, interactionId },
      state: JSON.stringify(match.state),
      boards: JSON.stringify(match.boards),
      step: JSON.stringify(step),
      hasStep: step !== null,
      deadline: match.deadline?.toISOString() ?? null,
      at: new Date(atMs).toISOString(),
    })
    .catch(asRedelivery);
  return saved.length > 0;
}
