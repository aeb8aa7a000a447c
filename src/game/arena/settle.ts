import { eq } from 'drizzle-orm';
import { ledger, pairings } from '../../db/schema/index.js';
import { contestOf, type Duel, forBoth, SIDES, verdictOf } from '../../engine/arena/duel.js';
import { type Fight, fighterAt, type HeroKit, isHero, type Side } from '../../engine/combat/state.js';
import type { Deeds } from '../../engine/goals/achievements.js';
import { changeGold } from '../books.js';
import { findCharacter } from '../characters/store.js';
import { recordDeeds } from '../deeds.js';
import type { Settlement } from '../matches/match.js';
import { recordResult, tallyOf } from './history.js';
import { applyRatings } from './ratings.js';

/** Everything that follows from a duel's end, in the transaction that ends it. */
export async function settleDuel(settlement: Settlement<'duel'>): Promise<void> {
  const { tx, game, match, closing } = settlement;
  const { guildId, state: duel } = match;
  const { fight, terms } = duel;
  const { winner, ending } = verdictOf({ fight });
  await payWagers(settlement);
  if (terms.kind === 'tournament')
    await tx.update(pairings).set({ isOver: true, winner }).where(eq(pairings.matchId, match.id));
  if (ending === 'void') return;

  const [first, second] = forBoth((side) => {
    const playerId = closing.find(({ seat }) => seat === side)?.playerId;
    const { characterId, classId } = kitAt(fight, side);
    return playerId ? { playerId, characterId, classId } : null;
  });
  if (first && second && guildId && terms.kind !== 'spar') {
    if (terms.kind === 'rated') {
      duel.ratings = await applyRatings(tx, game, { guildId, season: terms.season }, [first, second], fight);
    }
    await recordResult(tx, game, match, { guildId, kind: terms.kind }, [first, second]);
    duel.headToHead = await tallyOf(tx, { guildId, playerId: first.playerId, rivalId: second.playerId });
  }
  if (contestOf(duel) === 'conceded') return;
  for (const side of SIDES) {
    const playerId = [first, second][side]?.playerId;
    const earned = playerId ? await recordDeeds(tx, game, playerId, deedsOf(duel, side, winner === side)) : [];
    duel.achievements[side] = earned.map(({ id, name, title }) => ({ id, name, title }));
  }
}

async function payWagers({ tx, game, match }: Settlement<'duel'>): Promise<void> {
  const { fight, wager } = match.state;
  if (wager === 0) return;
  const { winner } = verdictOf({ fight });
  const payment =
    winner === null
      ? ({ amount: wager, reason: 'wager-returned', matchId: match.id } as const)
      : ({ amount: 2 * wager, reason: 'wager-won', matchId: match.id } as const);
  for (const side of winner === null ? SIDES : [winner]) {
    const { characterId } = kitAt(fight, side);
    if (characterId !== null && (await findCharacter(tx, characterId))) {
      await changeGold(tx, game, { ...payment, characterId });
    } else {
      // A deleted character's share leaves the game with it, but is booked, so that the wagers still add up.
      await tx.insert(ledger).values({ ...payment, at: new Date(game.now()) });
    }
  }
}

function deedsOf({ terms, deeds }: Duel, side: Side, hasWon: boolean): Deeds {
  const wins = Number(hasWon);
  if (terms.kind === 'spar') return { ...deeds[side], 'spars-won': wins };
  return { ...deeds[side], 'duels-played': 1, 'duels-won': wins, 'rated-duels-won': terms.kind === 'rated' ? wins : 0 };
}

function kitAt(fight: Fight, side: Side): HeroKit {
  const fighter = fighterAt(fight, side);
  if (!isHero(fighter)) throw new TypeError('A duel holds only heroes');
  return fighter.kit;
}
