import { findById } from '../catalog.js';
import { tableHit } from '../character/table-play.js';
import { amountOf } from '../combat/damage.js';
import type { Action, Effect, Reach, Status } from '../combat/effects.js';
import type { HeroKit } from '../combat/state.js';
import { type Change, type Figure, heal, hurt, lift, mark, present } from './figure.js';

export type Actor = Figure & { kit: HeroKit };

/** A hit, less the target's defense and armor. */
export function strike(target: Figure, amount: number): Change {
  return hurt(target, target.kit ? tableHit(target.kit, amount) : Math.max(1, amount - target.armor));
}

/** Table play that reaches its targets: no dice and no costs, so whatever is left to chance does not happen. */
export function act(cast: Figure[], actor: Actor, action: Action, aimedAt: Figure | null, statuses: Status[]) {
  const reached = (reach: Reach): Figure[] => {
    if (reach === 'enemies') return present(cast).filter(({ kit, health }) => !kit && health > 0);
    if (reach === 'allies') return present(cast).filter(({ kit }) => kit);
    if (reach === 'self') return [actor];
    return aimedAt ? [aimedAt] : reach === 'ally' ? [actor] : [];
  };
  const targets = reached(action.target);
  return action.effects.flatMap((effect) => {
    const recipients = effect.to && effect.to !== 'target' ? reached(effect.to) : targets;
    return recipients.flatMap((recipient) => land(effect, actor, recipient, statuses));
  });
}

function land(effect: Effect, { kit }: Actor, target: Figure, statuses: Status[]): Change[] {
  switch (effect.kind) {
    case 'damage': {
      const amount = amountOf(effect, kit.attack, target.max);
      return [effect.pierces ? hurt(target, Math.max(1, amount)) : strike(target, amount)];
    }
    case 'heal':
      return [heal(target, amountOf(effect, kit.attack, target.max))];
    case 'status': {
      const status = findById(statuses, effect.status);
      const isCertain = (effect.chancePercent ?? 100) >= 100;
      return status && isCertain ? mark(target, { id: status.id, name: status.name, rounds: effect.rounds }) : [];
    }
    case 'cleanse':
    case 'dispel':
      return lift(target, ({ id = null }) => {
        const status = findById(statuses, id);
        return status !== undefined && Boolean(status.harmful) === (effect.kind === 'cleanse');
      });
    case 'mana':
    case 'summon':
      return [];
  }
}
