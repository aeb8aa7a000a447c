import { type Catalog, findById } from '../../engine/catalog.js';
import type { Action } from '../../engine/combat/effects.js';
import { actionOf } from '../../engine/combat/moves.js';
import type { Fight, Fighter, HeroKit, Move } from '../../engine/combat/state.js';
import { defaultTarget, targetsFor } from '../../engine/combat/targeting.js';
import { msg, series } from '../../language/message.js';
import { actionName, fighterNames } from '../../language/names.js';
import { meaningsOf, resolveName } from '../../language/search.js';
import { MissingItem, quoted, Refusal } from '../refusal.js';
import { refusalFor } from './objections.js';

/**
 * A move as a player words it. An ability is a slot from 1 or a name, and a target is `#index` or a name. A control
 * gives the `version` of the slots that it was drawn for.
 */
export type Order = { target?: string | null } & (
  | { kind: 'attack' | 'defend' | 'feint' }
  | { kind: 'ability'; ability: string; version?: number }
  | { kind: 'item'; item: string }
);

type Hero = Fighter<HeroKit>;

export function moveFor(catalog: Catalog, fight: Fight, hero: Hero, order: Order): Move {
  if (order.kind === 'defend') return { kind: 'defend' };
  let move: Move = { kind: 'attack', target: hero.index };
  if (order.kind === 'feint') move = { kind: 'feint', target: hero.index };
  if (order.kind === 'ability') {
    const isOutdated = order.version !== undefined && order.version !== hero.loadoutVersion;
    if (isOutdated) throw new Refusal(msg('move-slots-changed', { name: hero.kit.name }), 'board');
    move = { kind: 'ability', slot: slotNamed(hero.kit.slots, order.ability), target: hero.index };
  }
  if (order.kind === 'item') move = { kind: 'item', item: itemNamed(catalog, hero, order.item), target: hero.index };
  const action = actionOf(hero, move);
  if (!action) throw refusalFor(hero, { reason: 'empty-slot' });
  return { ...move, target: targetNamed(fight, hero, action, order.target ?? null) };
}

/** The slot, from 0, that a number or an ability's name stands for. */
export function slotNamed(slots: (Action | null)[], typed: string): number {
  const filled = slots.filter((action) => action !== null);
  const named = resolveName(filled, typed);
  const slot = /^\d$/.test(typed.trim()) ? Number(typed) - 1 : named ? slots.indexOf(named) : -1;
  if (slot >= 0 && slot < slots.length) return slot;
  const held = slots.map((ability, at) =>
    ability ? msg('move-slot', { slot: at + 1, ability }) : msg('move-empty-slot', { slot: at + 1 }),
  );
  throw new Refusal(msg('move-no-slot', { typed: quoted(typed), slots: series(held) }), 'abilities');
}

/** Whom an action may be aimed at, under the names and ids that can be typed. */
export function namedTargets(fight: Fight, hero: Fighter, action: Action) {
  const names = fighterNames(fight);
  return targetsFor(fight, hero, action).map(({ index, health }) => ({
    id: `#${index}`,
    name: names[index] ?? '',
    index,
    health,
  }));
}

function itemNamed({ items }: Catalog, { kit, itemCounts }: Hero, typed: string): string {
  const carried = kit.items.filter((_, index) => itemCounts[index]);
  const known = findById(items, typed);
  const item = known ? findById(carried, known.id) : resolveName(carried, typed);
  if (item) return item.id;
  throw new MissingItem(kit.name, known ?? resolveName(items, typed) ?? typed);
}

function targetNamed(fight: Fight, hero: Hero, action: Action, typed: string | null): number {
  const needsAim = action.target === 'enemy' || action.target === 'ally';
  if (typed === null || !needsAim) return defaultTarget(fight, hero, action).index;
  const targets = namedTargets(fight, hero, action);
  const [meant, ...others] = meaningsOf(targets, typed);
  if (meant && others.length === 0) return meant.index;
  const why = meant
    ? msg('move-which-target', { typed: quoted(typed), names: series([meant, ...others]) })
    : msg('move-no-target', { action: actionName(hero.kit, action), typed: quoted(typed), names: series(targets) });
  throw new Refusal(why, 'board');
}
