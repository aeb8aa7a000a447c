import { and, eq } from 'drizzle-orm';
import type { Transaction } from '../../db/database.js';
import { pairings } from '../../db/schema/index.js';
import { CHAMPION_TITLE } from '../../engine/character/titles.js';
import { MINUTE_MS } from '../../engine/days.js';
import { advance, championOf, cupCounts, isDecided, nextDueMs, seedsIn } from '../../engine/tournaments/bracket.js';
import {
  awaitsLiveDuel,
  awaitsSlowDuel,
  expirePairings,
  type Pairing,
  recordDuel,
} from '../../engine/tournaments/pairing.js';
import { goesSlow } from '../../engine/tournaments/tournament.js';
import { lockPlayers } from '../characters/lock.js';
import { findActiveCharacter, findCharacter, findPlayer, updateCharacter } from '../characters/store.js';
import { recordDeeds } from '../deeds.js';
import type { Game } from '../game.js';
import { queueAnnouncement } from '../honours/announcements.js';
import { reviewHonoursNow } from '../honours/store.js';
import { callEntrant, withdrawCupCalls } from './calls.js';
import { channelOf, type Entrant, entrantsOf, type Tournament } from './store.js';

/** Someone who has just finished a duel will press Next match without being called. */
const AFTER_A_DUEL_MS = 15_000;

// Functions here need the tournament locked, change it in place, and leave saving it to the caller.

/**
 * Takes the results of finished duels into the bracket, moves it on, and calls whoever is needed. Only the sweep gives
 * `dueMs` and so lets pairings run out: only it knows that any downtime has been made up for.
 */
export async function catchUp(tx: Transaction, game: Game, tournament: Tournament, dueMs?: number): Promise<void> {
  const { id, bracket, pace, waitMinutes } = tournament;
  if (!bracket || tournament.status !== 'playing') return;
  const results = await tx
    .delete(pairings)
    .where(and(eq(pairings.tournamentId, id), eq(pairings.isOver, true)))
    .returning();
  for (const { matchId, winner, noWinner, isFought } of results) {
    recordDuel(bracket, matchId, winner ?? noWinner ?? 'draw', isFought);
  }
  const field = await entrantsOf(tx, id);
  const deleted = seedsIn(bracket).filter((seed) => !field.some((entrant) => entrant.seed === seed));
  bracket.withdrawn = [...new Set([...bracket.withdrawn, ...deleted])];

  const originMs = tournament.origin.getTime();
  const due = pace === 'slow' ? pace : game.now() - originMs + waitMinutes * MINUTE_MS;
  const wasOpen = bracket.rounds.flat().filter(awaitsLiveDuel);
  advance(bracket, due);
  if (dueMs !== undefined) {
    expirePairings(bracket, dueMs - originMs, goesSlow(tournament));
    advance(bracket, due);
  }
  const playersOf = ({ seeds }: Pairing) => field.filter(({ seed }) => seed !== null && seeds.includes(seed));
  for (const { playerId } of wasOpen.filter((pairing) => !awaitsLiveDuel(pairing)).flatMap(playersOf)) {
    await withdrawCupCalls(tx, tournament, playerId);
  }
  for (const pairing of bracket.rounds.flat()) {
    if (pairing.dueMs === null || wasOpen.includes(pairing)) continue;
    const call = {
      why: 'open',
      byMs: originMs + pairing.dueMs,
      delayMs: results.length > 0 ? AFTER_A_DUEL_MS : 0,
    } as const;
    for (const { playerId } of playersOf(pairing)) await callEntrant(tx, game, tournament, playerId, call);
  }

  const nextMs = bracket.rounds.flat().some(awaitsSlowDuel) ? 0 : nextDueMs(bracket);
  tournament.deadline = nextMs === null ? null : new Date(originMs + nextMs);
  if (!isDecided(bracket)) return;
  const championSeed = championOf(bracket);
  const champion = field.find(({ seed }) => seed !== null && seed === championSeed);
  if (champion && cupCounts(bracket)) await crown(tx, game, tournament, champion);
  await end(tx, game, tournament, 'finished');
  if (pace === 'slow') await announceResult(tx, game, tournament);
}

/** Duels under way are played out, and decide nothing. */
export async function end(tx: Transaction, game: Game, tournament: Tournament, status: 'finished' | 'cancelled') {
  await tx.delete(pairings).where(eq(pairings.tournamentId, tournament.id));
  await withdrawCupCalls(tx, tournament);
  Object.assign(tournament, { status, deadline: null, endedAt: new Date(game.now()) });
}

/** After days of play its boards are far up the channel. */
async function announceResult(tx: Transaction, game: Game, tournament: Tournament): Promise<void> {
  const { id, guildId, boards } = tournament;
  const channelId = channelOf(tournament);
  const language = boards[0]?.languages?.server ?? 'en';
  if (channelId) await queueAnnouncement(tx, game, { guildId, channelId, language, about: { tournamentId: id } });
}

async function crown(tx: Transaction, game: Game, tournament: Tournament, { playerId, characterId }: Entrant) {
  const locked = await lockPlayers(tx, [playerId]);
  if (!(await findPlayer(tx, playerId))) return;
  tournament.championId = playerId;
  await reviewHonoursNow(tx, game, tournament.guildId);
  await recordDeeds(locked, game, { playerId, custom: null }, { 'tournaments-won': 1 });
  const character = (await findCharacter(tx, characterId)) ?? (await findActiveCharacter(tx, playerId));
  if (!character || character.custom) return;
  const titles = [...new Set([...character.titles, CHAMPION_TITLE])];
  await updateCharacter(locked, character.id, { titles, title: character.title ?? CHAMPION_TITLE });
}
