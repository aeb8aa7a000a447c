import { and, eq } from 'drizzle-orm';
import type { Database } from '../../db/database.js';
import { arenaLoadouts, entrants, invitations } from '../../db/schema/index.js';
import { arenaCatalog } from '../../engine/arena/figures.js';
import type { ArenaPick } from '../../engine/arena/invitation.js';
import { type Catalog, findById } from '../../engine/catalog.js';
import { type Slot, starterSlots } from '../../engine/character/class.js';
import { type Build, classOf } from '../../engine/character/hero.js';
import { ratedBuild } from '../../engine/policies/index.js';
import { msg } from '../../language/message.js';
import { type Locked, lockPlayers } from '../characters/lock.js';
import { activeCharacter, findCharacter, requirePlayable, type StoredCharacter } from '../characters/store.js';
import { checkedSlot, type SlotChange, withSlot } from '../characters/training.js';
import { recordDeeds } from '../deeds.js';
import { type Caller, type Game, transact } from '../game.js';
import { Refusal } from '../refusal.js';

type Stored = Omit<typeof arenaLoadouts.$inferSelect, 'characterId' | 'playerId'>;

const UNEDITED: Stored = { classId: null, slots: null, borrowed: {}, shown: null };

/** The character and class that a loadout screen showed. With neither, the active character and its own class. */
export interface Shown {
  characterId: number | null;
  classId: string | null;
}

/** Where a loadout was asked for. The caller may be there with a character other than their active one. */
export interface Occasion {
  place: 'character' | 'invitation' | 'tournament' | null;
  id: number | null;
}

/** A character as it enters a duel on an equal footing: as the class that its player has picked, or as `classId`. */
export async function arenaBuild(
  db: Database,
  catalog: Catalog,
  character: StoredCharacter,
  classId?: string,
): Promise<Build> {
  return buildFrom(catalog, character, await storedFor(db, character), classId);
}

/** The same, for a duel that begins now and so makes it public. */
export async function revealPick(tx: Locked, catalog: Catalog, character: StoredCharacter): Promise<Build> {
  const build = await arenaBuild(tx, catalog, character);
  await store(tx, character, { shown: { classId: build.classId, slots: build.slots } });
  return build;
}

/** Only what anyone could have seen: the character's last pick, or else what its sheet shows. */
export async function knownBuild(db: Database, catalog: Catalog, character: StoredCharacter): Promise<Build> {
  const { shown } = await storedFor(db, character);
  return shown && findById(catalog.classes, shown.classId)
    ? withPick(catalog, character, shown)
    : buildFrom(catalog, character, UNEDITED);
}

export async function arenaLoadoutOf(game: Game, playerId: string, occasion: Occasion): Promise<Build> {
  const characterId = await characterAt(game.db, playerId, occasion);
  return arenaBuild(game.db, game.catalog, await ownCharacter(game.db, game, playerId, characterId));
}

/** Makes the class shown the character's pick, with a change to its slots if one is given. */
export function setArenaPick(game: Game, caller: Caller, shown: Shown, change?: SlotChange): Promise<Build> {
  const { catalog } = game;
  return transact(game, caller, async (tx) => {
    const locked = await lockPlayers(tx, [caller.userId]);
    const character = await ownCharacter(tx, game, caller.userId, shown.characterId);
    const classId = shown.classId ?? character.classId;
    if (!findById(catalog.classes, classId)) throw new Refusal(msg('arena-refusal.no-class'), 'duel');
    const stored = await storedFor(tx, character);
    const build = buildFrom(catalog, character, stored, classId);
    if (!change) {
      await store(locked, character, { classId });
      return build;
    }
    const slots = withSlot(build.slots, change.slot, checkedSlot(arenaCatalog(catalog), build, change)?.slot ?? null);
    const edited = classId === character.classId ? { slots } : { borrowed: { ...stored.borrowed, [classId]: slots } };
    await store(locked, character, { classId, ...edited });
    await recordDeeds(locked, game, character, { 'abilities-set': 1 });
    return { ...build, slots };
  });
}

function buildFrom(catalog: Catalog, character: StoredCharacter, stored: Stored, wanted = stored.classId): Build {
  const picked = findById(catalog.classes, wanted) ?? classOf(catalog, character);
  const edited = Object.entries(stored.borrowed).find(([classId]) => classId === picked.id)?.[1];
  const slots = picked.id === character.classId ? (stored.slots ?? everydaySlots(character)) : edited;
  return withPick(catalog, character, { classId: picked.id, slots: slots ?? starterSlots(picked, false) });
}

function withPick(catalog: Catalog, character: StoredCharacter, pick: ArenaPick): Build {
  return ratedBuild(catalog, { ...character, ...pick });
}

/** A power set for a lower level would be feeble here, so each goes back to its default. */
function everydaySlots({ slots }: StoredCharacter): Slot[] | null {
  return slots.some(Boolean) ? slots.map((slot) => slot && { ...slot, power: null }) : null;
}

async function storedFor(db: Database, { id }: StoredCharacter): Promise<Stored> {
  const [stored] = await db.select().from(arenaLoadouts).where(eq(arenaLoadouts.characterId, id));
  return stored ?? UNEDITED;
}

async function store(tx: Locked, { id, playerId }: StoredCharacter, set: Partial<Stored>): Promise<void> {
  await tx
    .insert(arenaLoadouts)
    .values({ characterId: id, playerId, ...set })
    .onConflictDoUpdate({ target: arenaLoadouts.characterId, set });
}

async function characterAt(db: Database, playerId: string, { place, id }: Occasion): Promise<number | null> {
  if (id === null || place === 'character') return id;
  const [found] = await (place === 'invitation'
    ? db
        .select({ id: invitations.characterId })
        .from(invitations)
        .where(and(eq(invitations.id, id), eq(invitations.inviterId, playerId)))
    : db
        .select({ id: entrants.characterId })
        .from(entrants)
        .where(and(eq(entrants.tournamentId, id), eq(entrants.playerId, playerId))));
  return found && (await findCharacter(db, found.id)) ? found.id : null;
}

/** With no id, the active one. */
export async function ownCharacter(db: Database, game: Game, playerId: string, id: number | null) {
  if (id === null) return activeCharacter(game, playerId, db);
  const character = await findCharacter(db, id);
  if (character?.playerId !== playerId) throw new Refusal(msg('arena-refusal.own-retired'), 'duel');
  return requirePlayable(game, character);
}
