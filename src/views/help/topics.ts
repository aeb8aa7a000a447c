import {
  type APIApplicationCommandOption,
  ApplicationCommandOptionType,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from 'discord.js';
import type { Catalog } from '../../engine/catalog.js';
import { searchKey } from '../../engine/character/names.js';
import type { Entry } from '../../language/message.js';
import { nameOf, t } from '../../language/say.js';
import { lines } from '../text.js';
import { abilityPage, classPage, itemPage, statusPage } from './pages.js';
import { rulePages } from './rules.js';

export const SECTIONS = ['rules', 'commands', 'classes', 'abilities', 'statuses', 'items'] as const;
export type Section = (typeof SECTIONS)[number];
export type Definition = RESTPostAPIChatInputApplicationCommandsJSONBody;

export interface Topic {
  /** `section.id`. */
  id: string;
  section: Section;
  name: string;
  emoji?: string;
  text: string;
  /** What a search looks at, as `wordsOf` gives it. `terms` are what a newcomer might call the topic. */
  index: { names: string[]; terms: string[]; text: string };
}

/** Everything that help knows, in the reader's language, made from the content and the commands' own definitions. */
export function helpTopics(catalog: Catalog, definitions: Definition[]): Topic[] {
  return [
    ...rulePages(catalog).map((rule) => topicOf('rules', rule, rule.text, rule.words)),
    ...definitions.map((one) => topicOf('commands', { id: one.name, name: `/${one.name}` }, commandPage(one))),
    ...catalog.classes.map((one) => topicOf('classes', one, classPage(catalog, one))),
    ...catalog.abilities.map((one) => topicOf('abilities', one, abilityPage(catalog, one))),
    ...catalog.statuses.map((one) => topicOf('statuses', one, statusPage(catalog, one))),
    ...catalog.items.map((one) => topicOf('items', one, itemPage(catalog, one))),
  ];
}

function topicOf(section: Section, entry: Entry & { emoji?: string }, text: string, terms: string[] = []): Topic {
  const name = nameOf(entry);
  const index = { names: [name, entry.name].map(wordsOf), terms: terms.map(wordsOf), text: wordsOf(text) };
  return { id: `${section}.${entry.id}`, section, name, emoji: entry.emoji, text, index };
}

/** Folded, with one space before each word, so that "mage" is not found in "damage". */
function wordsOf(text: string): string {
  const words = searchKey(text).split(/[^\p{L}\p{M}\p{N}]+/u);
  return ` ${words.filter(Boolean).join(' ')}`;
}

/** The best answer first: from a topic's very name, down to one that only mentions the text. */
export function searchTopics(topics: Topic[], typed: string): Topic[] {
  if (typed.trim() === '') return topics;
  const key = wordsOf(typed);
  const named = topics.filter(({ name }) => searchKey(name) === searchKey(typed));
  if (key === ' ') return named;
  const where = (fits: (index: Topic['index']) => boolean) => topics.filter(({ index }) => fits(index));
  // In a question such as "how do I run away", the longest known phrase is the subject.
  const askedAbout = topics
    .flatMap((topic) => [...topic.index.terms, ...topic.index.names].map((phrase) => ({ topic, phrase })))
    .filter(({ phrase }) => `${key} `.includes(`${phrase} `))
    .sort((a, b) => b.phrase.length - a.phrase.length);
  return [
    ...new Set([
      ...named,
      ...where(({ names, terms }) => names.includes(key) || terms.includes(key)),
      ...where(({ names }) => names.some((name) => name.startsWith(key))),
      ...where(({ names, terms }) => [...names, ...terms].some((phrase) => phrase.includes(key))),
      ...askedAbout.map(({ topic }) => topic),
      ...where(({ names }) => names.some((name) => name.includes(key.trim()))),
      ...where(({ text }) => text.includes(key)),
    ]),
  ];
}

/** Each way to call a command, with its description and options. */
export function usagesOf(
  command: { name: string; description: string; options?: APIApplicationCommandOption[] },
  prefix = '/',
): Usage[] {
  const { name, description, options = [] } = command;
  const nested = options.filter(
    (option) =>
      option.type === ApplicationCommandOptionType.Subcommand ||
      option.type === ApplicationCommandOptionType.SubcommandGroup,
  );
  if (nested.length === 0) return [{ call: `${prefix}${name}`, description, options }];
  return nested.flatMap((sub) => usagesOf(sub, `${prefix}${name} `));
}

interface Usage {
  call: string;
  description: string;
  options: APIApplicationCommandOption[];
}

function commandPage(command: Definition): string {
  return lines(
    ...usagesOf(command).flatMap((usage) => [
      t('help-command', { call: usage.call, description: usage.description }),
      ...usage.options.map(
        ({ name, description, required }) =>
          `- ${t(required ? 'help-command.required' : 'help-command.option', { option: name, description })}`,
      ),
    ]),
  );
}
