import type { Action, DamageType, Effect, Modifiers, Status, Tactic } from './effects.js';
import type { FightEvent } from './events.js';

export const MAX_SIDE_SIZE = 4;

export type Side = 0 | 1;

/** How a class's `defense` turns a hit of `d` into less. */
export type Mitigation =
  { kind: 'none' } | { kind: 'subtract'; divisor: number } | { kind: 'evade'; above: number; divisor: number };

export interface Perk extends Modifiers {
  /** Of the item or monster that it comes from. */
  id: string;
  name: string;
}

interface CommonKit {
  name: string;
  emoji: string;
  icon: string;
  level: number;
  maxHealth: number;
  damageType: DamageType;
  criticalPercent: number;
  /** Taken from each hit. */
  armor: number;
  perks: Perk[];
}

/** All that a character brings to a fight. Kits are never changed in place, so copies of a fight can share them. */
export interface HeroKit extends CommonKit {
  kind: 'hero';
  /** `null` for a stand-in that belongs to nobody, such as a sparring partner. */
  characterId: number | null;
  /** What such a stand-in is. Screens name it by this and its class. */
  partner?: 'sparring' | 'shadow';
  classId: string;
  className: string;
  isCustom: boolean;
  /** The hero and its items are lent for the match, so what it uses up comes out of nobody's bag. */
  isLoaned?: boolean;
  maxMana: number;
  manaPerRound: number;
  attack: number;
  defense: number;
  mitigation: Mitigation;
  defend: Action;
  slots: (Action | null)[];
  /** What may be swapped into a slot in mid-fight; empty for a class that may not. */
  spares: Action[];
  /** The ids of the upgrades that it set out with, if any. */
  upgrades?: string[];
  items: Action[];
}

export type Strategy = 'random' | 'weakest' | 'strongest' | 'healer' | 'everyone';

export interface MonsterMove extends Action {
  weight?: number;
  /** Shown as a blow worth defending against. */
  heavy?: boolean;
}

export interface Phase {
  name: string;
  belowPercent: number;
  text: string;
  pattern: string[];
  effects?: Effect[];
}

export interface MonsterKit extends CommonKit {
  kind: 'monster';
  monsterId: string;
  /** One of its entry's, which a language puts before or after the name. */
  epithet?: string;
  isBoss: boolean;
  strength: number;
  magic: number;
  strategy: Strategy;
  /** Times it returns at full health. */
  revives: number;
  moves: MonsterMove[];
  /** Move ids in the order they repeat; when empty, moves are drawn by weight. */
  pattern: string[];
  phases: Phase[];
  summons: MonsterKit[];
  /** Its share of a victory's reward, where an ordinary lone monster is 100. */
  worth: number;
}

export type Kit = HeroKit | MonsterKit;

/** Targets are indexes into `Fight.fighters`. For a monster, `slot` is an index into its moves. */
export type Move =
  | { kind: 'attack'; target: number }
  | { kind: 'feint'; target: number }
  | { kind: 'defend' }
  | { kind: 'ability'; slot: number; target: number }
  | { kind: 'item'; item: string; target: number };

export interface HeldStatus {
  id: string;
  rounds: number;
  amount: number;
  source: number;
}

export interface Fighter<K extends Kit = Kit> {
  index: number;
  kit: K;
  side: Side;
  /** The player who controls it; one player may control several. */
  seat: number | null;
  health: number;
  mana: number;
  statuses: HeldStatus[];
  /** The first round in which each used action is ready again. */
  cooldowns: { id: string; readyIn: number }[];
  /** How many are left of each of the kit's items. */
  itemCounts: number[];
  /** The id of an item for each one used up. */
  used: string[];
  /** Goes up when a slot changes. A control for an ability names it. */
  loadoutVersion: number;
  /** A hero's secret pick, or a monster's shown intent. */
  move: Move | null;
  lastTarget: number | null;
  hasLeft: boolean;
  missedTurns: number;
  revivesUsed: number;
  phase: number;
  patternStep: number;
  isSummoned: boolean;
  /** In a duel: the tactic of each round so far, `null` where time ran out, and the one that loses this round. */
  tactics?: (Tactic | null)[];
  shaken?: Tactic;
}

export type Outcome = { kind: 'won'; side: Side } | { kind: 'draw' } | { kind: 'abandoned' };

export interface Fight {
  mode: 'monsters' | 'duel';
  round: number;
  /** Nobody is ever removed, so an index names one fighter for the whole fight. */
  fighters: Fighter[];
  /** Every status that can come up, as it was when the fight began. */
  statuses: Status[];
  /** The last round's events, and who has left since. */
  recent: FightEvent[];
  outcome: Outcome | null;
}

export type PublicHero = Fighter<HeroKit> & { move: null; hasPicked: boolean };
export type PublicFighter = PublicHero | (Fighter<MonsterKit> & { hasPicked: boolean });

/** What `publicView` gives, and all that a board is given. The rules' questions can be asked of it too. */
export interface PublicFight extends Fight {
  fighters: PublicFighter[];
}

export function isStanding(fighter: Fighter): boolean {
  return fighter.health > 0 && !fighter.hasLeft;
}

export function isHero<F extends Fighter>(fighter: F): fighter is F & Fighter<HeroKit> {
  return fighter.kit.kind === 'hero';
}

export function isMonster<F extends Fighter>(fighter: F): fighter is F & Fighter<MonsterKit> {
  return fighter.kit.kind === 'monster';
}

export function fighterAt<F extends Fighter>(fight: { fighters: F[] }, index: number): F {
  const fighter = fight.fighters[index];
  if (!fighter) throw new RangeError(`No fighter ${index}`);
  return fighter;
}

export function duellistAt<F extends Fighter>(fight: { fighters: F[] }, side: Side): F & Fighter<HeroKit> {
  const fighter = fighterAt(fight, side);
  if (!isHero(fighter)) throw new TypeError('A duel holds only heroes');
  return fighter;
}

export function alliesOf(fight: Fight, fighter: Fighter): Fighter[] {
  return fight.fighters.filter((other) => other.side === fighter.side && isStanding(other));
}

export function enemiesOf(fight: Fight, fighter: Fighter): Fighter[] {
  return fight.fighters.filter((other) => other.side !== fighter.side && isStanding(other));
}

/** The seats of the players who have not left, among a fight's fighters or a quest's members. */
export function seatsIn(party: readonly Pick<Fighter, 'seat' | 'hasLeft'>[]): number[] {
  const seats: number[] = [];
  for (const { seat, hasLeft } of party) if (seat !== null && !hasLeft && !seats.includes(seat)) seats.push(seat);
  return seats;
}

export interface Entrant {
  kit: Kit;
  side: Side;
  seat?: number | null;
  /** Full when left out. */
  health?: number;
  itemCounts?: number[];
}

export function newFighter(index: number, { kit, side, seat = null, health, itemCounts = [] }: Entrant): Fighter {
  return {
    index,
    kit,
    side,
    seat,
    health: health ?? kit.maxHealth,
    mana: kit.kind === 'hero' ? kit.maxMana : 0,
    statuses: [],
    cooldowns: [],
    itemCounts: [...itemCounts],
    used: [],
    loadoutVersion: 0,
    move: null,
    lastTarget: null,
    hasLeft: false,
    missedTurns: 0,
    revivesUsed: 0,
    phase: 0,
    patternStep: 0,
    isSummoned: false,
  };
}

/** A copy that can be played on without touching the original. */
export function copyFight(fight: Fight): Fight {
  return {
    ...fight,
    fighters: fight.fighters.map((fighter) => ({
      ...fighter,
      statuses: fighter.statuses.map(({ id, rounds, amount, source }) => ({ id, rounds, amount, source })),
      cooldowns: fighter.cooldowns.slice(),
      itemCounts: fighter.itemCounts.slice(),
    })),
  };
}
