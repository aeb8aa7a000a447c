import { and, desc, eq, isNotNull, isNull, lt, notExists } from 'drizzle-orm';
import type { Database } from '../../db/database.js';
import { characters, delvers, descents, matches } from '../../db/schema/index.js';
import { findById } from '../../engine/catalog.js';
import { DAY_MS, weekNumberOf } from '../../engine/days.js';
import { relicsHeld, setsOf } from '../../engine/descent/draft.js';
import { healthAt } from '../../engine/descent/landing.js';
import type { Progress, WaitingRun } from '../../engine/descent/standings.js';
import { MAX_ASCENSION, twistsOf } from '../../engine/descent/terms.js';
import { msg } from '../../language/message.js';
import type { Locked } from '../characters/lock.js';
import { findPlayer, type StoredCharacter } from '../characters/store.js';
import type { Game } from '../game.js';
import { Refusal } from '../refusal.js';

/** Longer than last week's board is on show. */
const KEPT_DAYS = 30;
const MAX_WAITING_RUNS = 5;

export type Descent = typeof descents.$inferSelect;

/** What a landing's controls name. */
export interface LandingAim {
  runId: number;
  depth: number;
}

const isWaiting = and(isNotNull(delvers.gold), isNotNull(delvers.characterId));

/** The runs in which the player has a character at a landing, the latest first. */
export async function waitingRuns(game: Game, playerId: string, db: Database = game.db): Promise<WaitingRun[]> {
  const rows = await db
    .select({
      run: descents,
      depth: delvers.depth,
      gold: delvers.gold,
      characterId: characters.id,
      name: characters.name,
    })
    .from(delvers)
    .innerJoin(descents, eq(descents.id, delvers.descentId))
    .innerJoin(characters, eq(characters.id, delvers.characterId))
    .where(and(eq(delvers.playerId, playerId), isWaiting))
    .orderBy(desc(descents.id), delvers.place);
  return [...new Map(rows.map((row) => [row.run.id, row])).values()].map(({ run, depth }) => {
    const own = rows.filter((row) => row.run.id === run.id);
    const heroes = own.map(({ characterId, name, gold }) => ({
      characterId,
      name,
      gold: gold ?? 0,
      healthPercent: healthAt(run.landing, characterId),
    }));
    return { ...standingOf(game, run, depth), heroes };
  });
}

function standingOf({ catalog, now }: Game, run: Descent, depth: number): Omit<WaitingRun, 'heroes'> {
  const { id: runId, ascension, week, landing } = run;
  const isOldWeek = week !== null && week !== weekNumberOf(now());
  const closed = run.hasGoneOn || run.depth !== depth ? 'left-behind' : isOldWeek ? 'week-over' : null;
  const relics = relicsHeld(catalog.relics, landing?.relicIds ?? []);
  const draft = (landing?.draftIds ?? []).flatMap((id) => findById(catalog.relics, id) ?? []);
  const sets = setsOf(catalog.relics, [...relics, ...draft]);
  return { runId, depth, ascension, week, closed, relics, draft, sets, twists: twistsOf(catalog, run) };
}

export async function requireWaiting(
  game: Game,
  playerId: string,
  { runId, depth }: Pick<LandingAim, 'runId'> & Partial<LandingAim>,
  db: Database = game.db,
): Promise<WaitingRun> {
  const run = (await waitingRuns(game, playerId, db)).find((one) => one.runId === runId);
  if (run && run.depth === (depth ?? run.depth)) return run;
  throw new Refusal(msg('descent-refused.not-waiting'), 'descent');
}

export async function unbankedGold(game: Game, { id, playerId }: StoredCharacter): Promise<number> {
  const shares = (await waitingRuns(game, playerId)).flatMap(({ heroes }) => heroes);
  return shares.reduce((total, { characterId, gold }) => total + (characterId === id ? gold : 0), 0);
}

export function requireRoomToWait(waiting: WaitingRun[]): void {
  if (waiting.length >= MAX_WAITING_RUNS)
    throw new Refusal(msg('descent-too-many', { runs: waiting.length }), 'descent');
}

/** The characters on a run's latest landing. */
export function isOnLanding({ id, depth }: Descent) {
  return and(eq(delvers.descentId, id), eq(delvers.depth, depth), isWaiting);
}

export async function countWaiting(db: Database, run: Descent): Promise<number> {
  return await db.$count(delvers, isOnLanding(run));
}

export async function descentProgress(game: Game, playerId: string, db: Database = game.db): Promise<Progress> {
  const { deeds = {} } = (await findPlayer(db, playerId)) ?? {};
  const waiting = await waitingRuns(game, playerId, db);
  return { deepest: deeds['deepest-floor'] ?? 0, unlocked: Math.min(MAX_ASCENSION, deeds.ascension ?? 0), waiting };
}

/** A run is locked after its players. */
export async function lockRun(tx: Locked, runId: number): Promise<Descent | undefined> {
  const [run] = await tx.select().from(descents).where(eq(descents.id, runId)).for('no key update');
  return run;
}

/** Deletes the old runs that are over. One with gold to bank waits for as long as its players do. */
export async function pruneDescents({ db, now }: Game): Promise<void> {
  const waiting = db
    .select()
    .from(delvers)
    .where(and(eq(delvers.descentId, descents.id), isWaiting));
  const open = db
    .select({ id: matches.id })
    .from(matches)
    .where(and(eq(matches.id, descents.matchId), isNull(matches.endedAt)));
  const isOld = lt(descents.reachedAt, new Date(now() - KEPT_DAYS * DAY_MS));
  await db.delete(descents).where(and(isOld, notExists(waiting), notExists(open)));
}
