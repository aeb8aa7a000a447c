import { and, desc, eq, inArray, lte, sql } from 'drizzle-orm';
import type { Transaction } from '../../db/database.js';
import { entrants, pairings, seasons, tournaments } from '../../db/schema/index.js';
import {
  advance,
  championOf,
  drawBracket,
  expirePairings,
  isDecided,
  nextDueMs,
  recordDuel,
  seedsIn,
} from '../../engine/arena/bracket.js';
import { cupCounts, PLAN_LIMITS } from '../../engine/arena/tournament.js';
import { CHAMPION_TITLE } from '../../engine/character/titles.js';
import { lockPlayers } from '../characters/lock.js';
import { findActiveCharacter, findCharacter, findPlayer, updateCharacter } from '../characters/store.js';
import { onShards, type Shards } from '../clock/shards.js';
import { recordDeeds } from '../deeds.js';
import type { Game } from '../game.js';
import { standingsOf } from './ratings.js';
import {
  type Entrant,
  entrantsOf,
  saveTournament,
  type Tournament,
  type TournamentUpdate,
} from './tournament-store.js';

export const MINUTE_MS = 60_000;

// Functions here that take a tournament need it locked, change it in place, and leave saving it to the caller.

/** Seeds by rating, and equal ratings by who joined first. With too few entrants it is cancelled. */
export async function closeSignup(tx: Transaction, game: Game, tournament: Tournament): Promise<void> {
  const { guildId } = tournament;
  const field = await entrantsOf(tx, tournament.id);
  if (field.length < PLAN_LIMITS.size[0]) return end(tx, game, tournament, 'cancelled');
  const [latest] = await tx
    .select()
    .from(seasons)
    .where(eq(seasons.guildId, guildId))
    .orderBy(desc(seasons.number))
    .limit(1);
  const playerIds = field.map(({ playerId }) => playerId);
  const standing = await standingsOf(tx, { guildId, season: latest?.number ?? 1 }, playerIds, game.now());
  const seeded = field.toSorted((a, b) => standing(b.playerId).rating - standing(a.playerId).rating);
  for (const [index, { id }] of seeded.entries())
    await tx
      .update(entrants)
      .set({ seed: index + 1 })
      .where(eq(entrants.id, id));
  Object.assign(tournament, { status: 'playing', bracket: drawBracket(field.length) });
  await catchUp(tx, game, tournament);
}

/**
 * Takes the results of finished duels into the bracket, and moves it on. Only the sweep gives `dueMs` and so lets
 * pairings run out: only it knows that any downtime has been made up for.
 */
export async function catchUp(tx: Transaction, game: Game, tournament: Tournament, dueMs?: number): Promise<void> {
  const { id, bracket } = tournament;
  if (!bracket || tournament.status !== 'playing') return;
  const results = await tx
    .delete(pairings)
    .where(and(eq(pairings.tournamentId, id), eq(pairings.isOver, true)))
    .returning();
  for (const { matchId, winner, isFought } of results) recordDuel(bracket, matchId, winner, isFought);
  const field = await entrantsOf(tx, id);
  const deleted = seedsIn(bracket).filter((seed) => !field.some((entrant) => entrant.seed === seed));
  bracket.withdrawn = [...new Set([...bracket.withdrawn, ...deleted])];

  const originMs = tournament.origin.getTime();
  const moveOn = () => advance(bracket, game.now() - originMs + tournament.waitMinutes * MINUTE_MS);
  moveOn();
  if (dueMs !== undefined) {
    expirePairings(bracket, dueMs - originMs);
    moveOn();
  }
  const nextMs = nextDueMs(bracket);
  tournament.deadline = nextMs === null ? null : new Date(originMs + nextMs);
  if (!isDecided(bracket)) return;
  const champion = field.find(({ seed }) => seed === championOf(bracket));
  if (champion && cupCounts(bracket)) await crown(tx, game, tournament, champion);
  await end(tx, game, tournament, 'finished');
}

export async function end(tx: Transaction, game: Game, tournament: Tournament, status: 'finished' | 'cancelled') {
  await tx.delete(pairings).where(eq(pairings.tournamentId, tournament.id));
  Object.assign(tournament, { status, deadline: null, endedAt: new Date(game.now()) });
}

/** Moves on one tournament whose time has come or one of whose duels has ended, if there is one. */
export function advanceNextTournament(game: Game, shards: Shards, dueMs: number): Promise<TournamentUpdate | null> {
  const { db } = game;
  const due = db
    .select({ id: tournaments.id })
    .from(tournaments)
    .where(lte(tournaments.deadline, new Date(dueMs)))
    .union(db.select({ id: pairings.tournamentId }).from(pairings).where(eq(pairings.isOver, true)));
  return db.transaction(async (tx) => {
    const [tournament] = await tx
      .select()
      .from(tournaments)
      .where(and(inArray(tournaments.id, due), onShards(tournaments.guildId, shards)))
      // One that cannot be moved on must not always be first in the queue.
      .orderBy(sql`random()`)
      .limit(1)
      .for('no key update', { skipLocked: true });
    if (!tournament) return null;
    const closesAtMs = tournament.origin.getTime() + tournament.signupMinutes * MINUTE_MS;
    if (tournament.endedAt) tournament.deadline = null;
    else if (tournament.status === 'playing') await catchUp(tx, game, tournament, dueMs);
    else if (closesAtMs <= dueMs) await closeSignup(tx, game, tournament);
    else tournament.deadline = new Date(closesAtMs);
    return saveTournament(tx, tournament);
  });
}

async function crown(tx: Transaction, game: Game, tournament: Tournament, { playerId, characterId }: Entrant) {
  const locked = await lockPlayers(tx, [playerId]);
  if (!(await findPlayer(tx, playerId))) return;
  tournament.championId = playerId;
  await recordDeeds(locked, game, { playerId, custom: null }, { 'tournaments-won': 1 });
  const character = (await findCharacter(tx, characterId)) ?? (await findActiveCharacter(tx, playerId));
  if (!character || character.custom) return;
  const titles = [...new Set([...character.titles, CHAMPION_TITLE])];
  await updateCharacter(locked, character.id, { titles, title: character.title ?? CHAMPION_TITLE });
}
