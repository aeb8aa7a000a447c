import { type Duel, forBoth, type Terms, withPartnerMarked } from '../../../engine/arena/duel.js';
import type { Stage } from '../../../engine/arena/stage.js';
import { withId } from './entries.js';
import { upgradeFight } from './fight.js';

/** An open duel goes on with the figures that it began with. Its abilities name no tactic, so each gets the default. */
export function upgradeDuel(old: Duel): Duel {
  return withPartnerMarked({
    ...old,
    fight: upgradeFight(old.fight),
    bestOf: 1,
    games: [],
    terms: upgradeTerms(old.terms),
    achievements: forBoth((side) => old.achievements[side].map(withId)),
  });
}

function upgradeTerms(old: Terms & { echoOf?: number | null }): Terms {
  if (old.kind === 'tournament') return { ...old, stage: old.stage.toLowerCase().replaceAll(' ', '-') as Stage };
  if (old.kind !== 'spar') return old;
  const { echoOf = null, ...terms } = old;
  return { ...terms, shadowOf: echoOf };
}
