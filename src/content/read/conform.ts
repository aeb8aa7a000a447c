import { msg } from '../../language/message.js';
import { LIMITS } from '../limits.js';
import { advised, amongHint, excerpt, quoted, Unreadable } from '../problems.js';
import { idOf } from './ids.js';
import { MAX_PROBLEMS, type Reading } from './reading.js';
import { isAmbiguousNumber, readChoice, readFlag, readNumber } from './scalars.js';
import { fieldNamed, fieldSpelling, fieldsOf, ID_PATTERN, isOpenEnded, itemShape, type Shape } from './shape.js';
import { type Field, isBlank, leaf, type Mapping, type Path, type Tree } from './tree.js';

const MAX_OWN_NAMES = 200;
const CONTROL_CHARACTER = /[^\P{Cc}\t\n]|\p{Cs}/u;

/**
 * Turns what was written into plain values: fields in the schema's spelling and order, numbers and flags read from
 * their text, ids from names. What does not fit is passed on as it is, for validation to refuse.
 */
export function conform(reading: Reading, tree: Tree, shape: Shape, path: Path): unknown {
  if (path.length > LIMITS.nesting) throw new Unreadable(msg('pack-too-deep', { limit: LIMITS.nesting }), tree.line);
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
  const items = (tree.kind === 'list' ? tree.items : single)
    .map((item) => (tree.kind === 'list' ? withRemark(reading, item, itemShape(shape), path) : item))
    .filter((item) => !isBlank(item));
  // One item past the limit is enough to be refused.
  const kept = items.slice(0, (shape.maxItems ?? items.length) + 1);
  return kept.map((item, index) => conform(reading, item, itemShape(shape, index), [...path, index]));
}

function conformText(reading: Reading, text: string, shape: Shape, path: Path): unknown {
  if (CONTROL_CHARACTER.test(text)) reading.refuse(path, msg('pack-control-character'));
  if (shape.type === 'integer') {
    if (isAmbiguousNumber(text)) reading.refuse(path, msg('pack-two-ways', { number: quoted(text) }));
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
  const ownNames = isOpenEnded(shape) ? { enum: tree.fields.slice(0, MAX_OWN_NAMES).map(({ key }) => key) } : undefined;
  const shapes = fieldsOf(ownNames ? { ...shape, propertyNames: ownNames } : shape);
  const given = new Map<string, Field>();
  for (const field of tree.fields) {
    const name = fieldNamed(field.key, shapes);
    const twin = name === undefined ? undefined : given.get(name);
    if (name !== undefined && !twin) {
      given.set(name, { ...field, value: withRemark(reading, field.value, shapes[name] ?? {}, [...path, name]) });
    } else if (field.key !== '$schema' && reading.problems.length < MAX_PROBLEMS) {
      const message = twin
        ? msg('pack-given-twice', { line: String(twin.line) })
        : advised(msg('pack-no-such-field'), amongHint(field.key, Object.keys(shapes)));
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

/** In prose, "#1" is a number and stays. Any other # starts a remark, and its author is told either way. */
function withRemark(reading: Reading, tree: Tree, shape: Shape, path: Path): Tree {
  if (tree.kind !== 'leaf' || !tree.remark || !(shape.maxLength ?? itemShape(shape).maxLength)) return tree;
  const isText = /^ *#\d/.test(tree.remark);
  const whole = leaf(tree.text + tree.remark, tree.line);
  const message = isText
    ? msg('pack-hash-kept', { text: quoted(whole.text) })
    : msg('pack-hash-dropped', { remark: quoted(tree.remark.trim()) });
  if (isText || tree.text !== '') reading.note({ line: tree.line, field: reading.fieldAt(path), message });
  return isText ? whole : tree;
}
