import type { z } from 'zod';
import { type Message, msg } from '../../language/message.js';
import { advised, didYouMean, type Problem, quoted, type Report } from '../problems.js';
import { describeShape, type Shape } from './shape.js';
import type { Path, Tree } from './tree.js';

/** Past this, a file is of the wrong kind altogether, and more problems would tell its author nothing. */
export const MAX_PROBLEMS = 1000;

interface Mark {
  tree: Tree;
  shape: Shape;
}

const keyOf = (path: Path) => path.join('\n');

/** One file being read: where each of its values was written, and what is wrong with it so far. */
export class Reading {
  readonly file: string;
  readonly problems: Problem[] = [];
  /** What was put right or left out, and does not stop an import. */
  readonly notes: Problem[] = [];
  /** A sheet's fields are named as its columns are. */
  isSheet = false;
  readonly #marks = new Map<string, Mark>();
  readonly #refused = new Set<string>();
  readonly #repeated = new Map<string, { first: number; lines: number[] }>();

  constructor(file: string) {
    this.file = file;
  }

  readonly report: Report = (problem) => {
    if (this.problems.length < MAX_PROBLEMS) this.problems.push({ file: this.file, ...problem });
  };

  readonly note: Report = (note) => {
    if (this.notes.length < MAX_PROBLEMS) this.notes.push({ file: this.file, ...note });
  };

  mark(path: Path, mark: Mark): void {
    this.#marks.set(keyOf(path), mark);
  }

  lineOf(path: Path): number {
    return this.#marks.get(keyOf(path))?.tree.line ?? (path.length > 0 ? this.lineOf(path.slice(0, -1)) : 1);
  }

  /** The text at `path`, before it was made into an id. */
  writtenAt(path: Path): string | undefined {
    const tree = this.#marks.get(keyOf(path))?.tree;
    return tree?.kind === 'leaf' ? tree.text : undefined;
  }

  refuse(path: Path, message: Message, line = this.lineOf(path)): void {
    this.#markRefused(path);
    this.report({ line, field: this.fieldAt(path), message });
  }

  /** Problems with one `cause` are told as one, which lists the other lines. */
  refuseOnce(cause: string, path: Path, word: () => Message): void {
    this.#markRefused(path);
    const line = this.lineOf(path);
    this.#once(cause, line, (alsoOn) => this.report({ line, field: this.fieldAt(path), message: word(), alsoOn }));
  }

  noteOnce(note: { line: number; field: string; message: Message }): void {
    this.#once(`note ${note.field}`, note.line, (alsoOn) => this.note({ ...note, alsoOn }));
  }

  #once(cause: string, line: number, tell: (alsoOn: number[]) => void): void {
    const earlier = this.#repeated.get(cause);
    if (earlier) {
      if (line !== (earlier.lines.at(-1) ?? earlier.first)) earlier.lines.push(line);
      return;
    }
    const lines: number[] = [];
    this.#repeated.set(cause, { first: line, lines });
    tell(lines);
  }

  #markRefused(path: Path): void {
    this.#refused.add(keyOf(path));
    if (typeof path.at(-1) === 'number') this.#refused.add(keyOf(path.slice(0, -1)));
  }

  fieldAt(path: Path): string | undefined {
    const steps = (this.isSheet ? path.slice(2) : path).map((step) =>
      typeof step === 'number' ? `[#${step + 1}]` : `.${String(step)}`,
    );
    return steps.join('').slice(1) || undefined;
  }

  /** Words what validation found, unless the same value has been refused in better words already. */
  refuseIssues(issues: z.core.$ZodIssue[]): void {
    const refusedBefore = new Set(this.#refused);
    const worded = new Set<string>();
    const paths = new Set(issues.map(({ path }) => keyOf(path)));
    for (const issue of issues) {
      const key = keyOf(issue.path);
      // An id comes from the name, so a missing name is one problem and not two.
      const followsName = issue.path.at(-1) === 'id' && paths.has(keyOf([...issue.path.slice(0, -1), 'name']));
      if (refusedBefore.has(key) || worded.has(key) || (followsName && issue.code === 'invalid_type')) continue;
      worded.add(key);
      const message = describeIssue(issue, this.#marks.get(key));
      const isEmptyCell = this.isSheet && message.key === 'pack-missing';
      if (isEmptyCell) this.refuseOnce(`empty ${this.fieldAt(issue.path)}`, issue.path, () => message);
      else this.refuse(issue.path, message);
    }
  }
}

function describeIssue(issue: z.core.$ZodIssue, mark: Mark | undefined): Message {
  if (issue.code === 'custom' || !mark) {
    return (issue.code === 'custom' && issue.params?.why) || msg('pack-expected', { expected: issue.message });
  }
  const { tree, shape } = mark;
  const expected = describeShape(shape);
  if (tree.kind === 'list') return msg('pack-found-list', { expected, count: tree.items.length });
  if (tree.kind === 'mapping') {
    return advised(
      msg('pack-found-fields', { expected }),
      shape.type === 'string' ? msg('pack-quote-colons') : undefined,
    );
  }
  if (tree.text === '') return msg('pack-missing', { expected });
  if (shape.maxLength && issue.code === 'too_big') return msg('pack-found', { expected, found: tree.text.length });
  return advised(msg('pack-found', { expected, found: quoted(tree.text) }), didYouMean(tree.text, shape.enum ?? []));
}
