import { and, asc, desc, eq, isNull, lt, type SQL } from 'drizzle-orm';
import type { Database } from '../../db/database.js';
import { characters, figures, sceneEntries, scenes } from '../../db/schema/index.js';
import { findById } from '../../engine/catalog.js';
import { heroKit } from '../../engine/character/hero.js';
import { DAY_MS } from '../../engine/days.js';
import { seedHash } from '../../engine/dice.js';
import { type CastMember, LOG_LIFE_DAYS, type Scene } from '../../engine/scene/scene.js';
import { msg } from '../../language/message.js';
import type { StoredCharacter } from '../characters/store.js';
import type { Board, Game } from '../game.js';
import { Refusal } from '../refusal.js';

export type SceneRow = typeof scenes.$inferSelect;

/** A control names its scene, and a command means its channel's. */
export type Where = { id: number } | { channelId: string };

export interface StoredScene extends Scene {
  version: number;
  board: Board | null;
}

export function isAt(where: Where): SQL {
  return 'id' in where ? eq(scenes.id, where.id) : eq(scenes.channelId, where.channelId);
}

export function noScene(where: Where): Refusal {
  return new Refusal(msg('id' in where ? 'scene-over' : 'scene-none'));
}

export async function findOpenScene(game: Game, where: Where): Promise<StoredScene | null> {
  const [row] = await game.db
    .select()
    .from(scenes)
    .where(and(isAt(where), isNull(scenes.endedAt)));
  return row ? readScene(game.db, game, row) : null;
}

export async function requireOpenScene(game: Game, where: Where): Promise<StoredScene> {
  const scene = await findOpenScene(game, where);
  if (scene) return scene;
  throw noScene(where);
}

/** Open or ended. */
export async function latestSceneRow(db: Database, where: Where): Promise<SceneRow | undefined> {
  const [row] = await db.select().from(scenes).where(isAt(where)).orderBy(desc(scenes.id)).limit(1);
  return row;
}

/** The cast is those who are present, or with `isWholeCast` all who ever were. */
export async function readScene(db: Database, game: Game, row: SceneRow, isWholeCast = false): Promise<StoredScene> {
  const found = await db
    .select()
    .from(figures)
    .leftJoin(characters, eq(characters.id, figures.characterId))
    .where(and(eq(figures.sceneId, row.id), isWholeCast ? undefined : eq(figures.hasLeft, false)))
    .orderBy(asc(figures.id));
  const [opening] = await db
    .select({ words: sceneEntries.words })
    .from(sceneEntries)
    .where(eq(sceneEntries.sceneId, row.id))
    .orderBy(asc(sceneEntries.id))
    .limit(1);
  const [title = '', setting = ''] = opening?.words?.split('\n') ?? [];
  const cast = found.map((one) => castMember(game, one.figures, one.characters));
  const { id, channelId, masterId, round, turnOf, handovers, version, board } = row;
  const dice = { seedHash: seedHash(row.seed), seed: row.endedAt ? row.seed : null };
  return { id, channelId, masterId, title, setting, cast, round, turnOf, handovers, version, board, ...dice };
}

/** A character that has been retired, or whose class is away, counts as having left. */
export function castMember({ catalog }: Game, row: typeof figures.$inferSelect, character: StoredCharacter | null) {
  const { id, playerId, conditions } = row;
  const kit = character && findById(catalog.classes, character.classId) ? heroKit(catalog, character) : null;
  const build = row.extra ?? { isMonster: false, emoji: kit?.emoji ?? '', max: kit?.maxHealth ?? 0, armor: 0 };
  const health = Math.max(0, build.max - (character?.tableDamage ?? row.damage));
  const hasLeft = row.hasLeft || !(kit || row.extra);
  const name = character?.name ?? row.name;
  return { ...build, id, name, kit, health, conditions, hasLeft, playerId, character } satisfies CastMember;
}

export function endingNow(game: Game): Pick<SceneRow, 'endedAt' | 'expiresAt'> {
  return { endedAt: new Date(game.now()), expiresAt: new Date(game.now() + LOG_LIFE_DAYS * DAY_MS) };
}

/** Ends the scenes that have lain idle, and deletes those that ended long ago. */
export async function pruneScenes(game: Game): Promise<void> {
  const isDue = lt(scenes.expiresAt, new Date(game.now()));
  await game.db
    .update(scenes)
    .set(endingNow(game))
    .where(and(isDue, isNull(scenes.endedAt)));
  await game.db.delete(scenes).where(isDue);
}
