import { msg } from '../../language/message.js';
import { Refusal } from '../refusal.js';

/** A control acts on the character that its screen showed, or not at all. A slash command shows none. */
export function requireShown({ id, name }: { id: number | null; name: string }, shownId: number | null): void {
  if (shownId !== null && shownId !== id)
    throw new Refusal(msg('other-character', { active: name }), 'characters', 'home');
}
