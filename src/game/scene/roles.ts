import type { Who } from '../../engine/scene/entry.js';
import { present } from '../../engine/scene/figure.js';
import type { CastMember, Scene } from '../../engine/scene/scene.js';
import { namedCast } from '../../language/cast.js';
import { msg, series } from '../../language/message.js';
import { meaningsOf } from '../../language/search.js';
import type { Caller } from '../game.js';
import { quoted, Refusal } from '../refusal.js';

export function figureOf({ cast }: Scene, playerId: string): CastMember | undefined {
  return present(cast).find((member) => member.playerId === playerId);
}

export function whoIs(scene: Scene, playerId: string): Who {
  return figureOf(scene, playerId)?.id ?? (scene.masterId === playerId ? 'master' : 'onlooker');
}

export function isIn(scene: Scene, playerId: string): boolean {
  return whoIs(scene, playerId) !== 'onlooker';
}

export function requireFigure(scene: Scene, { userId }: Caller): CastMember {
  const own = figureOf(scene, userId);
  if (own) return own;
  throw new Refusal(msg(scene.masterId === userId ? 'scene-master-has-no-figure' : 'scene-not-joined'), 'scene');
}

/** A scene whose game master has gone is run by all its players. */
export function runs(scene: Scene, playerId: string): boolean {
  return scene.masterId === null ? isIn(scene, playerId) : scene.masterId === playerId;
}

export function requireMaster(scene: Scene, { userId }: Caller): void {
  if (!runs(scene, userId)) throw new Refusal(msg('scene-not-master'), 'scene');
}

/** A tie is never guessed at. */
export function figureNamed({ cast }: Scene, typed: string): CastMember {
  const named = namedCast(present(cast));
  const meant = meaningsOf(named, typed);
  if (meant[0] && meant.length === 1) return meant[0].member;
  if (named.length === 0) throw new Refusal(msg('scene-nobody-here'), 'scene');
  const names = series((meant.length > 0 ? meant : named).map(({ name }) => name));
  throw new Refusal(msg('scene-no-such-figure', { typed: quoted(typed), names }), 'scene');
}
