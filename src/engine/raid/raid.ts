import type { Status } from '../combat/effects.js';
import type { Part, RaidBoss } from './boss.js';
import { openingHealth, PAR } from './size.js';

export const RAID_DAYS = 7;
export const SORTIES_A_DAY = 3;
export const MAX_SORTIES_HELD = 6;
/** Of the boss's health. */
const PART_PERCENT = 6;

/** What a server shares for a week. The functions here change it in place. */
export interface Raid {
  boss: RaidBoss;
  /** Those that the boss needs, which its pack may not outlast. */
  statuses: Status[];
  /** Scales its health, as a percentage. */
  temper: number;
  /** The size that the week before suggests. */
  expected: number;
  /** How many have made a sortie that counts. */
  heads: number;
  health: number;
  /** It may pass `health`, since sorties that were under way at the killing blow still count. */
  damage: number;
  partsBroken: number;
  /** To the first part that is not broken. */
  partDamage: number;
  /** How many of each of the boss's works wait to be taken up. */
  works: number[];
  outcome: 'won' | 'lost' | null;
}

/** What one hero brings back from a sortie. */
export interface Merit {
  damage: number;
  /** The share of `damage` that a part took. */
  partDamage: number;
  /** Health restored, blows guarded or soaked up, and works left. It is worth as much as damage. */
  support: number;
  /** Indexes into the boss's works. */
  works: number[];
}

export function newRaid(facts: Pick<Raid, 'boss' | 'statuses' | 'temper' | 'expected'>): Raid {
  const health = openingHealth({ ...facts, heads: 0 });
  const works = facts.boss.works.map(() => 0);
  return { ...facts, heads: 0, health, damage: 0, partsBroken: 0, partDamage: 0, works, outcome: null };
}

export function healthLeft({ health, damage }: Pick<Raid, 'health' | 'damage'>): number {
  return Math.max(0, health - damage);
}

export function phaseOf(raid: Raid): RaidBoss['phases'][number] | undefined {
  return raid.boss.phases.findLast(({ belowPercent }) => healthLeft(raid) * 100 < raid.health * belowPercent);
}

export function exposedPart({ boss, partsBroken }: Raid): Part | undefined {
  return boss.parts[partsBroken];
}

export function partHealth({ health }: Raid): number {
  return Math.ceil((health * PART_PERCENT) / 100);
}

/** One of each work that waits, as indexes into the boss's. */
export function takeUpWorks(raid: Raid): number[] {
  const taken = raid.works.flatMap((waiting, index) => (waiting > 0 ? index : []));
  raid.works = raid.works.map((waiting) => Math.max(0, waiting - 1));
  return taken;
}

/** Adds a hero's sortie, which was fought when `partsBroken` parts were broken, and says what it brought about. */
export function strike(raid: Raid, merit: Merit, partsBroken: number): { hasBroken: boolean; hasSlain: boolean } {
  if (raid.outcome !== 'lost') raid.damage += merit.damage;
  if (raid.outcome) return { hasBroken: false, hasSlain: false };
  raid.works = raid.works.map((waiting, index) => waiting + Number(merit.works.includes(index)));
  const isOnPart = partsBroken === raid.partsBroken && merit.partDamage > 0;
  if (isOnPart) raid.partDamage += merit.partDamage;
  const hasBroken = isOnPart && raid.partDamage >= partHealth(raid);
  if (hasBroken) Object.assign(raid, { partsBroken: partsBroken + 1, partDamage: 0 });
  if (healthLeft(raid) === 0) raid.outcome = 'won';
  return { hasBroken, hasSlain: raid.outcome === 'won' };
}

/** A raider's sorties as of their latest, on a day of the raid counted from 0. */
export interface Allowance {
  day: number;
  held: number;
}

export function sortiesHeld(day: number, { day: since, held }: Allowance = { day: -1, held: 0 }): number {
  return Math.min(MAX_SORTIES_HELD, held + SORTIES_A_DAY * (Math.min(day, RAID_DAYS - 1) - since));
}

/** What a sortie at par pays, where an ordinary fight is 100. More would make a second server or account worth having. */
export const SORTIE_WORTH = { won: 100, lost: 60 };
/** A victory's prize takes this many sorties at par. */
export const PRIZE_SORTIES = 3;

export function payOf(outcome: 'won' | 'lost', raider: { sorties: number; damage: number; support: number }) {
  const atPar = Math.min(raider.sorties, (raider.damage + raider.support) / PAR);
  return { worth: Math.floor(atPar * SORTIE_WORTH[outcome]), hasPrize: outcome === 'won' && atPar >= PRIZE_SORTIES };
}
