import type { Catalog } from '../../src/engine/catalog.js';
import { SLOT_COUNT } from '../../src/engine/character/class.js';
import { type Duellist, playDuels } from './bouts.js';
import { arenaBuilds } from './builds.js';
import { branch, shortlist, type Trial, unseats } from './search.js';
import type { Sampling } from './section.js';

/** Best responses can chase each other in a ring. A search that gets this far is reported as a miss. */
const MAX_PASSES = 8;

export interface Contender {
  name: string;
  builds: Duellist[];
  best: Duellist;
  /** The best of the rest in the last pass. */
  runnerUp: Duellist;
}

export interface Metagame {
  contenders: Contender[];
  searches: number;
  /** Every class has been searched, with no gain, since the last change to the field. */
  isSettled: boolean;
}

/** Each class in turn looks for a better answer to the others' best builds, until none finds one. */
export function searchBuilds(catalog: Catalog, sampling: Sampling): Metagame {
  const contenders = catalog.classes.map(({ id, name }): Contender => {
    const builds = arenaBuilds(catalog, id);
    return { name, builds, best: builds[0], runnerUp: builds[0] };
  });
  let [searches, quiet] = [0, 0];
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    for (const contender of contenders) {
      const field = fieldFor(contenders, contender);
      const trial: Trial<Duellist> = (own, duels, seed) => playDuels(catalog, own, field, { duels, seed }).scorePercent;
      const dice = branch(sampling, 'builds', searches++);
      const swapping = contender.builds.filter(({ kit }) => kit.slots.length > SLOT_COUNT);
      const leaders = shortlist(contender.builds, [contender.best, contender.runnerUp, ...swapping], trial, dice);
      const [challenger = contender.best] = leaders;
      // A class that changes has just been searched against the field as it stands.
      quiet++;
      if (unseats(challenger, contender.best, trial, dice)) [contender.best, quiet] = [challenger, 1];
      contender.runnerUp = leaders.find((build) => differ(build, contender.best)) ?? contender.runnerUp;
      if (quiet === contenders.length) return { contenders, searches, isSettled: true };
    }
  }
  return { contenders, searches, isSettled: false };
}

export function fieldFor(contenders: Contender[], own?: Contender) {
  return contenders.filter((other) => other !== own).map(({ best }) => best.kit);
}

/** The same abilities at other powers are not a second build. */
function differ(a: Duellist, b: Duellist): boolean {
  const abilitiesIn = ({ kit }: Duellist) => kit.slots.map((slot) => slot?.id).join();
  return abilitiesIn(a) !== abilitiesIn(b);
}
