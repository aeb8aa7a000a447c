import { Locale } from 'discord.js';
import { languageTagFor, passingLanguage } from '../content/languages/installed.js';
import { ENGLISH } from '../language/languages.js';
import { sayingAtOnce } from '../language/say.js';
import { cut } from '../views/text.js';
import { definitionsAsWorded } from './command.js';
import type { Command } from './request.js';

const MAX_LENGTH = 100;

type Localised = Partial<Record<Locale, string | null>> | null;

/** A command, a subcommand or an option. */
interface Described {
  description: string;
  description_localizations?: Localised;
  options?: Described[];
  choices?: { name: string; name_localizations?: Localised }[];
}

/** The definitions with their descriptions and choices in every installed language. Names stay, so that guides hold. */
export function localisedDefinitions(commands: Command[]): Command['data'][] {
  const definitions = commands.map(({ data }) => structuredClone(data));
  const locales = Object.values(Locale);
  for (const tag of new Set(locales.map(languageTagFor))) {
    if (tag === ENGLISH.tag) continue;
    const translated = sayingAtOnce(passingLanguage(tag), () => definitionsAsWorded(commands));
    for (const locale of locales.filter((one) => languageTagFor(one) === tag)) {
      for (const [at, definition] of definitions.entries()) addWords(definition, translated[at], locale);
    }
  }
  return definitions;
}

function addWords(target: Described, translated: Described | undefined, locale: Locale): void {
  // Discord drops a translation that equals the original, and the commands would then be registered at every start.
  const withWords = (known: Localised | undefined, original: string, words = original) =>
    words === original ? known : { ...known, [locale]: cut(words, MAX_LENGTH) };
  target.description_localizations = withWords(
    target.description_localizations,
    target.description,
    translated?.description,
  );
  for (const [at, choice] of target.choices?.entries() ?? []) {
    choice.name_localizations = withWords(choice.name_localizations, choice.name, translated?.choices?.[at]?.name);
  }
  for (const [at, option] of target.options?.entries() ?? []) addWords(option, translated?.options?.[at], locale);
}
