import { resolveName, searchNames } from '../engine/character/names.js';
import type { NextStep } from '../engine/next-step.js';

const MAX_HINTS = 5;

/**
 * Something a player may not do. Throwing it rolls back the transaction, and the player is told in private. The
 * message is plain text that says why and what to do; it is escaped when shown, so it may hold players' text.
 */
export class Refusal extends Error {
  override name = 'Refusal';
  readonly next: NextStep[];

  constructor(message: string, ...next: NextStep[]) {
    super(message);
    this.next = next;
  }
}

/** Answered with the choice of classes, after which whatever was pressed goes on. */
export class NoCharacter extends Refusal {
  constructor() {
    super('You have no character yet.');
  }
}

export class MissingItem extends Refusal {
  constructor(holder: string, itemName: string) {
    super(`${holder} has no ${quoted(itemName)}. Nothing was used.`, 'inventory', 'shop');
  }
}

/** This interaction has already taken effect and been answered. */
export class Redelivered extends Error {
  override name = 'Redelivered';
}

/** Typed text as a refusal repeats it. */
export function quoted(typed: string): string {
  const characters = [...typed.replace(/[\p{Cc}\p{Cs}]/gu, ' ')];
  return `“${characters.slice(0, 60).join('')}${characters.length > 60 ? '…' : ''}”`;
}

export function requireBetween(label: string, value: number, min: number, max: number): number {
  if (Number.isInteger(value) && value >= min && value <= max) return value;
  throw new Refusal(`${label} must be a whole number from ${min} to ${max.toLocaleString('en')}, not ${value}.`);
}

/** The one entry that typed text names. `what` is its kind, as the refusal words it. */
export function requireNamed<T extends { id: string; name: string }>(
  entries: readonly T[],
  typed: string,
  what: string,
  ...next: NextStep[]
): T {
  const entry = resolveName(entries, typed);
  if (entry) return entry;
  const near = searchNames(entries, typed).slice(0, MAX_HINTS);
  const hint =
    near.length > 0 ? `It could be ${near.map(({ name }) => name).join(', ')}.` : 'Pick from the list as you type.';
  throw new Refusal(`No one ${what} is called ${quoted(typed)}. ${hint}`, ...next);
}
