export const TRAITS = ['strong', 'agile', 'clever', 'perceptive', 'charming', 'arcane'] as const;
export const MAX_PLAYER_TRAIT = 5;
export const MAX_NPC_TRAIT = 7;

export type Trait = (typeof TRAITS)[number];

/** A trait that is left out is at level 0. */
export type TraitLevels = Partial<Record<Trait, number>>;

export function isTrait(text: string): text is Trait {
  return TRAITS.some((trait) => trait === text);
}
