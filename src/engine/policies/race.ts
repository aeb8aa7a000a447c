import { pastArmor } from '../combat/damage.js';
import { percentOf } from '../combat/effects.js';
import { pressurePercent } from '../combat/round.js';
import { duellistAt, type Fight, type Fighter, type HeroKit } from '../combat/state.js';
import { statusOf } from '../combat/statuses.js';
import { hitChance } from './pace.js';

/** Worths are in blows, where a blow is an average move that lands: this many basic attacks. */
const ATTACKS_A_BLOW = 1.45;
const BLOWS_A_ROUND = 0.6;
const FULL_MANA_BLOWS = 0.5;
const SILENT_ROUND_BLOWS = 0.15;
const STUN_BLOWS = 1.2;
export const SHAKEN_BLOWS = 0.3;
/** Mana is worth its full price when the duel has this many rounds left to spend it in. */
const ROUNDS_TO_SPEND_MANA = 3;
/** However far ahead, a duel is not won until it is. */
const SUREST_LEAD = 0.92;

/** How a duel stands at the end of a round, or a change in that. */
export interface Position {
  first: number;
  second: number;
  /** What mana and statuses add for the first side, in blows. */
  edge: number;
}

/** Weighs what a duel may look like when this round ends, as a race in which each side needs so many more blows. */
export class Race {
  /** What each side takes from a blow. */
  readonly #blows: [number, number];
  readonly #roundsLeft: number;

  constructor(fight: Fight) {
    const [first, second] = [duellistAt(fight, 0), duellistAt(fight, 1)];
    const blow = (from: HeroKit, to: HeroKit) => Math.max(1, pastArmor(to, Math.floor(from.attack * ATTACKS_A_BLOW)));
    this.#blows = [blow(second.kit, first.kit), blow(first.kit, second.kit)];
    this.#roundsLeft = Math.min(first.health / this.#blows[0], second.health / this.#blows[1]) / BLOWS_A_ROUND;
  }

  positionOf(fight: Fight): Position {
    const [first, second] = [duellistAt(fight, 0), duellistAt(fight, 1)];
    const edge = this.#reserveOf(fight, first) - this.#reserveOf(fight, second);
    return { first: healthLeft(fight, first), second: healthLeft(fight, second), edge };
  }

  /** From -1, when the second side has won, to 1. */
  score(first: number, second: number, edge: number): number {
    const [own, other] = [first / this.#blows[0], second / this.#blows[1]];
    if (own <= 0 || other <= 0) return own > 0 ? 1 : other > 0 ? -1 : 0;
    return SUREST_LEAD * Math.tanh((own - other + edge) / Math.sqrt(own + other + 1));
  }

  #reserveOf(fight: Fight, { kit, side, mana, statuses }: Fighter<HeroKit>): number {
    const manaShare = Math.min(1, (mana + kit.manaPerRound) / kit.maxMana);
    let blows = manaShare * FULL_MANA_BLOWS * Math.min(1, this.#roundsLeft / ROUNDS_TO_SPEND_MANA);
    for (const held of statuses) {
      const status = statusOf(fight, held.id);
      const rounds = Math.min(held.rounds - 1, status.endsOn ? 1 : this.#roundsLeft);
      const amount = held.amount / this.#blows[side];
      if (status.amountIs === 'damage') blows -= amount * rounds;
      if (status.amountIs === 'healing') blows += amount * rounds;
      if (status.amountIs === 'shield') blows += amount * (1 - (1 - BLOWS_A_ROUND) ** rounds);
      const critical = ((20 - (status.criticalFrom ?? 20)) / 20) * (kit.criticalPercent / 100 - 1);
      const dealt = ((status.dealtPercent ?? 100) / 100) * hitChance(status.missesUpTo) * (1 + critical);
      const taken = ((status.takenPercent ?? 100) / 100) * hitChance(status.dodgesUpTo);
      blows += rounds * BLOWS_A_ROUND * (dealt - taken);
      if (status.stuns) blows -= Math.min(1, rounds) * STUN_BLOWS;
      if (status.silences) blows -= rounds * SILENT_ROUND_BLOWS;
      for (const effect of status.whenHit ?? []) {
        if (effect.kind === 'damage') blows += (rounds * BLOWS_A_ROUND * (effect.percent ?? 0)) / 100 / ATTACKS_A_BLOW;
      }
    }
    return blows;
  }
}

/** After what the end of the round gives and takes. */
function healthLeft(fight: Fight, { health, kit, statuses }: Fighter): number {
  let left = health - percentOf(kit.maxHealth, pressurePercent(fight));
  for (const { id, amount } of statuses) {
    const { amountIs } = statusOf(fight, id);
    left += amountIs === 'damage' ? -amount : amountIs === 'healing' ? amount : 0;
  }
  return left;
}
