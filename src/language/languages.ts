import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { FluentBundle, FluentResource } from '@fluent/bundle';
import { packagePath } from '../package-root.js';

type Pattern = Parameters<FluentBundle['formatPattern']>[0];

export interface Language {
  /** As Discord and `Intl` write it: `en`, `pt-BR`. */
  tag: string;
  messages: FluentBundle;
  /** By `message` or `message.attribute`. */
  patternOf(key: string): Pattern | undefined;
  /** The content's text, by `contentKey`. */
  content: ReadonlyMap<string, string>;
  figures: Intl.NumberFormat;
  lists: Record<Intl.ListFormatType, Intl.ListFormat>;
}

/** The original is part of the key, so a pack's own text under a borrowed id is left as it was written. */
export const contentKey = (id: string, original: string) => `${id} ${original}`;

/** Every Fluent file in the folders. Of two messages with one name, the first is kept. */
export function readBundle(tag: string, folders: string[]): FluentBundle {
  // Isolating every value would put invisible marks into the lines that the rules fix.
  const bundle = new FluentBundle(tag, { useIsolating: false });
  for (const folder of folders.filter(existsSync)) {
    for (const file of readdirSync(folder).filter((name) => name.endsWith('.ftl'))) {
      bundle.addResource(new FluentResource(readFileSync(join(folder, file), 'utf8')));
    }
  }
  return bundle;
}

export function readLanguage(tag: string, folders: string[], content: Language['content'] = new Map()): Language {
  // The game's English has no comma before the last "and".
  const style = tag === 'en' ? 'en-GB' : tag;
  const list = (type: Intl.ListFormatType) => new Intl.ListFormat(style, { type });
  const messages = readBundle(tag, folders);
  const patterns = new Map<string, Pattern | undefined>();
  const lookUp = (key: string) => {
    const [id = '', attribute] = key.split('.');
    const message = messages.getMessage(id);
    return patterns.set(key, (attribute ? message?.attributes[attribute] : message?.value) ?? undefined).get(key);
  };
  return {
    tag,
    messages,
    patternOf: (key) => patterns.get(key) ?? lookUp(key),
    content,
    figures: new Intl.NumberFormat(tag, { useGrouping: 'min2' }),
    lists: { conjunction: list('conjunction'), disjunction: list('disjunction'), unit: list('unit') },
  };
}

export const ENGLISH = readLanguage('en', [packagePath('locales', 'en')]);
