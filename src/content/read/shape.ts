import { spelling } from '../problems.js';
import { id } from '../schema/fields.js';
import { pack } from '../schema/pack.js';
import { readChoice } from './scalars.js';

/** The part of JSON Schema that describes a pack. Reading follows it, so a new field needs no code here. */
export interface Shape {
  type?: string;
  enum?: string[];
  const?: string;
  pattern?: string;
  minimum?: number;
  maximum?: number;
  maxLength?: number;
  items?: Shape | false;
  prefixItems?: Shape[];
  minItems?: number;
  maxItems?: number;
  properties?: Record<string, Shape>;
  propertyNames?: Shape;
  additionalProperties?: Shape | false;
  required?: string[];
  oneOf?: Shape[];
}

export const PACK_SHAPE = pack.toJSONSchema({ io: 'input' }) as Shape;
export const ID_PATTERN = id.toJSONSchema().pattern;

const OTHER_SPELLINGS = new Map([
  ['hp', 'health'],
  ['healthchange', 'health'],
  ['armour', 'armor'],
  ['defence', 'defense'],
  ['offence', 'offense'],
  ['npcs', 'characters'],
]);

export function fieldSpelling(written: string): string {
  const key = spelling(written);
  return OTHER_SPELLINGS.get(key) ?? key;
}

export function fieldsOf({ properties, propertyNames, additionalProperties }: Shape): Record<string, Shape> {
  return (
    properties ?? Object.fromEntries((propertyNames?.enum ?? []).map((name) => [name, additionalProperties || {}]))
  );
}

export function fieldNamed(written: string, fields: Record<string, Shape>): string | undefined {
  if (Object.hasOwn(fields, written)) return written;
  return readChoice(fieldSpelling(written), Object.keys(fields));
}

export function itemShape(list: Shape, index = 0): Shape {
  return list.prefixItems?.[index] ?? (list.items || {});
}

const figure = (value = 0) => value.toLocaleString('en');

/** What a value of this shape is, in words that follow "expected". */
export function describeShape(shape: Shape): string {
  if (shape.enum) return `one of ${shape.enum.join(', ')}`;
  if (shape.pattern === ID_PATTERN) return 'an id, such as giant-rat';
  if (shape.pattern) return 'the name of an icon from game-icons.net, such as wolf-head';
  switch (shape.type) {
    case 'integer':
      return `a whole number from ${figure(shape.minimum)} to ${figure(shape.maximum)}`;
    case 'boolean':
      return 'true or false';
    case 'string':
      return shape.maxLength ? `text of up to ${figure(shape.maxLength)} characters` : 'one emoji, such as 🐺';
    case 'array':
      return describeList(shape);
    default: {
      const names = shape.oneOf ? ['kind'] : (shape.required ?? Object.keys(fieldsOf(shape)));
      return `a set of fields, such as ${names.slice(0, 6).join(', ')}`;
    }
  }
}

function describeList({ minItems, maxItems }: Shape): string {
  if (maxItems === undefined) return 'a list';
  if (minItems === maxItems) return `a list of ${maxItems}`;
  return minItems ? `a list of ${minItems} to ${maxItems}` : `a list of up to ${maxItems}`;
}
