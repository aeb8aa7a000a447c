import { atLevel, type Growth } from '../character/levels.js';
import { type Effect, percentOf, TRIGGERS, triggersOf } from '../combat/effects.js';
import type { MonsterKit, MonsterMove, Perk, Phase, Strategy } from '../combat/state.js';
import { type Dice, pickOne } from '../dice.js';

/** Figures are those of level 1, whatever level it is first met at; they grow with the level of the fight. */
export interface Monster {
  id: string;
  name: string;
  emoji: string;
  icon: string;
  description: string;
  /** How to fight it, for the bestiary. */
  tip?: string;
  /** The level from which it turns up by itself. */
  level: number;
  /** `minion`s come in twos and `standard` monsters one to a hero; a `boss` is met only when sought out. */
  rank: 'minion' | 'standard' | 'boss';
  health: number;
  strength: number;
  magic: number;
  armor: number;
  strategy: Strategy;
  revives: number;
  moves: MonsterMove[];
  pattern: string[];
  phases: Phase[];
  perks: Omit<Perk, 'id'>[];
  /** Words that may go with its name. */
  epithets: string[];
  /** The opponent of a new character's first fight. */
  tutor?: boolean;
}

/** A monster's figures at a level, as a share of those in its entry. */
const HEALTH_GROWTH_PERCENT: Growth = [100, 480];
const POWER_GROWTH_PERCENT: Growth = [100, 410];
const VARIATION_PERCENT = 8;
const SUMMON_PERCENT = 45;
const CRITICAL_PERCENT = 150;
const WORTH = { minion: 50, standard: 100, boss: 300 } as const;

/** All that naming a monster takes, for a story or a record. */
export type Foe = Pick<MonsterKit, 'monsterId' | 'name' | 'epithet'>;

export function foeOf({ monsterId, name, epithet }: MonsterKit): Foe {
  return { monsterId, name, ...(epithet && { epithet }) };
}

export interface Scale {
  level: number;
  healthPercent?: number;
  powerPercent?: number;
  /** Further scales attacks on the whole party, which would otherwise count once for each member. */
  areaPercent?: number;
}

/** One individual, with a name and figures of its own. */
export function spawnMonster(
  { monsters }: { monsters: Monster[] },
  monster: Monster,
  scale: Scale,
  dice: Dice,
): MonsterKit {
  const { healthPercent = 100, powerPercent = 100 } = scale;
  const vary = () => 100 - VARIATION_PERCENT + dice.roll(2 * VARIATION_PERCENT + 1) - 1;
  const epithet = monster.epithets.length > 0 ? pickOne(monster.epithets, dice) : undefined;
  const kit = kitOf(monster, {
    ...scale,
    healthPercent: percentOf(healthPercent, vary()),
    powerPercent: percentOf(powerPercent, vary()),
  });
  const summoned = [...monster.moves, ...monster.phases]
    .flatMap(({ effects = [] }) => effects)
    .concat(monster.perks.flatMap(triggersOf))
    .flatMap((effect) => (effect.kind === 'summon' ? effect.monster : []));
  const summonScale = {
    ...scale,
    healthPercent: percentOf(healthPercent, SUMMON_PERCENT),
    powerPercent: percentOf(powerPercent, SUMMON_PERCENT),
  };
  const summons = monsters.filter(({ id }) => summoned.includes(id)).map((minion) => kitOf(minion, summonScale));
  return { ...kit, ...(epithet && { epithet }), summons };
}

/** The typical individual: no variation, and nothing to summon. */
export function kitOf(monster: Monster, scale: Scale): MonsterKit {
  const { level, healthPercent = 100, powerPercent = 100, areaPercent = 100 } = scale;
  const isAllArea = monster.strategy === 'everyone';
  const growth = percentOf(
    percentOf(atLevel(POWER_GROWTH_PERCENT, level), powerPercent),
    isAllArea ? areaPercent : 100,
  );
  const power = (figure: number) => Math.max(1, Math.round((figure * growth) / 100));
  const scaled = (effects: Effect[] | undefined) =>
    effects?.map((effect) => ('flat' in effect && effect.flat ? { ...effect, flat: power(effect.flat) } : effect));
  const spread = ({ target, effects }: MonsterMove) =>
    target === 'enemies' && !isAllArea ? effects.map((effect) => thinned(effect, areaPercent)) : effects;
  return {
    kind: 'monster',
    monsterId: monster.id,
    name: monster.name,
    emoji: monster.emoji,
    icon: monster.icon,
    level,
    isBoss: monster.rank === 'boss',
    maxHealth: Math.max(1, percentOf(monster.health, percentOf(atLevel(HEALTH_GROWTH_PERCENT, level), healthPercent))),
    strength: power(monster.strength),
    magic: power(monster.magic),
    armor: percentOf(monster.armor, atLevel(POWER_GROWTH_PERCENT, level)),
    damageType: monster.magic > monster.strength ? 'magical' : 'physical',
    criticalPercent: CRITICAL_PERCENT,
    strategy: monster.strategy,
    revives: monster.revives,
    moves: monster.moves.map((move) => ({ ...move, effects: scaled(spread(move)) ?? [] })),
    pattern: monster.pattern,
    phases: monster.phases.map((phase) => ({ ...phase, effects: scaled(phase.effects) })),
    perks: monster.perks.map((perk) => ({
      ...perk,
      id: monster.id,
      ...Object.fromEntries(TRIGGERS.filter((when) => perk[when]).map((when) => [when, scaled(perk[when])])),
    })),
    summons: [],
    worth: WORTH[monster.rank],
  };
}

function thinned(effect: Effect, percent: number): Effect {
  if (effect.kind !== 'damage' && effect.kind !== 'status') return effect;
  return {
    ...effect,
    ...(effect.flat && { flat: Math.ceil((effect.flat * percent) / 100) }),
    ...(effect.percent && { percent: percentOf(effect.percent, percent) }),
  };
}
