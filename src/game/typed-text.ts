import { type Message, msg } from '../language/message.js';
import { Refusal } from './refusal.js';

/** Typed text on one line, or with `keepsLines` in paragraphs. `what` names it, as the start of a sentence. */
export function checkedText(what: Message, typed: string | null | undefined, most: number, keepsLines = false) {
  const text = (keepsLines ? (typed ?? '').split('\n') : [typed ?? ''])
    .map((line) => line.replace(/[\p{Cc}\p{Cs}\s]+/gu, ' ').trim())
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
  const { length } = [...text];
  if (length > most) throw new Refusal(msg('text-too-long', { what, length, most }));
  return text || undefined;
}
