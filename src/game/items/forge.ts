import { and, eq, inArray } from 'drizzle-orm';
import { inventory } from '../../db/schema/index.js';
import { gearOf } from '../../engine/character/hero.js';
import { SeededDice } from '../../engine/dice.js';
import { type GearKind, type RankedPerk, rankedPerks } from '../../engine/forge/perks.js';
import { reforged, reforgeOdds, reforgePrice, scrapFrom, sparesIn } from '../../engine/forge/reforge.js';
import type { Achievement } from '../../engine/goals/achievements.js';
import { msg } from '../../language/message.js';
import { changeGold } from '../books.js';
import type { Locked } from '../characters/lock.js';
import { requireShown } from '../characters/shown.js';
import { type Seen, type StoredCharacter, updateCharacter, withCharacter } from '../characters/store.js';
import { recordDeeds } from '../deeds.js';
import type { Caller, Game } from '../game.js';
import { Refusal } from '../refusal.js';
import { bagOf } from './bag.js';

/** Melts down every spare copy of a weapon or armor, and returns the scrap. */
export function salvageSpares(game: Game, caller: Caller, seen: Seen): Promise<number> {
  const salvage = async (tx: Locked, { id, scrap }: StoredCharacter) => {
    const spares = sparesIn((await bagOf(game, caller.userId, tx)).stacks);
    if (spares.length === 0) throw new Refusal(msg('forge.no-spares'), 'forge');
    const itemIds = spares.map(({ item }) => item.id);
    await tx
      .update(inventory)
      .set({ count: 1 })
      .where(and(eq(inventory.characterId, id), inArray(inventory.itemId, itemIds)));
    await updateCharacter(tx, id, { scrap: scrap + scrapFrom(spares) });
    return scrapFrom(spares);
  };
  return withCharacter(game, caller, salvage, seen);
}

export interface Reforging {
  rolled: RankedPerk;
  achievements: Achievement[];
}

/** The price and the odds follow from the character, so `seen` holds it to those that were shown. */
export function reforge(game: Game, caller: Caller, gear: GearKind, seen: Seen): Promise<Reforging> {
  const { catalog } = game;
  const work = async (tx: Locked, character: StoredCharacter) => {
    if (!gearOf(catalog, character)[gear]) throw new Refusal(msg('anvil-bare', { gear }), 'inventory', 'shop');
    if (reforgeOdds(catalog, character.forged, gear).outcomes.length === 0)
      throw new Refusal(msg('anvil.finished'), 'forge');
    const price = reforgePrice(catalog, character.forged, gear);
    if (price.gold > character.gold || price.scrap > character.scrap) {
      throw new Refusal(msg('anvil.too-dear', { ...price }), 'forge', 'fight');
    }
    const { rolled, forged } = reforged(catalog, character.forged, gear, new SeededDice(game.newSeed()));
    await changeGold(tx, game, { characterId: character.id, amount: -price.gold, reason: 'reforging' });
    await updateCharacter(tx, character.id, { scrap: character.scrap - price.scrap, forged });
    return { rolled, achievements: await recordDeeds(tx, game, character, { reforgings: 1 }) };
  };
  return withCharacter(game, caller, work, seen);
}

export function wearPerk(game: Game, caller: Caller, shown: { characterId: number; gear: GearKind }, perkId: string) {
  return withCharacter(game, caller, (tx, character) => {
    const { forged } = character;
    requireShown(character, shown.characterId);
    if (!rankedPerks(game.catalog, forged, shown.gear).some(({ perk, rank }) => perk.id === perkId && rank > 0)) {
      throw new Refusal(msg('anvil.not-rolled'), 'forge');
    }
    return updateCharacter(tx, character.id, { forged: { ...forged, worn: { ...forged.worn, [shown.gear]: perkId } } });
  });
}
