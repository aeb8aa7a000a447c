import type { z } from 'zod';
import { didYouMean, type Problem, quoted, type Report } from '../problems.js';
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

  refuse(path: Path, message: string, line = this.lineOf(path)): void {
    this.#refused.add(keyOf(path));
    if (typeof path.at(-1) === 'number') this.#refused.add(keyOf(path.slice(0, -1)));
    const steps = (this.isSheet ? path.slice(2) : path).map((step) =>
      typeof step === 'number' ? `[#${step + 1}]` : `.${String(step)}`,
    );
    this.report({ line, field: steps.join('').slice(1) || undefined, message });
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
      this.refuse(issue.path, describeIssue(issue, this.#marks.get(key)));
    }
  }
}

function describeIssue({ code, message }: z.core.$ZodIssue, mark: Mark | undefined): string {
  if (code === 'custom' || !mark) {
    return /^an? \w+ (with|approach) .*needs/.test(message) ? `Incomplete: ${message}.` : `Expected ${message}.`;
  }
  const { tree, shape } = mark;
  const expected = `Expected ${describeShape(shape)}`;
  if (tree.kind === 'list') return `${expected}, but found a list of ${tree.items.length}.`;
  if (tree.kind === 'mapping') {
    const hint = shape.type === 'string' ? ' Put text that holds a colon in "double quotes".' : '';
    return `${expected}, but found a set of fields.${hint}`;
  }
  if (tree.text === '') return `Missing. ${expected}.`;
  if (shape.maxLength && code === 'too_big') return `${expected}, but found ${tree.text.length}.`;
  return `${expected}, but found ${quoted(tree.text)}.${didYouMean(tree.text, shape.enum ?? [])}`;
}
