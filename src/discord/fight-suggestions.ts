import type { Action } from '../engine/combat/effects.js';
import type { Fight, Fighter, HeroKit } from '../engine/combat/state.js';
import { currentFight, heroesFor } from '../game/fights/moves.js';
import { namedTargets } from '../game/fights/orders.js';
import { openMatchOf } from '../game/matches/look.js';
import { t } from '../language/say.js';
import type { Request, Suggestion } from './request.js';
import { suggestNames } from './suggestions.js';

/** The caller's hero who is next to pick, if they are in a fight. */
export async function heroInFight({ game, user }: Request): Promise<{ fight: Fight; hero: Fighter<HeroKit> } | null> {
  const open = await openMatchOf(game, user.id);
  const fight = open && currentFight(open.match);
  const hero = fight && heroesFor(fight, open.seat, 'next')[0];
  return fight && hero ? { fight, hero } : null;
}

export function suggestTargets(fight: Fight, hero: Fighter, action: Action, typed: string): Suggestion[] {
  return suggestNames(namedTargets(fight, hero, action), typed, ({ health }) => t('fight-health', { health }));
}
