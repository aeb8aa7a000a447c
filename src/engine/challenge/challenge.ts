import type { Trait } from '../character/traits.js';

export const MAX_DIFFICULTY = 20;
/** The longest description, success, failure or afterwards text. */
export const MAX_CHALLENGE_TEXT = 500;
/** The same, when it is written in a form. */
export const MAX_FORM_TEXT = 1000;
/** The most dice that a situation gives or takes away. */
export const MAX_SITUATION_DICE = 5;
export const MAX_REASON = 60;

/** One way to tackle a challenge. */
export interface Approach {
  trait: Trait;
  /** The successes needed. */
  difficulty: number;
  /** What the character does, short enough for a button: "Force the door". */
  label?: string;
  success: string;
  failure: string;
}

/** Flat, so that a spreadsheet row is one: its own fields are its first approach. */
export interface Challenge extends Approach {
  id: string;
  title?: string;
  description: string;
  /** An approach with another trait. The texts that it leaves out are the first's. */
  second?: Pick<Approach, 'trait'> & Partial<Approach>;
  /** The dungeons that it belongs in; any when empty. */
  themes: string[];
  /** The id of the item that the first success gives. */
  item?: string;
  /** Shown on every try once the item is taken. */
  afterwards?: string;
}

export type RewardChallenge = Challenge & { item: string; afterwards: string };

export function approachesOf({ trait, difficulty, label, success, failure, second }: Challenge): Approach[] {
  const first = { trait, difficulty, label, success, failure };
  if (!second) return [first];
  return [
    first,
    {
      trait: second.trait,
      difficulty: second.difficulty ?? difficulty,
      label: second.label,
      success: second.success ?? success,
      failure: second.failure ?? failure,
    },
  ];
}

export function hasReward(challenge: Challenge): challenge is RewardChallenge {
  return challenge.item !== undefined && challenge.afterwards !== undefined;
}

export function fitsTheme({ themes }: { themes: readonly string[] }, theme: string): boolean {
  return themes.length === 0 || themes.includes(theme);
}
