import type { Step } from '../../../engine/matches/match.js';
import { foeFor } from './entries.js';
import { upgradeEvent } from './fight.js';

/** Steps carry no format, and a match that was open at an upgrade has both kinds, so this goes by their shape. */
export function upgradeStep(step: Step): Step {
  const { fight } = step;
  return {
    ...step,
    events: step.events.map(upgradeEvent),
    ...(fight && { fight: { ...fight, foes: fight.foes.map((foe) => (typeof foe === 'string' ? foeFor(foe) : foe)) } }),
  };
}
