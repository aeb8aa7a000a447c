import { findById } from '../../engine/catalog.js';
import type { FightEvent } from '../../engine/combat/events.js';
import type { Fight } from '../../engine/combat/state.js';
import { shortNames } from '../../language/names.js';
import { nameOf } from '../../language/say.js';
import { cut, plain } from '../text.js';

export type Cast = Pick<Fight, 'fighters' | 'statuses'>;
export type Event<K extends FightEvent['kind']> = Extract<FightEvent, { kind: K }>;

const TERSE_NAME_LENGTH = 14;

/** A round's narration as it is being laid out, a whole sentence at a time. */
export class Telling {
  readonly cast: Cast;
  readonly events: FightEvent[];
  readonly isTerse: boolean;
  readonly lines: string[] = [];
  /** The action under way, until its first roll. */
  opening: Event<'acted'> | null = null;
  round = 0;
  readonly #names: string[];

  constructor(cast: Cast, events: FightEvent[], isTerse: boolean) {
    this.cast = cast;
    this.events = events;
    this.isTerse = isTerse;
    this.#names = shortNames(cast, isTerse ? (name) => cut(name, TERSE_NAME_LENGTH) : undefined).map(plain);
  }

  start(line: string): void {
    this.lines.push(line);
  }

  add(sentence: string): void {
    this.start(`${this.lines.pop() ?? ''} ${sentence}`.trim());
  }

  detail(sentence: string): void {
    if (this.isTerse) this.add(sentence);
    else this.start(`↳ ${sentence}`);
  }

  name(index: number): string {
    return this.#names[index] ?? '';
  }

  status(id: string): string {
    const known = findById(this.cast.statuses, id);
    return known ? `${known.emoji} ${plain(nameOf(known))}` : id;
  }

  /** The statuses that a fighter is given by the events from `position` on, up to the first that does otherwise. */
  statusesGiven(target: number, position: number): string[] {
    const event = this.events[position];
    if (event?.kind !== 'afflicted' || event.target !== target) return [];
    return [this.status(event.status), ...this.statusesGiven(target, position + 1)];
  }

  /** Wording is varied by the facts themselves, so a redrawn board reads the same. */
  turn(salt: number): number {
    return this.round * 7 + salt;
  }
}
