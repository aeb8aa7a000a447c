import { type Message, msg, series } from '../../language/message.js';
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

/** Whether its fields have whatever names an author gives them. */
export const isOpenEnded = ({ propertyNames }: Shape) => propertyNames !== undefined && !propertyNames.enum;

/** What a value of this shape is, in words that follow "expected". */
export function describeShape(shape: Shape): Message {
  if (shape.enum) return msg('pack-shape.choice', { names: series(shape.enum) });
  if (shape.pattern) return msg(shape.pattern === ID_PATTERN ? 'pack-shape.id' : 'pack-shape.icon');
  if (isOpenEnded(shape)) return msg('pack-shape.texts');
  switch (shape.type) {
    case 'integer':
      return msg('pack-shape.number', { min: shape.minimum ?? 0, max: shape.maximum ?? 0 });
    case 'boolean':
      return msg('pack-shape.flag');
    case 'string':
      return shape.maxLength ? msg('pack-shape.text', { max: shape.maxLength }) : msg('pack-shape.emoji');
    case 'array':
      return describeList(shape);
    default: {
      const names = shape.oneOf ? ['kind'] : (shape.required ?? Object.keys(fieldsOf(shape)));
      return msg('pack-shape.fields', { names: series(names.slice(0, 6)) });
    }
  }
}

function describeList({ minItems: min, maxItems: max }: Shape): Message {
  if (max === undefined) return msg('pack-shape.list');
  if (min === max) return msg('pack-shape.list-of', { max });
  return min ? msg('pack-shape.list-between', { min, max }) : msg('pack-shape.list-up-to', { max });
}
