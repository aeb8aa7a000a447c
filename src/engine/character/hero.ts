import { type Catalog, findById, requireById } from '../catalog.js';
import type { Entrant, HeroKit, Perk, Side } from '../combat/state.js';
import { asPerk, type Forged, GEAR_KINDS, wornPerk } from '../forge/perks.js';
import type { Ability, CharacterClass, Slot } from './class.js';
import { type Caster, tune } from './dial.js';
import { actionOfItem, type Item, type Stack } from './items.js';
import { atLevel, traitPointsAt } from './levels.js';
import { TRAITS, type TraitLevels } from './traits.js';
import { upgraded, upgradesOf } from './upgrades.js';

export const BASE_STATS = ['health', 'offense', 'defense'] as const;
export type BaseStats = Record<(typeof BASE_STATS)[number], number>;

export interface Health {
  health: number;
  max: number;
}

/** A character as it is stored: choices and ids, from which everything else follows. */
export interface Character {
  id: number;
  name: string;
  /** The id of the title that it wears. */
  title: string | null;
  classId: string;
  level: number;
  experience: number;
  gold: number;
  /** The figures that a custom character was created with; `null` for a standard one. */
  custom: Partial<BaseStats> | null;
  /** Trait points spent, on top of the class's traits. */
  training: TraitLevels;
  slots: Slot[];
  weaponId: string | null;
  armorId: string | null;
  /** The ids of the upgrades chosen. */
  upgrades: string[];
  /** What duplicates are salvaged into, and reforging takes. */
  scrap: number;
  forged: Forged;
  /** Damage taken in table play. */
  tableDamage: number;
  enemiesDefeated: number;
}

export type Build = Pick<Character, 'name' | 'classId' | 'level' | 'custom' | 'slots' | 'weaponId' | 'armorId'> &
  Partial<Pick<Character, 'upgrades' | 'forged'>> & { id: number | null };

export interface Stats extends Caster, BaseStats {
  armor: number;
}

export function classOf(catalog: Catalog, { classId }: Pick<Character, 'classId'>): CharacterClass {
  return requireById(catalog.classes, classId);
}

export function abilitiesOf(catalog: Catalog, classId: string, level = Number.POSITIVE_INFINITY): Ability[] {
  return catalog.abilities.filter((ability) => ability.class === classId && ability.level <= level);
}

/** The abilities that a character has learned, as its upgrades have made them. */
export function knownAbilities(catalog: Catalog, build: Build): Ability[] {
  const upgrades = upgradesOf(catalog, build);
  return abilitiesOf(catalog, build.classId, build.level).map((ability) => upgrades.reduce(upgraded, ability));
}

export function gearOf(catalog: Catalog, build: Pick<Build, 'weaponId' | 'armorId'>): { weapon?: Item; armor?: Item } {
  return { weapon: findById(catalog.items, build.weaponId), armor: findById(catalog.items, build.armorId) };
}

export function statsOf(catalog: Catalog, build: Build): Stats {
  const characterClass = classOf(catalog, build);
  const { weapon, armor } = gearOf(catalog, build);
  const base = (stat: keyof BaseStats) => build.custom?.[stat] ?? atLevel(characterClass[stat], build.level);
  const { multiplier, bonus } = characterClass.attack;
  return {
    health: base('health'),
    offense: base('offense'),
    defense: base('defense'),
    attack: base('offense') * multiplier + bonus + (weapon?.bonus ?? 0),
    armor: armor?.bonus ?? 0,
    maxMana: characterClass.mana,
    isCustom: build.custom !== null,
  };
}

export function traitsOf(catalog: Catalog, character: Pick<Character, 'classId' | 'training'>): TraitLevels {
  const { traits } = classOf(catalog, character);
  return Object.fromEntries(TRAITS.map((trait) => [trait, (traits[trait] ?? 0) + (character.training[trait] ?? 0)]));
}

export function unspentTraitPoints({ level, training }: Pick<Character, 'level' | 'training'>): number {
  return TRAITS.reduce((points, trait) => points - (training[trait] ?? 0), traitPointsAt(level));
}

/** Those of its gear, and those forged onto it. */
function perksOf(catalog: Catalog, build: Build): Perk[] {
  const gear = gearOf(catalog, build);
  return GEAR_KINDS.flatMap((kind) => {
    const item = gear[kind];
    const forged = item && build.forged && wornPerk(catalog, build.forged, kind);
    return [
      ...(item?.perk ? [{ ...item.perk, id: item.id, name: item.name }] : []),
      ...(forged ? [asPerk(forged)] : []),
    ];
  });
}

export interface Outfit {
  /** What the character carries; whatever can be used comes along. */
  stacks?: Stack[];
  /** Fight with the stats of this level, as the junior members of a party do. */
  raisedTo?: number;
}

export function heroKit(catalog: Catalog, build: Build, { stacks = [], raisedTo = build.level }: Outfit = {}): HeroKit {
  const characterClass = classOf(catalog, build);
  const stats = statsOf(catalog, { ...build, level: raisedTo });
  const known = knownAbilities(catalog, build);
  const upgrades = upgradesOf(catalog, build).map(({ id }) => id);
  const slots = build.slots.map((slot) => {
    const ability = findById(known, slot?.ability ?? null);
    return slot && ability ? tune(ability, stats, slot.power) : null;
  });
  return {
    kind: 'hero',
    characterId: build.id,
    name: build.name,
    emoji: characterClass.emoji,
    icon: characterClass.icon,
    classId: characterClass.id,
    className: characterClass.name,
    level: raisedTo,
    isCustom: stats.isCustom,
    maxHealth: stats.health,
    maxMana: stats.maxMana,
    manaPerRound: characterClass.manaPerRound,
    attack: stats.attack,
    damageType: characterClass.attack.type,
    criticalPercent: characterClass.criticalPercent,
    defense: stats.defense,
    mitigation: characterClass.mitigation,
    armor: stats.armor,
    perks: perksOf(catalog, build),
    defend: catalog.defend,
    slots,
    spares: characterClass.swapsInFight ? known.map((ability) => tune(ability, stats, null)) : [],
    ...(upgrades.length > 0 && { upgrades }),
    items: stacks.flatMap(({ item }) => actionOfItem(item) ?? []),
  };
}

export function heroEntrant(
  catalog: Catalog,
  build: Build,
  place: { side: Side; seat: number | null },
  outfit: Outfit = {},
): Entrant & { kit: HeroKit } {
  const itemCounts = (outfit.stacks ?? []).filter(({ item }) => item.use).map(({ count }) => count);
  return { kit: heroKit(catalog, build, outfit), ...place, itemCounts };
}
