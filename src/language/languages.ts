import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { FluentBundle, FluentResource } from '@fluent/bundle';
import { packagePath } from '../package-root.js';

export interface Language {
  /** As Discord and `Intl` write it: `en`, `pt-BR`. */
  tag: string;
  messages: FluentBundle;
  /** The content's text, by `contentKey`. */
  content: ReadonlyMap<string, string>;
  figures: Intl.NumberFormat;
  lists: Record<Intl.ListFormatType, Intl.ListFormat>;
}

/** The original is part of the key, so a pack's own text under a borrowed id is left as it was written. */
export const contentKey = (id: string, original: string) => `${id} ${original}`;

/** Reads every Fluent file in a language's folder. */
export function readLanguage(tag: string, folder: string): Language {
  // Isolating every value would put invisible marks into the lines that the rules fix.
  const messages = new FluentBundle(tag, { useIsolating: false });
  for (const file of readdirSync(folder).filter((name) => name.endsWith('.ftl'))) {
    messages.addResource(new FluentResource(readFileSync(join(folder, file), 'utf8')));
  }
  // The game's English has no comma before the last "and".
  const style = tag === 'en' ? 'en-GB' : tag;
  const list = (type: Intl.ListFormatType) => new Intl.ListFormat(style, { type });
  return {
    tag,
    messages,
    content: new Map(),
    figures: new Intl.NumberFormat(tag, { useGrouping: 'min2' }),
    lists: { conjunction: list('conjunction'), disjunction: list('disjunction'), unit: list('unit') },
  };
}

export const ENGLISH = readLanguage('en', packagePath('locales', 'en'));
