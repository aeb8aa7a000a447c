import { hash } from 'node:crypto';
import { id } from '../schema/fields.js';

const MAX_LENGTH = 40;
const HASH_LENGTH = 6;

/** The id that a name stands for: `Giant Rat` is `giant-rat`. What letters a to z cannot tell apart gets a hash. */
export function idOf(name: string): string {
  if (id.safeParse(name).success) return name;
  const words = name
    .toLowerCase()
    .normalize('NFKD')
    .replace(/[\u0300-\u036f'’]/g, '');
  const hyphenate = (text: string) => text.match(/[a-z0-9]+/g)?.join('-') ?? '';
  const slug = hyphenate(words);
  if (slug !== '' && slug.length <= MAX_LENGTH && !/[^\P{L}a-z]/u.test(words)) return slug;
  return hyphenate(`${slug.slice(0, MAX_LENGTH - HASH_LENGTH - 1)} ${hash('sha256', words).slice(0, HASH_LENGTH)}`);
}

/** `wanted`, or the first of `wanted-2`, `wanted-3` and so on that is free. */
export function freeId(wanted: string, taken: ReadonlySet<string>): string {
  let candidate = wanted;
  for (let count = 2; taken.has(candidate); count++) {
    candidate = `${[...wanted].slice(0, MAX_LENGTH - `-${count}`.length).join('')}-${count}`;
  }
  return candidate;
}
