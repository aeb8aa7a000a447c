import { type Catalog, requireById } from '../catalog.js';
import { type Effect, triggersOf } from '../combat/effects.js';
import { effectsOfKit, statusesUsedBy } from '../combat/fight.js';
import { type Dice, SeededDice } from '../dice.js';
import { drawPrize } from '../matches/fight-match.js';
import { earnsRewards } from '../matches/lobby.js';
import type { Monster } from '../monsters/monster.js';
import { type Adventurer, memberFrom } from './adventurer.js';
import type { Dungeon, RoomKind } from './dungeon.js';
import { Furnisher } from './furnish.js';
import { generateLayout, namePlaces, placeLayout } from './layout.js';
import { type Member, newVisit, type Quest, type Room } from './state.js';

/** The most handfuls of gold that events yield in one run, whoever wrote them. */
const MAX_WINDFALLS = 4;
/** What a chest and the boss count as when their prizes are drawn, where an ordinary fight is 100. */
const PRIZE_WORTH = { ordinary: 100, boss: 300 };
/** A dungeon that names no monsters draws on this many. */
const FAMILY_SIZE = 6;

export interface QuestPlan {
  dungeon: Dungeon;
  party: Adventurer[];
  /** The game without a server's packs; `catalog` itself when left out. */
  base?: Catalog;
  /** The ids of the events that the party's players have met, the latest last. */
  seenEvents?: string[];
  /** A daily dungeon's rooms come from its seed, and its monsters match the party at any level. */
  daily?: NonNullable<Quest['daily']> & { seed: string };
  /** The same for a descent's floor, which has rows of its own. `isForAll` if the party has no say in what they hold. */
  layout?: { seed: string; rows: RoomKind[][]; isForAll: boolean };
}

function questLevel({ level, topLevel }: Pick<Dungeon, 'level' | 'topLevel'>, partyLevel: number): number {
  return Math.max(level, Math.min(topLevel, partyLevel));
}

/** Draws the whole dungeon now, so that nothing done later, to it or to the content, can change what it holds. */
export function startQuest(catalog: Catalog, plan: QuestPlan, dice: Dice): Quest {
  const { dungeon, party, base = catalog, daily, layout, seenEvents = [] } = plan;
  const seed = (daily ?? layout)?.seed;
  const isForAll = daily !== undefined || layout?.isForAll === true;
  const partyLevel = Math.max(...party.map(({ character }) => character.level));
  const level = seed ? partyLevel : questLevel(dungeon, partyLevel);
  const members = party.map((adventurer) => memberFrom(catalog, adventurer, partyLevel, level));
  const kits = members.map(({ kit }) => kit);
  for (const member of members) member.isPaid = earnsRewards(member.kit, kits);
  const { places, rooms: laid, depth, ...kept } = dungeon;
  const roomDice = seed ? new SeededDice(seed) : dice;
  const sketches = namePlaces(
    laid ? placeLayout(laid) : generateLayout(depth, roomDice, layout?.rows),
    places,
    roomDice,
  );
  // A daily dungeon's rooms hold the same whatever the level of whoever walks in.
  const familyLevel = daily ? dungeon.level : layout ? dungeon.topLevel : level;
  const family = familyOf(base.dungeons.includes(dungeon) ? base : catalog, dungeon, familyLevel);
  const lowest = Math.min(...members.map(({ payLevel }) => payLevel));
  const furnisher = new Furnisher(catalog, base, dungeon, {
    rewardLevel: isForAll ? 1 : lowest,
    wareLevel: isForAll ? level : lowest,
    seenEvents,
    wants: (item) => isForAll || members.some(({ owned }) => !owned.includes(item.id)),
  });
  const rooms = furnisher.rooms(sketches, family, roomDice);
  const ways = furnisher.ways(Math.max(...rooms.map((room) => room.depth)), dice);
  stockPrizes(base, rooms, members, furnisher.isHomemade || layout !== undefined, dice);
  const cast = [
    dungeon.boss,
    ...dungeon.guards,
    ...family,
    ...rooms.flatMap(({ contents }) => contents.monsters ?? []),
  ];
  const monsters = withSummons(catalog, cast);
  return {
    dungeon: { ...kept, monsters: family },
    level,
    purseLevel: Math.min(partyLevel, level),
    isHomemade: furnisher.isHomemade,
    daily: daily ? { day: daily.day, isScored: daily.isScored, streak: daily.streak, prize: daily.prize } : null,
    members,
    companion: null,
    rooms,
    ways,
    monsters,
    statuses: statusesUsedBy(
      [...kits.flatMap(effectsOfKit), ...monsters.flatMap(effectsOfMonster), ...rooms.flatMap(effectsOfItemsIn)],
      catalog.statuses,
    ),
    path: [0],
    stage: 'room',
    visit: { ...newVisit(), isSettled: true },
    fight: null,
    isHurried: false,
    isResting: false,
    decisions: 0,
    goldFound: 0,
    purse: 0,
    worth: 0,
    windfalls: MAX_WINDFALLS,
    luck: 0,
    blessings: [],
    rounds: 0,
    slain: {},
    metEvents: [],
    news: [],
    story: [],
  };
}

/** The ids of the dungeon's ordinary monsters: those it names that suit the level, or else the latest to turn up at the level. */
function familyOf(catalog: Catalog, dungeon: Dungeon, level: number): string[] {
  const met = dungeon.monsters.filter((id) => requireById(catalog.monsters, id).level <= level);
  if (dungeon.monsters.length > 0) return met.length > 1 ? met : dungeon.monsters;
  const ordinary = catalog.monsters.filter((monster) => monster.rank !== 'boss' && monster.level <= level);
  return ordinary
    .sort((a, b) => b.level - a.level)
    .slice(0, FAMILY_SIZE)
    .map(({ id }) => id);
}

/** Homemade bosses may be pushovers, and a descent has many, so their prizes are plain ones. */
function stockPrizes(base: Catalog, rooms: Room[], members: Member[], isPlain: boolean, dice: Dice): void {
  const holders = rooms.filter(({ kind, contents }) => kind === 'boss' || (kind === 'treasure' && !contents.reward));
  for (const { payLevel } of members) {
    let left = base.items;
    for (const { kind, contents } of holders.toReversed()) {
      const worth = kind === 'boss' && !isPlain ? PRIZE_WORTH.boss : PRIZE_WORTH.ordinary;
      const prize = drawPrize({ ...base, items: left }, payLevel, worth, dice);
      // Nobody wants the same sword twice in one run.
      if (prize?.kind !== 'potion') left = left.filter((item) => item !== prize);
      contents.prizes = [...(contents.prizes ?? []), prize && { id: prize.id, name: prize.name, emoji: prize.emoji }];
    }
  }
}

/** The entries of these monsters and of all that they can summon. The quest's level, not theirs, sets their might. */
function withSummons(catalog: Catalog, ids: string[]): Monster[] {
  const cast = new Set(ids);
  const monsters: Monster[] = [];
  for (const id of cast) {
    const { tip: _tip, ...monster } = requireById(catalog.monsters, id);
    monsters.push({ ...monster, description: '', level: 1 });
    for (const effect of effectsOfMonster(monster)) {
      if (effect.kind === 'summon') cast.add(effect.monster);
    }
  }
  return monsters;
}

function effectsOfMonster({ moves, phases, perks }: Monster): Effect[] {
  return [...[...moves, ...phases].flatMap(({ effects = [] }) => effects), ...perks.flatMap(triggersOf)];
}

function effectsOfItemsIn({ contents: { reward, offers = [] } }: Room): Effect[] {
  return [reward, ...offers].flatMap((held) => [
    ...(held?.item?.use?.effects ?? []),
    ...triggersOf(held?.item?.perk ?? {}),
  ]);
}
