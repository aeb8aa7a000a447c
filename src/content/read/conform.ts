import { LIMITS } from '../limits.js';
import { didYouMean, excerpt, quoted, Unreadable } from '../problems.js';
import { idOf } from './ids.js';
import type { Reading } from './reading.js';
import { isAmbiguousNumber, readChoice, readFlag, readNumber } from './scalars.js';
import { fieldNamed, fieldSpelling, fieldsOf, ID_PATTERN, itemShape, type Shape } from './shape.js';
import { type Field, isBlank, leaf, type Mapping, type Path, type Tree } from './tree.js';

const CONTROL_CHARACTER = /[^\P{Cc}\t\n]|\p{Cs}/u;

/**
 * Turns what was written into plain values: fields in the schema's spelling and order, numbers and flags read from
 * their text, ids from names. What does not fit is passed on as it is, for validation to refuse.
 */
export function conform(reading: Reading, tree: Tree, shape: Shape, path: Path): unknown {
  if (path.length > LIMITS.nesting) throw new Unreadable('The file is nested too deeply.', tree.line);
  reading.mark(path, { tree, shape });
  if (shape.type === 'array') return conformList(reading, tree, shape, path);
  if (tree.kind === 'leaf') return conformText(reading, tree.text, shape, path);
  if (tree.kind === 'list') return [];
  if (shape.oneOf) return conformVariant(reading, tree, shape.oneOf, path);
  return shape.type === 'object' ? conformFields(reading, tree, shape, path) : {};
}

function conformList(reading: Reading, tree: Tree, shape: Shape, path: Path): unknown[] {
  // One value needs no brackets, and ids need none either, since they hold no commas.
  const isIdList = tree.kind === 'leaf' && itemShape(shape).pattern === ID_PATTERN;
  const single = isIdList ? tree.text.split(/[,;|]/).map((text) => leaf(text, tree.line)) : [tree];
  const items = (tree.kind === 'list' ? tree.items : single).filter((item) => !isBlank(item));
  // One item past the limit is enough to be refused.
  const kept = items.slice(0, (shape.maxItems ?? items.length) + 1);
  return kept.map((item, index) => conform(reading, item, itemShape(shape, index), [...path, index]));
}

function conformText(reading: Reading, text: string, shape: Shape, path: Path): unknown {
  if (CONTROL_CHARACTER.test(text)) reading.refuse(path, 'Expected plain text, but found a control character.');
  if (shape.type === 'integer') {
    if (isAmbiguousNumber(text)) reading.refuse(path, `${quoted(text)} can be read two ways. Write digits only.`);
    const isPercent = String(path.at(-1)).toLowerCase().endsWith('percent');
    return readNumber(isPercent ? text.replace(/\s?%$/, '') : text) ?? text;
  }
  if (shape.type === 'boolean') return readFlag(text) ?? text;
  if (shape.enum || shape.const) return readChoice(text, shape.enum ?? [shape.const]) ?? text;
  if (shape.pattern) return shape.pattern === ID_PATTERN ? idOf(text) : text.toLowerCase().replace(/[ _]/g, '-');
  // Many keyboards leave out the selector that makes a symbol such as ⚔ an emoji.
  if (path.at(-1) === 'emoji' && /^\P{Emoji_Presentation}$/u.test(text)) return `${text}\ufe0f`;
  return text;
}

function conformVariant(reading: Reading, tree: Mapping, variants: Shape[], path: Path): unknown {
  const kinds = variants.map((variant) => variant.properties?.kind?.const ?? '');
  const written = tree.fields.find(({ key }) => fieldSpelling(key) === 'kind')?.value ?? leaf('', tree.line);
  const kind = conform(reading, written, { type: 'string', enum: kinds }, [...path, 'kind']);
  const variant = variants[kinds.indexOf(String(kind))];
  if (!variant) return { kind };
  reading.mark(path, { tree, shape: variant });
  return conformFields(reading, tree, variant, path);
}

function conformFields(reading: Reading, tree: Mapping, shape: Shape, path: Path): Record<string, unknown> {
  const shapes = fieldsOf(shape);
  const given = new Map<string, Field>();
  for (const field of tree.fields) {
    const name = fieldNamed(field.key, shapes);
    const twin = name === undefined ? undefined : given.get(name);
    if (name !== undefined && !twin) given.set(name, field);
    else if (field.key !== '$schema') {
      const message = twin ? `Given twice: also on line ${twin.line}.` : unknownField(field.key, Object.keys(shapes));
      reading.refuse([...path, excerpt(field.key)], message, field.line);
    }
  }
  const values: Record<string, unknown> = {};
  for (const [name, inner] of Object.entries(shapes)) {
    const isRequired = shape.required?.includes(name);
    const present = (key: string) => [given.get(key)?.value].find((value) => value && !isBlank(value));
    const value = present(name) ?? (name === 'id' && isRequired ? present('name') : undefined);
    if (value) values[name] = conform(reading, value, inner, [...path, name]);
    else if (isRequired)
      reading.mark([...path, name], { tree: leaf('', (given.get(name) ?? tree).line), shape: inner });
  }
  return values;
}

function unknownField(written: string, names: string[]): string {
  return `There is no such field.${didYouMean(written, names) || ` Expected one of ${names.join(', ')}.`}`;
}
