import type { Write } from '../../db/writes.js';
import { writeAll } from '../../db/writes.js';
import { type Fight, isHero, isMonster, seatsIn } from '../../engine/combat/state.js';
import { HOUR_MS } from '../../engine/days.js';
import type { Deeds } from '../../engine/goals/achievements.js';
import {
  creditedMonsters,
  defeatedMonsters,
  drawPrize,
  noteDeeds,
  paidWorth,
  payFor,
  victoryWorth,
} from '../../engine/matches/fight-match.js';
import { earnsRewards } from '../../engine/matches/lobby.js';
import { Claims } from '../characters/claims.js';
import { type Sighting, tallyWrites } from '../deeds.js';
import type { Closing, MatchRules } from '../matches/match.js';
import { award } from '../rewards.js';
import { sceneFightWrites } from '../scene/fight-ending.js';
import { monsterRules } from './monster-rules.js';

/** Nobody is kept waiting by a lone player, so only a fight left for this long is taken to be abandoned. */
const ALONE_WAIT_MS = 12 * HOUR_MS;

function sightingsIn({ fighters }: Fight): Sighting[] {
  return fighters.filter(isMonster).map(({ kit, health }) => ({ monsterId: kit.monsterId, isDefeated: health === 0 }));
}

export const fightRules: MatchRules<'fight'> = {
  ...monsterRules<'fight'>((state, events) => noteDeeds(state.deeds, events), ALONE_WAIT_MS),
  async settle({ tx, closing, ...ending }) {
    await writeAll(tx, await payment({ ...ending, db: tx, seats: closing.map(({ seat }) => seat) }));
  },
  payment,
};

/** A victory pays everyone still in the fight, the fallen too. Any other ending only counts what was met and defeated. */
async function payment({ db, game, match, seats, dice }: Closing<'fight'>): Promise<Write[]> {
  const { state } = match;
  const { fight } = state;
  if (state.sceneId) return sceneFightWrites(match.id, fight);
  const heroes = fight.fighters.filter(isHero);
  const party = heroes.map(({ kit }) => kit);
  const isVictory = fight.outcome?.kind === 'won' && fight.outcome.side === 0;
  const defeated = defeatedMonsters(fight).length > 0 ? creditedMonsters(state, dice) : [];
  const worth = victoryWorth(fight, state.isHomemade);
  const credited = new Set<number | null>();
  const claims = new Claims(db, game.catalog);

  for (const hero of heroes.filter(({ seat }) => seat !== null && seats.includes(seat))) {
    const account = await claims.accountOf(hero.kit.characterId);
    if (!account) continue;
    const { character } = account;
    const isCounted = earnsRewards(hero.kit, party);
    const isPaid = isCounted && isVictory && !hero.hasLeft;
    // What is counted for the player is counted once, however many characters they brought.
    const isFirstOfSeat = !credited.has(hero.seat);
    credited.add(hero.seat);
    const victory: Deeds = {
      'fights-won': 1,
      'bosses-defeated': defeated.filter(({ kit }) => kit.isBoss).length,
      'party-wins': Number(seatsIn(fight.fighters).length > 1),
      'close-calls': Number(hero.health > 0 && hero.health * 10 <= hero.kit.maxHealth),
    };
    const isCredited = isPaid && defeated.length > 0;
    const prize = isCredited ? drawPrize(game.catalog, character.level, worth, dice) : null;
    const reward = award(game, account, {
      matchId: match.id,
      reason: 'victory',
      ...payFor(character.level, isPaid ? paidWorth(state) : 0),
      items: prize ? [prize] : [],
      enemiesDefeated: isCounted ? defeated.length : 0,
      deeds: isPaid ? { ...state.deeds[hero.index], ...(isFirstOfSeat && isCredited ? victory : {}) } : {},
      sightings: isFirstOfSeat
        ? sightingsIn(fight).map((seen) => ({ ...seen, isDefeated: seen.isDefeated && isCounted }))
        : [],
    });
    if (isPaid) state.rewards.push(reward);
  }
  return [...claims.writes(), ...tallyWrites(match.guildId, fight.outcome ? defeated.length : 0)];
}
