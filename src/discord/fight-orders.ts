import type { Action } from '../engine/combat/effects.js';
import type { Fight, Fighter, HeroKit } from '../engine/combat/state.js';
import { targetsFor } from '../engine/combat/targeting.js';
import { currentFight, heroesFor, makeMove, type Order } from '../game/fights/moves.js';
import { NoOpenMatch, openMatchOf } from '../game/matches/play.js';
import type { Reply } from './reply.js';
import type { Request, Suggestion } from './request.js';
import { showMove } from './show-match.js';
import { suggestNames } from './suggestions.js';

/** A combat command is the move in a match, and table play outside one. */
export async function moveOr(request: Request, order: Order, tablePlay: () => Promise<Reply>): Promise<Reply> {
  try {
    const moved = await makeMove(request.game, request.caller, {}, order);
    return showMove(request, moved, { note: `${moved.picked}. Nobody else sees your pick until the round resolves.` });
  } catch (error) {
    if (error instanceof NoOpenMatch) return tablePlay();
    throw error;
  }
}

/** The caller's hero who is next to pick, if they are in a fight. */
export async function heroInFight({ game, user }: Request): Promise<{ fight: Fight; hero: Fighter<HeroKit> } | null> {
  const open = await openMatchOf(game, user.id);
  const fight = open && currentFight(open.match);
  const hero = fight && heroesFor(fight, open.seat, 'next')[0];
  return fight && hero ? { fight, hero } : null;
}

export function suggestTargets(fight: Fight, hero: Fighter, action: Action, typed: string): Suggestion[] {
  const targets = targetsFor(fight, hero, action).map(({ index, kit, health }) => ({
    id: `#${index}`,
    name: kit.name,
    health,
  }));
  return suggestNames(targets, typed, ({ health }) => `${health} health`);
}
