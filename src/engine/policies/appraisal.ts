import type { Status } from '../combat/effects.js';
import { type Fight, type Fighter, isStanding, type Side } from '../combat/state.js';
import { statusOf } from '../combat/statuses.js';
import { hitChance, paceOf } from './pace.js';

/** Worths in turns, where a turn is what the fighter deals in an average round. */
const TURNS_PER_MANA = 0.015;
const TURNS_PER_ITEM = 0.5;
const TURNS_PER_SILENT_ROUND = 0.25;
/** Mana is worth its full price when the fight has this many rounds left to spend it in. */
const ROUNDS_TO_SPEND_MANA = 4;
/** A lead of this many rounds is worth half a victory. */
const CLEAR_LEAD_ROUNDS = 2;
/** However little health a fighter has left, it takes a whole blow to fell. */
const WASTED_SHARE_OF_BLOW = 0.5;

interface Force {
  members: Fighter[];
  pace: number;
  health: number;
}

/**
 * Scores what a fight may look like a round from now, from -1 (lost) to a little over 1 (won).
 * It treats the rest of the fight as a race in which each side fells its most dangerous enemies first.
 */
export class Appraisal {
  readonly #side: Side;
  readonly #paces: number[];
  /** These three are fixed at the start, so that felling an enemy never lowers the worth of anything else. */
  readonly #sidePaces: [number, number];
  readonly #turnsPerMana: number;
  /** By side, the health of its toughest enemy. */
  readonly #toughest: [number, number];

  constructor(fight: Fight, side: Side) {
    this.#side = side;
    this.#paces = fight.fighters.map((fighter) => (isStanding(fighter) ? paceOf(fight, fighter) : 0));
    const [first, second] = [this.#force(fight, 0), this.#force(fight, 1)];
    this.#sidePaces = [first.pace, second.pace];
    this.#turnsPerMana = TURNS_PER_MANA * Math.min(1, (roundsLeftOf(first, second) - 1) / ROUNDS_TO_SPEND_MANA);
    this.#toughest = [Math.max(...second.members.map(livesOf)), Math.max(...first.members.map(livesOf))];
  }

  score(future: Fight): number {
    const ours = this.#force(future, this.#side);
    const theirs = this.#force(future, this.#side === 0 ? 1 : 0);
    if (ours.members.length === 0) return theirs.members.length === 0 ? 0 : -1;
    // Of two victories prefer the healthier, since health can carry over to the next fight.
    if (theirs.members.length === 0) return 1 + ours.health / (ours.health + 100 * ours.pace);
    const roundsLeft = roundsLeftOf(ours, theirs);
    const lead = this.#strength(future, ours, theirs, roundsLeft) - this.#strength(future, theirs, ours, roundsLeft);
    const leadRounds = lead / (this.#sidePaces[0] * this.#sidePaces[1]);
    return leadRounds / (Math.abs(leadRounds) + CLEAR_LEAD_ROUNDS);
  }

  #pace(future: Fight, fighter: Fighter): number {
    return this.#paces[fighter.index] ?? paceOf(future, fighter);
  }

  /** Unspent mana and items, in turns. */
  #reserveOf({ mana, itemCounts }: Fighter): number {
    return itemCounts.reduce((turns, count) => turns + count * TURNS_PER_ITEM, mana * this.#turnsPerMana);
  }

  #force(future: Fight, side: Side): Force {
    const force: Force = { members: [], pace: 0, health: 0 };
    for (const fighter of future.fighters) {
      if (fighter.side !== side || !isStanding(fighter)) continue;
      force.members.push(fighter);
      force.pace += this.#pace(future, fighter);
      force.health += livesOf(fighter);
    }
    return force;
  }

  /** The damage that a side would deal before it is gone, times its enemy's pace. */
  #strength(future: Fight, force: Force, enemy: Force, roundsLeft: number): number {
    const incoming = enemy.pace / force.members.length;
    const spareDamage = (WASTED_SHARE_OF_BLOW * enemy.pace) / enemy.members.length;
    const members = force.members.map((fighter) => ({
      pace: this.#pace(future, fighter),
      health: staminaOf(future, fighter, incoming, roundsLeft) + spareDamage,
      turns: extraTurnsOf(future, fighter, roundsLeft, this.#toughest[fighter.side] / this.#pace(future, fighter)),
      reserve: this.#reserveOf(fighter) * this.#sidePaces[fighter.side === 0 ? 1 : 0],
    }));
    if (members.length > 1) members.sort((a, b) => a.health * b.pace - b.health * a.pace);
    let endured = 0;
    let strength = 0;
    for (const { pace, health, turns, reserve } of members) {
      endured += health;
      strength += pace * (endured + turns * enemy.pace + reserve);
    }
    return strength;
  }
}

function roundsLeftOf(first: Force, second: Force): number {
  return Math.max(1, Math.min(first.health / second.pace, second.health / first.pace));
}

function livesOf({ kit, health, revivesUsed }: Fighter): number {
  return kit.kind === 'monster' ? health + (kit.revives - revivesUsed) * kit.maxHealth : health;
}

/** Health, give or take what statuses will cost or save. */
function staminaOf(fight: Fight, fighter: Fighter, incoming: number, roundsLeft: number): number {
  let stamina = livesOf(fighter);
  for (const held of fighter.statuses) {
    const status = statusOf(fight, held.id);
    const rounds = roundsOfUse(status, held.rounds, roundsLeft);
    if (status.amountIs === 'damage') stamina -= held.amount * rounds;
    if (status.amountIs === 'healing') stamina += Math.min(held.amount * rounds, fighter.kit.maxHealth);
    if (status.amountIs === 'shield') stamina += Math.min(held.amount, incoming * rounds);
    const shareTaken = ((status.takenPercent ?? 100) / 100) * hitChance(status.dodgesUpTo);
    stamina += incoming * rounds * (1 - shareTaken);
  }
  return Math.max(0, stamina);
}

/**
 * What statuses add to a fighter's attacks. What is saved for one blow counts only as far as an enemy needs it, or an
 * invisible hero would hoard it against monsters that any blow would fell.
 */
function extraTurnsOf(fight: Fight, fighter: Fighter, roundsLeft: number, turnsToFellToughest: number): number {
  let turns = 0;
  let saved = 0;
  for (const held of fighter.statuses) {
    const status = statusOf(fight, held.id);
    const rounds = roundsOfUse(status, held.rounds, roundsLeft);
    const critical = ((20 - (status.criticalFrom ?? 20)) / 20) * (fighter.kit.criticalPercent / 100 - 1);
    const gain = rounds * (((status.dealtPercent ?? 100) / 100) * hitChance(status.missesUpTo) * (1 + critical) - 1);
    if (status.endsOn === 'attacking') saved += gain;
    else turns += gain;
    if (status.stuns) turns -= 1;
    if (status.silences) turns -= rounds * TURNS_PER_SILENT_ROUND;
    for (const effect of status.whenHit ?? []) {
      if (effect.kind === 'damage') turns += (rounds * (effect.percent ?? 0)) / 100;
    }
  }
  return turns + Math.min(saved, Math.max(0, turnsToFellToughest - 1));
}

function roundsOfUse(status: Status, rounds: number, roundsLeft: number): number {
  return Math.min(rounds, status.endsOn ? 1 : roundsLeft);
}
