import { findById } from '../../engine/catalog.js';
import { resolveName, searchNames } from '../../engine/character/names.js';
import type { Action } from '../../engine/combat/effects.js';
import { actionOf, type Objection } from '../../engine/combat/moves.js';
import { type Fight, type Fighter, type HeroKit, isHero, isStanding, type Move } from '../../engine/combat/state.js';
import { defaultTarget, targetsFor } from '../../engine/combat/targeting.js';
import type { Caller, Game } from '../game.js';
import { rulesOf } from '../matches/kinds.js';
import type { Aim, Match, Played } from '../matches/match.js';
import { play } from '../matches/play.js';
import { MissingItem, quotedText, Refusal } from '../refusal.js';

/** A move as a player words it. An ability is a slot from 1 or a name; a target is `#index` or a name. */
export type Order = { target?: string | null } & (
  | { kind: 'attack' | 'defend' }
  | { kind: 'ability'; ability: string }
  | { kind: 'item'; item: string }
);

/** A fighter's index; `next` is the player's first hero yet to pick, and `all` is every one yet to pick. */
export type Who = number | 'next' | 'all';

type Hero = Fighter<HeroKit>;

export interface Moved extends Played {
  /** What was picked, for the player's eyes only. */
  picked: string;
}

export async function makeMove(game: Game, caller: Caller, aim: Aim, order: Order, who: Who = 'next'): Promise<Moved> {
  let picked = '';
  const played = await play(game, caller, aim, ({ match, seat, take }) => {
    const fight = fightIn(match);
    const { round } = fight;
    for (const hero of heroesFor(fight, seat, who)) {
      if (fight.round !== round || fight.outcome) break;
      const move = moveFor(game, fight, hero, order);
      picked = `${hero.kit.name}: ${actionOf(hero, move)?.name || 'Attack'}`;
      const objection = take({ kind: 'pick', hero: hero.index, move });
      if (objection) throw refusalFor(hero, objection);
    }
  });
  return { picked, ...played };
}

export function fightIn(match: Pick<Match, 'kind' | 'state'>): Fight {
  const fight = currentFight(match);
  if (fight) return fight;
  const why = match.kind === 'lobby' ? 'Your party has not set out yet.' : 'There is nothing to fight just here.';
  throw new Refusal(`${why} The board shows what you can do.`, 'board');
}

export function currentFight(match: Pick<Match, 'kind' | 'state'>): Fight | null {
  return rulesOf(match).fightOf(match.state);
}

export function ownHeroes(fight: Fight, seat: number): Hero[] {
  return fight.fighters.filter(isHero).filter((hero) => hero.seat === seat && isStanding(hero));
}

export function heroesFor(fight: Fight, seat: number, who: Who): Hero[] {
  const own = ownHeroes(fight, seat);
  if (own.length === 0) throw new Refusal('You are down. The fight goes on without you, and you share in a victory.');
  if (typeof who === 'number') {
    const chosen = own.filter(({ index }) => index === who);
    if (chosen.length > 0) return chosen;
    throw new Refusal(`Those are ${fight.fighters[who]?.kit.name ?? 'someone else'}'s moves. Use your own menu.`);
  }
  const waiting = own.filter(({ move }) => !move);
  return (waiting.length > 0 ? waiting : own).slice(0, who === 'next' ? 1 : undefined);
}

/** The slot, from 0, that a number or an ability's name stands for. */
export function slotNamed(slots: (Action | null)[], typed: string): number {
  const byName = () => {
    const named = resolveName(
      slots.filter((action) => action !== null),
      typed,
    );
    return named ? slots.indexOf(named) : -1;
  };
  const slot = /^\d$/.test(typed.trim()) ? Number(typed) - 1 : byName();
  if (slot >= 0 && slot < slots.length) return slot;
  const held = slots.map((action, index) => `${index + 1}: ${action?.name ?? 'empty'}`).join(', ');
  throw new Refusal(`No slot holds ${quotedText(typed)}. Your slots are ${held}.`, 'abilities');
}

function moveFor(game: Game, fight: Fight, hero: Hero, order: Order): Move {
  if (order.kind === 'defend') return { kind: 'defend' };
  let move: Move = { kind: 'attack', target: hero.index };
  if (order.kind === 'ability')
    move = { kind: 'ability', slot: slotNamed(hero.kit.slots, order.ability), target: hero.index };
  if (order.kind === 'item') {
    const carried = hero.kit.items.filter((_, index) => hero.itemCounts[index]);
    const known = findById(game.catalog.items, order.item);
    const item = known ? findById(carried, known.id) : resolveName(carried, order.item);
    if (!item)
      throw new MissingItem(hero.kit.name, (known ?? resolveName(game.catalog.items, order.item))?.name ?? order.item);
    move = { kind: 'item', item: item.id, target: hero.index };
  }
  const action = actionOf(hero, move);
  if (!action) throw refusalFor(hero, { reason: 'empty-slot' });
  return { ...move, target: targetNamed(fight, hero, action, order.target ?? null) };
}

function targetNamed(fight: Fight, hero: Hero, action: Action, typed: string | null): number {
  const needsAim = action.target === 'enemy' || action.target === 'ally';
  if (typed === null || !needsAim) return defaultTarget(fight, hero, action).index;
  const targets = targetsFor(fight, hero, action).map(({ index, kit }) => ({ id: `#${index}`, name: kit.name, index }));
  const found = resolveName(targets, typed) ?? (typed.trim() ? searchNames(targets, typed)[0] : undefined);
  if (found) return found.index;
  const names = targets.map(({ name }) => name).join(', ');
  throw new Refusal(
    `${action.name || 'Attack'} cannot be aimed at ${quotedText(typed)}. Aim it at: ${names}.`,
    'board',
  );
}

export function refusalFor({ kit }: Hero, objection: Objection): Refusal {
  return new Refusal(`${sentenceFor(kit, objection)} It is still your turn.`, 'board');
}

function sentenceFor({ name, className }: HeroKit, objection: Objection): string {
  switch (objection.reason) {
    case 'mana':
      return `Not enough mana: ${objection.action.name} costs ${objection.needed} and ${name} has ${objection.held}.`;
    case 'cooldown':
      return `${objection.action.name} is ready again in ${objection.rounds} round${objection.rounds === 1 ? '' : 's'}.`;
    case 'empty-slot':
      return 'No ability set in that slot.';
    case 'stunned':
      return `${name} is stunned, and can only defend this round.`;
    case 'silenced':
      return `${name} is silenced, and cannot use abilities this round.`;
    case 'no-swap':
      return `The ${className} cannot change abilities in mid-fight. Change them once it is over.`;
    case 'no-item':
    case 'target':
    case 'down':
    case 'over':
      return `${name} cannot do that now. The board shows what can be done.`;
  }
}
