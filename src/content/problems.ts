import { distance } from 'fastest-levenshtein';

export interface Problem {
  file: string;
  /** Left out when it is about the whole file. */
  line?: number;
  field?: string;
  message: string;
}

export type Report = (problem: Omit<Problem, 'file'>) => void;

/** A fault after which there is no point in reading on. */
export class Unreadable extends Error {
  readonly line: number | undefined;

  constructor(message: string, line?: number) {
    super(message);
    this.line = line;
  }
}

const QUOTE_LENGTH = 40;

/** Text from a file, made short and fit to print. */
export function excerpt(text: string): string {
  const characters = [...text.slice(0, 2 * QUOTE_LENGTH + 2).replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, ' ')];
  return characters.length > QUOTE_LENGTH ? `${characters.slice(0, QUOTE_LENGTH).join('')}…` : characters.join('');
}

export const quoted = (text: string) => `"${excerpt(text)}"`;

/** The form in which field names and choices are compared: letters and digits only, in one case. */
export function spelling(text: string): string {
  return text
    .slice(0, 200)
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

const sorted = (text: string) => [...text].sort().join('');

/** The candidate that `typed` is most likely a slip for. */
export function nearest(typed: string, candidates: Iterable<string>): string | undefined {
  const key = spelling(typed);
  let best: { candidate: string; edits: number } | undefined;
  for (const candidate of candidates) {
    const other = spelling(candidate);
    const isPart = Math.min(key.length, other.length) >= 3 && (other.startsWith(key) || key.startsWith(other));
    const edits = distance(key, other);
    // Two letters swapped are two edits, but one slip.
    const isClose = edits <= Math.max(1, Math.floor(key.length / 3)) || (edits === 2 && sorted(key) === sorted(other));
    if ((isClose || isPart) && edits < (best?.edits ?? Number.POSITIVE_INFINITY)) best = { candidate, edits };
  }
  return key === '' ? undefined : best?.candidate;
}

export function didYouMean(typed: string, candidates: Iterable<string>): string {
  const guess = nearest(typed, candidates);
  return guess === undefined ? '' : ` Did you mean "${guess}"?`;
}

export function describeProblem({ line, field, message }: Problem): string {
  const place = [line === undefined ? '' : `line ${line}`, field].filter(Boolean).join(', ');
  return place ? `${place}: ${message}` : message;
}

export function listProblems(problems: Problem[]): string {
  return problems.map((problem) => `${problem.file}: ${describeProblem(problem)}`).join('\n');
}
