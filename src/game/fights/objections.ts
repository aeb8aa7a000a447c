import type { Objection } from '../../engine/combat/moves.js';
import type { Fighter, HeroKit } from '../../engine/combat/state.js';
import { type Message, msg } from '../../language/message.js';
import { Refusal } from '../refusal.js';

export function refusalFor({ kit }: Fighter<HeroKit>, objection: Objection): Refusal {
  return new Refusal(messageFor(kit, objection), 'board');
}

function messageFor({ name, classId, className }: HeroKit, objection: Objection): Message {
  switch (objection.reason) {
    case 'mana':
      return msg('move-no-mana', { name, action: objection.action, needed: objection.needed, held: objection.held });
    case 'cooldown':
      return msg('move-cooldown', { action: objection.action, rounds: objection.rounds });
    case 'empty-slot':
      return msg('move-no-ability');
    case 'stunned':
    case 'silenced':
      return msg(`move-${objection.reason}`, { name });
    case 'no-swap':
      return msg('move-no-swap', { class: { id: classId, name: className } });
    case 'no-item':
    case 'target':
    case 'down':
    case 'over':
      return msg('move-not-now', { name });
  }
}
