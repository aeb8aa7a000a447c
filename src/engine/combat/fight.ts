import type { Dice } from '../dice.js';
import { trigger } from './apply-effect.js';
import { type Action, type Effect, type Status, triggersOf } from './effects.js';
import type { FightEvent } from './events.js';
import { defaultMove } from './forecast.js';
import { declareIntents, redirectIntents } from './intents.js';
import { type Objection, objectionTo } from './moves.js';
import type { Resolution } from './resolution.js';
import { decideOutcome, resolveRound } from './round.js';
import {
  copyFight,
  type Entrant,
  type Fight,
  type Fighter,
  type HeroKit,
  isHero,
  isStanding,
  type Kit,
  type Move,
  newFighter,
  type PublicFight,
  type PublicFighter,
} from './state.js';
import { statusOf } from './statuses.js';

/** After this many turns missed in a row a player is away: rounds stop waiting for them, and a duel is forfeit. */
export const AWAY_AFTER_TURNS = 2;

/** Every function here that takes a fight changes it in place and returns what happened. */
export function startFight(mode: Fight['mode'], entrants: Entrant[], statuses: Status[], dice: Dice): Fight {
  const fighters = entrants.map((entrant, index) => newFighter(index, entrant));
  const used = statusesUsedBy(
    entrants.flatMap(({ kit }) => effectsOfKit(kit)),
    statuses,
  );
  const fight: Fight = { mode, round: 1, fighters, statuses: used, recent: [], outcome: null };
  const resolution: Resolution = { fight, dice, events: [] };
  for (const fighter of fighters) trigger(resolution, fighter, fighter, 'onStart');
  if (!decideOutcome(fight)) declareIntents(resolution);
  return fight;
}

/** Records a secret pick, which can be changed until the round resolves: when nobody else is awaited. */
export function choose(fight: Fight, hero: Fighter<HeroKit>, move: Move, dice: Dice): FightEvent[] | Objection {
  const objection = objectionTo(fight, hero, move);
  if (objection) return objection;
  hero.move = move;
  for (const fighter of fight.fighters) if (fighter.seat === hero.seat) fighter.missedTurns = 0;
  return resolveIfReady({ fight, dice, events: [] });
}

/** Time has run out: whoever has not picked gets a default move. */
export function expire(fight: Fight, dice: Dice): FightEvent[] {
  const resolution: Resolution = { fight, dice, events: [] };
  const isGivenUp = isLastCall(fight);
  const players = standingHeroes(fight).filter(({ seat }) => seat !== null);
  for (const hero of players) if (!hero.move) hero.missedTurns++;
  if (fight.mode === 'duel') for (const hero of players.filter(isAway)) remove(resolution, hero, 'silent');
  if (isGivenUp) {
    fight.outcome = { kind: 'abandoned' };
  } else if (!decideOutcome(fight)) {
    return resolve(resolution);
  }
  fight.recent = resolution.events;
  return resolution.events;
}

/** Whether the fight is called off if time runs out with no pick. A fallen player who was playing keeps it going. */
export function isLastCall({ fighters }: Fight): boolean {
  return fighters
    .filter((fighter) => isHero(fighter) && !fighter.hasLeft)
    .every((hero) => hero.missedTurns + Number(isStanding(hero)) >= AWAY_AFTER_TURNS);
}

/** Takes a player's heroes out of the fight at once: fleeing, or forfeiting a duel. */
export function withdraw(fight: Fight, seat: number, dice: Dice): FightEvent[] {
  const resolution: Resolution = { fight, dice, events: [] };
  for (const hero of fight.fighters) if (hero.seat === seat && !hero.hasLeft) remove(resolution, hero, 'chose');
  if (!decideOutcome(fight)) redirectIntents(resolution);
  fight.recent = [...fight.recent, ...resolution.events];
  return fight.outcome ? resolution.events : resolveIfReady(resolution);
}

/** Puts an ability in a slot in mid-fight, for a class that may. It takes no turn, and cooldowns carry on. */
export function swapAbility(hero: Fighter<HeroKit>, slot: number, ability: Action | null): Objection | null {
  const { kit } = hero;
  if (kit.spares.length === 0 || (ability && !kit.spares.some(({ id }) => id === ability.id))) {
    return { reason: 'no-swap' };
  }
  const slots = kit.slots.map((held, index) => (index === slot ? ability : held?.id === ability?.id ? null : held));
  hero.kit = { ...kit, slots };
  hero.loadoutVersion++;
  // Whatever was picked, or going back to choosing would show that it was an ability.
  hero.move = null;
  return null;
}

/** The fight as any player may see it: monsters' intents, and who has picked, but nobody's pick. */
export function publicView(fight: Fight): PublicFight {
  const view = copyFight(fight);
  const shown = (fighter: Fighter) => ({
    hasPicked: fighter.move !== null,
    ...fighter,
    move: isHero(fighter) ? null : fighter.move,
  });
  return { ...view, fighters: view.fighters.map(shown) as PublicFighter[] };
}

export function standingHeroes(fight: Fight): Fighter<HeroKit>[] {
  return fight.fighters.filter(isHero).filter(isStanding);
}

export function isAway(fighter: Fighter): boolean {
  return fighter.missedTurns >= AWAY_AFTER_TURNS;
}

/** The heroes whose pick the round is waiting for. */
export function awaited(fight: Fight): Fighter<HeroKit>[] {
  return fight.outcome ? [] : standingHeroes(fight).filter((hero) => !hero.move && !isAway(hero));
}

/** The statuses that these effects can lead to, directly or through other statuses. */
export function statusesUsedBy(effects: Effect[], statuses: Status[]): Status[] {
  const used = new Set<Status>();
  const add = (id: string) => {
    const status = statusOf({ statuses }, id);
    if (used.has(status)) return;
    used.add(status);
    if (status.leaves) add(status.leaves.status);
    triggersOf(status).forEach(visit);
  };
  const visit = (effect: Effect) => {
    if (effect.kind === 'status') add(effect.status);
  };
  effects.forEach(visit);
  return [...used];
}

export function effectsOfKit(kit: Kit): Effect[] {
  const own =
    kit.kind === 'hero'
      ? [kit.defend, ...kit.slots, ...kit.spares, ...kit.items].flatMap((action) => action?.effects ?? [])
      : [...[...kit.moves, ...kit.phases].flatMap(({ effects = [] }) => effects), ...kit.summons.flatMap(effectsOfKit)];
  return [...own, ...kit.perks.flatMap(triggersOf)];
}

function remove({ events }: Resolution, hero: Fighter, why: 'chose' | 'silent'): void {
  hero.hasLeft = true;
  hero.move = null;
  events.push({ kind: 'left', actor: hero.index, why });
}

function resolveIfReady(resolution: Resolution): FightEvent[] {
  const hasPick = standingHeroes(resolution.fight).some(({ move }) => move);
  return hasPick && awaited(resolution.fight).length === 0 ? resolve(resolution) : resolution.events;
}

function resolve(resolution: Resolution): FightEvent[] {
  const { fight, events } = resolution;
  for (const hero of standingHeroes(fight)) {
    if (hero.move) continue;
    hero.move = defaultMove(fight, hero);
    events.push({ kind: 'defaulted', actor: hero.index });
  }
  resolveRound(resolution);
  fight.recent = events;
  return events;
}
