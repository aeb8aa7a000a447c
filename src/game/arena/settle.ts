import { eq } from 'drizzle-orm';
import { duelResults, ledger, pairings } from '../../db/schema/index.js';
import { contestOf, firstClassOf, forBoth, otherSide, type Pair, SIDES, verdictOf } from '../../engine/arena/duel.js';
import { isAway } from '../../engine/combat/fight.js';
import { duellistAt, type Side } from '../../engine/combat/state.js';
import type { Deeds } from '../../engine/goals/achievements.js';
import { changeGold } from '../books.js';
import { findCharacter } from '../characters/store.js';
import { recordDeeds } from '../deeds.js';
import type { Settlement } from '../matches/match.js';
import { tallyOf } from './history.js';
import { applyRatings, type Part } from './ratings.js';
import { seasonNow } from './seasons.js';

/** Everything that follows from a duel's end, in the transaction that ends it. */
export async function settleDuel(settlement: Settlement<'duel'>): Promise<void> {
  const { tx, game, match, closing } = settlement;
  const { state: duel } = match;
  const { winner, ending } = verdictOf(duel);
  const contest = contestOf(duel);
  await payWagers(settlement);
  if (duel.terms.kind === 'tournament') {
    const isDeserted = duel.fight.fighters.every(isAway);
    const noWinner = ending === 'draw' ? ending : isDeserted ? 'deserted' : 'ended';
    const result = {
      isOver: true,
      winner,
      noWinner: winner === null ? noWinner : null,
      isFought: contest === 'fought',
    } as const;
    const told = await tx.update(pairings).set(result).where(eq(pairings.matchId, match.id)).returning();
    if (told.length === 0) duel.isCupCancelled = true;
  }
  if (ending === 'void') return;

  const playerIds = forBoth((side) => closing.find(({ seat }) => seat === side)?.playerId);
  if (playerIds[0] && playerIds[1]) await recordResult(settlement, [playerIds[0], playerIds[1]]);
  // A custom character can be made to win or to lose at will, so a duel with one earns neither side a title.
  if (contest === 'conceded' || SIDES.some((side) => duellistAt(duel.fight, side).kit.isCustom)) return;
  for (const side of SIDES) {
    const playerId = playerIds[side];
    if (!playerId) continue;
    const earned = await recordDeeds(tx, game, { playerId, custom: null }, deedsOf(match, side, winner === side));
    duel.achievements[side] = earned.map(({ id, name, title }) => ({ id, name, title }));
  }
}

/** Rates the duel if it is a rated one, and puts it into both players' history. */
async function recordResult({ tx, game, match }: Settlement<'duel'>, playerIds: Pair<string>): Promise<void> {
  const { id: matchId, guildId, state: duel } = match;
  const { terms, wager, fight } = duel;
  if (!guildId || terms.kind === 'spar') return;
  const { winner, ending } = verdictOf(duel);
  const parts = forBoth(
    (side): Part => ({
      playerId: playerIds[side],
      opponentId: playerIds[otherSide(side)],
      characterId: duellistAt(fight, side).kit.characterId,
      result: winner === null ? 'drawn' : winner === side ? 'won' : 'lost',
      contest: contestOf(duel),
    }),
  );
  // Or a player who is losing a slow duel could drag it out until its season no longer mattered.
  const season = terms.kind === 'rated' && (match.pace === 'slow' ? await seasonNow(tx, game, guildId) : terms.season);
  const rated = season === false ? null : await applyRatings(tx, game, { guildId, season }, parts);
  duel.ratings = rated && forBoth((side) => rated[side].change);
  const at = new Date(game.now());
  await tx.insert(duelResults).values(
    SIDES.map((side) => ({
      ...{ guildId, matchId, kind: terms.kind, ending, wager, at },
      ...parts[side],
      ...rated?.[side].kept,
      opponentCharacterId: parts[otherSide(side)].characterId,
      opponentClassId: firstClassOf(duel, otherSide(side)),
    })),
  );
  duel.headToHead = await tallyOf(tx, { guildId, playerId: playerIds[0], rivalId: playerIds[1] });
}

async function payWagers({ tx, game, match }: Settlement<'duel'>): Promise<void> {
  const { fight, wager } = match.state;
  if (wager === 0) return;
  const { winner } = verdictOf(match.state);
  const payment =
    winner === null
      ? ({ amount: wager, reason: 'wager-returned', matchId: match.id } as const)
      : ({ amount: 2 * wager, reason: 'wager-won', matchId: match.id } as const);
  for (const side of winner === null ? SIDES : [winner]) {
    const { characterId } = duellistAt(fight, side).kit;
    if (characterId !== null && (await findCharacter(tx, characterId))) {
      await changeGold(tx, game, { ...payment, characterId });
    } else {
      // A deleted character's share leaves the game with it, but is booked, so that the wagers still add up.
      await tx.insert(ledger).values({ ...payment, at: new Date(game.now()) });
    }
  }
}

function deedsOf({ pace, state: { terms, deeds } }: Settlement<'duel'>['match'], side: Side, hasWon: boolean): Deeds {
  const wins = Number(hasWon);
  if (terms.kind === 'spar') return { ...deeds[side], 'spars-won': wins };
  return {
    ...deeds[side],
    'duels-played': 1,
    'duels-won': wins,
    'slow-duels-won': pace === 'slow' ? wins : 0,
    'rated-duels-won': terms.kind === 'rated' ? wins : 0,
  };
}
