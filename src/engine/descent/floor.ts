import { type Catalog, findById } from '../catalog.js';
import type { Stack } from '../character/items.js';
import { victoryGold } from '../character/levels.js';
import { percentOf } from '../combat/effects.js';
import { statusesUsedBy } from '../combat/fight.js';
import { type Dice, SeededDice, shuffled } from '../dice.js';
import type { Adventurer } from '../quest/adventurer.js';
import type { Dungeon, RoomKind } from '../quest/dungeon.js';
import { LOANED_POTIONS, loanedTo, plainPotion } from '../quest/loan.js';
import { startQuest } from '../quest/start.js';
import type { Quest } from '../quest/state.js';
import { DRAFT_SIZE, drawDraft, relicsHeld, setsOf } from './draft.js';
import { effectsOf, type Floor, type Influence, scaled, shifted, statusesWantedBy } from './influence.js';
import type { Carried, Landing } from './landing.js';
import { outfitForFloor } from './perks.js';
import { type Terms, twistsOf, WEEKLY_LEVEL, weeklyClasses } from './terms.js';

/** Between a floor's first fight and its camp. Both rows may hold a challenge, so that dice are a way to play. */
const ROWS: RoomKind[][] = [
  ['challenge', 'character', 'fight'],
  ['challenge', 'treasure', 'fight'],
];
/** Each floor is a share stronger than the last, and the share grows, so that no set of relics keeps up for ever. */
const STRENGTH = { first: 64, stepPercent: 14, stepGrowth: 2.1 };
/** Its fights are this much stronger than its boss, as a dungeon's are. */
const FIGHT_PERCENT = 120;
const MAX_CARRIED = 5;
const MAX_GUARDS = 3;

export interface FloorPlan extends Terms {
  runId: number;
  /** The run's. It settles the dungeons, their rooms and the drafts. */
  seed: string;
  number: number;
  party: Adventurer[];
  /** `null` for the first floor. `option` is the relic that was taken from its draft. */
  from: { landing: Landing; option: number } | null;
  seenEvents?: string[];
}

export function strengthAt(floor: number): number {
  let strength = STRENGTH.first;
  for (let step = 0; step < floor - 1; step++)
    strength *= 1 + (STRENGTH.stepPercent + STRENGTH.stepGrowth * step) / 100;
  return Math.round(strength);
}

/** A floor is a short quest, which takes from the landing above it what the run has gathered. */
export function startFloor(catalog: Catalog, plan: FloorPlan, dice: Dice): Quest {
  const { seed, number, week, from, seenEvents } = plan;
  const descent = floorOf(catalog, plan);
  const carriedBy = (id: number | null) => from?.landing.heroes.find(({ characterId }) => characterId === id);
  const party = plan.party.map((one, place) => heroFor(catalog, descent, one, place, carriedBy(one.character.id)));
  const layout = { seed: `${seed}:${number}:rooms`, rows: ROWS, isForAll: week !== null };
  const dungeon = dungeonFor(catalog, seed, descent);
  // The floor's dungeon is the game's own, and must not be paid as a server's would be.
  const base = { ...catalog, dungeons: [dungeon] };
  const begun = startQuest(catalog, { dungeon, party, base, layout, seenEvents }, dice);
  const quest: Quest = { ...begun, descent, luck: from?.landing.luck ?? 0 };
  const { purse = 0, purseLevel = 1 } = from?.landing ?? {};
  quest.purse = Math.floor((purse * victoryGold(quest.purseLevel)) / victoryGold(purseLevel));
  const named = statusesNamedBy(catalog, [...descent.relics, ...descent.twists, ...descent.draft, ...descent.sets]);
  quest.statuses = [...new Set([...quest.statuses, ...named])];
  for (const member of quest.members) {
    const carried = carriedBy(member.kit.characterId);
    outfitForFloor(quest, member);
    member.health = Math.max(1, percentOf(member.kit.maxHealth, carried?.healthPercent ?? 100));
    member.isPaid &&= carried?.isPaid ?? true;
  }
  reshapeRooms(quest, dice);
  return quest;
}

function floorOf(catalog: Catalog, plan: FloorPlan): Floor {
  const { runId, seed, number, ascension, week, from } = plan;
  const ids = from ? from.landing.relicIds.concat(from.landing.draftIds[from.option] ?? []) : [];
  const held = { relics: relicsHeld(catalog.relics, ids), twists: twistsOf(catalog, plan) };
  const size = shifted({ descent: held }, 'choices', DRAFT_SIZE);
  const draft = drawDraft(catalog.relics, held.relics, size, new SeededDice(`${seed}:${number}:draft`));
  const tally = { fights: 0, challenges: 0, sixes: 0, pushes: 0, ...from?.landing.tally };
  const sets = setsOf(catalog.relics, [...held.relics, ...draft]);
  return { runId, number, ascension, week, ...held, tally, draft, sets };
}

/** Every dungeon comes round once before any comes again. */
function dungeonFor({ dungeons }: Catalog, seed: string, descent: Floor): Dungeon {
  const { number } = descent;
  const round = Math.floor((number - 1) / dungeons.length);
  const dungeon = shuffled(dungeons, new SeededDice(`${seed}:round:${round}`))[(number - 1) % dungeons.length];
  if (!dungeon) throw new RangeError('The content has no dungeon');
  const more = Array.from({ length: shifted({ descent }, 'guards') }, () => dungeon.guards.slice(0, 1));
  return {
    ...dungeon,
    rooms: undefined,
    depth: ROWS.length + 3,
    guards: dungeon.guards.concat(...more).slice(0, MAX_GUARDS),
    strengthPercent: percentOf(strengthAt(number), FIGHT_PERCENT),
    bossStrengthPercent: strengthAt(number),
  };
}

/** Nobody brings their own potions, so that depth cannot be bought. What a hero uses comes out of no bag. */
function heroFor(catalog: Catalog, descent: Floor, own: Adventurer, place: number, carried?: Carried): Adventurer {
  const classes = descent.week === null ? [] : weeklyClasses(catalog, descent.week);
  const loaned = classes[(carried?.place ?? place) % classes.length];
  const hero = loaned ? loanedTo(catalog, own, { classId: loaned.id, level: WEEKLY_LEVEL }) : own;
  const potion = plainPotion(catalog, hero.character.level);
  const counts = new Map(carried?.items.map(({ id, count }) => [id, count]));
  const given = shifted({ descent }, 'potions', carried ? 0 : LOANED_POTIONS);
  if (potion) counts.set(potion.id, (counts.get(potion.id) ?? 0) + Math.max(0, given));
  const bag = [...counts].flatMap(([id, count]): Stack[] => {
    const item = findById(catalog.items, id);
    return item && count > 0 ? [{ item, count: Math.min(MAX_CARRIED, count) }] : [];
  });
  const stacks = [...hero.stacks.filter(({ item }) => !item.use), ...bag];
  return { ...hero, stacks, borrowerLevel: own.character.level };
}

function statusesNamedBy({ statuses }: Catalog, influences: Influence[]) {
  const wanted = influences.flatMap((one) => [...statusesWantedBy(one), ...(one.heroes?.immuneTo ?? [])]);
  const given = wanted.map((status) => ({ kind: 'status' as const, status, rounds: 1 }));
  return statusesUsedBy([...influences.flatMap(effectsOf), ...given], statuses);
}

function reshapeRooms(quest: Quest, dice: Dice): void {
  for (const offer of quest.rooms.flatMap(({ contents }) => contents.offers ?? [])) {
    const { healthPercent = 0 } = offer;
    if (healthPercent > 0) offer.healthPercent = scaled(quest, 'campPercent', healthPercent);
  }
  const ambush = shifted(quest, 'ambush');
  for (const way of quest.ways) {
    if (ambush !== 0 && dice.roll(100) <= Math.abs(ambush)) way.hasAmbush = ambush > 0;
  }
}
