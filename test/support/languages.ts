import { readdirSync } from 'node:fs';
import { Locale } from 'discord.js';
import { languageTagFor } from '../../src/content/languages/installed.js';
import type { Language } from '../../src/language/languages.js';
import { packagePath } from '../../src/package-root.js';

/** The tag of each folder in locales/ but English. */
export const SHIPPED_TRANSLATIONS = readdirSync(packagePath('locales'), { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && entry.name !== 'en')
  .map(({ name }) => name);

/** What Discord sends for a reader of this language: `es-ES` for `es`. */
export const discordLocaleOf = (tag: string): string =>
  Object.values(Locale).find((locale) => languageTagFor(locale) === tag) ?? tag;

/** The game says a missing or broken message in English without a word, so this notes each one until `stop`. */
export function watchMessages(language: Language) {
  const { patternOf, messages } = language;
  const { formatPattern } = messages;
  const asked = new Set<string>();
  const faults = new Set<string>();
  let latestKey = '';
  language.patternOf = (key) => {
    const pattern = patternOf(key);
    asked.add(key);
    latestKey = key;
    if (pattern === undefined) faults.add(`${key} is missing`);
    return pattern;
  };
  messages.formatPattern = (pattern, values, errors) => {
    const text = formatPattern.call(messages, pattern, values, errors);
    for (const { message } of errors ?? []) faults.add(`${latestKey}: ${message}`);
    return text;
  };
  const stop = () => {
    language.patternOf = patternOf;
    messages.formatPattern = formatPattern;
  };
  return { asked, faults, stop };
}
