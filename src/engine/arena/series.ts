import type { Status } from '../combat/effects.js';
import type { FightEvent } from '../combat/events.js';
import { effectsOfKit, expire, startFight, statusesUsedBy, withdraw } from '../combat/fight.js';
import { duellistAt, type HeroKit, type Side } from '../combat/state.js';
import type { Dice } from '../dice.js';
import { type Duel, forBoth, otherSide, type Pair, SIDES, verdictOf } from './duel.js';

/** What the loser of a game brings to the next, with the statuses that it can lead to. It names nobody. */
export interface Change {
  kit: Omit<HeroKit, 'name' | 'characterId'>;
  statuses: Status[];
}

/** Games won, the one just ended included. */
export function scoreOf(duel: Duel): Pair<number> {
  const { ending, winner } = verdictOf(duel);
  const winners = [...duel.games.map((game) => game.winner), ending === 'knockout' ? winner : null];
  return forBoth((side) => winners.filter((one) => one === side).length);
}

/** A game of a best of three has been fought out, and another is to come. A drawn game counts for nobody. */
export function isBetweenGames(duel: Duel): boolean {
  const { ending } = verdictOf(duel);
  const isFoughtOut = ending === 'knockout' || ending === 'draw';
  return isFoughtOut && duel.bestOf > 1 && Math.max(...scoreOf(duel)) * 2 < duel.bestOf;
}

export function changeTo(kit: HeroKit, statuses: Status[]): Change {
  const { name: _name, characterId: _characterId, ...nameless } = kit;
  return { kit: nameless, statuses: statusesUsedBy(effectsOfKit(kit), statuses) };
}

export function isDuelOver(duel: Duel): boolean {
  return duel.fight.outcome !== null && !isBetweenGames(duel);
}

/** Who may change class and loadout before the next game, and so is the one to start it. Nobody, after a draw. */
export function changerOf(duel: Duel): Side | null {
  const { winner } = verdictOf(duel);
  return winner === null ? null : otherSide(winner);
}

/** The sides that the duel is waiting for. It serves the public view of one too. */
export function awaitedSides(duel: Duel): Side[] {
  if (isDuelOver(duel)) return [];
  if (isBetweenGames(duel)) return SIDES.filter((side) => (changerOf(duel) ?? side) === side);
  return SIDES.filter((side) => {
    const hero = duellistAt(duel.fight, side);
    return !('hasPicked' in hero ? hero.hasPicked : hero.move);
  });
}

/** Both start afresh, but for their habits, which stay on show. */
export function nextGame(duel: Duel, change: Change | null, dice: Dice): void {
  const { fight } = duel;
  const changer = changerOf(duel);
  const heroes = SIDES.map((side) => duellistAt(fight, side));
  const entrants = heroes.map(({ kit, side, seat }) => {
    const { name, characterId } = kit;
    return { kit: change && side === changer ? { ...change.kit, name, characterId } : kit, side, seat };
  });
  // Earlier games' statuses are kept, so that the replay can name them.
  const added = change?.statuses.filter(({ id }) => !fight.statuses.some((known) => known.id === id)) ?? [];
  const statuses = [...fight.statuses, ...added];
  const classIds = forBoth((side) => duellistAt(fight, side).kit.classId);
  duel.games = [...duel.games, { winner: verdictOf(duel).winner, classIds }];
  duel.fight = { ...startFight('duel', entrants, statuses, dice), statuses };
  for (const { side, tactics } of heroes) duellistAt(duel.fight, side).tactics = tactics;
}

/** Time has run out: on a round, or on the loser's choice, who then plays on as they were. */
export function expireDuel(duel: Duel, dice: Dice): FightEvent[] {
  if (!isBetweenGames(duel)) return expire(duel.fight, dice);
  nextGame(duel, null, dice);
  return [];
}

/** Forfeits the whole duel, whatever the score. */
export function leaveDuel(duel: Duel, seat: number, dice: Dice): FightEvent[] {
  if (isBetweenGames(duel)) nextGame(duel, null, dice);
  return withdraw(duel.fight, seat, dice);
}
