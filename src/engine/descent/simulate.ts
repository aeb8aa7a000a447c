import type { Catalog } from '../catalog.js';
import { effectsOfKit } from '../combat/fight.js';
import { type Dice, pickOne } from '../dice.js';
import { quickDice } from '../policies/index.js';
import type { Adventurer } from '../quest/adventurer.js';
import { type Players, playToEnd, type Simulated } from '../quest/simulate.js';
import type { Quest } from '../quest/state.js';
import { piecesHeld } from './draft.js';
import { startFloor } from './floor.js';
import { effectsOf, type Floor, type Relic, statusesWantedBy } from './influence.js';
import { type Landing, landingBelow } from './landing.js';
import type { Terms } from './terms.js';

/** Chooses from a cleared floor's draft. */
export type Drafter = (quest: Quest, floor: Floor, chance: Dice) => Relic;

export const atRandom: Drafter = (_quest, { draft }, chance) => pickOne(draft, chance);

/** Knows nothing of how strong a relic is: it goes by sets, and by the statuses that one thing gives and another wants. */
export const forCombinations: Drafter = ({ members }, { draft, relics }, chance) => {
  const effects = members.flatMap(({ kit }) => effectsOfKit(kit));
  const given = effects.flatMap((effect) => (effect.kind === 'status' ? effect.status : []));
  const wanted = relics.flatMap(statusesWantedBy);
  const fitOf = (relic: Relic) =>
    2 * piecesHeld(relics, relic.set) +
    Number(statusesWantedBy(relic).some((status) => given.includes(status))) +
    Number(effectsOf(relic).some((effect) => effect.kind === 'status' && wanted.includes(effect.status)));
  const best = Math.max(...draft.map(fitOf));
  return pickOne(
    draft.filter((relic) => fitOf(relic) === best),
    chance,
  );
};

export interface Delving extends Players, Partial<Terms> {
  party: Adventurer[];
  drafter?: Drafter;
  /** It goes on until it falls when left out. */
  banksAt?: number;
}

export interface SimulatedDescent {
  /** The floors cleared. */
  depth: number;
  floors: Simulated[];
}

export function playDescent(catalog: Catalog, delving: Delving, seed: number): SimulatedDescent {
  const { ascension = 0, week = null, drafter = forCombinations, banksAt } = delving;
  const [dice, chance] = [quickDice(2 * seed), quickDice(2 * seed + 1)];
  const party = delving.party.map((one, id) => ({ ...one, character: { ...one.character, id } }));
  const floors: Simulated[] = [];
  let landing: Landing | null = null;
  let option = 0;
  for (let number = 1; ; number++) {
    const from = landing && { landing, option };
    const quest = startFloor(catalog, { runId: 0, seed: String(seed), number, ascension, week, party, from }, dice);
    const played = playToEnd(quest, delving, dice, chance);
    floors.push(played);
    const floor = quest.descent;
    if (played.ending !== 'victory' || !floor) return { depth: number - 1, floors };
    if (number === banksAt) return { depth: number, floors };
    option = floor.draft.length > 0 ? floor.draft.indexOf(drafter(quest, floor, chance)) : 0;
    landing = landingBelow(quest, floor, landing);
  }
}
