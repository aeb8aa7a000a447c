import { isAlias, isMap, isNode, isScalar, isSeq } from 'yaml';
import { msg } from '../../language/message.js';
import { LIMITS } from '../limits.js';
import { quoted, Unreadable } from '../problems.js';
import { type Field, leaf, type Tree } from './tree.js';

/** A parsed document, with its aliases written out. */
export function toTree(root: unknown, source: string, lineAt: (offset: number) => number): Tree {
  const anchors = new Map<string, { tree: Tree; size: number }>();
  let size = 0;

  function convert(node: unknown, outerLine: number): Tree {
    const line = isNode(node) && node.range ? lineAt(node.range[0]) : outerLine;
    if (isAlias(node)) return expand(node.source, line);
    const sizeBefore = size++;
    const tree = convertValue(node, line);
    if (isNode(node) && node.anchor) anchors.set(node.anchor, { tree, size: size - sizeBefore });
    return tree;
  }

  function expand(name: string, line: number): Tree {
    const anchor = anchors.get(name);
    if (!anchor) throw new Unreadable(msg('pack-no-anchor', { anchor: quoted(`&${name}`) }), line);
    size += anchor.size;
    if (size > LIMITS.bytes) throw new Unreadable(msg('pack-aliases-too-large'), line);
    return anchor.tree;
  }

  function convertValue(node: unknown, line: number): Tree {
    if (isSeq(node)) return { kind: 'list', line, items: node.items.map((item) => convert(item, line)) };
    if (isMap(node)) {
      const fields = node.items.map(({ key, value }): Field => {
        const name = convert(key, line);
        if (name.kind !== 'leaf') throw new Unreadable(msg('pack-syntax.field'), name.line);
        return { key: name.text, line: name.line, value: convert(value, name.line) };
      });
      return { kind: 'mapping', line, fields: withMerges(fields) };
    }
    if (!isScalar(node)) return leaf('', line);
    const text = node.source ?? '';
    size += text.length;
    if (node.type !== 'PLAIN') return leaf(text, line);
    // To YAML, the first word of "!Danger ahead" is a tag.
    const whole = node.tag?.startsWith('!') ? `${node.tag} ${text}` : text;
    const found = leaf(/^(~|null|Null|NULL)$/.test(whole) ? '' : whole, line);
    const remark = /^ *#.*/.exec(source.slice(node.range?.[1]))?.[0];
    return remark ? { ...found, remark } : found;
  }

  return convert(root, 1);
}

/** `<<: *other` supplies the fields that a mapping does not set itself. */
function withMerges(fields: Field[]): Field[] {
  const own = fields.filter(({ key }) => key !== '<<');
  if (own.length === fields.length) return fields;
  const taken = new Set(own.map(({ key }) => key));
  const merged = fields
    .filter(({ key }) => key === '<<')
    .flatMap(({ value }) => (value.kind === 'list' ? value.items : [value]))
    .flatMap((source) => {
      if (source.kind !== 'mapping') throw new Unreadable(msg('pack-bad-merge'), source.line);
      return source.fields;
    });
  return [...own, ...merged.filter(({ key }) => !taken.has(key) && taken.add(key))];
}
