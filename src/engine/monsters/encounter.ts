import type { Catalog } from '../catalog.js';
import { MAX_SIDE_SIZE, type MonsterKit } from '../combat/state.js';
import { type Dice, pickOne } from '../dice.js';
import { type Monster, spawnMonster } from './monster.js';

export interface EncounterPlan {
  level: number;
  partySize: number;
  /** What to draw from; one entry gives just that monster. All ordinary monsters of the level when left out. */
  pool?: Monster[];
  /** Just these, in place of a draw. */
  group?: Monster[];
  /** Under 100 for fights that come several in a row, as in a quest. */
  strengthPercent?: number;
}

/** A rank's place in a group, with a standard monster as 1. Two minions, felled in turn, deal as much as one of those. */
const BULK = { minion: 1 / 2, standard: 1, boss: 1 } as const;
const BITE = { minion: 2 / 3, standard: 1, boss: 1 } as const;

/** By party size: the bulks that a mixed group may come to, and how it is scaled beyond the numbers on each side. */
const PARTIES = [
  { bulks: [1, 1, 1, 1.5], powerPercent: 100, bossPowerPercent: 100, areaPercent: 100 },
  { bulks: [1, 1.5, 2, 2], powerPercent: 122, bossPowerPercent: 116, areaPercent: 68 },
  { bulks: [1.5, 2, 2.5, 3], powerPercent: 136, bossPowerPercent: 128, areaPercent: 54 },
  { bulks: [2, 2.5, 3, 4], powerPercent: 149, bossPowerPercent: 138, areaPercent: 45 },
] as const;

const TUTOR_SCALE = { level: 1, healthPercent: 52, powerPercent: 55 };

/** Monsters to match a party's size and level. However many come, they add up to about the same danger. */
export function buildEncounter(catalog: Pick<Catalog, 'monsters'>, plan: EncounterPlan, dice: Dice): MonsterKit[] {
  const { level, partySize, strengthPercent = 100 } = plan;
  const party = PARTIES[partySize - 1];
  if (!party) throw new RangeError(`A party has 1 to ${PARTIES.length} members, not ${partySize}`);
  const pool = plan.pool ?? catalog.monsters.filter((monster) => monster.rank !== 'boss' && monster.level <= level);
  const leader = plan.group?.find(({ rank }) => rank === 'boss') ?? plan.group?.[0] ?? pickOne(pool, dice);
  const isBoss = leader.rank === 'boss';
  const isAlone = isBoss || (pool.length === 1 && leader.rank === 'standard' && attacksEveryone(leader));
  const group =
    plan.group ??
    (isAlone ? [leader] : gather(leader, pool, pool.length > 1 ? pickOne(party.bulks, dice) : partySize, dice));

  const growth = partySize / bulkOf(group);
  const evenPower = (partySize * (partySize + 1)) / 2 / (dangerOf(group) * growth);
  const scale = {
    level: isBoss ? Math.max(level, leader.level) : level,
    healthPercent: Math.round(strengthPercent * growth),
    powerPercent: Math.round((strengthPercent * evenPower * party[isBoss ? 'bossPowerPercent' : 'powerPercent']) / 100),
    areaPercent: party.areaPercent,
  };
  const kits = group.map((monster) => spawnMonster(catalog, monster, scale, dice));
  return kits.map((kit) => ({ ...kit, worth: Math.round(kit.worth * growth) }));
}

/** A new character's first opponent: a runt of its kind. */
export function firstEncounter(catalog: Pick<Catalog, 'monsters'>, dice: Dice): MonsterKit[] {
  const tutors = catalog.monsters.filter(({ tutor }) => tutor);
  return [spawnMonster(catalog, pickOne(tutors, dice), TUTOR_SCALE, dice)];
}

function attacksEveryone({ strategy, moves }: Monster): boolean {
  return strategy === 'everyone' || moves.some(({ target }) => target === 'enemies');
}

function gather(leader: Monster, pool: Monster[], bulk: number, dice: Dice): Monster[] {
  const group = [leader];
  while (group.length < MAX_SIDE_SIZE) {
    const room = bulk - bulkOf(group);
    const fitting = pool.filter(({ rank }) => rank !== 'boss' && BULK[rank] <= room);
    if (fitting.length === 0) break;
    group.push(pickOne(fitting, dice));
  }
  return group;
}

function bulkOf(group: Monster[]): number {
  return group.reduce((total, { rank }) => total + BULK[rank], 0);
}

/** What a group deals before it is gone, if it is felled one by one from the smallest up. */
function dangerOf(group: Monster[]): number {
  const inTurn = group.toSorted((a, b) => BULK[a.rank] - BULK[b.rank]);
  return inTurn.reduce((total, { rank }, index) => total + BITE[rank] * bulkOf(inTurn.slice(0, index + 1)), 0);
}
