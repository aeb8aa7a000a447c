import type { Catalog } from '../catalog.js';
import { type Build, heroKit } from '../character/hero.js';
import { type Status, triggersOf } from '../combat/effects.js';
import { startFight, statusesUsedBy } from '../combat/fight.js';
import type { Entrant, Fight, MonsterKit } from '../combat/state.js';
import type { Dice } from '../dice.js';
import type { Reward } from '../matches/reward.js';
import { kitOf, type Monster } from '../monsters/monster.js';
import { RATED_LEVEL, ratedBuild } from '../policies/builds.js';
import type { Part, RaidBoss } from './boss.js';
import { exposedPart, type Merit, phaseOf, type Raid } from './raid.js';

export const RAID_LEVEL = RATED_LEVEL;
export const SORTIE_ROUNDS = 6;

/** For each hero, as a monster's entry would give it: as much as one sortie can take off the boss, and off a part. */
const HEALTH = { boss: 170, part: 45 };
const POWER_PERCENT_A_HERO = 55;

/** Why a hero's sortie does not count. */
export type Practice = 'spent' | 'custom' | 'over';

export interface Raider extends Merit {
  practice: Practice | null;
  /** The sorties that its player has left. */
  held: number;
  /** The works that it took up, as indexes into the boss's. */
  found: number[];
}

/** A few rounds against a raid's boss. Its heroes come first among the fighters, then the boss, then any part. */
export interface Sortie {
  fight: Fight;
  raidId: number;
  partsBroken: number;
  boss: Pick<RaidBoss, 'id' | 'name' | 'tip' | 'works'>;
  /** What the board opens with: the boss's description, or its phase's text. */
  opening: string;
  raiders: Raider[];
  /** The hero who last gave each status to each fighter, under `fighter status`. */
  givers: Record<string, number>;
  /** How the raid stood once the sortie was added to it. */
  report?: Pick<Raid, 'health' | 'damage' | 'outcome'> & {
    hasSlain: boolean;
    broken: string | null;
    achievements: Reward['achievements'];
  };
}

export interface Volunteer extends Pick<Raider, 'practice' | 'held' | 'found'> {
  seat: number;
  character: Build;
}

export function startSortie(catalog: Catalog, raid: Raid & { id: number }, squad: Volunteer[], dice: Dice): Sortie {
  const { boss, partsBroken } = raid;
  const heroes = squad.map((volunteer) => entrantOf(catalog, boss, volunteer));
  const foes = foesOf(raid, squad.length).map((kit): Entrant => ({ kit, side: 1 }));
  const fight = startFight('monsters', [...heroes, ...foes], [...catalog.statuses, ...raid.statuses], dice);
  // Attack goes to the boss until a hero chooses the part.
  for (const hero of fight.fighters.slice(0, squad.length)) hero.lastTarget = squad.length;
  const nothing = () => ({ damage: 0, partDamage: 0, support: 0, works: [] });
  return {
    fight,
    raidId: raid.id,
    partsBroken,
    boss: { id: boss.id, name: boss.name, tip: boss.tip, works: boss.works },
    opening: phaseOf(raid)?.text ?? boss.description,
    raiders: squad.map(({ practice, held, found }) => ({ practice, held, found, ...nothing() })),
    givers: {},
  };
}

export function statusesOfBoss({ statuses }: Catalog, { moves, works }: RaidBoss): Status[] {
  const left = works.flatMap(({ leaves }) => triggersOf(leaves));
  return statusesUsedBy([...[...moves, ...works].flatMap(({ effects }) => effects), ...left], statuses);
}

/** Its own class and slots at the common level, with no gear, and the boss's works in place of its bag. */
function entrantOf(catalog: Catalog, { works }: RaidBoss, { seat, character, found }: Volunteer): Entrant {
  const build = { ...ratedBuild(catalog, character), level: RAID_LEVEL, custom: character.custom };
  const perks = works.flatMap(({ id, name, leaves }, index) => (found.includes(index) ? { ...leaves, id, name } : []));
  const items = works.map(({ leaves: _leaves, ...action }) => action);
  const kit = { ...heroKit(catalog, build), isLoaned: true, perks, items };
  return { kit, side: 0, seat, itemCounts: works.map(() => 1) };
}

function foesOf(raid: Raid, heroes: number): MonsterKit[] {
  const { boss } = raid;
  const powerPercent = 100 + POWER_PERCENT_A_HERO * (heroes - 1);
  const areaPercent = Math.round(10_000 / powerPercent);
  const scale = { level: RAID_LEVEL, healthPercent: 100 * heroes, powerPercent, areaPercent };
  const lost = boss.parts.slice(0, raid.partsBroken).map(({ move }) => move);
  const body = monsterOf(boss, {
    rank: 'boss',
    health: HEALTH.boss,
    strategy: boss.strategy,
    moves: boss.moves.filter(({ id }) => !lost.includes(id)),
    pattern: (phaseOf(raid) ?? boss).pattern,
  });
  const part = exposedPart(raid);
  return [body, ...(part ? [monsterOf(part)] : [])].map((monster) => kitOf(monster, scale));
}

function monsterOf({ id, name, emoji, icon, strength, magic }: RaidBoss | Part, more?: Partial<Monster>): Monster {
  return {
    ...{ id, name, emoji, icon, strength, magic, description: '', level: 1, armor: 0, revives: 0 },
    ...{ rank: 'minion', health: HEALTH.part, strategy: 'random' },
    ...{ moves: [], pattern: [], phases: [], perks: [], epithets: [] },
    ...more,
  };
}
