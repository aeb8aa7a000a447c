/**
 * A file as it was written, whatever its format. Every scalar is still text: the schema, not the file's syntax, says
 * whether `007` is a name or a number. A value left empty is empty text.
 */
export type Tree = Leaf | List | Mapping;

export interface Leaf {
  kind: 'leaf';
  line: number;
  text: string;
  /** What YAML takes for a remark after unquoted text, from the spaces before its #. */
  remark?: string;
}

export interface List {
  kind: 'list';
  line: number;
  items: Tree[];
}

export interface Mapping {
  kind: 'mapping';
  line: number;
  fields: Field[];
}

export interface Field {
  key: string;
  line: number;
  value: Tree;
}

export type Path = readonly PropertyKey[];

const INVISIBLE = /[\u200b\u2060\u00ad]/g;

export function leaf(text: string, line: number): Leaf {
  return { kind: 'leaf', line, text: text.replace(INVISIBLE, '').replaceAll('\u00a0', ' ').normalize('NFC').trim() };
}

export const isBlank = (tree: Tree) => tree.kind === 'leaf' && tree.text === '';
