import { hash } from 'node:crypto';
import type { Catalog } from '../../src/engine/catalog.js';
import { type Build, heroEntrant } from '../../src/engine/character/hero.js';
import { startFight } from '../../src/engine/combat/fight.js';
import type { Entrant, Fight, MonsterKit } from '../../src/engine/combat/state.js';
import { type Dice, pickOne } from '../../src/engine/dice.js';
import { type Policy, playOut, quickDice, typicalBuild } from '../../src/engine/policies/index.js';

/** Results from the point of view of one side. */
export class Tally {
  wins = 0;
  draws = 0;
  readonly lengths: number[] = [];

  add({ outcome, round }: Fight, side: number): void {
    if (outcome?.kind === 'won' && outcome.side === side) this.wins++;
    if (outcome?.kind === 'draw') this.draws++;
    this.lengths.push(round);
  }

  get winPercent(): number {
    return (100 * this.wins) / this.lengths.length;
  }

  /** A draw counts as half a win, so that the two sides add up to 100. */
  get scorePercent(): number {
    return (100 * (this.wins + this.draws / 2)) / this.lengths.length;
  }
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? 0;
}

export function mean(values: number[]): number {
  return values.reduce((total, value) => total + value, 0) / values.length;
}

/** Fights with different labels are independent; those with the same label and number roll the same dice. */
export function seedOf(...label: (string | number)[]): number {
  return Number.parseInt(hash('sha256', label.join(':')).slice(0, 8), 16);
}

export function diceFor(seed: number, fightNumber: number): { dice: Dice; chance: Dice } {
  return { dice: quickDice(seed + 2 * fightNumber), chance: quickDice(seed + 2 * fightNumber + 1) };
}

export interface Hunts {
  fights: number;
  seed: number;
  party: (dice: Dice) => Build[];
  monsters: (dice: Dice) => MonsterKit[];
  policy: Policy;
  afterEach?: (fight: Fight) => void;
}

export function playHunts(catalog: Catalog, { fights, seed, party, monsters, policy, afterEach }: Hunts): Tally {
  const tally = new Tally();
  for (let number = 0; number < fights; number++) {
    const { dice, chance } = diceFor(seed, number);
    const entrants: Entrant[] = [
      ...party(dice).map((build, seat) => heroEntrant(catalog, build, { side: 0, seat })),
      ...monsters(dice).map((kit): Entrant => ({ kit, side: 1 })),
    ];
    const fight = playOut(startFight('monsters', entrants, catalog.statuses, dice), () => policy, dice, chance);
    tally.add(fight, 0);
    afterEach?.(fight);
  }
  return tally;
}

/** Typical characters whose classes are drawn afresh for each fight, repeats allowed. */
export function randomParty(catalog: Catalog, size: number, level: number): Hunts['party'] {
  const builds = catalog.classes.map(({ id }) => typicalBuild(catalog, id, level));
  return (dice) => Array.from({ length: size }, () => pickOne(builds, dice));
}
