import { Composer, CST, Lexer, LineCounter, Parser } from 'yaml';
import { msg } from '../../language/message.js';
import { LIMITS } from '../limits.js';
import { type Report, Unreadable } from '../problems.js';
import { type Fault, syntaxProblems, withPhrasesQuoted } from './syntax.js';
import { leaf, type Tree } from './tree.js';
import { toTree } from './yaml-tree.js';

/** JSON is YAML, once the comments that editors allow in it are blanked. */
export function readJson(text: string, report: Report): Tree | undefined {
  const stringOrComment = /"(?:[^"\\\n]|\\.)*"?|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/g;
  const blanked = text.replace(stringOrComment, (found) => (found.startsWith('"') ? found : found.replace(/.+/g, ' ')));
  return readYaml(blanked.replace(/^\t+/gm, ' '), report);
}

/** Nothing, when the syntax is wrong. */
export function readYaml(written: string, report: Report): Tree | undefined {
  const asWritten = parse(written);
  const text = 'faults' in asWritten ? withPhrasesQuoted(written, asWritten.faults) : written;
  const parsed = text === written ? asWritten : parse(text);
  if ('faults' in parsed) {
    for (const problem of syntaxProblems(text, parsed.faults)) report(problem);
    return undefined;
  }
  const { trees } = parsed;
  const [first, second] = trees.filter((tree) => tree.kind !== 'leaf' || tree.text !== '');
  if (second) throw new Unreadable(msg('pack-two-documents'), second.line);
  return first ?? leaf('', 1);
}

function parse(text: string): { trees: Tree[] } | { faults: Fault[] } {
  const lines = new LineCounter();
  const lineAt = (offset: number) => lines.linePos(offset).line;
  // Repeated keys are found later, in any spelling; the library's own search for them is quadratic.
  const composer = new Composer({ schema: 'failsafe', uniqueKeys: false });
  const documents = [...composer.compose(tokensWithinLimits(text, lines), true, text.length)];
  const faults = documents.flatMap(({ errors }) =>
    errors.map(({ code, message, pos }) => ({ code, message, line: lineAt(pos[0]) })),
  );
  return faults.length > 0 ? { faults } : { trees: documents.map(({ contents }) => toTree(contents, text, lineAt)) };
}

function* tokensWithinLimits(text: string, lines: LineCounter): Generator<CST.Token> {
  const parser = new Parser(lines.addNewLine);
  lines.addNewLine(0);
  let aliases = 0;
  let tokens = 0;
  for (const lexeme of new Lexer().lex(text)) {
    if (lexeme !== CST.SCALAR && ++tokens > LIMITS.tokens) {
      throw new Unreadable(msg('pack-too-many-values', { limit: LIMITS.tokens }));
    }
    yield* parser.next(lexeme);
    // The stack also holds the document and the scalar being read.
    if (parser.stack.length > LIMITS.nesting + 2) {
      throw new Unreadable(msg('pack-too-deep', { limit: LIMITS.nesting }), lines.lineStarts.length);
    }
    if (parser.stack.some(isOverlong)) throw new Unreadable(msg('pack-too-many-entries', { limit: LIMITS.entries }));
    if (CST.tokenType(lexeme) === 'alias' && ++aliases > LIMITS.aliases) {
      throw new Unreadable(msg('pack-too-many-aliases', { limit: LIMITS.aliases }), lines.lineStarts.length);
    }
  }
  yield* parser.end();
}

/** A last comma or remark counts as an item. */
const isOverlong = (token: CST.Token) => 'items' in token && token.items.length > LIMITS.entries + 1;
