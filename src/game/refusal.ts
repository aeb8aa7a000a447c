import type { NextStep } from '../engine/next-step.js';
import { type Entry, type Message, msg, series } from '../language/message.js';
import { meaningsOf, resolveName } from '../language/search.js';

const MAX_HINTS = 5;

/**
 * Something a player may not do. Throwing it rolls back the transaction, and the player is told in private. The
 * message is plain text that says why and what to do; it is escaped when shown, so it may hold players' text.
 */
export class Refusal extends Error {
  override name = 'Refusal';
  readonly next: NextStep[];
  readonly why: Message;

  constructor(why: Message, ...next: NextStep[]) {
    super(why.key);
    this.why = why;
    this.next = next;
  }
}

/** Answered with the choice of classes, after which whatever was pressed goes on. */
export class NoCharacter extends Refusal {
  constructor() {
    super(msg('no-character'));
  }
}

export class MissingItem extends Refusal {
  constructor(holder: string, item: Entry | string) {
    super(msg('missing-item', { holder, item: quoted(item) }), 'inventory', 'shop');
  }
}

/** This interaction has already taken effect and been answered. */
export class Redelivered extends Error {
  override name = 'Redelivered';
}

/** Typed text as a refusal repeats it. */
export function quoted(typed: Entry | string): Message {
  if (typeof typed !== 'string') return msg('quoted', { text: typed });
  const characters = [...typed.replace(/[\p{Cc}\p{Cs}]/gu, ' ')];
  return msg('quoted', { text: `${characters.slice(0, 60).join('')}${characters.length > 60 ? '…' : ''}` });
}

/** `what` names the figure, as the start of a sentence. */
export function requireBetween(what: Message, value: number, min: number, max: number): number {
  if (Number.isInteger(value) && value >= min && value <= max) return value;
  throw new Refusal(msg('out-of-range', { what, min, max, value: String(value) }));
}

/** The one entry that typed text names. */
export function requireNamed<T extends Entry>(
  entries: readonly T[],
  typed: string,
  kind: 'monster' | 'dungeon' | 'character',
  ...next: NextStep[]
): T {
  const entry = resolveName(entries, typed);
  if (entry) return entry;
  const near = meaningsOf(entries, typed).slice(0, MAX_HINTS);
  const hint = near.length > 0 ? msg('could-be', { names: series(near) }) : msg('pick-as-you-type');
  throw new Refusal(msg('none-so-called', { kind, typed: quoted(typed), hint }), ...next);
}
