/** One part of a custom id, or of a menu's value. */
export interface Field<T> {
  read(part: string, rest: string[]): T;
  write(value: T): string;
}

/** A custom id that no release has drawn. */
export class UnknownControl extends Error {}

export const text: Field<string> = { read: (part) => part, write: String };

/** Everything that is left, colons included. */
export const rest: Field<string> = { read: (_, all) => all.join(':'), write: String };

/** A malformed one reads as -1, which names no match, page or version. */
export const whole: Field<number> = {
  read: (part) => (Number.isSafeInteger(Number(part || Number.NaN)) ? Number(part) : -1),
  write: String,
};

export const flag: Field<boolean> = { read: (part) => part === '1', write: (value) => (value ? '1' : '0') };

export const userId: Field<string> = {
  read(part) {
    if (/^\d{1,20}$/.test(part)) return part;
    throw new UnknownControl();
  },
  write: String,
};

export function oneOf<const T extends string>(options: readonly T[]): Field<T> {
  return {
    read(part) {
      const option = options.find((one) => one === part);
      if (option === undefined) throw new UnknownControl();
      return option;
    },
    write: String,
  };
}

/** A field, or one word that stands in for it. */
export function or<T, const Word extends string>(field: Field<T>, word: Word): Field<T | Word> {
  return {
    read: (part, all) => (part === word ? word : field.read(part, all)),
    write: (value) => (value === word ? word : field.write(value as T)),
  };
}

/** An argument that a later release adds must be one of these, and come last, since older buttons lack it. */
export function optional<T>(field: Field<T>): Field<T | null> {
  return {
    read: (part, all) => (part === '' ? null : field.read(part, all)),
    write: (value) => (value === null ? '' : field.write(value)),
  };
}

type Shape = Record<string, Field<unknown>>;
export type Read<S extends Shape> = { [Name in keyof S]: S[Name] extends Field<infer T> ? T : never };
type Omissible<S extends Shape> = { [Name in keyof S]: null extends Read<S>[Name] ? Name : never }[keyof S];
type Written<S extends Shape> = Omit<Read<S>, Omissible<S>> & Partial<Read<S>>;
type Given<S extends Shape> = Record<never, never> extends Written<S> ? [args?: Written<S>] : [args: Written<S>];

/** Writes arguments with colons between them, and reads them back. */
export interface Layout<S extends Shape> {
  (...args: Given<S>): string;
  read(written: string): Read<S>;
}

/** For a menu's value. Arguments that are left out at the end take no room. */
export function layout<S extends Shape>(shape: S, ...prefix: string[]): Layout<S> {
  const fields = Object.entries(shape);
  const write = (args: Record<string, unknown> = {}) => {
    const used = fields.slice(0, fields.findLastIndex(([name]) => args[name] !== undefined) + 1);
    return [...prefix, ...used.map(([name, field]) => field.write(args[name] ?? null))].join(':');
  };
  const read = (written: string) => {
    const parts = written.split(':').slice(prefix.length);
    const args = fields.map(([name, field], at) => [name, field.read(parts[at] ?? '', parts.slice(at))]);
    return Object.fromEntries(args) as Read<S>;
  };
  return Object.assign(write, { read }) as Layout<S>;
}

export type Controls<Shapes extends Record<string, Shape>> = { [Name in keyof Shapes]: Layout<Shapes[Name]> };

/**
 * A command's buttons, menus and forms. Each gives its custom id, `command:control:arguments`, which with the database
 * is all that a press needs. Once released, a control and the order of its arguments are kept for good.
 */
export function controlsOf<Shapes extends Record<string, Shape>>(command: string, shapes: Shapes): Controls<Shapes> {
  const controls = Object.entries(shapes).map(([name, shape]) => [name, layout(shape, command, name)]);
  return Object.fromEntries(controls);
}
