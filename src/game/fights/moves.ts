import { actionOf } from '../../engine/combat/moves.js';
import { type Fight, type Fighter, type HeroKit, isHero, isStanding } from '../../engine/combat/state.js';
import { msg } from '../../language/message.js';
import { actionName, fighterName } from '../../language/names.js';
import type { Caller, Game } from '../game.js';
import { rulesOf } from '../matches/kinds.js';
import type { Aim, Match, Played } from '../matches/match.js';
import { play } from '../matches/play.js';
import { Refusal } from '../refusal.js';
import { refusalFor } from './objections.js';
import { moveFor, type Order } from './orders.js';

/** A fighter's index; `next` is the player's first hero yet to pick, and `all` is every one yet to pick. */
export type Who = number | 'next' | 'all';

type Hero = Fighter<HeroKit>;

/** The caller is in a match that has no fight at the moment, such as a quest that was put down between rooms. */
export class NothingToFight extends Refusal {}

export interface Moved extends Played {
  /** Who picked what, for the player's eyes only. */
  picked: { name: string; action: string };
  /** It was the round's last pick. */
  hasResolved: boolean;
}

export async function makeMove(game: Game, caller: Caller, aim: Aim, order: Order, who: Who = 'next'): Promise<Moved> {
  let picked = { name: '', action: '' };
  let hasResolved = false;
  const played = await play(game, caller, aim, ({ match, seat, take }) => {
    const fight = fightIn(match);
    const { round } = fight;
    for (const hero of heroesFor(fight, seat, who)) {
      if (fight.round !== round || fight.outcome) break;
      const move = moveFor(game.catalog, fight, hero, order);
      const action = actionOf(hero, move);
      if (action) picked = { name: fighterName(fight, hero), action: actionName(hero.kit, action) };
      const objection = take({ kind: 'pick', hero: hero.index, move });
      if (objection) throw refusalFor(hero, objection);
    }
    hasResolved = fight.round !== round || Boolean(fight.outcome);
  });
  return { picked, hasResolved, ...played };
}

export function fightIn(match: Pick<Match, 'kind' | 'state'>): Fight {
  const fight = currentFight(match);
  if (fight) return fight;
  throw new NothingToFight(msg(match.kind === 'lobby' ? 'move-not-set-out' : 'move-no-fight'), 'board');
}

export function currentFight(match: Pick<Match, 'kind' | 'state'>): Fight | null {
  return rulesOf(match).fightOf(match.state);
}

export function ownHeroes(fight: Fight, seat: number): Hero[] {
  return fight.fighters.filter(isHero).filter((hero) => hero.seat === seat && isStanding(hero));
}

/** It serves a match's own fight and the public view of one alike. */
export function heroesFor(fight: Fight, seat: number, who: Who): Hero[] {
  const own = ownHeroes(fight, seat);
  if (own.length === 0) throw new Refusal(msg('move-down'), 'board');
  if (typeof who === 'number') {
    const chosen = own.filter(({ index }) => index === who);
    if (chosen.length > 0) return chosen;
    const name = fighterName(fight, { index: who });
    throw new Refusal(name ? msg('move-not-yours', { name }) : msg('unknown-control'), 'board');
  }
  const waiting = own.filter((hero) => !('hasPicked' in hero ? hero.hasPicked : hero.move));
  return (waiting.length > 0 ? waiting : own).slice(0, who === 'next' ? 1 : undefined);
}
