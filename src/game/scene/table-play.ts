import { BASIC_ATTACK } from '../../engine/combat/moves.js';
import { type Actor, act, strike } from '../../engine/scene/act.js';
import { heal } from '../../engine/scene/figure.js';
import type { CastMember, Scene } from '../../engine/scene/scene.js';
import { msg } from '../../language/message.js';
import { withdrawCalls } from '../calls/calls.js';
import { slotNamed } from '../fights/orders.js';
import type { Caller, Game } from '../game.js';
import { Refusal } from '../refusal.js';
import { figureNamed, requireFigure } from './roles.js';
import { changeScene, type Told } from './sitting.js';
import type { Where } from './store.js';

export type TableMove =
  | { kind: 'attack'; target: string | null }
  | { kind: 'ability'; ability: string; target: string | null }
  | { kind: 'defend'; amount: number | null }
  | { kind: 'rest' };

export function requireActor(scene: Scene, caller: Caller): CastMember & Actor {
  // Only the game master's characters are without a kit.
  return requireFigure(scene, caller) as CastMember & Actor;
}

export function playInScene(game: Game, caller: Caller, where: Where, move: TableMove): Promise<Told> {
  return changeScene(game, caller, where, async (sitting) => {
    const { scene } = sitting;
    const actor = requireActor(scene, caller);
    const who = actor.id;
    await withdrawCalls(sitting.tx, `scene ${scene.id}`, caller.userId);
    if (move.kind === 'rest') return sitting.note({ kind: 'rested', who, changes: [heal(actor, actor.max)] });
    if (move.kind === 'defend') {
      return sitting.note({ kind: 'defended', who, changes: move.amount === null ? [] : [strike(actor, move.amount)] });
    }
    if (actor.health === 0) throw new Refusal(msg('scene-down', { name: actor.name }), 'scene');
    const { slots } = actor.kit;
    const action = move.kind === 'attack' ? BASIC_ATTACK : slots[slotNamed(slots, move.ability)];
    if (!action) throw new Refusal(msg('slot-unset'), 'abilities');
    const target = move.target?.trim() ? figureNamed(scene, move.target) : null;
    const changes = act(scene.cast, actor, action, target, game.catalog.statuses);
    const ability = { id: action.id, name: action.name };
    return sitting.note(
      move.kind === 'attack' ? { kind: 'attacked', who, changes } : { kind: 'used', who, ability, changes },
    );
  });
}
