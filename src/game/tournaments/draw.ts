import { and, desc, eq } from 'drizzle-orm';
import type { Transaction } from '../../db/database.js';
import { entrants, seasons } from '../../db/schema/index.js';
import { MINUTE_MS } from '../../engine/days.js';
import { drawKnockout } from '../../engine/tournaments/knockout.js';
import { winnerOf } from '../../engine/tournaments/pairing.js';
import { drawSwiss } from '../../engine/tournaments/swiss.js';
import { FIELD_SIZES } from '../../engine/tournaments/tournament.js';
import { standingsOf } from '../arena/ratings.js';
import type { Game } from '../game.js';
import { callEntrant, withdrawCupCalls } from './calls.js';
import { catchUp, end } from './progress.js';
import { closesAtMs, entrantsOf, type Tournament } from './store.js';

const BYE_NEWS_MS = 10 * MINUTE_MS;

/** Does what is due of a sign-up at `dueMs`: opens its check-in, or draws it. */
export async function tendSignup(tx: Transaction, game: Game, tournament: Tournament, dueMs: number): Promise<void> {
  const nextMs = () => closesAtMs(tournament) - (tournament.startsAt ? tournament.signupMinutes * MINUTE_MS : 0);
  if (nextMs() <= dueMs) {
    if (!tournament.startsAt) return closeSignup(tx, game, tournament);
    // A check-in that opens late, as after downtime, still has its whole length.
    tournament.origin = new Date(dueMs - nextMs() > MINUTE_MS ? dueMs : nextMs());
    tournament.startsAt = null;
    for (const { playerId } of await entrantsOf(tx, tournament.id)) {
      await callEntrant(tx, game, tournament, playerId, { why: 'check-in', byMs: closesAtMs(tournament) });
    }
  }
  tournament.deadline = new Date(nextMs());
}

/** Seeds those who have checked in by rating, and equal ratings by who joined first. With too few it is cancelled. */
export async function closeSignup(tx: Transaction, game: Game, tournament: Tournament): Promise<void> {
  const { guildId, format } = tournament;
  await tx.delete(entrants).where(and(eq(entrants.tournamentId, tournament.id), eq(entrants.isCheckedIn, false)));
  await withdrawCupCalls(tx, tournament);
  const field = await entrantsOf(tx, tournament.id);
  if (field.length < FIELD_SIZES[format][0]) return end(tx, game, tournament, 'cancelled');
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
  const bracket = (format === 'swiss' ? drawSwiss : drawKnockout)(field.length);
  Object.assign(tournament, { status: 'playing', bracket });
  await catchUp(tx, game, tournament);

  const paired = bracket.rounds.flat().flatMap(({ seeds }) => (seeds.includes(null) ? [] : seeds));
  for (const seed of bracket.rounds[0]?.map(winnerOf) ?? []) {
    const idle = seed !== null && !paired.includes(seed) && seeded[seed - 1];
    if (idle) await callEntrant(tx, game, tournament, idle.playerId, { why: 'bye', byMs: game.now() + BYE_NEWS_MS });
  }
}
