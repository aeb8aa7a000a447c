import { figures } from '../../db/schema/index.js';
import type { Catalog } from '../../engine/catalog.js';
import { MAX_CUSTOM_FIGURE } from '../../engine/character/dial.js';
import { kitOf } from '../../engine/monsters/monster.js';
import { type Extra, MAX_SCENE_EXTRAS, MAX_SCENE_PLAYERS, present } from '../../engine/scene/figure.js';
import type { CastMember } from '../../engine/scene/scene.js';
import { msg } from '../../language/message.js';
import { whollyNamed } from '../../language/search.js';
import { withdrawCalls } from '../calls/calls.js';
import { checkedName } from '../characters/creation.js';
import { activeCharacter, type StoredCharacter } from '../characters/store.js';
import type { Caller, Game } from '../game.js';
import { Refusal, requireBetween } from '../refusal.js';
import { noteMember } from '../servers.js';
import { figureNamed, figureOf, requireFigure, requireMaster } from './roles.js';
import { changeScene, type Sitting, type Told } from './sitting.js';
import { castMember, type Where } from './store.js';

const USUAL_HEALTH = 50;

/** With the active character, which takes the place of any other that the player had there. */
export function joinScene(game: Game, caller: Caller, where: Where): Promise<Told> {
  return changeScene(game, caller, where, async (sitting) => {
    const { tx, scene } = sitting;
    const character = await activeCharacter(game, caller.userId, tx);
    const own = figureOf(scene, caller.userId);
    if (own?.character?.id === character.id) throw new Refusal(msg('scene-already-in', { name: own.name }), 'scene');
    if (own) await exit(sitting, own);
    if (present(scene.cast).filter(({ kit }) => kit).length >= MAX_SCENE_PLAYERS) {
      throw new Refusal(msg('scene-full', { most: MAX_SCENE_PLAYERS }), 'scene');
    }
    await noteMember(tx, caller);
    const who = await enter(
      game,
      sitting,
      { playerId: caller.userId, characterId: character.id, name: character.name },
      character,
    );
    sitting.note({ kind: 'entered', who });
    sitting.pressedOn(caller.board);
  });
}

export function leaveScene(game: Game, caller: Caller, where: Where): Promise<Told> {
  return changeScene(game, caller, where, (sitting) => exit(sitting, requireFigure(sitting.scene, caller)));
}

export function removeFigure(game: Game, caller: Caller, where: Where, typed: string): Promise<Told> {
  return changeScene(game, caller, where, (sitting) => {
    requireMaster(sitting.scene, caller);
    return exit(sitting, figureNamed(sitting.scene, typed));
  });
}

/** The whole name of a monster or a non-player character brings that one. Any other name is made up. */
export async function addExtra(game: Game, caller: Caller, where: Where, typed: string, health: number | null) {
  const catalog = await game.catalogFor(caller.guildId);
  if (health !== null) requireBetween(msg('text-name.health'), health, 1, MAX_CUSTOM_FIGURE);
  return changeScene(game, caller, where, async (sitting) => {
    const here = present(sitting.scene.cast);
    requireMaster(sitting.scene, caller);
    if (here.filter(({ kit }) => !kit).length >= MAX_SCENE_EXTRAS) {
      throw new Refusal(msg('scene-crowded', { most: MAX_SCENE_EXTRAS }), 'scene');
    }
    const { name, ...extra } = extraNamed(catalog, typed, Math.max(1, ...here.map(({ kit }) => kit?.level ?? 1)));
    const who = await enter(game, sitting, { name, extra: { ...extra, max: health ?? extra.max } }, null);
    sitting.note({ kind: 'entered', who }, extra.entryId ? undefined : { authorId: caller.userId, words: name });
  });
}

function extraNamed({ monsters, characters }: Catalog, typed: string, level: number): Extra & { name: string } {
  const [monster] = whollyNamed(monsters, typed);
  if (monster) {
    const { name, emoji, maxHealth, armor } = kitOf(monster, { level });
    return { entryId: monster.id, isMonster: true, name, emoji, max: maxHealth, armor };
  }
  const [npc] = whollyNamed(characters, typed);
  const name = npc?.name ?? checkedName(typed);
  return { entryId: npc?.id, isMonster: false, name, emoji: npc?.emoji ?? '🎭', max: USUAL_HEALTH, armor: 0 };
}

/** Returns the new figure's id. */
async function enter(
  game: Game,
  { tx, scene }: Sitting,
  values: Omit<typeof figures.$inferInsert, 'sceneId'>,
  character: StoredCharacter | null,
): Promise<number> {
  const [row] = await tx
    .insert(figures)
    .values({ ...values, sceneId: scene.id })
    .returning();
  if (!row) throw new Error('The figure was not stored');
  scene.cast.push(castMember(game, row, character));
  return row.id;
}

async function exit(sitting: Sitting, member: CastMember): Promise<void> {
  member.hasLeft = true;
  sitting.note({ kind: 'left', who: member.id });
  if (member.playerId) await withdrawCalls(sitting.tx, `scene ${sitting.scene.id}`, member.playerId);
}
