import { and, eq, getTableColumns, type SQL, sql } from 'drizzle-orm';
import type { Database } from '../../db/database.js';
import { given, prepared } from '../../db/prepared.js';
import { matches, seats } from '../../db/schema/index.js';
import { msg } from '../../language/message.js';
import type { BeforePlayers } from '../characters/lock.js';
import { Refusal } from '../refusal.js';
import type { Match, Seated } from './match.js';
import { unpack } from './packed.js';
import { IS_IN_SLOW_DUEL, IS_SEATED } from './seats.js';
import { joinState } from './stored-state.js';
import { STATE_FORMAT, upgradeState } from './upgrade/index.js';

const isGiven = eq(matches.id, given('id'));
const selectMatch = (db: Database) => db.select().from(matches).where(isGiven);
const matchById = prepared(selectMatch);
const lockedMatch = prepared((db) => selectMatch(db).for('no key update'));
const lockedVersion = prepared((db) =>
  db.select({ version: matches.version }).from(matches).where(isGiven).for('no key update'),
);
const matchesWhere = (condition: SQL) =>
  prepared((db) =>
    db
      .select({ ...getTableColumns(matches), seat: seats.seat })
      .from(seats)
      .innerJoin(matches, eq(matches.id, seats.matchId))
      .where(and(eq(seats.playerId, given('playerId')), condition))
      .orderBy(seats.matchId),
  );
const seatedMatch = matchesWhere(IS_SEATED);
const slowDuels = matchesWhere(IS_IN_SLOW_DUEL);
const givenMatch = matchesWhere(sql`${seats.matchId} = ${given('matchId')} and ${seats.isOpen}`);

export function asMatch({ packed, ...stored }: typeof matches.$inferSelect): Match {
  const contents = packed ? unpack(packed) : stored;
  const { lineup, ...row } = { ...stored, state: contents.state, lineup: contents.lineup };
  if (row.format > STATE_FORMAT) {
    throw new Refusal(msg('match-too-new'), 'board');
  }
  const state = upgradeState(row.kind, row.format, joinState(row.state, lineup));
  return { lineupJson: JSON.stringify(lineup), ...row, format: STATE_FORMAT, state } as Match;
}

/** The match that a player is seated in. Given an id it is that match, which may be a slow duel, if they are still in it. */
export async function findOpenMatch(db: Database, playerId: string, matchId?: number): Promise<Seated | null> {
  const [row] = await (matchId === undefined ? seatedMatch(db, { playerId }) : givenMatch(db, { playerId, matchId }));
  return row ? asSeated(row) : null;
}

export async function findSlowDuels(db: Database, playerId: string): Promise<Seated[]> {
  return (await slowDuels(db, { playerId })).map(asSeated);
}

/** Seated and slow alike, in the order in which they are locked. */
export async function findOpenMatches(db: Database, playerId: string): Promise<Seated[]> {
  const seated = await findOpenMatch(db, playerId);
  return [...(seated ? [seated] : []), ...(await findSlowDuels(db, playerId))].sort((a, b) => a.match.id - b.match.id);
}

export async function lockOpenMatches(tx: BeforePlayers, playerId: string): Promise<Seated[]> {
  const locked: Seated[] = [];
  for (const {
    match: { id },
    seat,
  } of await findOpenMatches(tx, playerId)) {
    const match = await lockMatch(tx, id);
    if (match && !match.endedAt) locked.push({ match, seat });
  }
  return locked;
}

function asSeated({ seat, ...match }: typeof matches.$inferSelect & { seat: number }): Seated {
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
