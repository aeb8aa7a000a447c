import { and, asc, eq, isNull } from 'drizzle-orm';
import type { Transaction } from '../../db/database.js';
import { sceneEntries, scenes } from '../../db/schema/index.js';
import { type LogEntry, MAX_SCENE_TITLE, MAX_SETTING } from '../../engine/scene/entry.js';
import { msg } from '../../language/message.js';
import { withdrawCalls } from '../calls/calls.js';
import { enrolPlayer } from '../characters/store.js';
import { type Caller, type Game, transact } from '../game.js';
import { Refusal } from '../refusal.js';
import { serverOf } from '../servers.js';
import { checkedText } from '../typed-text.js';
import { requireMaster } from './roles.js';
import { changeScene, idleDeadline, Sitting, type Told } from './sitting.js';
import { endingNow, latestSceneRow, noScene, readScene, type StoredScene, type Where } from './store.js';

const MAX_SCENES_RUN = 10;

const isRunBy = (masterId: string) => and(eq(scenes.masterId, masterId), isNull(scenes.endedAt));

async function requireRoomToRun(tx: Transaction, masterId: string): Promise<void> {
  if ((await tx.$count(scenes, isRunBy(masterId))) < MAX_SCENES_RUN) return;
  throw new Refusal(msg('scene-too-many', { most: MAX_SCENES_RUN }));
}

/** A scene is ended from its channel, so one whose channel was deleted would use up its game master's room. */
export async function makeRoomToRun(game: Game, masterId: string, isGone: (channelId: string) => Promise<unknown>) {
  const running = await game.db.select().from(scenes).where(isRunBy(masterId));
  for (const { id, channelId } of running.length < MAX_SCENES_RUN ? [] : running) {
    if (await isGone(channelId))
      await game.db
        .update(scenes)
        .set(endingNow(game))
        .where(and(isRunBy(masterId), eq(scenes.id, id)));
  }
}

export function openScene(game: Game, caller: Caller, channelId: string, typed: (string | null)[]): Promise<Told> {
  const [guildId, masterId] = [serverOf(caller), caller.userId];
  const title = checkedText(msg('text-name.title'), typed[0], MAX_SCENE_TITLE) ?? '';
  const setting = checkedText(msg('text-name.setting'), typed[1], MAX_SETTING) ?? '';
  return transact(game, caller, async (tx) => {
    const locked = await enrolPlayer(tx, game, masterId);
    await requireRoomToRun(tx, masterId);
    const [row] = await tx
      .insert(scenes)
      .values({ guildId, channelId, masterId, seed: game.newSeed(), expiresAt: idleDeadline(game) })
      .onConflictDoNothing()
      .returning();
    if (!row) throw new Refusal(msg('scene-already-open'), 'scene');
    const sitting = new Sitting(locked, game, row, { ...(await readScene(tx, game, row)), title, setting });
    sitting.note({ kind: 'title' }, { authorId: masterId, words: `${title}\n${setting}` });
    return sitting.save();
  });
}

/** A moderator may end a scene or find it a new game master, so that one who has gone does not hold the channel. */
export function requireSayOver(scene: StoredScene, caller: Caller, isModerator: boolean): void {
  if (!isModerator) requireMaster(scene, caller);
}

export function offerScene(game: Game, caller: Caller, where: Where, toId: string, isModerator: boolean) {
  return changeScene(game, caller, where, ({ scene }) => {
    requireSayOver(scene, caller, isModerator);
    if (scene.masterId === toId) throw new Refusal(msg('scene-already-master'), 'scene');
    scene.handovers++;
  });
}

export function takeOverScene(game: Game, caller: Caller, offer: { id: number; toId: string; handovers: number }) {
  if (caller.userId !== offer.toId) throw new Refusal(msg('scene-offered-to-another'), 'scene');
  return changeScene(game, caller, offer, async (sitting) => {
    const { scene, tx } = sitting;
    if (scene.handovers++ !== offer.handovers) throw new Refusal(msg('scene-offer-gone'), 'scene');
    await enrolPlayer(tx, game, caller.userId);
    await requireRoomToRun(tx, caller.userId);
    scene.masterId = caller.userId;
    sitting.note({ kind: 'handed-over' });
  });
}

export function endScene(game: Game, caller: Caller, where: Where, isModerator: boolean): Promise<Told> {
  return changeScene(game, caller, where, async (sitting) => {
    requireSayOver(sitting.scene, caller, isModerator);
    await withdrawCalls(sitting.tx, `scene ${sitting.scene.id}`);
    sitting.end();
  });
}

/** The channel's latest scene, for anyone who can use the channel. Secret rolls are left out until it has ended. */
export async function logOf(game: Game, caller: Caller, where: Where): Promise<Told> {
  const row = await latestSceneRow(game.db, where);
  if (row?.guildId !== caller.guildId) throw 'id' in where ? new Refusal(msg('scene-long-gone')) : noScene(where);
  const entries: LogEntry[] = await game.db
    .select()
    .from(sceneEntries)
    .where(and(eq(sceneEntries.sceneId, row.id), row.endedAt ? undefined : eq(sceneEntries.isSecret, false)))
    .orderBy(asc(sceneEntries.id));
  return { scene: await readScene(game.db, game, row, true), entries };
}
