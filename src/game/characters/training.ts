import { type Catalog, findById } from '../../engine/catalog.js';
import { type Ability, NO_ABILITY, SLOT_COUNT, type Slot } from '../../engine/character/class.js';
import { maxPower } from '../../engine/character/dial.js';
import {
  abilitiesOf,
  type Build,
  classOf,
  statsOf,
  traitsOf,
  unspentTraitPoints,
} from '../../engine/character/hero.js';
import { MAX_LEVEL } from '../../engine/character/levels.js';
import { searchKey } from '../../engine/character/names.js';
import { MAX_PLAYER_TRAIT, type Trait } from '../../engine/character/traits.js';
import { upgraded, upgradesOf } from '../../engine/character/upgrades.js';
import { msg, series } from '../../language/message.js';
import { t } from '../../language/say.js';
import { meaningsOf, resolveName, whollyNamed } from '../../language/search.js';
import { recordDeeds } from '../deeds.js';
import type { Caller, Game } from '../game.js';
import { quoted, Refusal, requireBetween } from '../refusal.js';
import type { Locked } from './lock.js';
import { requireShown } from './shown.js';
import { type Seen, type StoredCharacter, updateCharacter, withCharacter } from './store.js';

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
  requireBetween(msg('slot-figure.slot'), change.slot, 1, SLOT_COUNT);
  if (whollyNamed([{ id: NO_ABILITY, name: t('slot-none') }], change.type).length > 0) return null;
  const ability = upgradesOf(catalog, build).reduce(upgraded, knownAbility(catalog, build, change.type));
  if (change.power !== null) {
    if (!ability.dial) throw new Refusal(msg('ability-fixed-power', { ability }), 'abilities');
    requireBetween(
      msg('slot-figure.power', { ability }),
      change.power,
      1,
      maxPower(ability.dial, statsOf(catalog, build)),
    );
  }
  return { ability, slot: { ability: ability.id, power: change.power } };
}

/** An ability is in one slot at most: putting it in another moves it. */
export function withSlot(slots: Slot[], position: number, slot: Slot): Slot[] {
  return slots.map((held, index) => (index === position - 1 ? slot : held?.ability === slot?.ability ? null : held));
}

export function setAbility(
  game: Game,
  caller: Caller,
  change: SlotChange,
  shownId: number | null = null,
): Promise<StoredCharacter> {
  return withCharacter(game, caller, async (tx, character) => {
    requireShown(character, shownId);
    const slot = checkedSlot(game.catalog, character, change)?.slot ?? null;
    await recordDeeds(tx, game, character, { 'abilities-set': 1 });
    return updateCharacter(tx, character.id, { slots: withSlot(character.slots, change.slot, slot) });
  });
}

export function trainTrait(game: Game, caller: Caller, trait: Trait, seen: Seen): Promise<StoredCharacter> {
  const train = async (tx: Locked, character: StoredCharacter) => {
    if (unspentTraitPoints(character) < 1) {
      throw new Refusal(msg('no-trait-point', { name: character.name, top: MAX_LEVEL }), 'fight');
    }
    if ((traitsOf(game.catalog, character)[trait] ?? 0) >= MAX_PLAYER_TRAIT) {
      throw new Refusal(msg('trait-at-most', { max: MAX_PLAYER_TRAIT, trait: msg(`trait.${trait}`) }), 'traits');
    }
    await recordDeeds(tx, game, character, { 'traits-trained': 1 });
    const training = { ...character.training, [trait]: (character.training[trait] ?? 0) + 1 };
    return updateCharacter(tx, character.id, { training });
  };
  return withCharacter(game, caller, train, seen);
}

function knownAbility(catalog: Catalog, build: Build, typed: string): Ability {
  // An exact id comes first, so that `strike` is the Mage's even for a class with a strike of its own.
  const exact = findById(catalog.abilities, searchKey(typed));
  const own = exact ? [] : meaningsOf(abilitiesOf(catalog, build.classId), typed);
  if (own.length > 1) {
    throw new Refusal(msg('ability-unclear', { typed: quoted(typed), abilities: series(own) }), 'abilities');
  }
  const ability = exact ?? own[0] ?? resolveName(catalog.abilities, typed);
  const { name, level } = build;
  if (ability?.class === build.classId) {
    if (ability.level <= level) return ability;
    throw new Refusal(msg('ability-locked', { ability, opens: ability.level, name, level }), 'abilities', 'fight');
  }
  const knows = { name, class: classOf(catalog, build), known: series(abilitiesOf(catalog, build.classId, level)) };
  if (!ability) throw new Refusal(msg('ability-unknown', { typed: quoted(typed), ...knows }), 'abilities');
  const owner = classOf(catalog, { classId: ability.class });
  throw new Refusal(msg('ability-of-other-class', { ability, id: ability.id, owner, ...knows }), 'abilities');
}
