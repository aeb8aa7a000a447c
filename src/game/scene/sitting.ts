import { and, eq, isNull } from 'drizzle-orm';
import type { Transaction } from '../../db/database.js';
import { figures, sceneEntries, scenes } from '../../db/schema/index.js';
import { DAY_MS } from '../../engine/days.js';
import { SeededDice } from '../../engine/dice.js';
import { type Commitment, type Happening, type LogEntry, MAX_ENTRIES } from '../../engine/scene/entry.js';
import { type CastMember, SCENE_IDLE_DAYS } from '../../engine/scene/scene.js';
import { msg } from '../../language/message.js';
import { type Locked, lockPlayers } from '../characters/lock.js';
import { updateCharacter } from '../characters/store.js';
import { type Board, type Caller, type Game, transact } from '../game.js';
import { Refusal } from '../refusal.js';
import { endingNow, isAt, noScene, readScene, type SceneRow, type StoredScene, type Where } from './store.js';

/** A scene after a change, and what the change added to its log. */
export interface Told {
  scene: StoredScene;
  entries: LogEntry[];
}

const stateOf = ({ health, conditions, hasLeft }: CastMember) => JSON.stringify([health, conditions, hasLeft]);

/** An open scene, locked with its players. It is changed in memory, and then saved. */
export class Sitting {
  readonly dice: SeededDice;
  readonly #entries: (LogEntry & { authorId: string | null })[] = [];
  readonly #statesBefore: Map<number, string>;
  readonly tx: Locked;
  readonly scene: StoredScene;
  readonly #game: Game;
  readonly #row: SceneRow;

  constructor(tx: Locked, game: Game, row: SceneRow, scene: StoredScene) {
    this.tx = tx;
    this.scene = scene;
    this.#game = game;
    this.#row = row;
    this.dice = new SeededDice(row.seed, row.rollCount);
    this.#statesBefore = new Map(scene.cast.map((member) => [member.id, stateOf(member)]));
  }

  /** Logs a happening with the dice rolled since the last one. */
  note(happening: Happening, written?: { authorId: string; words?: string | null }, isSecret = false): Commitment {
    const isWayOut = happening.kind === 'ended' || happening.kind === 'left' || happening.kind === 'handed-over';
    if (this.#row.entryCount >= MAX_ENTRIES && !isWayOut)
      throw new Refusal(msg('scene-log-full', { most: MAX_ENTRIES }));
    const rolls = this.dice.rolls.splice(0);
    const firstRoll = this.dice.count - rolls.length + 1;
    const { authorId = null, words = null } = written ?? {};
    this.#entries.push({ happening, authorId, words, isSecret, firstRoll, rolls, ending: null });
    return { sceneId: this.scene.id, firstRoll, lastRoll: this.dice.count };
  }

  /** For a press that is answered by changing the board: its token then serves for later edits. */
  pressedOn(board: Board | null): void {
    if (board && (this.scene.board?.messageId ?? board.messageId) === board.messageId) this.scene.board = board;
  }

  end(): void {
    this.note({ kind: 'ended' });
    this.scene.seed = this.#row.seed;
  }

  async save(): Promise<Told> {
    const { tx, scene } = this;
    for (const member of scene.cast.filter((one) => stateOf(one) !== this.#statesBefore.get(one.id))) {
      const { id, name, conditions, hasLeft, character } = member;
      const damage = member.max - member.health;
      await tx.update(figures).set({ name, damage, conditions, hasLeft }).where(eq(figures.id, id));
      if (character && member.kit && damage !== character.tableDamage) {
        member.character = await updateCharacter(tx, character.id, { tableDamage: damage });
      }
    }
    const rows = this.#entries.map((entry) => {
      return {
        ...entry,
        sceneId: scene.id,
        matchId: entry.happening.kind === 'fight' ? entry.happening.matchId : null,
      };
    });
    if (rows.length > 0) await tx.insert(sceneEntries).values(rows);
    const { masterId, round, turnOf, handovers, board } = scene;
    const counts = { rollCount: this.dice.count, entryCount: this.#row.entryCount + rows.length };
    const life = scene.seed ? endingNow(this.#game) : { expiresAt: idleDeadline(this.#game) };
    await tx
      .update(scenes)
      .set({ masterId, round, turnOf, handovers, board, version: ++scene.version, ...counts, ...life })
      .where(eq(scenes.id, scene.id));
    return { scene, entries: this.#entries };
  }
}

export function idleDeadline(game: Game): Date {
  return new Date(game.now() + SCENE_IDLE_DAYS * DAY_MS);
}

/** `null` when no scene is open there. */
export async function sitDown(tx: Transaction, game: Game, caller: Caller, where: Where): Promise<Sitting | null> {
  const [row] = await tx
    .select()
    .from(scenes)
    .where(and(isAt(where), isNull(scenes.endedAt)))
    .for('no key update');
  if (!row) return null;
  const seated = await tx
    .select({ playerId: figures.playerId })
    .from(figures)
    .where(and(eq(figures.sceneId, row.id), eq(figures.hasLeft, false)));
  const locked = await lockPlayers(tx, [caller.userId, ...seated.flatMap(({ playerId }) => playerId ?? [])]);
  return new Sitting(locked, game, row, await readScene(tx, game, row));
}

export function changeScene(game: Game, caller: Caller, where: Where, work: (sitting: Sitting) => unknown) {
  return transact(game, caller, async (tx): Promise<Told> => {
    const sitting = await sitDown(tx, game, caller, where);
    if (!sitting) throw noScene(where);
    await work(sitting);
    return sitting.save();
  });
}
