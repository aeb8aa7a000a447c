import type { Messages } from './keys.js';

export type Key = keyof Messages;

/** Something of the content. Its name is given in the reader's language. */
export interface Entry {
  id: string;
  name: string;
}

/** A list is joined with "and". */
export type Value = string | number | Message | Entry | readonly Value[];

/** A sentence that has yet to be put into anyone's language. */
export interface Message {
  key: Key;
  values?: Record<string, Value>;
}

/** What a message takes: nothing, or every value that its English names. */
export type ValuesOf<K extends Key> = [Messages[K]] extends [never] ? [] : [values: Record<Messages[K], Value>];

export function msg<K extends Key>(key: K, ...[values]: ValuesOf<K>): Message {
  return { key, values };
}

/** "A, B, C": a list of options, with no "and". */
export function series([first = '', ...others]: readonly Value[]): Value {
  return others.reduce((before, next) => msg('series', { before, next }), first);
}
