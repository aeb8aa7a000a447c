import type { Catalog } from '../../src/engine/catalog.js';
import { TACTICS, type Tactic } from '../../src/engine/combat/effects.js';
import { objectionTo } from '../../src/engine/combat/moves.js';
import { tacticOf } from '../../src/engine/combat/reads.js';
import { duellistAt, type HeroKit, type Move } from '../../src/engine/combat/state.js';
import { type Dice, pickOne } from '../../src/engine/dice.js';
import { quickDice } from '../../src/engine/policies/index.js';
import type { Contender } from './best-builds.js';
import { type Duellist, playDuels, type Turn } from './bouts.js';
import { branch, shortlist, type Trial, unseats } from './search.js';
import type { Sampling } from './section.js';

const BROOD = 36;
const MAX_STEPS = 8;
const MAX_GENERATIONS = 6;
const BASICS: Record<Tactic, string> = { attack: 'Attack', guard: 'Defend', feint: 'Feint' };

/** A basic move, or the number of a slot. */
type Step = Tactic | number;

/** A fixed order of moves, repeated. It looks at its own side of the board and never at the opponent's. */
export interface Script {
  build: Duellist;
  steps: Step[];
}

/** A step in its own shaken tactic is passed over, and an ability that is not ready gives way to its basic move. */
export function following({ build, steps }: Script): Duellist {
  const { slots } = build.kit;
  const tacticAt = (step: Step) => (typeof step === 'string' ? step : slots[step] ? tacticOf(slots[step]) : 'attack');
  const pick = ({ fight, side }: Turn): Move => {
    const hero = duellistAt(fight, side);
    const at = (fight.round - 1) % steps.length;
    const coming = [...steps.slice(at), ...steps, ...TACTICS];
    const step = coming.find((one) => tacticAt(one) !== hero.shaken) ?? 'attack';
    const [tactic, target] = [tacticAt(step), 1 - side];
    const moves: Move[] = [tactic === 'guard' ? { kind: 'defend' } : { kind: tactic, target }];
    if (typeof step === 'number')
      moves.unshift({ kind: 'ability', slot: step, target: slots[step]?.target === 'self' ? side : target });
    return moves.find((move) => !objectionTo(fight, hero, move)) ?? { kind: 'defend' };
  };
  const name = steps.map((step) => (typeof step === 'string' ? BASICS[step] : slots[step]?.name)).join(', ');
  return { name, kit: build.kit, pick };
}

/** Starts from each move repeated and from random orders, then breeds the leaders until no child does better. */
export function bestScript(catalog: Catalog, contender: Contender, field: HeroKit[], sampling: Sampling): Duellist {
  const dice = quickDice(sampling.seed);
  const trial: Trial<Script> = (script, duels, seed) =>
    playDuels(catalog, following(script), field, { duels, seed }).scorePercent;
  const { best: build, runnerUp, builds } = contender;
  const drawn = Array.from({ length: BROOD }, (): Script => {
    const chosen = pickOne([build, build, runnerUp, pickOne(builds, dice)], dice);
    return { build: chosen, steps: Array.from({ length: 1 + dice.roll(MAX_STEPS - 1) }, () => stepFor(chosen, dice)) };
  });
  const repeaters = [...TACTICS, ...build.kit.slots.keys()].map((step) => ({ build, steps: [step] }));
  let leaders = shortlist([...repeaters, ...drawn], [], trial, branch(sampling, 0));
  let best = pickOne(leaders.slice(0, 1), dice);
  for (let generation = 1; generation < MAX_GENERATIONS; generation++) {
    const parents = leaders;
    const children = Array.from({ length: BROOD }, () => mutated(pickOne(parents, dice), builds, dice));
    leaders = shortlist([...parents, ...children], [best], trial, branch(sampling, generation));
    const [challenger = best] = leaders;
    if (!unseats(challenger, best, trial, branch(sampling, generation))) break;
    best = challenger;
  }
  return following(best);
}

/** Abilities come up twice as often as basic moves, since one that is not ready is a basic move anyway. */
function stepFor({ kit }: Duellist, dice: Dice): Step {
  return dice.roll(3) === 1 ? pickOne(TACTICS, dice) : dice.roll(kit.slots.length) - 1;
}

/** Changes, adds or drops a step, or brings other abilities. */
function mutated({ build, steps }: Script, builds: Duellist[], dice: Dice): Script {
  const [at, step] = [dice.roll(steps.length) - 1, stepFor(build, dice)];
  const changes: Script[] = [
    { build, steps: steps.with(at, step) },
    { build, steps: steps.toSpliced(at, 0, step) },
    { build, steps: steps.length > 1 ? steps.toSpliced(at, 1) : [...steps, step] },
    { build: pickOne(builds, dice), steps },
  ];
  return pickOne(changes, dice);
}
