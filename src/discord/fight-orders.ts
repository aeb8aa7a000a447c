import type { Action } from '../engine/combat/effects.js';
import type { Fight, Fighter, HeroKit } from '../engine/combat/state.js';
import { targetsFor } from '../engine/combat/targeting.js';
import type { SlotChange } from '../game/characters/training.js';
import { currentFight, heroesFor, makeMove, type Order } from '../game/fights/moves.js';
import { openMatchOf } from '../game/matches/look.js';
import type { Aim } from '../game/matches/match.js';
import { NoOpenMatch } from '../game/matches/play.js';
import type { Reply } from './reply.js';
import type { Request, Suggestion } from './request.js';
import { numberArg, type Press } from './request.js';
import { showMove } from './show-match.js';
import { suggestNames } from './suggestions.js';

/** The match and turn that a board's control was drawn for. */
export function aimOf(press: Press): Aim {
  return { matchId: numberArg(press, 0), turn: numberArg(press, 1) };
}

/** Reads a loadout screen's menu for one slot. */
export function pickedAbility(press: Press): SlotChange {
  return { slot: numberArg(press, 0), type: press.value ?? '', power: null };
}

/** Reads a loadout screen's menu of powers. */
export function pickedPower({ value }: Press): SlotChange {
  const [slot, type = '', power] = value?.split(':') ?? [];
  return { slot: Number(slot), type, power: Number(power) };
}

/** A move that is given as a slash command. */
export async function move(request: Request, order: Order): Promise<Reply> {
  const moved = await makeMove(request.game, request.caller, {}, order);
  return showMove(request, moved, { note: `${moved.picked}. Nobody else sees your pick until the round resolves.` });
}

/** A combat command is the move in a match, and table play outside one. */
export async function moveOr(request: Request, order: Order, tablePlay: () => Promise<Reply>): Promise<Reply> {
  try {
    return await move(request, order);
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
