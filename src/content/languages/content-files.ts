// The content's text as Fluent: a message for each entry, named by kind and id, with an attribute for each text.
import type { FluentBundle } from '@fluent/bundle';
import { contentKey } from '../../language/languages.js';
import type { EntryTexts } from '../texts.js';

/** As in a table line's `{power}`. */
const PLACEHOLDER = /\{([a-z]+)\}/g;

const messageName = ({ kind, id }: EntryTexts) => `${kind}-${id}`;

/** By file name, what a translator starts from. */
export function writeContentFiles(entries: EntryTexts[]): Map<string, string> {
  const files = new Map<string, string>();
  for (const entry of entries.filter(({ texts }) => texts.length > 0)) {
    const file = `${entry.kind}.ftl`;
    const attributes = entry.texts.map(({ field, original }) => `    .${field} = ${asPattern(original)}\n`);
    files.set(file, `${files.get(file) ?? ''}${messageName(entry)} =\n${attributes.join('')}`);
  }
  return files;
}

function asPattern(text: string): string {
  return text.replace(new RegExp(`${PLACEHOLDER.source}|[{}\n]`, 'g'), (sign, name?: string) =>
    name ? `{ $${name} }` : `{ "${sign.replace('\n', '\\u000A')}" }`,
  );
}

/** By `contentKey`, the translation of each text that has a sound one. */
export function readContent(bundle: FluentBundle, entries: EntryTexts[]): Map<string, string> {
  const content = new Map<string, string>();
  for (const entry of entries) {
    const attributes = bundle.getMessage(messageName(entry))?.attributes ?? {};
    for (const { field, ids, original } of entry.texts) {
      const pattern = attributes[field];
      if (!pattern) continue;
      const placeholders = [...original.matchAll(PLACEHOLDER)].map(([whole, name]) => [name, whole]);
      const errors: Error[] = [];
      const text = bundle.formatPattern(pattern, Object.fromEntries(placeholders), errors);
      if (errors.length === 0) for (const id of ids) content.set(contentKey(id, original), text);
    }
  }
  return content;
}
