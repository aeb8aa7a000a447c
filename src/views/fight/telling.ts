import { type Fighter, isMonster } from '../../engine/combat/state.js';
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

/** What narration calls each fighter: the Gaunt Dire Wolf is "Dire Wolf", unless that could be someone else. */
export function shortNames(fighters: Fighter[]): string[] {
  const kinds = fighters.map(kindOf);
  return fighters.map(({ kit }, index) => {
    const kind = kinds[index] ?? kit.name;
    return fighters.some((other, at) => at !== index && other.kit.name.includes(kind)) ? kit.name : kind;
  });
}

/** A monster's name without its epithet, where its id shows which words those are. */
function kindOf(fighter: Fighter): string {
  const { name } = fighter.kit;
  if (!isMonster(fighter)) return name;
  const words = name.split(' ');
  const from = words.findIndex((_, at) => words.slice(at).join('-').toLowerCase() === fighter.kit.monsterId);
  return words.slice(Math.max(0, from)).join(' ');
}
