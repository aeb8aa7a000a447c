import { choose, swapAbility } from '../../engine/combat/fight.js';
import type { Objection } from '../../engine/combat/moves.js';
import { isHero } from '../../engine/combat/state.js';
import type { Dice } from '../../engine/dice.js';
import type { Input, OwnObjection } from '../../engine/matches/input.js';
import type { MatchEvent } from '../../engine/matches/match.js';
import { rulesOf } from './kinds.js';
import type { Match } from './match.js';

/**
 * Applies one input to a match's state, in place. Play and `dicehold verify` both come through here, so nothing that
 * it reaches may read a clock, a catalog or the database. `newSecret` is asked only if the input has none yet.
 */
export function takeInput(
  match: Pick<Match, 'kind' | 'state'>,
  given: Input,
  dice: Dice,
  newSecret: () => number,
): MatchEvent[] | Objection | OwnObjection {
  const rules = rulesOf(match);
  const { state } = match;
  // The rules may keep and change what they are handed, and the record must not follow.
  const input = structuredClone(given);
  switch (input.kind) {
    case 'pick':
    case 'swap': {
      const fight = rules.fightOf(state);
      const hero = fight?.fighters[input.hero];
      if (!fight || !hero || !isHero(hero)) return { reason: 'over' };
      if (input.kind === 'swap') return swapAbility(hero, input.slot, input.ability) ?? [];
      const events = choose(fight, hero, input.move, dice);
      if (!Array.isArray(events)) return events;
      const following = rules.afterMove(state, events, dice, () => ((given as typeof input).secret ??= newSecret()));
      return [...events, ...following];
    }
    case 'move':
      return rules.move?.(state, input.seat, input.move, dice) ?? { reason: 'not-now' };
    case 'leave':
      return rules.leave(state, input.seat, dice);
    case 'expire':
      return rules.expire(state, dice);
    case 'call-off':
      rules.callOff(state);
      return [];
  }
}
