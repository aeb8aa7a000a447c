import { type Catalog, findById, requireById } from '../catalog.js';
import { type Challenge, fitsTheme, hasReward } from '../challenge/challenge.js';
import type { Npc } from '../challenge/npc.js';
import type { Item } from '../character/items.js';
import { type Dice, pickWeighted, shuffled } from '../dice.js';
import { type Bargain, offer, ware } from './bargains.js';
import type { Dungeon, Place } from './dungeon.js';
import type { QuestEvent } from './event.js';
import type { Sketch } from './layout.js';
import { plainPotion } from './loan.js';
import type { Contents, Room, Way } from './state.js';

/** A reward is drawn only if it is at most this far above the lowest level in the party, since anyone may win it. */
const REWARD_LEVEL_LEAD = 4;
const EVENT_PERCENT = 55;
/** In one run, so that a dungeon's own events last for several. */
const MAX_EVENTS = 6;
const AMBUSH_PERCENT = 15;
const GUARDED_TREASURE_PERCENT = 60;
/** How much likelier an entry is for being written for this dungeon, or for being the server's own. */
const THEMED_WEIGHT = 4;
const HOMEMADE_WEIGHT = 6;
/** In level-1 points: what a server's events may heal in one run, less what they hurt, with no effect on its pay. */
const MAX_FAIR_HEALING = 15;
/** No event counts as hurting by more, since none can take the last point. */
const MAX_COUNTED_HARM = 20;
const FOES_A_ROOM = 2;
const WARE_DIE = 2520;

/** What suits the party. */
interface Tastes {
  /** The levels of the items that may be won, and bought. */
  rewardLevel: number;
  wareLevel: number;
  wants(reward: Item): boolean;
  /** The latest last. */
  seenEvents: string[];
}

/** Draws a dungeon's content, never the same entry twice. */
export class Furnisher {
  readonly #catalog: Catalog;
  readonly #base: Catalog;
  readonly #dungeon: Dungeon;
  readonly #tastes: Tastes;
  readonly #drawn = new Set<object>();
  #foes: string[] = [];
  #lastFoes: string[] = [];

  constructor(catalog: Catalog, base: Catalog, dungeon: Dungeon, tastes: Tastes) {
    this.#catalog = catalog;
    this.#base = base;
    this.#dungeon = dungeon;
    this.#tastes = tastes;
  }

  /** Whether a server's own dungeon, or what has been drawn of its other content, could make for easy pay. */
  get isHomemade(): boolean {
    const { dungeons, events, items } = this.#base;
    const isOwnAndDrawn =
      <T extends object>(base: T[]) =>
      (entry: T) =>
        this.#drawn.has(entry) && !base.includes(entry);
    const healing = this.#catalog.events
      .filter(isOwnAndDrawn(events))
      .reduce((total, event) => total + bestHealing(event), 0);
    const hasGear = this.#catalog.items
      .filter(isOwnAndDrawn(items))
      .some(({ bonus, perk, use }) => bonus || perk || use);
    return !dungeons.includes(this.#dungeon) || healing > MAX_FAIR_HEALING || hasGear;
  }

  rooms(sketches: (Sketch & Place)[], family: string[], dice: Dice): Room[] {
    const { challenges, characters, events } = this.#catalog;
    const named = sketches.map(({ challenge = null, npc = null, event = null }) => ({
      challenge: this.#take(findById(challenges, challenge)),
      npc: this.#take(findById(characters, npc)),
      event: this.#take(findById(events, event)),
    }));
    return sketches.map((sketch, index) => {
      const { kind, name, description, depth, lane, exits } = sketch;
      const contents = { ...this.#contents(sketch, named[index] ?? {}, family, dice), event: named[index]?.event };
      return { kind, name, description, depth, lane, exits, contents };
    });
  }

  ways(depth: number, dice: Dice): Way[] {
    let events = 0;
    return Array.from({ length: depth + 1 }, (_, to) => {
      const isEventful = to > 0 && dice.roll(100) <= EVENT_PERCENT && events++ < MAX_EVENTS;
      return {
        event: isEventful ? this.#draw(this.#freshEvents(), this.#base.events, dice) : undefined,
        hasAmbush: to > 1 && dice.roll(100) <= AMBUSH_PERCENT,
      };
    });
  }

  /** The events that the party has yet to meet here; once there are none, those that it met longest ago. */
  #freshEvents(): QuestEvent[] {
    const lastSeen = ({ id }: QuestEvent) => this.#tastes.seenEvents.lastIndexOf(id);
    const fitting = this.#fitting(this.#catalog.events);
    const unseen = fitting.filter((event) => lastSeen(event) < 0);
    if (unseen.length > 0) return unseen;
    return fitting.sort((a, b) => lastSeen(a) - lastSeen(b)).slice(0, Math.ceil(fitting.length / 2));
  }

  #fitting<T extends { themes: string[] }>(entries: T[]): T[] {
    return entries.filter((entry) => fitsTheme(entry, this.#dungeon.id) && !this.#drawn.has(entry));
  }

  #contents(sketch: Sketch, named: { challenge?: Challenge; npc?: Npc }, family: string[], dice: Dice): Contents {
    const { challenges, characters } = this.#catalog;
    switch (sketch.kind) {
      case 'fight':
        return { monsters: sketch.monsters ?? this.#nextFoes(family, dice) };
      case 'challenge': {
        const barring = challenges.filter((challenge) => !hasReward(challenge));
        return this.#guarded(named.challenge ?? this.#draw(barring, this.#base.challenges, dice));
      }
      case 'treasure': {
        const isGuarded = dice.roll(100) <= GUARDED_TREASURE_PERCENT;
        const rewarding = challenges.filter((challenge) => isGuarded && this.#isWorthWinning(challenge));
        return this.#guarded(named.challenge ?? this.#draw(rewarding, this.#base.challenges, dice));
      }
      case 'character': {
        const npc = named.npc ?? this.#draw(characters, this.#base.characters, dice);
        return npc ? { npc, offers: this.#offersOf(npc, dice) } : {};
      }
      case 'shrine':
        return {
          offers: [
            offer('mending'),
            ...shuffled(['fury', 'warding', 'fortune'] as const, dice)
              .slice(1)
              .map(offer),
          ],
        };
      case 'camp':
        return { offers: [offer('rest'), offer('sharpen')] };
      case 'merchant':
        return { offers: [offer('supper'), ...this.#wares(dice)] };
      default:
        return {};
    }
  }

  /** The family is dealt like a deck, so that the two sides of a fork hold different monsters. */
  #nextFoes(family: string[], dice: Dice): string[] {
    if (this.#foes.length < FOES_A_ROOM) {
      const isFresh = (id: string) => Number(!this.#lastFoes.includes(id));
      this.#foes = shuffled(family, dice).sort((a, b) => isFresh(b) - isFresh(a));
    }
    this.#lastFoes = this.#foes.splice(0, FOES_A_ROOM);
    return this.#lastFoes;
  }

  #isWorthWinning(challenge: Challenge): boolean {
    const item = findById(this.#catalog.items, challenge.item ?? null);
    if (!hasReward(challenge) || !item) return false;
    return item.level <= this.#tastes.rewardLevel + REWARD_LEVEL_LEAD && this.#tastes.wants(item);
  }

  #guarded(challenge: Challenge | undefined): Contents {
    if (!challenge || !hasReward(challenge)) return { challenge };
    const item = requireById(this.#catalog.items, challenge.item);
    this.#take(item);
    // A server's pack could otherwise hand out the base game's best items for nothing.
    const isForKeeps = this.#base.dungeons.includes(this.#dungeon) && this.#base.challenges.includes(challenge);
    return { challenge, reward: { item, isForKeeps } };
  }

  #offersOf({ role }: Npc, dice: Dice): Bargain[] {
    if (role === 'trades') return [offer('charm'), ...this.#wares(dice)];
    return role === 'joins' ? [offer('welcome'), offer('directions')] : [offer('toll')];
  }

  /** The best plain healing of the level, and something for a fight. */
  #wares(dice: Dice): Bargain[] {
    const usable = this.#base.items.filter(
      ({ use, unlisted, level }) => use && !unlisted && level <= this.#tastes.wareLevel,
    );
    const heals = ({ use }: Item) => use?.effects.every(({ kind }) => kind === 'heal');
    const others = usable.filter((item) => !heals(item) && item.rarity === 'common');
    // Always one roll, however many there are to pick from, so that a daily dungeon is the same at every level.
    const other = others[dice.roll(WARE_DIE) % others.length];
    return [plainPotion(this.#base, this.#tastes.wareLevel), other].flatMap((item) => (item ? ware(item) : []));
  }

  #draw<T extends { themes: string[] }>(entries: T[], base: T[], dice: Dice): T | undefined {
    const fitting = this.#fitting(entries);
    const weightOf = (entry: T) =>
      (entry.themes.length > 0 ? THEMED_WEIGHT : 1) * (base.includes(entry) ? 1 : HOMEMADE_WEIGHT);
    return fitting.length > 0 ? this.#take(pickWeighted(fitting, weightOf, dice)) : undefined;
  }

  #take<T extends object>(entry: T | undefined): T | undefined {
    if (entry) this.#drawn.add(entry);
    return entry;
  }
}

function bestHealing({ health, choices = [] }: QuestEvent): number {
  const chosen = choices.flatMap((choice) => [choice.health, choice.risk?.health ?? choice.health]);
  return Math.max(-MAX_COUNTED_HARM, health) + Math.max(0, ...chosen);
}
