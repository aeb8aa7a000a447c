import { AsyncLocalStorage } from 'node:async_hooks';
import { FluentNumber, type FluentVariable } from '@fluent/bundle';
import { isolated } from './direction.js';
import { contentKey, ENGLISH, type Language } from './languages.js';
import type { Entry, Key, Message, Value, ValuesOf } from './message.js';

const spoken = new AsyncLocalStorage<Language>();

/** Everything that `work` says, at once or after waiting, is said in this language. */
export function inLanguage<T>(language: Language, work: () => T): T {
  return language === currentLanguage() ? work() : spoken.run(language, work);
}

let passing: Language | undefined;

/** For work that never waits. Before Node 24, the first use of `spoken` slows every promise of the process for good. */
export function sayingAtOnce<T>(language: Language, work: () => T): T {
  passing = language;
  try {
    return work();
  } finally {
    passing = undefined;
  }
}

export function currentLanguage(): Language {
  return passing ?? spoken.getStore() ?? ENGLISH;
}

/** A message of the catalogue. Its values are not escaped: players' text goes through `plain` first. */
export function t<K extends Key>(key: K, ...[values]: ValuesOf<K>): string {
  return say({ key, values });
}

export function say(message: Message): string {
  const language = currentLanguage();
  // An operator's translation may lack the message, or name a value that it is not given.
  const errors: Error[] = [];
  const translated = language.messages === ENGLISH.messages ? undefined : format(language, message, errors);
  const said = translated !== undefined && errors.length === 0 ? translated : format(ENGLISH, message);
  if (said === undefined) throw new RangeError(`The catalogue has no message ${message.key}`);
  return said;
}

function format(language: Language, { key, values }: Message, errors?: Error[]): string | undefined {
  const pattern = language.patternOf(key);
  // Text with nothing to fill in is its own pattern.
  return typeof pattern === 'object' ? language.messages.formatPattern(pattern, variablesOf(values), errors) : pattern;
}

/** One of a message's attributes, which are ways to say the same thing. The same `turn` gives the same one. */
export function varied<K extends Key>(key: K, turn: number, ...[values]: ValuesOf<K>): string {
  const ways = Object.keys(languageWith(key).messages.getMessage(key)?.attributes ?? {});
  return say({ key: `${key}.${ways[turn % ways.length]}` as Key, values });
}

/** Any text of a content entry, such as its description or one of its lines, given as the entry holds it. */
export function textOf({ id }: Pick<Entry, 'id'>, original: string): string {
  const { content } = currentLanguage();
  return content.size === 0 ? original : (content.get(contentKey(id, original)) ?? original);
}

export function nameOf(entry: Entry): string {
  return textOf(entry, entry.name);
}

export function figure(amount: number): string {
  return Number.isInteger(amount) && Math.abs(amount) < 10_000
    ? String(amount)
    : currentLanguage().figures.format(amount);
}

/** "A, B and C", or with `disjunction` "A, B or C". */
export function listed(parts: readonly string[], type: Intl.ListFormatType = 'conjunction'): string {
  return currentLanguage().lists[type].format(parts);
}

function languageWith(id: string): Language {
  const language = currentLanguage();
  return language.messages.hasMessage(id) ? language : ENGLISH;
}

/** Chooses a plural form as any number does, and is written as every other figure in the game is. */
class Figure extends FluentNumber {
  override toString(): string {
    return figure(this.value);
  }
}

function variablesOf(values: Message['values'] = {}): Record<string, FluentVariable> {
  const variables: Record<string, FluentVariable> = {};
  for (const name in values) {
    const value = values[name] as Value;
    variables[name] = typeof value === 'number' ? new Figure(value) : wordsFor(value);
  }
  return variables;
}

function wordsFor(value: Value): string {
  if (typeof value === 'string') return isolated(value);
  if (typeof value === 'number') return figure(value);
  if ('key' in value) return say(value);
  return 'name' in value ? isolated(nameOf(value)) : listed(value.map(wordsFor));
}
