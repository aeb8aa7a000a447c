import type { Challenge } from '../challenge/challenge.js';
import type { Npc } from '../challenge/npc.js';
import type { EquippedRoller } from '../challenge/pool.js';
import type { PoolRoll } from '../challenge/roll.js';
import type { Item } from '../character/items.js';
import type { Status } from '../combat/effects.js';
import type { Fight, HeroKit } from '../combat/state.js';
import type { Floor } from '../descent/influence.js';
import type { Deeds } from '../goals/achievements.js';
import type { Reward } from '../matches/reward.js';
import type { Monster } from '../monsters/monster.js';
import type { Bargain } from './bargains.js';
import type { Dungeon, Place } from './dungeon.js';
import type { QuestEvent } from './event.js';
import type { Beat, Ending, News, Trinket } from './news.js';

/** A quest that nobody touches for this long ends as a retreat. */
export const RESTING_DAYS = 14;

export interface Member {
  seat: number;
  kit: HeroKit;
  /** The level that it is paid at: its own, or the dungeon's if that is lower. */
  payLevel: number;
  /** A standard character earns nothing beside a custom one. */
  isPaid: boolean;
  roller: EquippedRoller;
  health: number;
  /** How many are left of each of the kit's items. */
  itemCounts: number[];
  gear: Partial<Record<'weapon' | 'armor', Pick<Item, 'id' | 'name' | 'bonus'>>>;
  /** The ids of what it owns and has no use for a second of. */
  owned: string[];
  /** Prizes that are its own only once it is safely out. */
  finds: Trinket[];
  /** Changes to its character's inventory that have yet to be made: items won, bought, or drunk between fights. */
  parcels: { itemId: string; change: 1 | -1 }[];
  missedTurns: number;
  deeds: Deeds;
  /** How the quest ended for it; `null` while it is in the dungeon. */
  ending: Ending | null;
  /** It left while others went on. */
  hasLeft: boolean;
  reward: Reward | null;
}

/** What a room holds. It is dropped once the party has gone by. */
export interface Contents {
  /** Ids of what a fight here is drawn from. */
  monsters?: string[];
  challenge?: Challenge;
  reward?: { item: Item; isForKeeps: boolean };
  npc?: Npc;
  offers?: Bargain[];
  /** For each member, what the chest or the boss has for them. */
  prizes?: (Trinket | null)[];
  /** Happens on the way in, in place of whatever was drawn. */
  event?: QuestEvent;
}

export interface Room extends Place {
  depth: number;
  lane: number;
  /** Indexes into `Quest.rooms`, always of deeper rooms. */
  exits: number[];
  contents: Contents;
}

/** What happens on the way to a room. */
export interface Way {
  event?: QuestEvent;
  hasAmbush?: boolean;
}

/** Stands for the companion where a member's index is expected. */
export const COMPANION = -1;

/** What the party has done in the room that it is in. */
export interface Visit {
  isSettled: boolean;
  failures: number;
  /** Who tries the challenge; whoever is best at the approach when `null`. */
  trier: number | null;
  lender: number | null;
  /** A failed roll that may still be pushed. */
  pending: { approach: number; trier: number; roll: PoolRoll } | null;
}

export interface Quest {
  dungeon: Omit<Dungeon, 'places' | 'rooms' | 'depth'>;
  level: number;
  /** The level at which the purse is counted: that of the best-paid member. */
  purseLevel: number;
  /** It is a server's own dungeon, or the server's content makes it easier, so its pay is limited by the move. */
  isHomemade: boolean;
  /** `prize` is the gold that earlier podiums paid as it began. */
  daily: { day: string; isScored: boolean; streak?: number; prize?: number; score?: number; rank?: number } | null;
  /** It is one floor of a descent. */
  descent?: Floor;
  members: Member[];
  companion: { npc: Npc; roomsLeft: number } | null;
  rooms: Room[];
  /** By the depth of the room that they lead to. */
  ways: Way[];
  monsters: Monster[];
  statuses: Status[];
  /** The rooms entered; the last is where the party is, or is about to arrive. */
  path: number[];
  stage: 'event' | 'ambush' | 'fight' | 'room' | 'over';
  visit: Visit;
  /** The fight under way, or the one that the last move ended. */
  fight: Fight | null;
  /** Somebody has asked for the round's clock to run, though nobody has picked. */
  isHurried: boolean;
  /** A round's time ran out with nobody playing, so the fight waits for them all. */
  isResting: boolean;
  /** How many moves have been made between fights. */
  decisions: number;
  /** The gold that each member carries, and the experience earned, where an ordinary fight is 100. */
  purse: number;
  worth: number;
  /** All the gold that has gone into the purse. */
  goldFound: number;
  /** How many more handfuls of gold events can yield. */
  windfalls: number;
  luck: number;
  /** The blessings held, which are also perks in every kit. */
  blessings: Bargain['id'][];
  rounds: number;
  /** Monsters by id: how many were defeated, 0 for one only met. */
  slain: Record<string, number>;
  /** The ids of the events that have happened. */
  metEvents: string[];
  /** What the last move brought about. */
  news: News[];
  story: Beat[];
}

export function newVisit(): Visit {
  return { isSettled: false, failures: 0, trier: null, lender: null, pending: null };
}

export function roomAt(quest: Quest, index: number): Room {
  const room = quest.rooms[index];
  if (!room) throw new RangeError(`No room ${index}`);
  return room;
}

export function hereIndex(quest: Quest): number {
  return quest.path.at(-1) ?? 0;
}

export function here(quest: Quest): Room {
  return roomAt(quest, hereIndex(quest));
}

export function memberAt(quest: Quest, index: number): Member {
  const member = quest.members[index];
  if (!member) throw new RangeError(`No member ${index}`);
  return member;
}

/** The members who are still in the dungeon, standing or not. */
export function partyOf(quest: Quest): Member[] {
  return quest.members.filter(({ ending }) => ending === null);
}

export function standingOf(quest: Quest): Member[] {
  return partyOf(quest).filter(({ health }) => health > 0);
}

/** The fight that is under way, if one is. */
export function openFight<Q extends Quest>(quest: Q): Q['fight'] | null {
  return quest.stage === 'fight' || quest.stage === 'ambush' ? quest.fight : null;
}

/** The event whose choice the party is facing, if it is. */
export function openEvent(quest: Quest): QuestEvent | null {
  return quest.stage === 'event' ? (eventOnTheWay(quest) ?? null) : null;
}

export function eventOnTheWay(quest: Quest): QuestEvent | undefined {
  return here(quest).contents.event ?? quest.ways[here(quest).depth]?.event;
}

export function areExitsOpen(quest: Quest): boolean {
  if (quest.stage !== 'room' || quest.visit.pending) return false;
  const { kind, contents } = here(quest);
  return quest.visit.isSettled || kind === 'treasure' || kind === 'merchant' || contents.npc?.role === 'trades';
}
