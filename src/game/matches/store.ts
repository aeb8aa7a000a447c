import { and, eq, getTableColumns, sql } from 'drizzle-orm';
import type { Database } from '../../db/database.js';
import { given, prepared } from '../../db/prepared.js';
import { matches, seats } from '../../db/schema/index.js';
import { msg } from '../../language/message.js';
import type { BeforePlayers } from '../characters/lock.js';
import { Refusal } from '../refusal.js';
import type { Match, Seated } from './match.js';
import { unpack } from './packed.js';
import { joinState } from './stored-state.js';
import { STATE_FORMAT, upgradeState } from './upgrade/index.js';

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

export function asMatch({ packed, ...stored }: typeof matches.$inferSelect): Match {
  const contents = packed ? unpack(packed) : stored;
  const { lineup, ...row } = { ...stored, state: contents.state, lineup: contents.lineup };
  if (row.format > STATE_FORMAT) {
    throw new Refusal(msg('match-too-new'), 'board');
  }
  const state = upgradeState(row.kind, row.format, joinState(row.state, lineup));
  return { ...row, format: STATE_FORMAT, state, lineupJson: JSON.stringify(lineup) } as Match;
}

export async function findOpenMatch(db: Database, playerId: string): Promise<Seated | null> {
  const [row] = await openMatchOf(db, { playerId });
  if (!row) return null;
  const { seat, ...match } = row;
  return { match: asMatch(match), seat };
}

export async function findMatch(db: Database, id: number): Promise<Match | null> {
  const [row] = await matchById(db, { id });
  return row ? asMatch(row) : null;
}

export async function lockMatch(tx: BeforePlayers, id: number): Promise<Match | null> {
  const [row] = await lockedMatch(tx, { id });
  return row ? asMatch(row) : null;
}

/** Locks a match, and says whether it is still as it was read. */
export async function lockIfUnchanged(tx: BeforePlayers, { id, version }: Match): Promise<boolean> {
  const [locked] = await lockedVersion(tx, { id });
  return locked?.version === version;
}
