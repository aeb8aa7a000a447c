import { and, eq, sql } from 'drizzle-orm';
import type { Database, Transaction } from '../../db/database.js';
import { given, givenFor } from '../../db/prepared.js';
import { matches, receipts, steps } from '../../db/schema/index.js';
import { commit, commitIfUnchanged, orChanged, statement, type Write } from '../../db/writes.js';
import type { Step } from '../../engine/matches/match.js';
import type { Account } from '../characters/account.js';
import { claimOf, claimPlayer } from '../characters/claims.js';
import { asRedelivery, type Board, type Receipt } from '../game.js';
import type { Match } from './match.js';
import { splitState } from './stored-state.js';

const isGiven = eq(matches.id, given('id'));
const setBoards = statement((db) => db.update(matches).set(givenFor(matches, 'boards')).where(isGiven));

const CHANGING = givenFor(matches, 'kind', 'format', 'state', 'rollCount', 'turn', 'deadline', 'boards', 'endedAt');
const FIXED = givenFor(matches, 'guildId', 'seed', 'pace', 'clockMs', 'createdAt');
/** `null` leaves it where it is stored, which for most matches is outside the row. */
const LINEUP_IF_NEW = sql`coalesce(${given('newLineup')}, ${matches.lineup})`;
const WRITTEN = { id: matches.id, version: matches.version };

/** Adds the step, if there is one, to the record of the match that the same statement has `written`. */
const recordStep = sql`
  insert into steps (match_id, version, step)
  select id, version, step from written, (select ${given('step', steps.step)}::json as step) taken where step is not null`;

const recordReceipt = sql`
  insert into receipts (id, at) select ${given('interactionId')}, ${given('at', receipts.at)} from written`;

function insertNew(db: Database) {
  return db
    .insert(matches)
    .values({ ...FIXED, ...CHANGING, lineup: given('newLineup') })
    .returning(WRITTEN)
    .getSQL();
}

const insertWithStep = statement(
  (db) => sql`with written as (${insertNew(db)}), recorded as (${recordStep}) select id from written`,
);

const insertWithPlayer = statement(
  (db) =>
    sql`
    with claimed as (${claimPlayer(db)}), written as (${insertNew(db)}),
      recorded as (${recordStep}), received as (${recordReceipt}),
      seated as (insert into seats (match_id, seat, player_id) select id, 0, ${given('playerId')} from written),
      noted as (
        insert into members (guild_id, player_id)
        select guild_id, ${given('playerId')} from (select ${given('guildId')}::text as guild_id) here
        where guild_id is not null on conflict do nothing)
    select id from written where require_unchanged((select count(*) from claimed))`,
);

function updateIfUnchanged(db: Database) {
  return db
    .update(matches)
    .set({ ...CHANGING, lineup: LINEUP_IF_NEW, version: sql`${matches.version} + 1` })
    .where(and(isGiven, eq(matches.version, given('version'))))
    .returning(WRITTEN)
    .getSQL();
}

const updateWithStep = statement(
  (db) => sql`with written as (${updateIfUnchanged(db)}), recorded as (${recordStep}) select id from written`,
);

/** An ordinary move. It reports a lost race rather than failing, since in a party that is common. */
const updateWithReceipt = statement(
  (db) => sql`with written as (${updateIfUnchanged(db)}), recorded as (${recordStep}) ${recordReceipt} returning id`,
);
const closeSeats = sql`
  update seats set is_open = false
  where match_id = (select id from written) and seat = any(${given('freed')}::text::int[])`;
const updateAndFree = statement((db) =>
  orChanged(
    updateIfUnchanged(db),
    sql`, recorded as (${recordStep}), received as (${recordReceipt}), closed as (${closeSeats})`,
  ),
);

/** Also notes the match's lineup as stored, so a match whose write fails must be read afresh. */
function valuesOf(match: Omit<Match, 'id'>, step: Step | null, more?: object) {
  const { state, lineup } = splitState(match.state);
  const lineupJson = JSON.stringify(lineup);
  const newLineup = lineupJson === match.lineupJson ? null : lineupJson;
  match.lineupJson = lineupJson;
  return { ...match, ...more, state, step, newLineup };
}

/** Stores a new match with its first step, and returns its id. */
export async function insertMatch(tx: Transaction, match: Omit<Match, 'id'>, step: Step | null): Promise<number> {
  return idIn(await insertWithStep(tx, valuesOf(match, step)));
}

function idIn([inserted]: Record<string, unknown>[] = []): number {
  if (!inserted) throw new Error('The match was not stored');
  return Number(inserted.id);
}

/** Writes a locked match as its next version, with its step. */
export async function saveLocked(tx: Transaction, match: Match, step: Step | null): Promise<void> {
  const saved = await updateWithStep(tx, valuesOf(match, step));
  if (saved.length === 0) throw new Error(`Match ${match.id} changed while it was locked`);
}

/** Stores a new match of one player's, with its first step. Returns its id, or `null` if the player has changed. */
export async function insertAlone(
  db: Database,
  match: Omit<Match, 'id'>,
  step: Step | null,
  receipt: Receipt,
  player: Account['player'],
): Promise<number | null> {
  const insert = insertWithPlayer.with(
    valuesOf(match, step, { at: receipt.at, interactionId: receipt.interactionId, ...claimOf(player) }),
  );
  const results = await commitIfUnchanged(db, [insert]).catch(asRedelivery);
  return results ? idIn(results[0]) : null;
}

/** Writes a move, with the seats that it frees and their pay, unless anything has changed since it was read. */
export async function saveIfUnchanged(
  db: Database,
  match: Match,
  step: Step | null,
  receipt: Receipt,
  { freed, writes }: { freed: number[]; writes: Write[] },
): Promise<boolean> {
  const update =
    freed.length > 0
      ? updateAndFree.with(valuesOf(match, step, { freed: `{${freed.join()}}`, ...receipt }))
      : updateWithReceipt.with(valuesOf(match, step, receipt));
  const results = await commitIfUnchanged(db, [update, ...writes]).catch(asRedelivery);
  return results !== false && results[0]?.length === 1;
}

/** Leaves the version alone, so it is only for a match of one player. */
export async function saveOnlyBoard(db: Database, id: number, board: Board): Promise<void> {
  await commit(db, [setBoards.with({ id, boards: [board] })]);
}
