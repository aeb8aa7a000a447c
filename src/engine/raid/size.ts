import { percentOf } from '../combat/effects.js';
import type { Dice } from '../dice.js';

/** The damage of a fair sortie, for one hero. */
export const PAR = 300;
/** For this many days the boss grows with each new raider. Then it is cut to the turnout, and stays so. */
export const MUSTER_DAYS = 3;
/** Only this many of a raider's sorties size the boss, so whatever the keen add is all gain. */
export const MUSTER_SORTIES = 5;
/** The boss's health for each point of turnout. */
const WEEK_PERCENT = 245;
const SHARE = percentOf(PAR * MUSTER_SORTIES, WEEK_PERCENT);
/** Staying away from the muster shrinks the boss no further than this share of the week before. */
const LEAST_PERCENT = 33;

/** A large server's luck evens out, so without this it would win every week or none. */
export const TEMPER = { least: 80, most: 120 };

interface Effort {
  sorties: number;
  damage: number;
}

type Sizing = { temper: number; expected: number };

export function rollTemper(dice: Dice): number {
  return TEMPER.least - 1 + dice.roll(TEMPER.most - TEMPER.least + 1);
}

/** What a week's raiders suggest for the next. */
export function expectedOf(raiders: Effort[]): number {
  return raiders.reduce((total, { damage }) => total + Math.min(damage, SHARE), 0);
}

export function openingHealth({ temper, expected, heads }: Sizing & { heads: number }): number {
  return percentOf(Math.max(expected, SHARE * Math.max(1, heads)), temper);
}

/** A raider adds no more than they have dealt, so neither a beginner nor one who flees on purpose is a burden. */
export function musteredHealth(raid: Sizing & { damage: number }, raiders: Effort[]): number {
  const turnoutOf = ({ sorties, damage }: Effort) => Math.min(damage, PAR * Math.min(sorties, MUSTER_SORTIES));
  const turnout = raiders.reduce((total, raider) => total + turnoutOf(raider), 0);
  const size = Math.max(percentOf(turnout, WEEK_PERCENT), percentOf(raid.expected, LEAST_PERCENT), SHARE);
  // The killing blow is always somebody's.
  return Math.max(percentOf(size, raid.temper), raid.damage + 1);
}
