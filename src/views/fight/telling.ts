import { listed } from '../../language/say.js';

/** Lines of narration. Facts in a row about one fighter share a sentence, so that the name is said once. */
export class Telling {
  readonly lines: string[] = [];
  #sentence: { subject: string; before: string; predicates: string[] } | null = null;

  start(line: string): void {
    this.#sentence = null;
    this.lines.push(line);
  }

  add(words: string): void {
    this.start(`${this.lines.pop() ?? ''} ${words}`.trim());
  }

  /** "Ann has 9 health", then "is Burning" and "is Poised": "Ann has 9 health and is Burning and Poised." */
  say(subject: string, predicate: string): void {
    const before = this.lines.pop() ?? '';
    const sentence = this.#sentence?.subject === subject ? this.#sentence : { subject, before, predicates: [] };
    const { predicates } = sentence;
    const sharesVerb = predicate.startsWith('is ') && predicates.at(-1)?.startsWith('is ');
    predicates.push(sharesVerb ? `${predicates.pop()} and ${predicate.slice('is '.length)}` : predicate);
    this.lines.push(`${sentence.before} ${subject} ${listed(predicates)}.`.trim());
    this.#sentence = sentence;
  }
}
