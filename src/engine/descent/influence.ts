import type { Item } from '../character/items.js';
import type { Trait } from '../character/traits.js';
import { type Effect, type Modifiers, percentOf, triggersOf } from '../combat/effects.js';

/** What is counted over a whole run. `sixes` and `pushes` are those of rolls that passed. */
export interface Tally {
  fights: number;
  challenges: number;
  sixes: number;
  pushes: number;
}

/** `gold` is the purse, in ordinary fights' worth. */
export const MEASURES = ['fights', 'challenges', 'sixes', 'pushes', 'gold', 'relics'] as const;

/** `percent` more damage dealt, or less taken, for each one so far, up to `most`. */
export interface Growth {
  per: (typeof MEASURES)[number];
  gain: 'dealt' | 'taken';
  percent: number;
  most: number;
}

/** These multiply, and 100 changes nothing. */
export const SCALES = [
  'healthPercent',
  'monsterHealthPercent',
  'goldPercent',
  'campPercent',
  'failurePercent',
  'pushPercent',
] as const;

/** These add up. */
export const SHIFTS = [
  'criticalBonus',
  'haste',
  'breather',
  'rest',
  'potions',
  'guards',
  'ambush',
  'difficulty',
  'luckPerFight',
  'healOnPass',
  'choices',
] as const;

export type Scale = (typeof SCALES)[number];
export type Shift = (typeof SHIFTS)[number];

/** A relic or a twist: something that changes the rules of a run. */
export interface Influence extends Partial<Record<Scale | Shift, number>> {
  id: string;
  name: string;
  emoji: string;
  description: string;
  /** A perk for every hero, for every monster, and for a floor's boss. */
  heroes?: Modifiers;
  monsters?: Modifiers;
  bosses?: Modifiers;
  /** Dice for the pools of these traits, or of all. */
  dice?: number;
  traits?: Trait[];
  /** An item that every hero can use this many times on each floor. */
  use?: NonNullable<Item['use']> & { charges: number };
  grows?: Growth;
}

export interface Relic extends Influence {
  /** The id of the relic that this one is a piece of. */
  set?: string;
  /** It is never offered, and joins a run that holds this many of its pieces. */
  pieces?: number;
}

export interface Twist extends Influence {
  /** It holds from this level of ascension up, and is never a week's twist. */
  ascension?: number;
}

/** What a quest holds when it is a floor of a descent. */
export interface Floor {
  runId: number;
  /** From 1. */
  number: number;
  ascension: number;
  week: number | null;
  /** With the sets that they complete. */
  relics: Relic[];
  twists: Twist[];
  tally: Tally;
  /** What the landing below offers, and the sets that those relics or the held ones are pieces of. */
  draft: Relic[];
  sets: Relic[];
}

type Under = { descent?: Pick<Floor, 'relics' | 'twists'> };

/** None, in an ordinary quest. */
export function influencesOn({ descent }: Under): Influence[] {
  return descent ? [...descent.relics, ...descent.twists] : [];
}

export function scaled(run: Under, scale: Scale, value: number): number {
  return influencesOn(run).reduce((total, influence) => percentOf(total, influence[scale] ?? 100), value);
}

export function shifted(run: Under, shift: Shift, value = 0): number {
  return influencesOn(run).reduce((total, influence) => total + (influence[shift] ?? 0), value);
}

export function effectsOf({ heroes = {}, monsters = {}, bosses = {}, use }: Influence): Effect[] {
  return [...[heroes, monsters, bosses].flatMap(triggersOf), ...(use?.effects ?? [])];
}

/** The ids of the statuses that it does more against. */
export function statusesWantedBy(influence: Influence): string[] {
  const { heroes, monsters, bosses } = influence;
  return [
    ...[heroes, monsters, bosses].flatMap((perk) => perk?.exploits?.status ?? []),
    ...effectsOf(influence).flatMap((effect) => (effect.kind === 'damage' && effect.combo?.status) || []),
  ];
}
