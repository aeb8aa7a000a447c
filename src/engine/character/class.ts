import type { Action, DamageType, Effect, Tactic } from '../combat/effects.js';
import type { Mitigation } from '../combat/state.js';
import type { Growth } from './levels.js';
import type { TraitLevels } from './traits.js';

export const SLOT_COUNT = 3;
/** Given in place of an ability, it empties the slot. */
export const NO_ABILITY = 'none';

export interface CharacterClass {
  id: string;
  name: string;
  emoji: string;
  icon: string;
  description: string;
  /** Classes are offered from the lowest up, and those without one last. */
  complexity?: number;
  offenseName: string;
  /** Left out by a class that has no defense. */
  defenseName?: string;
  health: Growth;
  offense: Growth;
  defense: Growth;
  mana: number;
  manaPerRound: number;
  /** The basic attack is `offense × multiplier + bonus`. */
  attack: { multiplier: number; bonus: number; type: DamageType };
  mitigation: Mitigation;
  criticalPercent: number;
  /** Its health in a duel, which is what keeps the classes level there. */
  arena?: { health: Growth };
  traits: TraitLevels;
  /** Ability ids for the slots of a new character. */
  starters: string[];
  customStartsEmpty?: boolean;
  swapsInFight?: boolean;
  /** Names to suggest to a new player. */
  names: string[];
}

/**
 * Lets the player set the power of an ability's first damage effect, as a figure or as a multiple of the attack.
 * The ability's `mana` is then the cost of a blow as strong as the attack, and the cost grows with the square.
 */
export interface Dial {
  kind: 'damage' | 'multiplier';
  /** The power when none is set, and the cap, as shares of the attack. */
  defaultPercent: number;
  maxPercent: number;
  /** A multiplier is also capped at 1, plus 1 for each this much offense. */
  offensePerStep?: number;
}

export interface Ability extends Action {
  class: string;
  level: number;
  dial?: Dial;
  /** Its line in table play, where `{power}` stands for the power. */
  tableLine?: string;
  /** How it differs in a duel. `percent` replaces that of the first effect that has one. */
  arena?: { tactic?: Tactic; percent?: number; mana?: number; cooldown?: number; effects?: Effect[] };
}

/** A `null` power follows the character as it grows. */
export type Slot = { ability: string; power: number | null } | null;

export function starterSlots(characterClass: CharacterClass, isCustom: boolean): Slot[] {
  const starters = isCustom && characterClass.customStartsEmpty ? [] : characterClass.starters;
  return Array.from({ length: SLOT_COUNT }, (_, index) => {
    const ability = starters[index];
    return ability ? { ability, power: null } : null;
  });
}
