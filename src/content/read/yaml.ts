import {
  Composer,
  CST,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  Parser,
  type YAMLError,
} from 'yaml';
import { LIMITS } from '../limits.js';
import { quoted, type Report, Unreadable } from '../problems.js';
import { type Field, leaf, type Tree } from './tree.js';

const TOO_DEEP = `The file is nested past the limit of ${LIMITS.nesting} levels.`;
const NO_TABS = 'Expected spaces, but found a tab. YAML is indented with spaces.';
const QUOTE_IT = 'Check the indentation, and put text that holds a colon in "double quotes".';
const ADVICE: Partial<Record<YAMLError['code'], string>> = {
  BLOCK_AS_IMPLICIT_KEY: `Expected one "field: value" on this line. ${QUOTE_IT}`,
  MULTILINE_IMPLICIT_KEY: `Expected "field: value", with a space after the colon. ${QUOTE_IT}`,
};

/** JSON is YAML, once the comments that editors allow in it are blanked. */
export function readJson(text: string, report: Report): Tree | undefined {
  const stringOrComment = /"(?:[^"\\\n]|\\.)*"?|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/g;
  const blanked = text.replace(stringOrComment, (found) => (found.startsWith('"') ? found : found.replace(/.+/g, ' ')));
  return readYaml(blanked.replace(/^\t+/gm, ' '), report);
}

/** Nothing, when the syntax is wrong. */
export function readYaml(text: string, report: Report): Tree | undefined {
  const lines = new LineCounter();
  const lineAt = (offset: number) => lines.linePos(offset).line;
  // Repeated keys are found later, in any spelling; the library's own search for them is quadratic.
  const composer = new Composer({ schema: 'failsafe', uniqueKeys: false });
  const documents = [...composer.compose(tokensWithinLimits(text, lines), true, text.length)];

  const errors = new Map<number, string>();
  for (const { pos, code, message } of documents.flatMap((document) => document.errors)) {
    // One slip sets off several errors on its line.
    if (!errors.has(lineAt(pos[0]))) errors.set(lineAt(pos[0]), ADVICE[code] ?? `${message.slice(0, 120)}.`);
  }
  if (errors.size > 0) {
    // The parser blames a tab on lines some way above it.
    const tabbed = text.split('\n').flatMap((content, index) => (/^ *\t[ \t]*[^\s#]/.test(content) ? index + 1 : []));
    for (const line of tabbed) report({ line, message: NO_TABS });
    if (tabbed.length === 0) for (const [line, message] of errors) report({ line, message });
    return undefined;
  }

  const trees = documents.map(({ contents }) => toTree(contents, lineAt));
  const [first, second] = trees.filter((tree) => tree.kind !== 'leaf' || tree.text !== '');
  if (second) throw new Unreadable('Expected one document, but "---" starts another. Join the two.', second.line);
  return first ?? leaf('', 1);
}

function* tokensWithinLimits(text: string, lines: LineCounter): Generator<CST.Token> {
  const parser = new Parser(lines.addNewLine);
  lines.addNewLine(0);
  let aliases = 0;
  for (const lexeme of new Lexer().lex(text)) {
    yield* parser.next(lexeme);
    // The stack also holds the document and the scalar being read.
    if (parser.stack.length > LIMITS.nesting + 2) throw new Unreadable(TOO_DEEP, lines.lineStarts.length);
    if (CST.tokenType(lexeme) === 'alias' && ++aliases > LIMITS.aliases) {
      throw new Unreadable(`The file is over the limit of ${LIMITS.aliases} aliases.`, lines.lineStarts.length);
    }
  }
  yield* parser.end();
}

function toTree(root: unknown, lineAt: (offset: number) => number): Tree {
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
    if (!anchor) {
      const message = `No anchor ${quoted(`&${name}`)} ends above this alias. Put text that starts with * in "double quotes".`;
      throw new Unreadable(message, line);
    }
    size += anchor.size;
    if (size > LIMITS.bytes)
      throw new Unreadable('With its aliases written out, the file is over the limit of 1 MB.', line);
    return anchor.tree;
  }

  function convertValue(node: unknown, line: number): Tree {
    if (isSeq(node)) return { kind: 'list', line, items: node.items.map((item) => convert(item, line)) };
    if (isMap(node)) {
      const fields = node.items.map(({ key, value }): Field => {
        const name = convert(key, line);
        if (name.kind !== 'leaf') throw new Unreadable(`Expected the name of a field. ${QUOTE_IT}`, name.line);
        return { key: name.text, line: name.line, value: convert(value, name.line) };
      });
      return { kind: 'mapping', line, fields: withMerges(fields) };
    }
    if (!isScalar(node)) return leaf('', line);
    const text = node.source ?? '';
    size += text.length;
    return leaf(node.type === 'PLAIN' && /^(~|null|Null|NULL)$/.test(text) ? '' : text, line);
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
      if (source.kind !== 'mapping')
        throw new Unreadable('Expected an alias of a set of fields after <<.', source.line);
      return source.fields;
    });
  return [...own, ...merged.filter(({ key }) => !taken.has(key) && taken.add(key))];
}
