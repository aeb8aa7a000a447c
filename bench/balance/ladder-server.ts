import { afterIdling } from '../../src/engine/arena/rating.js';
import {
  type Contender,
  isEstablished,
  isProof,
  NEWCOMER,
  PLACEMENT_DUELS,
  REPEAT_DAYS,
  rankOf,
  rateDuel,
} from '../../src/engine/arena/rating-policy.js';
import type { Contest, DuelResult } from '../../src/engine/arena/tally.js';

interface Counted {
  opponent: Account;
  result: DuelResult;
  contest: Contest;
  day: number;
  isProof: boolean;
}

/** A simulated player, with what the game's tables would hold about them. */
export class Account {
  readonly counted: Counted[] = [];
  #standing = NEWCOMER;

  constructor(readonly skill = 1500) {}

  on(day: number): Contender {
    const idleDays = day - (this.counted.at(-1)?.day ?? day);
    const fought = this.counted.filter(({ contest }) => contest === 'fought');
    const beaten = opponentsIn(fought.filter((duel) => duel.isProof));
    return {
      standing: { ...afterIdling(this.#standing, idleDays), idleDays, beaten },
      isEstablished: isEstablished({ duels: fought.length, opponents: opponentsIn(fought) }),
    };
  }

  record(duel: Omit<Counted, 'isProof'>, own: Contender, other: Contender): void {
    const { opponent, result, contest, day } = duel;
    const repeats = this.counted.filter(
      (past) =>
        past.opponent === opponent &&
        past.result === result &&
        past.contest === contest &&
        past.day > day - REPEAT_DAYS,
    ).length;
    const { after, share } = rateDuel(own, other, { result, contest, repeats });
    if (share === 0) return;
    this.#standing = after;
    this.counted.push({ ...duel, isProof: isProof(other, duel) });
  }
}

export function beat(winner: Account, loser: Account, day: number, contest: Contest = 'fought'): void {
  const [winning, losing] = [winner.on(day), loser.on(day)];
  winner.record({ opponent: loser, result: 'won', contest, day }, winning, losing);
  loser.record({ opponent: winner, result: 'lost', contest, day }, losing, winning);
}

/** The leaderboard's order, best first. */
export function ranked(accounts: Account[], day: number): Account[] {
  const ranks = accounts.map((account) => ({ account, ...rankOf(account.on(day).standing) }));
  const isPlaced = ({ duels }: { duels: number }) => Number(duels >= PLACEMENT_DUELS);
  return ranks.sort((a, b) => isPlaced(b) - isPlaced(a) || b.score - a.score).map(({ account }) => account);
}

function opponentsIn(duels: Counted[]): number {
  return new Set(duels.map(({ opponent }) => opponent)).size;
}
