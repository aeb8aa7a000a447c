import type { Member, Quest } from '../quest/state.js';
import { type Floor, influencesOn, shifted, type Tally } from './influence.js';

/** The share of health that comes back between two floors. */
const REST_PERCENT = 40;

export interface Carried {
  characterId: number | null;
  /** Its place in the party that set out. */
  place: number;
  healthPercent: number;
  items: { id: string; count: number }[];
  isPaid: boolean;
}

/** All that a run takes from one floor to the next. It names nobody, and holds content by id alone. */
export interface Landing {
  relicIds: string[];
  draftIds: string[];
  tally: Tally;
  /** With the level that it was counted at, so that it keeps its worth as the party gains levels. */
  purse: number;
  purseLevel: number;
  luck: number;
  heroes: Carried[];
}

export function restOf(run: { descent?: Pick<Floor, 'relics' | 'twists'> }): number {
  return Math.max(0, shifted(run, 'rest', REST_PERCENT));
}

/** The share of health that someone who has cleared a floor goes on with. */
export function restedPercent(quest: Quest, { health, kit }: Pick<Member, 'health' | 'kit'>): number {
  return Math.min(100, Math.floor((100 * health) / kit.maxHealth) + restOf(quest));
}

export function healthAt(landing: Landing | null, characterId: number): number {
  return landing?.heroes.find((hero) => hero.characterId === characterId)?.healthPercent ?? 100;
}

/** Where a cleared floor leaves those who cleared it. `above` is the landing that they left for it. */
export function landingBelow(quest: Quest, floor: Floor, above: Landing | null): Landing {
  const refilled = influencesOn(quest).map(({ id }) => id);
  const heroes = quest.members.flatMap(({ kit, health, itemCounts, isPaid, ending }, index): Carried[] => {
    if (ending !== 'victory') return [];
    const items = kit.items.map(({ id }, held) => ({ id, count: itemCounts[held] ?? 0 }));
    return [
      {
        characterId: kit.characterId,
        place: above?.heroes.find(({ characterId }) => characterId === kit.characterId)?.place ?? index,
        healthPercent: restedPercent(quest, { health, kit }),
        items: items.filter(({ id, count }) => count > 0 && !refilled.includes(id)),
        isPaid,
      },
    ];
  });
  return {
    relicIds: floor.relics.filter(({ pieces }) => !pieces).map(({ id }) => id),
    draftIds: floor.draft.map(({ id }) => id),
    tally: floor.tally,
    purse: quest.purse,
    purseLevel: quest.purseLevel,
    luck: quest.luck,
    heroes,
  };
}
