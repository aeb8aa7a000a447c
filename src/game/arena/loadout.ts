import { eq } from 'drizzle-orm';
import type { Database } from '../../db/database.js';
import { arenaLoadouts } from '../../db/schema/index.js';
import type { Catalog } from '../../engine/catalog.js';
import { type Slot, starterSlots } from '../../engine/character/class.js';
import { type Build, classOf } from '../../engine/character/hero.js';
import { ratedBuild } from '../../engine/policies/index.js';
import { activeCharacter, type StoredCharacter, withCharacter } from '../characters/store.js';
import { checkedSlot, type SlotChange, withSlot } from '../characters/training.js';
import { recordDeeds } from '../deeds.js';
import type { Caller, Game } from '../game.js';
import { Refusal } from '../refusal.js';

/** A character as it enters a rated duel or a tournament. */
export async function arenaBuild(
  db: Database,
  catalog: Catalog,
  character: StoredCharacter,
  classId = character.classId,
): Promise<Build> {
  if (classId !== character.classId) {
    return ratedBuild(catalog, { ...character, classId, slots: starterSlots(classOf(catalog, { classId }), false) });
  }
  const [stored] = await db.select().from(arenaLoadouts).where(eq(arenaLoadouts.characterId, character.id));
  return ratedBuild(catalog, { ...character, slots: stored?.slots ?? everydaySlots(catalog, character) });
}

export async function arenaLoadoutOf(game: Game, playerId: string): Promise<Build> {
  return arenaBuild(game.db, game.catalog, await activeCharacter(game, playerId));
}

export function setArenaSlot(game: Game, caller: Caller, change: SlotChange): Promise<Build> {
  return withCharacter(game, caller, async (tx, character) => {
    const build = await arenaBuild(tx, game.catalog, character);
    const slots = withSlot(build.slots, change.slot, checkedSlot(game.catalog, build, change)?.slot ?? null);
    await tx
      .insert(arenaLoadouts)
      .values({ characterId: character.id, playerId: caller.userId, slots })
      .onConflictDoUpdate({ target: arenaLoadouts.characterId, set: { slots } });
    await recordDeeds(tx, game, caller.userId, { 'abilities-set': 1 });
    return { ...build, slots };
  });
}

/** `field` is what custom characters stay out of. */
export function requireStandard(character: StoredCharacter, field: 'rated duels' | 'wagers' | 'tournaments'): void {
  if (character.custom === null) return;
  throw new Refusal(
    `${character.name} is a custom character, and those stay out of ${field}. Switch to a standard one, or play a friendly duel with no wager.`,
    'characters',
    'duel',
  );
}

/** Until a loadout is stored. A power set for a lower level would be feeble here, so each goes back to its default. */
function everydaySlots(catalog: Catalog, character: StoredCharacter): Slot[] {
  if (character.slots.every((slot) => slot === null)) return starterSlots(classOf(catalog, character), false);
  return character.slots.map((slot) => slot && { ...slot, power: null });
}
