import type { Catalog } from '../catalog.js';
import { MAX_SIDE_SIZE, type MonsterKit } from '../combat/state.js';
import { type Dice, pickOne } from '../dice.js';
import { type Monster, spawnMonster } from './monster.js';

export interface EncounterPlan {
  level: number;
  partySize: number;
  /** What to draw from; one entry gives just that monster. All ordinary monsters of the level when left out. */
  pool?: Monster[];
  /** Under 100 for fights that come several in a row, as in a quest. */
  strengthPercent?: number;
}

/** Monsters to match a party's size and level. */
export function buildEncounter(catalog: Catalog, plan: EncounterPlan, dice: Dice): MonsterKit[] {
  const { level, partySize, strengthPercent = 100 } = plan;
  const pool = plan.pool ?? catalog.monsters.filter((monster) => monster.rank !== 'boss' && monster.level <= level);
  const leader = pickOne(pool, dice);
  const wanted = leader.rank === 'boss' ? 1 : partySize * (leader.rank === 'minion' ? 2 : 1);
  const peers = pool.filter(({ rank }) => rank === leader.rank);
  const group = Array.from({ length: Math.min(wanted, MAX_SIDE_SIZE) }, (_, index) =>
    index === 0 ? leader : pickOne(peers, dice),
  );
  // Where there is no room for enough of them, or a boss stands alone, each counts for more.
  const bulk = leader.rank === 'boss' ? partySize : wanted / group.length;
  const scale = {
    level: leader.rank === 'boss' ? Math.max(level, leader.level) : level,
    healthPercent: Math.round(strengthPercent * bulk),
    powerPercent: Math.round(strengthPercent * Math.sqrt(bulk)),
  };
  const kits = group.map((monster) => spawnMonster(catalog, monster, scale, dice));
  return toldApart(kits.map((kit) => ({ ...kit, worth: Math.round(kit.worth * bulk) })));
}

/** A new character's first opponent. */
export function firstEncounter(catalog: Catalog, dice: Dice): MonsterKit[] {
  const tutors = catalog.monsters.filter(({ tutor }) => tutor);
  return [spawnMonster(catalog, pickOne(tutors, dice), { level: 1 }, dice)];
}

function toldApart(kits: MonsterKit[]): MonsterKit[] {
  return kits.map((kit, index) => {
    const earlier = kits.slice(0, index).filter(({ name }) => name === kit.name).length;
    return earlier > 0 ? { ...kit, name: `${kit.name} ${earlier + 1}` } : kit;
  });
}
