import { and, eq } from 'drizzle-orm';
import { freeId } from '../../content/read/ids.js';
import type { Transaction } from '../../db/database.js';
import { packDrafts, packs } from '../../db/schema/index.js';
import { type Difficulty, type PackCounts, SERVER_PACKS } from '../../engine/packs.js';
import { msg } from '../../language/message.js';
import { type Caller, type Game, transact } from '../game.js';
import { Refusal } from '../refusal.js';
import { lockServer, serverOf } from '../servers.js';
import { type NamedFile, packFile } from './shelf.js';

/** A pack that has been read and found sound. */
export type Draft = Omit<typeof packDrafts.$inferSelect, 'id' | 'replacesId'>;
type Replaced = Pick<typeof packs.$inferSelect, 'name' | 'content'>;

export interface Stored {
  kind: 'stored';
  name: string;
  counts: PackCounts;
  difficulties: Difficulty[];
  /** The pack that had the name, so that replacing it by mistake loses nothing. */
  replaced?: NamedFile;
}

export interface Question {
  kind: 'question';
  draftId: number;
  name: string;
  counts: PackCounts;
  oldCounts: PackCounts;
}

/** Stores a pack. If another has its name and `asksFirst` is set, it is kept as a draft until `settleDraft`. */
export async function storePack(
  game: Game,
  caller: Caller,
  draft: Draft,
  { name, asksFirst }: { name: string; asksFirst: boolean },
): Promise<Stored | Question> {
  const { guildId, counts } = draft;
  const outcome = await transact(game, caller, async (tx): Promise<Question | Replaced | undefined> => {
    await lockServer(tx, guildId);
    const [old] = await tx
      .select()
      .from(packs)
      .where(and(eq(packs.guildId, guildId), eq(packs.name, name)));
    const isOther = old && JSON.stringify(old.content) !== JSON.stringify(draft.content);
    if (!isOther || !asksFirst) return shelve(game, tx, draft, name);
    await requireRoom(tx, draft, name);
    await tx.delete(packDrafts).where(eq(packDrafts.guildId, guildId));
    const [kept] = await tx
      .insert(packDrafts)
      .values({ ...draft, replacesId: old.id })
      .returning({ id: packDrafts.id });
    return { kind: 'question', draftId: kept?.id ?? 0, name, counts, oldCounts: old.counts };
  });
  return outcome && 'kind' in outcome ? outcome : stored(game, draft, name, outcome);
}

/** Puts a draft in the place of the pack that has its name, or beside it under a free name. */
export async function settleDraft(
  game: Game,
  caller: Caller,
  draftId: number,
  way: 'replace' | 'keep-both',
): Promise<Stored> {
  const guildId = serverOf(caller);
  const { draft, name, replaced } = await transact(game, caller, async (tx) => {
    await lockServer(tx, guildId);
    const [draft] = await tx.delete(packDrafts).where(own(guildId, draftId)).returning();
    const shelf = await tx.select({ id: packs.id, name: packs.name }).from(packs).where(eq(packs.guildId, guildId));
    const old = shelf.find(({ id }) => id === draft?.replacesId);
    if (!draft || !old) throw new Refusal(msg('pack-question-gone'));
    const name = way === 'replace' ? old.name : freeId(old.name, new Set(shelf.map((one) => one.name)));
    return { draft, name, replaced: await shelve(game, tx, draft, name) };
  });
  return stored(game, draft, name, replaced);
}

export async function dropDraft(game: Game, caller: Caller, draftId: number): Promise<void> {
  const dropped = await game.db
    .delete(packDrafts)
    .where(own(serverOf(caller), draftId))
    .returning({ id: packDrafts.id });
  if (dropped.length === 0) throw new Refusal(msg('pack-question-gone'));
}

const own = (guildId: string, draftId: number) => and(eq(packDrafts.guildId, guildId), eq(packDrafts.id, draftId));

async function requireRoom(tx: Transaction, { guildId, sizeBytes }: Draft, name: string): Promise<void> {
  const shelf = await tx
    .select({ name: packs.name, sizeBytes: packs.sizeBytes })
    .from(packs)
    .where(eq(packs.guildId, guildId));
  const others = shelf.filter((other) => other.name !== name);
  const totalBytes = others.reduce((sum, other) => sum + other.sizeBytes, sizeBytes);
  if (others.length < SERVER_PACKS.count && totalBytes <= SERVER_PACKS.bytes) return;
  throw new Refusal(msg('pack-shelf-full', { limit: SERVER_PACKS.count }));
}

async function shelve(game: Game, tx: Transaction, draft: Draft, name: string): Promise<Replaced | undefined> {
  const { guildId, content, counts, sizeBytes } = draft;
  await requireRoom(tx, draft, name);
  const [replaced] = await tx
    .delete(packs)
    .where(and(eq(packs.guildId, guildId), eq(packs.name, name)))
    .returning({ name: packs.name, content: packs.content });
  await tx.insert(packs).values({ guildId, name, content, counts, sizeBytes, importedAt: new Date(game.now()) });
  return replaced;
}

async function stored(
  game: Game,
  { guildId, counts, difficulties }: Draft,
  name: string,
  old?: Replaced,
): Promise<Stored> {
  game.forgetServer(guildId);
  return { kind: 'stored', name, counts, difficulties, replaced: old && (await packFile(old)) };
}
