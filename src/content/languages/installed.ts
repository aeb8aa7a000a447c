import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Catalog } from '../../engine/catalog.js';
import type { Translated } from '../../engine/packs.js';
import { contentKey, ENGLISH, type Language, readBundle, readLanguage } from '../../language/languages.js';
import { packagePath } from '../../package-root.js';
import { ContentError } from '../content-error.js';
import { loadCatalog } from '../load.js';
import { LANGUAGE_TAG } from '../schema/translations.js';
import { textsOf } from '../texts.js';
import { readContent } from './content-files.js';

/** By tag, a language's folders, the operator's first. */
const folders = new Map<string, string[]>();
const read = new Map<string, Language>([[ENGLISH.tag, ENGLISH]]);
const withPacks = new WeakMap<Translated[], WeakMap<Language, Language>>();

/** Offers each folder in `root` that is named by a tag. Its messages win over those of a shipped translation. */
export function addLanguages(root: string): void {
  if (!existsSync(root)) throw new ContentError(`There is no folder of languages ${root}.`);
  for (const tag of readdirSync(root).filter((name) => LANGUAGE_TAG.test(name))) {
    folders.set(tag, [join(root, tag), ...(folders.get(tag) ?? [])]);
    if (tag !== ENGLISH.tag) read.delete(tag);
  }
}

addLanguages(packagePath('locales'));

/** The tags of the languages that there are, English first. None is read. */
export function languageTags(): string[] {
  return [...new Set([ENGLISH.tag, ...[...folders.keys()].sort()])];
}

/** Of `tags`, the one that a reader of `wanted` is best served by: `es` for `es-419`, `pt-BR` for `pt`. */
function nearestTag(wanted: string, tags: string[]): string | undefined {
  const [base] = wanted.split('-');
  return [wanted, base].find((tag) => tag && tags.includes(tag)) ?? tags.find((tag) => tag.startsWith(`${base}-`));
}

export function languageTagFor(locale: string | null | undefined): string {
  return (locale && nearestTag(locale, [...folders.keys()])) || ENGLISH.tag;
}

/** Its messages alone, and not kept: registering the commands must not hold every language in memory. */
export function passingLanguage(tag: string): Language {
  return read.get(tag) ?? readLanguage(tag, folders.get(tag) ?? []);
}

/**
 * The nearest language to a Discord locale or a stored tag, or else English. It is read when it is first asked for.
 * With a server's catalog, it also has the translations that the packs in that catalog carry.
 */
export function languageFor(locale: string | null | undefined, catalog?: Catalog): Language {
  const tag = languageTagFor(locale);
  const language = read.get(tag) ?? readInstalled(tag);
  return catalog?.overlay?.length ? overlaid(language, catalog.overlay) : language;
}

function readInstalled(tag: string): Language {
  const own = folders.get(tag) ?? [];
  const contentFolders = own.map((folder) => join(folder, 'content'));
  const language = readLanguage(tag, own, readContent(readBundle(tag, contentFolders), textsOf(loadCatalog())));
  read.set(tag, language);
  return language;
}

function overlaid(language: Language, overlay: Translated[]): Language {
  const known = withPacks.get(overlay) ?? new WeakMap<Language, Language>();
  const cached = known.get(language);
  if (cached) return cached;
  const isOurs = ({ language: tag }: Translated) => nearestTag(language.tag, [tag]) !== undefined;
  const isExact = ({ language: tag }: Translated) => Number(tag === language.tag);
  const texts = overlay
    .filter(isOurs)
    .sort((a, b) => isExact(a) - isExact(b))
    .map(({ id, original, text }) => [contentKey(id, original), text] as const);
  const extended = texts.length === 0 ? language : { ...language, content: new Map([...texts, ...language.content]) };
  withPacks.set(overlay, known.set(language, extended));
  return extended;
}
