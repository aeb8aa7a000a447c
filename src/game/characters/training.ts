import type { Catalog } from '../../engine/catalog.js';
import { type Ability, SLOT_COUNT, type Slot } from '../../engine/character/class.js';
import { maxPower } from '../../engine/character/dial.js';
import {
  abilitiesOf,
  type Build,
  classOf,
  statsOf,
  traitsOf,
  unspentTraitPoints,
} from '../../engine/character/hero.js';
import { resolveName, searchKey } from '../../engine/character/names.js';
import { MAX_PLAYER_TRAIT, type Trait } from '../../engine/character/traits.js';
import { isEarned } from '../../engine/goals/achievements.js';
import { recordDeeds } from '../deeds.js';
import type { Caller, Game } from '../game.js';
import { quotedText, Refusal, requireBetween } from '../refusal.js';
import type { Locked } from './lock.js';
import { findPlayer, type Player, type Seen, type StoredCharacter, updateCharacter, withCharacter } from './store.js';

export interface SlotChange {
  /** Counted from 1. */
  slot: number;
  /** An ability's id or name, or `none`. */
  type: string;
  power: number | null;
}

/** Checks a change against what the character knows. */
export function checkedSlot(
  catalog: Catalog,
  build: Build,
  change: SlotChange,
): { ability: Ability; slot: Slot } | null {
  requireBetween('The slot', change.slot, 1, SLOT_COUNT);
  if (searchKey(change.type) === 'none') return null;
  const ability = knownAbility(catalog, build, change.type);
  if (change.power !== null) {
    if (!ability.dial) throw new Refusal(`${ability.name} has a fixed power. Set it without one.`, 'abilities');
    requireBetween(`${ability.name}'s power`, change.power, 1, maxPower(ability.dial, statsOf(catalog, build)));
  }
  return { ability, slot: { ability: ability.id, power: change.power } };
}

/** An ability is in one slot at most: putting it in another moves it. */
export function withSlot(slots: Slot[], position: number, slot: Slot): Slot[] {
  return slots.map((held, index) => (index === position - 1 ? slot : held?.ability === slot?.ability ? null : held));
}

export function setAbility(game: Game, caller: Caller, change: SlotChange): Promise<StoredCharacter> {
  return withCharacter(game, caller, async (tx, character) => {
    const slot = checkedSlot(game.catalog, character, change)?.slot ?? null;
    await recordDeeds(tx, game, caller.userId, { 'abilities-set': 1 });
    return updateCharacter(tx, character.id, { slots: withSlot(character.slots, change.slot, slot) });
  });
}

export function trainTrait(game: Game, caller: Caller, trait: Trait, seen: Seen): Promise<StoredCharacter> {
  const train = async (tx: Locked, character: StoredCharacter) => {
    if (unspentTraitPoints(character) < 1) {
      throw new Refusal(`${character.name} has no trait point to spend. Every even level brings one.`, 'fight');
    }
    if ((traitsOf(game.catalog, character)[trait] ?? 0) >= MAX_PLAYER_TRAIT) {
      throw new Refusal(`A trait goes up to ${MAX_PLAYER_TRAIT}, and ${trait} is there. Train another.`, 'traits');
    }
    await recordDeeds(tx, game, caller.userId, { 'traits-trained': 1 });
    const training = { ...character.training, [trait]: (character.training[trait] ?? 0) + 1 };
    return updateCharacter(tx, character.id, { training });
  };
  return withCharacter(game, caller, train, seen);
}

export function titlesOf(catalog: Catalog, player: Player | undefined, character: StoredCharacter): string[] {
  const earned = catalog.achievements.filter((achievement) => isEarned(achievement, player?.deeds ?? {}));
  return [...new Set([...character.titles, ...earned.map(({ title }) => title)])];
}

export function wearTitle(game: Game, caller: Caller, title: string | null): Promise<StoredCharacter> {
  return withCharacter(game, caller, async (tx, character) => {
    if (title !== null && !titlesOf(game.catalog, await findPlayer(tx, caller.userId), character).includes(title)) {
      throw new Refusal(`${character.name} has not earned the title ${quotedText(title)}.`, 'achievements');
    }
    return updateCharacter(tx, character.id, { title });
  });
}

function knownAbility(catalog: Catalog, build: Build, typed: string): Ability {
  const ofClass = abilitiesOf(catalog, build.classId);
  // An exact id comes first, so that `strike` is the Mage's even for a class with a strike of its own.
  const exact = catalog.abilities.find(({ id }) => id === searchKey(typed));
  const ability = exact ?? resolveName(ofClass, typed) ?? resolveName(catalog.abilities, typed);
  if (ability?.class === build.classId) {
    if (ability.level <= build.level) return ability;
    const message = `${ability.name} opens at level ${ability.level}, and ${build.name} is level ${build.level}.`;
    throw new Refusal(message, 'abilities', 'fight');
  }
  const own = abilitiesOf(catalog, build.classId, build.level).map(({ name }) => name);
  const why = ability
    ? `${ability.name} (${ability.id}) is the ${classOf(catalog, { classId: ability.class }).name}'s.`
    : `There is no ability ${quotedText(typed)}.`;
  throw new Refusal(`${why} ${build.name} the ${classOf(catalog, build).name} knows: ${own.join(', ')}.`, 'abilities');
}
