import { TRAITS, type Trait, type TraitLevels } from '../character/traits.js';

export const NPC_ROLES = ['opposes', 'trades', 'joins'] as const;

export interface Npc {
  id: string;
  name: string;
  emoji: string;
  description: string;
  traits: TraitLevels;
  /** In a quest it opposes the party in a contest, trades with it, or joins it and lends its pool. */
  role: (typeof NPC_ROLES)[number];
  /** The trait that it would have a contest in; its best when left out. */
  contest?: Trait;
  /** Spoken words, without quotation marks. Anyone can be contested, so any role may have all four. */
  lines: {
    greeting: string;
    /** When it has won a contest. */
    wins?: string;
    /** When it has lost one. */
    loses?: string;
    farewell?: string;
  };
  /** The dungeons that it belongs in; any when empty. */
  themes: string[];
}

/** The highest trait, the first in the usual order among equals. */
export function bestTrait(traits: TraitLevels): Trait {
  return TRAITS.reduce((best, trait) => ((traits[trait] ?? 0) > (traits[best] ?? 0) ? trait : best));
}

export function contestTrait(npc: Npc): Trait {
  return npc.contest ?? bestTrait(npc.traits);
}

/** An opponent that a game master has only named. */
export function madeUpNpc(name: string): Npc {
  return {
    id: '',
    name,
    emoji: '🎭',
    description: '',
    traits: {},
    role: 'opposes',
    lines: { greeting: '' },
    themes: [],
  };
}
