import { distance } from 'fastest-levenshtein';
import { type Message, msg, series } from '../language/message.js';
import { say } from '../language/say.js';

export interface Problem {
  file: string;
  /** Left out when it is about the whole file. */
  line?: number;
  field?: string;
  message: Message;
  /** The other lines that have the same problem. */
  alsoOn?: number[];
}

export type Report = (problem: Omit<Problem, 'file'>) => void;

/** A fault after which there is no point in reading on. */
export class Unreadable extends Error {
  readonly why: Message;
  readonly line: number | undefined;

  constructor(why: Message, line?: number) {
    super(why.key);
    this.why = why;
    this.line = line;
  }
}

const QUOTE_LENGTH = 40;
const LISTED_LINES = 10;
const LISTED_NAMES = 30;

/** Text from a file, made short and fit to print. */
export function excerpt(text: string, length = QUOTE_LENGTH): string {
  const characters = [...text.slice(0, 2 * length + 2).replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, ' ')];
  return characters.length > length ? `${characters.slice(0, length).join('')}…` : characters.join('');
}

export const quoted = (text: string, length?: number) => `"${excerpt(text, length)}"`;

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

export function didYouMean(typed: string, candidates: Iterable<string>): Message | undefined {
  const guess = nearest(typed, candidates);
  return guess === undefined ? undefined : msg('pack-did-you-mean', { guess });
}

/** The name that was probably meant, or else all that there are. */
export function amongHint(typed: string, names: string[]): Message {
  return didYouMean(typed, names) ?? msg('pack-one-of', { names: series(names.slice(0, LISTED_NAMES)) });
}

export function advised(problem: Message, advice: Message | undefined): Message {
  return advice ? msg('pack-advised', { problem, advice }) : problem;
}

/** Where it is, what it is, and where else. */
export function wordProblem({ line, field, message: problem, alsoOn = [] }: Problem): Message {
  const count = alsoOn.length;
  const repeated =
    count > LISTED_LINES
      ? msg('pack-also-on-many', { problem, count })
      : msg('pack-also-on', { problem, count, lines: alsoOn.map(String) });
  const whole = count === 0 ? problem : repeated;
  if (line === undefined) return whole;
  const place = field
    ? msg('pack-at-field', { line: String(line), field })
    : msg('pack-at-line', { line: String(line) });
  return msg('pack-placed', { place, problem: whole });
}

export const describeProblem = (problem: Problem) => say(wordProblem(problem));

export function listProblems(problems: Problem[]): string {
  return problems.map((problem) => `${problem.file}: ${describeProblem(problem)}`).join('\n');
}
